color = { $color ->
        [red] Rot
        [yellow] Gelb
        [green] Grün
        [blue] Blau
        [pink] Pink
        [teal] Türkis
        [orange] Orange
       *[purple] Lila
    }

card-number = { color } { $number }
card-draw = { color } +{ $count }
card-skip = { color } Aussetzen
card-skip-all = { color } Alle aussetzen
card-reverse = { color } Retour
card-flip = { color } Flip
card-wild = Joker
card-wild-draw = { card-wild } +{ $count }
card-wild-color = Farbzieh-Joker

effect-swap = { $card }: Du tauschst mit jemandem die Hand.
effect-rotate = { $card }: Alle Hände wandern einen Platz weiter.
effect-skip = { $card }: Wer nach dir kommt, setzt aus.
effect-skip-all = { $card }: Alle setzen aus, und du bist noch mal dran.
effect-reverse = { $card }: Die Spielrichtung wechselt.
effect-draw = { $count ->
        [one] { $card }: Wer nach dir kommt, nimmt { $count } Karte.
       *[other] { $card }: Wer nach dir kommt, nimmt { $count } Karten.
    }
effect-flip = { $card }: Alle Karten werden umgedreht.
effect-wild = { $card }: Passt auf alles, und du wählst die Farbe.
effect-wild-draw = { $count ->
        [one] { $card }: Du wählst die Farbe, und wer nach dir kommt, nimmt { $count } Karte.
       *[other] { $card }: Du wählst die Farbe, und wer nach dir kommt, nimmt { $count } Karten.
    }
effect-wild-color = { $card }: Du wählst eine Farbe, und wer nach dir kommt, zieht, bis sie auftaucht.
effect-number = { $card }: Passt auf dieselbe Farbe oder Zahl.

card-discard-all = { color } Alles ablegen
card-wild-reverse-draw = Retour-Joker +{ $count }
card-wild-roulette = Roulette-Joker
card-wild-swap = Tausch-Joker
card-wild-shuffle = Misch-Joker

effect-discard-all = { $card }: Du legst alle deine Karten dieser Farbe mit ab.
effect-wild-reverse-draw = { $count ->
        [one] { $card }: Du wählst die Farbe, die Richtung wechselt, und wer dann dran ist, nimmt { $count } Karte.
       *[other] { $card }: Du wählst die Farbe, die Richtung wechselt, und wer dann dran ist, nimmt { $count } Karten.
    }
effect-wild-roulette = { $card }: Wer nach dir kommt, wählt eine Farbe und zieht, bis sie auftaucht.
effect-wild-swap = { $card }: Du wählst die Farbe und tauschst mit jemandem die Hand.
effect-wild-shuffle = { $card }: Du wählst die Farbe, und alle Hände werden gemischt und neu verteilt.
effect-skip-deflects = { $card }: Wer nach dir kommt, setzt aus oder bekommt deinen Strafstapel.
effect-reverse-deflects = { $card }: Die Spielrichtung wechselt, und ein Strafstapel geht zurück.
