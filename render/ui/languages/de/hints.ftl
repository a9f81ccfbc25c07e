why-not-match = { $card } passt nicht auf { $top }. Du brauchst die Farbe { $color }, dieselbe Zahl, dasselbe Symbol oder einen Joker.
why-not-named-color = { $card } passt nicht. Die gewählte Farbe ist { $color }.
why-not-bluff = { $card } passt nur, wenn du keine Karte der Farbe { $color } hast.
why-not-drawn = Nach dem Ziehen darfst du nur die gezogene Karte legen.
why-not-jump-in = Du bist nicht dran. Einwerfen kannst du nur den exakten Zwilling der obersten Karte, zwischen zwei Zügen.
why-not-unanswerable = { $top } lässt sich nicht kontern.
why-not-no-stacking = An diesem Tisch lässt sich eine Pluskarte nicht kontern.
why-not-only-deflect = An diesem Tisch konterst du eine Pluskarte nur mit Aussetzen oder Retour in { $color }.
why-not-rising = An diesem Tisch musst du mit +{ $count } oder mehr kontern.
why-not-mixed = An diesem Tisch konterst du das nur mit einer +{ $count } oder einem Plus-Joker.
why-not-same = An diesem Tisch konterst du das nur mit einer weiteren +{ $count }.
why-not-same-wild = An diesem Tisch konterst du { $top } nur mit der gleichen Karte.
why-not-or-deflect = { $rule } Aussetzen oder Retour in { $color } lenkt den Strafstapel um.

coach-ask = Tipp
coach-hint = { $what } { $why }
coach-play = Leg { $card }.
coach-play-wild = Leg { $card } und wähle { $color }.
coach-play-swap = Leg { $card } und tausche mit { $name }.
coach-play-wild-swap = Leg { $card }, wähle { $color } und tausche mit { $name }.
coach-choose = Wähle { $color }.
coach-draw = Zieh eine Karte.
coach-keep = Behalte die Karte.
coach-take = Nimm die Karten.
coach-why-only = Das ist dein einziger Zug.
coach-why-wins = Damit gewinnst du die Runde.
coach-why-puts-out = Ohne Konter ist { $name } raus.
coach-why-passes-stack = { $count ->
        [one] So gibst du einen Strafstapel von { $count } Karte weiter.
       *[other] So gibst du einen Strafstapel von { $count } Karten weiter.
    }
coach-why-swaps-down = { $count ->
        [one] { $name } hat nur { $count } Karte.
       *[other] { $name } hat nur { $count } Karten.
    }
coach-why-holds-up = { $count ->
        [one] { $name } hat nur noch { $count } Karte und wird so gebremst.
       *[other] { $name } hat nur noch { $count } Karten und wird so gebremst.
    }
coach-why-sheds = { $count ->
        [one] So wirst du { $count } Karte auf einmal los.
       *[other] So wirst du { $count } Karten auf einmal los.
    }
coach-why-next-lacks = { $name } kommt nach dir und hat bei { $color } gezogen, hat die Farbe also wohl nicht.
coach-why-partner = { $name } aus deinem Team kann { $color } bedienen.
coach-why-most-held = Dann liegt { $color }, und davon behältst du am meisten: { $count }.
coach-why-saves-wild = So bleibt dir dein Joker, falls sonst nichts passt.
coach-why-last-of-color = Das ist deine einzige Karte in { $color }, und sie passt vielleicht so bald nicht wieder.
coach-why-scarce = Von { $color } sind für die anderen die wenigsten Karten übrig.
coach-why-holds-back = Was du jetzt legen könntest, ist später mehr wert.
coach-why-odds = Das hat die meisten der von hier aus durchgerechneten Spiele gewonnen: { $chance }.

coach-challenge = Zweifle an.
coach-why-may-bluff = { $count ->
        [one] { $name } hat { $count } Karte behalten. Gut möglich, dass { $color } auf der Hand war.
       *[other] { $name } hat { $count } Karten behalten. Gut möglich, dass { $color } auf der Hand war.
    }
