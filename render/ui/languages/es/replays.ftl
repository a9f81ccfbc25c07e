replays = Repeticiones
replays-search = Buscar repeticiones
replays-search-hint = Busca nombre, reglas, fecha
replays-found-so-far = { $found } por ahora…
replays-found = { $found } de { $all }
replays-count = { $count ->
        [one] { $count } repetición
       *[other] { $count } repeticiones
    }
replays-none = Cada partida que juegues se graba y aparecerá aquí.
replays-no-match = Ninguna repetición tiene todas esas palabras. Prueba con un nombre, «flip» o un mes.
replays-more = Ver más repeticiones
replays-may-be-cleared = Los navegadores pueden borrar las repeticiones; Safari lo hace tras una semana sin visitas.
replays-ways-in = Abre o suelta un archivo .wsr para verlo, o un .zip de repeticiones para añadirlas.
replays-open = Abrir un archivo…
replays-save-all = Guardar todas

replay-reading = Leyendo…
replay-won = Ganó { $name }
replay-practice = Práctica
replay-abandoned = Abandonada
replay-unfinished = Sin terminar
replay-watched = Vista
replay-length = Dura { $time }
replay-watch = Ver la repetición { $number }
replay-save = Guardar la repetición { $number }
replay-save-copy = Guardar copia
replay-delete = Borrar la repetición { $number }
replay-really-delete = Sí, borrar la repetición { $number }
replay-keep = Conservar la repetición { $number }

replay = Repetición
replay-share = Compartir este momento
replay-share-meaning = El enlace contiene toda esta ronda, así que no se sube nada.
replay-close = Cerrar repetición
replay-viewpoint = Perspectiva
replay-see-as = Ver como
replay-play-as = Jugar desde aquí como
replay-all-hands = Ver todo
replay-public = Público
replay-seat = Asiento { $number }: { $name }
replay-play-from-here = Jugar desde aquí
replay-take-seat = Ocupar el asiento { $number }: { $name }
replay-take-seat-meaning = Los bots ocupan los demás asientos, y el mazo se baraja de nuevo.
replay-chances = Opciones de ganar
replay-chance = { $percent } % { $name }

playback-timeline = Cronología
playback-play = Reproducir
playback-pause = Pausar
playback-back = Retroceder
playback-forward = Avanzar
playback-speed = Velocidad: { $speed }×
playback-speed-choice = Velocidad { $speed }
playback-moves = Jugadas
playback-move = Jugada { $number }: { $event }
playback-live = En vivo
playback-behind = { $seconds } s de retraso
playback-to-live = Pasar a ver en vivo
playback-to-live-short = Ver en vivo
playback-to-end = Saltar al final
playback-to-end-short = Al final

file-kind-replays = Repeticiones de Wildstack
file-kind-replay = Repetición de Wildstack
file-kind-archive = Archivo zip
file-saved = Se guardó como { $path }
import-running = Añadiendo las repeticiones del zip…
import-added = { $count ->
        [0] No se añadió ninguna repetición
        [one] Se añadió { $count } repetición
       *[other] Se añadieron { $count } repeticiones
    }
import-known = { $count ->
        [one] { $count } ya estaba aquí
       *[other] { $count } ya estaban aquí
    }
import-unreadable = No se pueden abrir { $count } archivos, como { $name }: { $cause }
import-stopped = Las demás se omiten: { $cause }
export-lacks = { $count ->
        [one] Al zip le falta { $count } repetición: { $cause }
       *[other] Al zip le faltan { $count } repeticiones: { $cause }
    }
replay-damaged = Esta repetición está dañada, y solo se muestra su inicio intacto: { $cause }
replay-unknown-rule = Esta partida tiene una regla que requiere una versión más reciente de Wildstack; se puede ver, pero no seguir jugando
replay-leave-table = Sal de la mesa antes de abrir una repetición
