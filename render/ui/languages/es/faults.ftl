one-then-another = { $first }. { $second }
one-and-another = { $first }. { $second }
place-browser = el almacenamiento del navegador
place-in-browser = { $file } en el almacenamiento del navegador

refusal-round-over = La ronda ya terminó
refusal-no-such-seat = Ese asiento no existe
refusal-seat-left = Quien ocupaba ese asiento dejó la partida
refusal-seat-away = Quien ocupa ese asiento está ausente
refusal-seat-here = Quien ocupa ese asiento ya está aquí
refusal-not-your-turn = No es tu turno
refusal-play-or-draw = Juega una carta o roba una
refusal-play-or-keep = Juega la carta que robaste o guárdala
refusal-answer-or-take = Responde al acumulado con una carta + que sirva, o tómalo
refusal-name-color = Primero elige un color
refusal-play-drawn = En esta mesa debes jugar la carta robada si sirve
refusal-not-held = No tienes esa carta
refusal-no-match = Esa carta no coincide con el color ni con la carta de arriba
refusal-holds-color = No puedes jugar un comodín + mientras tengas el color actual
refusal-needs-color = Elige uno de los cuatro colores en juego
refusal-needs-swap = Elige a otra persona con quien cambiar la mano
refusal-no-challenge = No hay nada que desafiar
refusal-too-many-to-call = Grita UNO! cuando tengas una o dos cartas
refusal-already-called = Ya gritaste UNO!
refusal-nobody-to-catch = No hay nadie a quien pillar
refusal-catch-locked = Tras pillar en falso debes esperar 3 segundos

refusal-too-late = Demasiado tarde: la partida ya avanzó
refusal-no-seat = Aún no tienes asiento en una partida
refusal-spectating = Los espectadores no pueden jugar
refusal-emote-too-soon = Espera un momento antes del próximo gesto
refusal-no-hand-over = Ahora mismo no se puede ceder la mesa
refusal-successor-offline = Solo un invitado conectado puede quedarse con la mesa
refusal-successor-silent = Ese invitado no respondió, así que sigues de anfitrión
refusal-successor-unable = El servidor de esta mesa se iría contigo, y solo el programa nativo puede ofrecer otro
refusal-host-only = Solo el anfitrión puede hacer eso
refusal-not-connected = No tienes conexión con el anfitrión
refusal-dropped = Se cortó la conexión; inténtalo de nuevo
refusal-newer = El anfitrión lo rechazó por un motivo que esta versión no conoce

denial-full = La mesa está llena
denial-started = La partida ya empezó
denial-locked = El anfitrión bloqueó la mesa
denial-removed = El anfitrión te expulsó de la mesa
denial-replaced = Tu asiento se usa ahora desde otra ventana u otro dispositivo
denial-closed = El anfitrión cerró la mesa
denial-no-spectators = El anfitrión no admite espectadores
denial-too-many-spectators = La mesa está llena: no caben más espectadores
denial-watch-only = Un enlace para mirar no da asiento
denial-malformed = El anfitrión recibió de este programa un mensaje mal formado
denial-flooding = Este programa envió demasiados mensajes al anfitrión
denial-turned-away = El anfitrión no te dejó entrar
denial-old-invite = Esta invitación fue reemplazada
denial-handed-over = La mesa se cedió a otra persona
denial-newer = El anfitrión te rechaza por un motivo que esta versión no conoce
ending-left = Saliste de la mesa
ending-update = Actualiza Wildstack: el anfitrión usa el protocolo { $theirs }, y este programa, el { $ours }
ending-update-host = Hay que actualizar el Wildstack del anfitrión: usa el protocolo { $theirs }, y este programa, el { $ours }
ending-garbled = El anfitrión envió un mensaje mal formado
ending-unknown-rule = Actualiza Wildstack: esta mesa usa una regla que esta versión no tiene ({ $rule })
ending-damaged-seat = { $denial }, y no puedes recuperar tu asiento allí porque hay datos dañados en { $place }
ending-probed = La mesa respondió al sondeo

