someone = Alguien
event-opened = La ronda empieza con { $card }
event-played = { $name } juega { $card }
event-played-wild = { $name } juega { $card } y elige { $color }
event-named = { $name } elige { $color }
event-drew = { $count ->
        [one] { $name } roba { $count } carta
       *[other] { $name } roba { $count } cartas
    }
event-drew-these = { $count ->
        [one] { $name } roba { $count } carta: { $cards }
       *[other] { $name } roba { $count } cartas: { $cards }
    }
event-took = { $count ->
        [one] { $name } toma { $count } carta
       *[other] { $name } toma { $count } cartas
    }
event-took-these = { $count ->
        [one] { $name } toma { $count } carta: { $cards }
       *[other] { $name } toma { $count } cartas: { $cards }
    }
event-kept = { $name } la guarda
event-passed = { $name } no encuentra cartas que robar
event-skipped = { $name } pierde el turno
event-reversed = Cambia el sentido
event-reshuffled = Los descartes se barajan y vuelven al mazo
event-flipped = Todo se voltea, y la carta de arriba es { $card }
event-swapped = { $name } cambia su mano con { $other }
event-rotated = Cada mano pasa al siguiente asiento
event-challenged-bluff = { $name } desafía a { $other }, que iba de farol
event-challenged-fair = { $name } desafía a { $other }, que jugó limpio
event-called = { $name } grita UNO!
event-hinted = ¿Alguien olvidó gritar?
event-caught = { $name } pilla a { $other }
event-timed-out = { $name } se queda sin tiempo
event-went-away = { $name } está ausente
event-came-back = { $name } está de vuelta
event-left = { $name } deja la partida
event-won = { $points ->
        [one] { $name } gana con { $points } punto
       *[other] { $name } gana con { $points } puntos
    }
event-abandoned = La partida se abandona y no cuenta
event-turn-passes = Pasa el turno

callout-uno = UNO!
callout-skipped = Salto
callout-timed-out = Sin tiempo
callout-caught = ¡Te pillé!
callout-bluff = ¡Farol!
callout-fair-play = Juego limpio
callout-winner = ¡Victoria!
callout-abandoned = Abandonada
callout-reverse = Reversa
callout-reshuffle = A barajar
callout-flip = ¡Flip!
callout-swap = ¡Cambio!
callout-hint = Psst… ¿alguien lo olvidó?

emotes = Gestos
emote-hello = ¡Hola!
emote-nice = ¡Bien!
emote-ouch = ¡Ay!
emote-hmm = Mmm…
emote-good-game = Buena partida
emote-say = Decir { $emote }
emote-said = { $name } dice: { $emote }

your-turn = Tu turno
prompt-stand-in = Un bot juega por ti
prompt-out = Estás fuera de esta partida; entras en la próxima
prompt-their-turn = Turno de { $name }
prompt-jump-in = Turno de { $name } · puedes colarte
prompt-stack = Acumular una carta + o
prompt-bluff = ¿Era un farol?
prompt-drawn = Jugarla o
prompt-drawn-forced = Juega la carta que robaste
prompt-play = Tu turno: jugar una carta o
prompt-nothing-fits = Tu turno: ninguna sirve
prompt-play-under-heading = Jugar una carta o
prompt-nothing-fits-under-heading = Ninguna sirve
prompt-color = Elige un color
prompt-swap = Cambiar mano con

action-back = Ya volví
action-draw = Robar
action-keep = Guardar
action-take = Tomar
action-take-count = Tomar { $count }
action-challenge = Desafiar
action-uno = UNO!
action-catch = ¡Te pillé!
action-play = Jugar { $card }
action-choose = Elegir { $color }
action-swap = Cambiar con { $name }

your-hand = Tu mano: { $cards }
piles = { $count ->
        [one] La carta de arriba es { $card } y el color es { $color }. Queda { $count } carta por robar.
       *[other] La carta de arriba es { $card } y el color es { $color }. Quedan { $count } cartas por robar.
    }
piles-without-color = { $count ->
        [one] La carta de arriba es { $card }. Queda { $count } carta por robar.
       *[other] La carta de arriba es { $card }. Quedan { $count } cartas por robar.
    }
seat-called = gritó UNO!
seat-on-turn = tiene el turno
voice-muted = Silenciaste a { $name }
voice-speaking = { $name } está hablando
voice-open = { $name } tiene el micrófono activado

