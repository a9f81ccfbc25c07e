replays = Replay
replays-search = Cerca nei replay
replays-search-hint = Cerca nome, regole, data
replays-found-so-far = { $found } finora…
replays-found = { $found } su { $all }
replays-count = { $count } replay
replays-none = Ogni partita che giochi viene registrata, e la troverai qui.
replays-no-match = Nessun replay contiene tutte quelle parole. Prova con un nome, «flip» o un mese.
replays-more = Mostra altri replay
replays-may-be-cleared = I browser possono cancellare i replay; Safari lo fa dopo una settimana senza visite.
replays-ways-in = Apri o trascina un file .wsr per guardarlo, o uno .zip di replay per aggiungerli.
replays-open = Apri un file…
replays-save-all = Salva tutti i replay

replay-reading = Lettura…
replay-won = Vince { $name }
replay-practice = Allenamento
replay-abandoned = Abbandonata
replay-unfinished = In sospeso
replay-watched = Guardata
replay-length = durata { $time }
replay-watch = Guarda il replay { $number }
replay-save = Salva il replay { $number }
replay-save-copy = Salva una copia
replay-delete = Elimina il replay { $number }
replay-really-delete = Elimina davvero il replay { $number }
replay-keep = Tieni il replay { $number }

replay = Replay
replay-share = Condividi il momento
replay-share-meaning = Il link contiene tutto questo round, quindi non viene caricato nulla online.
replay-close = Chiudi il replay
replay-viewpoint = Prospettiva
replay-see-as = Guarda come
replay-play-as = Gioca da qui come
replay-all-hands = Ogni mano
replay-public = Pubblico
replay-seat = Posto { $number }: { $name }
replay-play-from-here = Gioca da qui
replay-take-seat = Prendi il posto { $number }: { $name }
replay-take-seat-meaning = I bot prendono gli altri posti e il mazzo viene rimescolato.
replay-chances = Chance di vittoria
replay-chance = { $percent }% { $name }

playback-timeline = Cronologia
playback-play = Avvia
playback-pause = Pausa
playback-back = Indietro
playback-forward = Avanti
playback-speed = Velocità: { $speed }×
playback-speed-choice = Velocità { $speed }
playback-moves = Mosse
playback-move = Mossa { $number }: { $event }
playback-live = Live
playback-behind = { $seconds } s indietro
playback-to-live = Vai alla diretta
playback-to-live-short = In diretta
playback-to-end = Vai alla fine
playback-to-end-short = Fine

file-kind-replays = Replay di Wildstack
file-kind-replay = Replay di Wildstack
file-kind-archive = Archivio zip
file-saved = Salvato come { $path }
import-running = Aggiunta dei replay dell’archivio…
import-added = { $count ->
        [0] Nessun replay aggiunto
        [one] { $count } replay aggiunto
       *[other] { $count } replay aggiunti
    }
import-known = { $count ->
        [one] { $count } c’era già
       *[other] { $count } c’erano già
    }
import-unreadable = Impossibile aprire { $count } file, tra cui { $name }: { $cause }
import-stopped = Gli altri restano esclusi: { $cause }
export-lacks = { $count ->
        [one] Nell’archivio manca { $count } replay: { $cause }
       *[other] Nell’archivio mancano { $count } replay: { $cause }
    }
replay-damaged = Questo replay è danneggiato, e ne viene mostrato solo l’inizio intatto: { $cause }
replay-unknown-rule = Questa partita ha una regola che richiede una versione più recente di Wildstack; si può guardare, ma non continuare
replay-leave-table = Per aprire un replay, prima lascia il tavolo
