daily = Tagesspiel
daily-meaning = Heute bekommen alle dieselben Karten und dieselben Bots. Dein erstes Spiel zählt.
daily-streak = { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
daily-best = { $count ->
        [one] Längste Serie: { $count } Tag
       *[other] Längste Serie: { $count } Tage
    }
daily-share = Ergebnis teilen
daily-again = Noch mal spielen
daily-copied = Dein Ergebnis ist kopiert. Es verrät keine Karte.

daily-line-won = { $turns ->
        [one] Wildstack-Tagesspiel { $day }: in { $turns } Zug gewonnen · { $streak }
       *[other] Wildstack-Tagesspiel { $day }: in { $turns } Zügen gewonnen · { $streak }
    }
daily-line-lost = { $count ->
        [one] Wildstack-Tagesspiel { $day }: { $count } Karte übrig · { $streak }
       *[other] Wildstack-Tagesspiel { $day }: { $count } Karten übrig · { $streak }
    }

daily-deal-won = { $turns ->
        [one] Du hast das Tagesspiel in { $turns } Zug gewonnen.
       *[other] Du hast das Tagesspiel in { $turns } Zügen gewonnen.
    }
daily-deal-lost = { $count ->
        [one] Am Ende des Tagesspiels hattest du noch { $count } Karte.
       *[other] Am Ende des Tagesspiels hattest du noch { $count } Karten.
    }
