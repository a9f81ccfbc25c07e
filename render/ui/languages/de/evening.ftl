evening-tab-game = Dieses Spiel
evening-tab-evening = Der Abend

evening-standings = Rangliste des Abends
evening-games = Spiele
evening-wins = Siege
evening-points = Punkte
evening-row = Rang { $place }, { $name }: { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    }, { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }

evening-again = Nochmal!
evening-want-again = { $count ->
        [one] { $names } will nochmal spielen.
       *[other] { $names } wollen nochmal spielen.
    }

evening-awards = Ehrungen
evening-award-stack = Größten Stapel kassiert
evening-award-stack-why = { $count ->
        [one] { $name } nahm { $count } Karte auf einmal
       *[other] { $name } nahm { $count } Karten auf einmal
    }
evening-award-comeback = Comeback
evening-award-comeback-why = { $count ->
        [one] { $name } gewann eine Runde trotz { $count } Karte auf der Hand
       *[other] { $name } gewann eine Runde trotz { $count } Karten auf der Hand
    }
evening-award-catcher = Adlerauge
evening-award-catcher-why = { $count ->
        [one] { $name } bemerkte { $count } vergessenen Ruf
       *[other] { $name } bemerkte { $count } vergessene Rufe
    }
evening-award-attacker = Gnadenlos
evening-award-attacker-why = { $count ->
        [one] { $name } legte { $count } Pluskarte
       *[other] { $name } legte { $count } Pluskarten
    }
evening-award-collector = Sammelwut
evening-award-collector-why = { $count ->
        [one] { $name } hielt { $count } Karte
       *[other] { $name } hielt { $count } Karten
    }
evening-award-skipped = Engelsgeduld
evening-award-skipped-why = { $name } musste { $count }-mal aussetzen
evening-award = { $title }: { $why }

evening-blitz = Blitz
evening-blitz-meaning = Ist die Rundenzeit um, gewinnt die niedrigste Hand.
evening-blitz-off = Aus
evening-blitz-minutes = { $count } min
evening-blitz-seconds = { $count } s
evening-blitz-effect = Eine Runde endet nach { $time }, und die Hand mit den wenigsten Punkten gewinnt. Bei Gleichstand gewinnt, wer weniger Karten hat, danach der frühere Platz.
evening-blitz-clock = Blitz: noch { $time }
evening-time-up-callout = Zeit um!
evening-time-up = Die Zeit ist um, und die niedrigste Hand gewinnt

evening-knockout = K.-o.-Modus
evening-knockout-meaning = Nach jeder Runde scheidet die höchste Hand aus.
evening-knockout-effect = Nach jeder Runde scheidet die Hand mit den meisten Punkten aus und schaut zu. Bei Gleichstand trifft es die mit mehr Karten, danach den späteren Platz. Wer übrig bleibt, gewinnt.
evening-knocked-out-callout = K. o.!
evening-knocked-out = { $points ->
        [one] { $name } scheidet mit der höchsten Hand aus: { $points } Punkt
       *[other] { $name } scheidet mit der höchsten Hand aus: { $points } Punkte
    }
evening-you-are-knocked-out = { $points ->
        [one] Du scheidest aus: Deine Hand war mit { $points } Punkt die höchste.
       *[other] Du scheidest aus: Deine Hand war mit { $points } Punkten die höchste.
    }
evening-you-watch = Deine Hand war die höchste, also schaust du zu
evening-seat-knocked-out = k. o.
evening-still-in = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } · { $count ->
        [one] { $count } Spieler ist noch dabei
       *[other] { $count } Spieler sind noch dabei
    }
evening-last-one-in = Bis zuletzt dabei
evening-successor-too-old = Das Wildstack dieses Gasts ist zu alt für die Regeln dieses Tischs

evening-last-team-in = Als Team bis zuletzt dabei