connect-server = No se puede conectar con el servidor en { $server } ({ $cause })
connect-no-room = No hay ninguna mesa con ese código
connect-no-watch = La mesa de ese enlace para mirar no está abierta
connect-not-nearby = Ninguna mesa con ese código responde en esta red
connect-no-route = Se encontró la mesa, pero no una ruta hasta su anfitrión
connect-no-fallback = Se encontró la mesa, pero no una ruta hasta su anfitrión, y su servidor no tiene vía alternativa
connect-no-tunnel = Aquí WebRTC falta o está desactivado, y el servidor no tiene vía alternativa
connect-fallback-full = La partida tendría que pasar por el servidor, que no admite más
connect-host-asleep = La mesa existe, pero su anfitrión no responde
connect-no-answer = El anfitrión no responde
connect-other-table = Ese código es ahora de otra mesa

net-silent = No responde
net-failed = Falló la conexión
net-closed = Cerró la conexión
net-too-large = La respuesta es demasiado grande
net-status = Responde con { $status }
net-bad-config = Su config.json es incorrecto: { $cause }
io-nothing-listens = No hay nada escuchando allí
io-no-space = No queda espacio
io-browser-forbids = El navegador no lo permite
listen-failed = No se puede escuchar en { $address }: { $cause }
listen-port-in-use = El puerto está en uso
listen-no-address = Este equipo no tiene esa dirección

code-lookalike = Un código de mesa nunca lleva I, O, 0 ni 1, y este lleva { $letter }
code-foreign = Un código de mesa solo lleva letras y cifras, y este lleva { $letter }
code-length = Un código de mesa tiene 4 caracteres, y este tiene { $count }
address-no-table = Ese enlace no indica ninguna mesa: una invitación incluye ?room=CODE
address-watch-id = Ese enlace para mirar está incompleto
address-server = La dirección de un servidor tiene la forma ws://HOST:PORT/peerjs, y { $text } no la tiene
address-site = La dirección de un cliente web tiene la forma https://HOST/PATH/, y { $text } no la tiene
address-ice = Escribe stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT o una URL de credenciales
wrong-relay = El relay de los ajustes es incorrecto: { $cause }
wrong-stun = El servidor STUN de los ajustes es incorrecto: { $cause }
wrong-server = El servidor de señalización de los ajustes es incorrecto: { $cause }
wrong-web-client = El cliente web de los ajustes es incorrecto: { $cause }

address-transport = El valor de transport es auto, webrtc o websocket, no { $text }
address-number = { $parameter }={ $text } en la dirección no es un número válido
address-bots = El parámetro solo= admite de 1 a 9 bots
address-preset = El valor de rules debe ser uno de { $presets }, no { $text }
address-quality = { $text } no es una calidad; las opciones son auto, low, medium y high
address-language = No existe el idioma { $text }; las opciones son { $tags }
language-not-loaded = No se pudo cargar { $language }; revisa tu conexión y vuelve a elegirlo
browser-no-download = El navegador no permite descargar el archivo
browser-no-window = El navegador no permite abrir otra ventana

store-read = No se puede leer { $place }: { $cause }
store-write = No se puede escribir en { $place }: { $cause }
store-delete = No se puede borrar { $place }: { $cause }
store-write-replays = No se pueden escribir repeticiones en { $place }: { $cause }
store-save-table = No se puede guardar la mesa en { $place }: { $cause }
store-newer = La mesa guardada es de una versión más reciente de Wildstack
store-damaged = La mesa guardada está dañada ({ $place })
store-no-table = No hay ninguna mesa que reanudar en { $place }
store-in-use = Otro Wildstack en ejecución ya tiene abierta esa mesa
store-not-saved = { $what ->
        [game] No se puede guardar esta partida en { $place }: { $cause }
        [seat] No se puede guardar tu asiento en { $place }: { $cause }
        [replay] No se puede guardar la repetición en { $place }: { $cause }
        [game-seat] No se puede guardar esta partida ni tu asiento en { $place }: { $cause }
        [game-replay] No se puede guardar esta partida ni la repetición en { $place }: { $cause }
        [seat-replay] No se puede guardar tu asiento ni la repetición en { $place }: { $cause }
       *[game-seat-replay] No se puede guardar esta partida, tu asiento ni la repetición en { $place }: { $cause }
    }
