record-title = Deine Bilanz
record-reading = Deine Replays werden gelesen: { $read } von { $total }…
record-empty = Spiel ein Spiel zu Ende, dann stehen hier deine Ergebnisse. Sie werden aus den Replays auf diesem Gerät berechnet.

record-games = Spiele
record-games-won = { $count } gewonnen
record-win-rate = Siegquote
record-by-chance = { $percent } % per Zufall
record-won-in-a-row = Siegesserie
record-lost-in-a-row = Pechsträhne
record-longest-run = längste: { $count }
record-best-streak = Beste Serie
record-best-streak-detail = Siege in Folge
record-tile = { $title }: { $figure } ({ $detail })

record-chart = Siege über dem Zufall
record-chart-start = Start
record-chart-end = Spiel { $game }
record-chart-words =
    { $games ->
        [one] Diagramm deiner Siege über dem Zufall in { $games } Spiel.
       *[other] Diagramm deiner Siege über dem Zufall in { $games } Spielen.
    } Es steht jetzt bei { $now }. Der höchste Wert ist { $high } nach Spiel { $best }, der niedrigste { $low } nach Spiel { $worst }.

record-friends = Gegen Freunde
record-more-friends = Mehr Freunde anzeigen
record-against-friend =
    { $games ->
        [one] { $games } Spiel: Siege für dich { $wins }, Gegenseite { $theirs }
       *[other] { $games } Spiele: Siege für dich { $wins }, Gegenseite { $theirs }
    }
record-bots = Gegen Bots
record-against-bots =
    { $games ->
        [one] { $games } Spiel: Siege für dich { $wins }, für diese Bots { $theirs }
       *[other] { $games } Spiele: Siege für dich { $wins }, für diese Bots { $theirs }
    }
record-bots-random = Zufallsbots
record-bots-easy = Leichte Bots
record-bots-normal = Normale Bots
record-bots-hard = Schwere Bots
record-bots-unknown = Stufe nicht erfasst
record-bots-other = Stufe: { $level }
record-rival = { $name }. { $detail }. Deine Siegquote liegt bei { $rate } %, der Zufall ergäbe { $chance } %.

record-unfinished =
    { $count ->
        [one] { $count } offenes Spiel zählt nicht mit.
       *[other] { $count } offene Spiele zählen nicht mit.
    }
record-abandoned =
    { $count ->
        [one] { $count } abgebrochenes Spiel zählt nicht mit.
       *[other] { $count } abgebrochene Spiele zählen nicht mit.
    }
record-practice =
    { $count ->
        [one] { $count } Trainingsspiel zählt nicht mit.
       *[other] { $count } Trainingsspiele zählen nicht mit.
    }
record-watched =
    { $count ->
        [one] { $count } Spiel, in dem du nicht mitgespielt hast, zählt nicht mit.
       *[other] { $count } Spiele, in denen du nicht mitgespielt hast, zählen nicht mit.
    }
record-unreadable =
    { $count ->
        [one] { $count } Replay lässt sich nicht bis zum Ende lesen.
       *[other] { $count } Replays lassen sich nicht bis zum Ende lesen.
    }

record-bots-expert = Expertenbots
