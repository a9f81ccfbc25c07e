preset-mercy = Gnadenlos
preset-mercy-meaning = Riesige Pluskarten, und mit 25 Karten bist du raus

option-decks-meaning = Modern hat zwei Joker mehr, Flip ist zweiseitig, Gnadenlos trifft am härtesten.
option-stackings-meaning = Pluskarten mit der gleichen Art weitergeben, auch mit Plus-Joker (Gemischt) oder mit jeder mindestens so hohen (Steigend).
option-teams = Teams
option-teams-meaning = Für 4, 6, 8 oder 10 Spieler. Bei „Offen“ sehen Partner die Karten voneinander.
option-deflect = Umlenken
option-deflect-meaning = Aussetzen oder Retour gibt eine Pluskarte weiter.
option-multi-play = Mehrere zugleich
option-multi-play-meaning = Karten mit gleicher Zahl zusammen legen.
option-must-play = Ziehverbot
option-must-play-meaning = Kein Ziehen, solange eine Karte passt.
option-hand-size = Starthand
option-hand-size-meaning = So viele Karten bekommen alle.
option-mercy = Kartenlimit
option-mercy-meaning = Mit zu vielen Karten bist du aus der Runde raus.
option-mercy-size = Raus bei
option-finish = Letzte Karte
option-finish-meaning = Womit man fertig werden darf.
option-catch-penalty = UNO!-Strafe
option-catch-penalty-meaning = Was ein vergessenes UNO! kostet.

value-modern = Modern
value-mercy = Gnadenlos
value-rising = Steigend
value-pairs = Paare
value-open = Offen
news-many-rules = Regeln im nächsten Spiel: { $preset }. Was anders ist, steht unter „Regeln“.

mix-title = So lässt sich nicht austeilen
mix-reaches-mercy = { $hand ->
        [one] Eine Starthand mit { $hand } Karte erreicht schon das Kartenlimit von { $mercy }.
       *[other] Eine Starthand mit { $hand } Karten erreicht schon das Kartenlimit von { $mercy }.
    }
mix-too-large = { $hand ->
        [one] Das Deck ist zu klein, um { $seats }-mal { $hand } Karte auszuteilen.
       *[other] Das Deck ist zu klein, um { $seats }-mal { $hand } Karten auszuteilen.
    }
mix-uneven = Teams brauchen 4, 6, 8 oder 10 Spieler, nicht { $count }.
mix-other = Mit diesen Regeln lässt sich nicht austeilen.
mend-add-bots = { $count ->
        [one] { $count } Bot dazu
       *[other] { $count } Bots dazu
    }
mend-no-teams = Teams ausschalten
mend-hand-size = { $count ->
        [one] Je { $count } Karte austeilen
       *[other] Je { $count } Karten austeilen
    }
mend-mercy = Limit auf { $count } erhöhen

pairs-team = Team { $number }: { $one } und { $other }
pairs-how = Um ein Team zu bilden, drück nacheinander auf die Kette neben zwei Spielern.
pairs-next = Wer spielt mit { $name }? Drück dort auf die Kette.
pairs-pick = Partner für { $name } wählen
pairs-cancel = Auswahl für { $name } abbrechen
pairs-join = Team aus { $one } und { $other } bilden
pairs-draw = Teams neu auslosen
pairs-yours = Du spielst mit { $name }
pairs-solo = Du spielst mit dem Bot gegenüber.

guide-tab-different = Was ist anders
guide-tab-cards = Die Karten
guide-tab-basics = So geht’s
guide-open = Regeln ansehen
guide-open-changed = Neue Regeln ansehen
guide-points-meaning = Wer eine Runde gewinnt, erhält die Punkte der Karten, die die Gegner noch haben.
guide-points-number = Zählt ihre Zahl
guide-points = { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
guide-light-side = Die helle Seite
guide-dark-side = Die dunkle Seite
guide-special-cards = Besonders an diesem Tisch
guide-usual-cards = Wie gewohnt
guide-calls-cost = Ruf UNO!, bevor du deine vorletzte Karte legst, oder gleich danach. Erwischt dich vorher jemand, ziehst du { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }. Ein falsches „Erwischt!“ sperrt deinen Button für 3 Sekunden.
guide-calls-free = Du darfst UNO! rufen, wenn du deine vorletzte Karte legst, aber wer es vergisst, kann nicht erwischt werden.
guide-modern-deck = Das Modern-Deck
guide-modern-text = Zwei weitere Joker tauschen zwei Hände oder mischen alle.
guide-mercy-deck = Das Gnadenlos-Deck
guide-mercy-deck-text = Seine Pluskarten gehen bis +10. Seine Joker darfst du immer legen, und niemand kann sie anzweifeln.
guide-flip-deck = Das Flip-Deck
guide-stacks-off = Eine Pluskarte lässt sich nicht mit einer anderen Pluskarte kontern.
guide-stacks-rising = Kontere eine Pluskarte mit einer, die mindestens so hoch ist wie die letzte, und der Strafstapel wandert weiter. Wer nicht kontert, nimmt alles.
guide-deflect-text = Kontere eine Pluskarte in der aktuellen Farbe mit Aussetzen, um den Strafstapel weiterzugeben, oder mit Retour, um ihn zurückzuschicken.
guide-multi-play-text = Bist du dran, darfst du zu einer passenden Zahl weitere Karten mit derselben Zahl legen. Die letzte bestimmt die Farbe.
guide-must-play-text = Solange du eine passende Karte hast, darfst du nicht ziehen. Einen Strafstapel darfst du trotzdem nehmen.
guide-mercy-text = Mit { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } auf der Hand bist du aus der Runde raus. Wer übrig bleibt, gewinnt sie, und ein Sieg bringt 250 Punkte mehr für jeden Gegner, der raus ist.
guide-pairs-text = Dein Partner sitzt dir gegenüber. Ihr gewinnt gemeinsam, egal wer fertig wird, und teilt euch die Punkte. Deine Karten können deinen Partner trotzdem treffen.
guide-open-text = Dein Partner sitzt dir gegenüber, und ihr seht die Karten voneinander. Ihr gewinnt gemeinsam, egal wer fertig wird, und teilt euch die Punkte.
guide-finish-text = Deine letzte Karte muss eine Zahl sein.
guide-hand-size-text = { $count ->
        [one] Alle beginnen mit { $count } Karte.
       *[other] Alle beginnen mit { $count } Karten.
    }
guide-penalty-text = { $count ->
        [one] Wer ohne UNO! erwischt wird, zieht { $count } Karte.
       *[other] Wer ohne UNO! erwischt wird, zieht { $count } Karten.
    }
guide-nudges-never = Vergisst jemand, UNO! zu rufen, gibt es keinen Hinweis.
guide-nudges-always = Vergisst jemand, UNO! zu rufen, bekommen die anderen immer einen Hinweis.
guide-nudges-chance = Vergisst jemand, UNO! zu rufen, bekommen die anderen in { $percent } der Fälle einen Hinweis.