store-play-goes-on = El juego continúa
store-keep-open = El juego continúa, pero no cierres esta ventana
prefs-kept = El archivo se deja como está, y se usan los valores predeterminados hasta que se repare
prefs-unsaved = Este cambio no se guardó: { $cause }
prefs-ignored = En { $place }, se ignora «{ $field }»: { $cause }
prefs-range = En { $place }, «{ $field }» debe estar entre { $least } y { $most }

file-unopened = No se puede abrir { $place }: { $cause }
file-unopened-link = No se puede abrir la repetición de ese enlace: { $cause }
file-unplayable = Las cartas de esta repetición no cuadran con su baraja, así que no se puede seguir jugando
file-wrong-kind = No es una repetición de Wildstack
file-newer = Es de una versión más reciente de Wildstack (formato { $format })
file-too-large = Es demasiado grande: el límite es de 8 MiB, y de 4 MiB de eventos al descomprimirlo
file-damaged = El archivo está dañado: { $cause }
file-cut-off = La grabación está cortada
file-corrupt = Una parte no supera la comprobación
file-inconsistent = Los eventos no cuadran entre sí: { $detail }
file-incomplete-link = El enlace está incompleto
file-missing = Ese archivo no existe
file-browser-refuses = El navegador no puede leerlo
archive-not-zip = No es un archivo zip
archive-damaged = El zip está dañado o cortado
archive-too-large = El zip es demasiado grande: el límite es de 64 MiB, comprimido o no
archive-encrypted = El zip tiene contraseña
archive-no-replays = El zip no contiene repeticiones de Wildstack (archivos .wsr)
archive-damaged-entry = El zip está dañado en ese punto
archive-compression = Su tipo de compresión es desconocido

advice-update = Actualiza el programa
advice-update-wildstack = Actualiza Wildstack
advice-update-for = Actualiza el programa ({ $place })
advice-reload = En un navegador, recarga la página
advice-new-invite = Pide la nueva al anfitrión
advice-spectator-relay = Pide al anfitrión el enlace de un relay, que se abre con `wildstack relay`
advice-remove-seat = Pide al anfitrión que quite ese asiento
advice-check-link = Revisa el enlace, y que el anfitrión siga con el juego abierto
advice-check-code = Confirma el código con el anfitrión
advice-new-link = Pide un enlace nuevo al anfitrión
advice-whole-link = Usa el enlace completo del anfitrión o elige jugar por internet
advice-no-route = Prueba con el mismo wifi que el anfitrión o con datos móviles, o pídele que configure un relay TURN
advice-no-fallback = Prueba con el mismo wifi que el anfitrión o con datos móviles, o pídele que configure un relay TURN o que abra la mesa con `wildstack serve`
advice-no-tunnel = Activa WebRTC o usa otro navegador, o pide al anfitrión que abra la mesa con `wildstack serve`
advice-fallback-full = Prueba con el mismo wifi que el anfitrión o con datos móviles, o inténtalo más tarde
advice-host-asleep = Si tiene la mesa en un teléfono, pídele que vuelva a la pestaña del juego
advice-free-port = Cierra lo que lo usa o elige otro con --listen
advice-copy-all = Cópialo entero
advice-check-it = Confírmalo con el anfitrión
advice-zip = Mete los archivos .wsr en uno
advice-copy-again = Cópialo de nuevo
advice-split = Divídelo en partes
advice-no-password = Comprime las repeticiones sin contraseña
advice-deflate = Comprímelo de nuevo con Deflate, el tipo habitual