seat-holds = tiene { $points }
seat-stand-in = juega un bot
seat-skip-in = pasa en { $time }
seat-away = ausente
seat-away-for = ausente { $time }
seat-offline = sin conexión
seat-auto-uno = UNO! auto
seat-left = se fue
seat-count-called = { $count } UNO!

hint-play-plain = Iguala el color o el símbolo. Cada carta que sirve tiene un botón.
hint-play-touch = Iguala el color o el símbolo. Toca dos veces una carta levantada o arrástrala hacia arriba.
hint-play = Iguala el color o el símbolo. Las cartas levantadas sirven.
hint-uno = Pulsa UNO! antes de jugar tu penúltima carta, o te pueden pillar.
hint-stack = Pasa el acumulado con una carta + tuya, o tómalo.
hint-challenge = Desafía si crees que tenía el color anterior. Si no lo tenía, robas 2 más.
hint-catch = Si alguien se queda con una carta sin gritar, date prisa y pulsa «¡Te pillé!».
hint-dismiss = Cerrar el consejo

bar-solo = Solo
bar-awaits-seat = Esperando asiento
bar-watching = Mirando
bar-score = { $points } de { $goal } pts
bar-round = ronda { $number }
bar-closed = cerrada
bar-host-lost = esperando al anfitrión
bar-practice = práctica
bar-relaxed = sin prisa
bar-seeded = con semilla
bar-spectators = { $count } mirando
bar-damaged = dañada

camera = Cámara
camera-director = Seguir el juego
camera-orbit = Órbita libre
camera-top = Desde arriba

results = Resultados
results-none = Sin resultado
results-abandoned = La partida se abandonó y no cuenta.
results-you-win = ¡Ganaste!
results-they-win = ¡Gana { $name }!
results-you-win-round = Ganas la ronda
results-they-win-round = { $name } gana la ronda
results-you-win-match = ¡Ganas la serie!
results-they-win-match = ¡{ $name } gana la serie!
results-you-win-try = Ganas este intento
results-they-win-try = { $name } gana este intento
results-practice = Se jugó a partir de una repetición, así que no cuenta.
results-points = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
results-points-to-goal = { results-points } · se juega a { $goal }
results-points-in-all = { results-points } en total
results-out = cerró
results-takes = suma { $points }
results-gives = da { $points }
results-wins = { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
results-is-ready = a punto
results-cards-played = Cartas jugadas
results-time-and-catches = { $catches ->
        [0] en { $time }, sin pilladas
        [one] en { $time }, { $catches } pillada
       *[other] en { $time }, { $catches } pilladas
    }
results-biggest-stack = Mayor acumulado
results-stack-on = para { $name }
results-facts = { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } y { $catches ->
        [0] ninguna pillada
        [one] { $catches } pillada
       *[other] { $catches } pilladas
    } en { $time }.
results-facts-with-stack = { results-facts } El mayor acumulado fue de +{ $size }, para { $name }.
results-watch-replay = Ver repetición
results-lobby = Sala
results-play-again = Jugar otra
results-next-round = Nueva ronda
results-ready = A punto
results-readiness = { $ready } de { $all } a punto
results-table-closed = El anfitrión cerró la mesa.
results-await-game = Esperando a que el anfitrión empiece la próxima partida.
results-await-game-with = Esperando a que el anfitrión empiece la próxima partida: { $ready } de { $all } a punto.
results-await-round = Esperando la próxima ronda.
results-await-round-with = Esperando la próxima ronda: { $ready } de { $all } a punto.

news-match-won = { $name } se lleva la serie con { $points } puntos
news-missed-win = { $name } ganó la última partida; está en tus repeticiones
news-missed-abandoned = La última partida se abandonó; está en tus repeticiones
news-joined = { $name } se une a la mesa
news-departed = { $name } ya no está en la mesa
news-new-host = { $name } hace ahora de anfitrión y guarda las cartas
news-resumed = La partida continúa
news-delay = El anfitrión muestra la partida a los espectadores con { $seconds } s de retraso
news-live = Ves la partida en vivo
news-invite-replaced = La invitación anterior ya no deja entrar a nadie nuevo
copied-invite = Invitación copiada
copied-watch-link = Enlace para mirar copiado
copied-diagnostics = Diagnóstico copiado
copied-link = Enlace copiado
copied-details = Detalles copiados
