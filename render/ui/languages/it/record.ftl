record-title = Statistiche
record-reading = Lettura dei tuoi replay: { $read } di { $total }…
record-empty = Finisci una partita e qui troverai i tuoi risultati. Sono calcolati dai replay su questo dispositivo.

record-games = Partite
record-games-won = { $count ->
        [one] { $count } vinta
       *[other] { $count } vinte
    }
record-win-rate = % vittorie
record-by-chance = { $percent }% per caso
record-won-in-a-row = Vinte di fila
record-lost-in-a-row = Perse di fila
record-longest-run = record: { $count }
record-best-streak = Serie migliore
record-best-streak-detail = vittorie di fila
record-tile = { $title }: { $figure } ({ $detail })

record-chart = Vittorie oltre il caso
record-chart-start = Inizio
record-chart-end = Partita { $game }
record-chart-words =
    { $games ->
        [one] Grafico delle tue vittorie oltre il caso in { $games } partita.
       *[other] Grafico delle tue vittorie oltre il caso in { $games } partite.
    } Ora è a { $now }. Il massimo è { $high }, dopo la partita { $best }, e il minimo è { $low }, dopo la partita { $worst }.

record-friends = Contro gli amici
record-more-friends = Mostra altri amici
record-against-friend =
    { $games ->
        [one] { $games } partita: vittorie tue { $wins }, sue { $theirs }
       *[other] { $games } partite: vittorie tue { $wins }, sue { $theirs }
    }
record-bots = Contro i bot
record-against-bots =
    { $games ->
        [one] { $games } partita: vittorie tue { $wins }, di questi bot { $theirs }
       *[other] { $games } partite: vittorie tue { $wins }, di questi bot { $theirs }
    }
record-bots-random = Bot casuali
record-bots-easy = Bot facili
record-bots-normal = Bot normali
record-bots-hard = Bot difficili
record-bots-unknown = Livello non registrato
record-bots-other = Livello: { $level }
record-rival = { $name }. { $detail }. La tua percentuale di vittorie è { $rate }%, e il caso darebbe { $chance }%.

record-unfinished =
    { $count ->
        [one] { $count } partita in sospeso non è contata.
       *[other] { $count } partite in sospeso non sono contate.
    }
record-abandoned =
    { $count ->
        [one] { $count } partita abbandonata non è contata.
       *[other] { $count } partite abbandonate non sono contate.
    }
record-practice =
    { $count ->
        [one] { $count } partita di allenamento non è contata.
       *[other] { $count } partite di allenamento non sono contate.
    }
record-watched =
    { $count ->
        [one] { $count } partita in cui non hai giocato non è contata.
       *[other] { $count } partite in cui non hai giocato non sono contate.
    }
record-unreadable =
    { $count ->
        [one] { $count } replay non si può leggere fino in fondo.
       *[other] { $count } replay non si possono leggere fino in fondo.
    }

record-bots-expert = Bot esperti