notice-server-lost = No se puede conectar con el servidor en { $server }; la partida continúa, pero nadie podrá unirse hasta que vuelva
notice-code-taken = El código { $code } sigue ocupado en el servidor; esperando a que se libere
notice-damaged-seat = Hay datos dañados en { $place }, así que se perdió el asiento guardado allí
notice-save-damaged = La mesa guardada está dañada: { $outcome }
notice-save-unwritten = La mesa guardada está desactualizada, porque no se pudo escribir: { $outcome }
notice-from-lobby = Continúa desde la sala, y las jugadas posteriores se pierden
notice-from-move = Continúa desde la jugada { $moves } de la ronda { $round } de la partida { $game }, y las jugadas posteriores se pierden
notice-behind-games = La mesa guardada estaba desactualizada: { $name } había llegado a la partida { $game }, y las que faltaban se perdieron; los jugadores conservan sus repeticiones
notice-behind-moves = La mesa guardada estaba desactualizada: { $name } había visto esta partida hasta la jugada { $moves }, y las que faltaban se perdieron; los jugadores conservan sus repeticiones
notice-host-lost-moves = El anfitrión perdió jugadas de esta partida y retrocedió; tu repetición { $replay } las conserva
notice-still-listen = Aún puedes escuchar
notice-no-voice-route = La voz no tiene ruta hasta { $name }; se sigue intentando, y un relay TURN ayudaría

sound-forbidden = { $device ->
        [speakers] El sistema bloquea los altavoces; permítelos en los ajustes de privacidad
       *[microphone] El sistema bloquea el micrófono; permítelo en los ajustes de privacidad
    }
sound-busy = { $device ->
        [speakers] Otro programa está usando los altavoces
       *[microphone] Otro programa está usando el micrófono
    }
sound-missing = { $device ->
        [speakers] No se encuentran altavoces que funcionen; revisa los ajustes de sonido del sistema
       *[microphone] No se encuentra un micrófono que funcione; revisa los ajustes de sonido del sistema
    }
sound-site-forbidden = Se le negó el micrófono al navegador; actívalo en los permisos de este sitio
sound-no-microphone = No se encontró ningún micrófono; conecta uno y vuelve a pulsar
sound-unreadable = No se puede abrir el micrófono, quizá porque lo está usando otro programa
sound-needs-https = El navegador solo da el micrófono a páginas con HTTPS
sound-unplugged = El micrófono se desconectó
sound-needs-gesture = Toca en cualquier parte para oír a los demás

fair-verified = Reparto verificado
fair-seeded = Con semilla: el anfitrión eligió este reparto
fair-unchecked = Reparto sin verificar: este programa no participó en el barajado
fair-doubted = Aviso: { $cause }
doubt-log-differs = El registro del anfitrión no coincide con lo que viste
doubt-no-shares = El anfitrión repartió sin los aportes de los jugadores
doubt-share-left-out = Tu aporte llegó tarde para el reparto, o se omitió
doubt-unknown-share = El reparto no incluyó ningún aporte que este programa conozca, así que el anfitrión pudo elegirlo
doubt-commitment-changed = El anfitrión cambió su compromiso después de ver tu aporte
doubt-shares-dropped = Se descartó el aporte de { $names }, lo que permite cierto sesgo
doubt-two-names = { $first } y { $second }
doubt-shuffled-twice = El anfitrión barajó dos veces, lo que permite cierto sesgo
foul-unrevealed = Los aportes nunca se revelaron
foul-hosts-share = El aporte del anfitrión, las reglas o los asientos no coinciden con su compromiso
foul-seats-share = El aporte del asiento { $seat } no coincide con su compromiso
foul-deal = El reparto no se corresponde con el barajado
foul-move = La jugada { $number } no se corresponde con el barajado y las reglas
foul-unknown-rules = Usa una regla que esta versión no tiene; para verificarla hace falta una versión más reciente de Wildstack

address-unknown-level = { $text } no es un nivel de bot (random, easy, normal, hard o expert)

prefs-unknown-level = En { $place }, «level» debe ser random, easy, normal, hard o expert

notice-bot-exited = El programa que jugaba como { $name } se cerró, así que sigue un bot del juego
notice-bot-silent = El programa que jugaba como { $name } dejó de responder, así que sigue un bot del juego
notice-bot-refused = El programa que jugaba como { $name } insiste en jugadas no válidas, así que sigue un bot del juego
