review = Analyse
review-close = Analyse schließen
review-previous-player = Vorige Person
review-next-player = Nächste Person
review-previous-round = Vorige Runde
review-next-round = Nächste Runde
review-tab-summary = Überblick
review-tab-choices = Züge
review-tab-cards = Karten
review-starting = Züge werden bewertet…
review-progress = Züge werden bewertet: { $done } von { $total }…
review-no-cards = Dieses Replay enthält nicht die Karten, die { $name } in dieser Runde hatte, also gibt es nichts zu bewerten.
review-unknown-rule = Eine Regel dieses Spiels braucht eine neuere Version von Wildstack, daher lassen sich die Züge nicht bewerten.
review-no-choices = { $name } hatte in dieser Runde nie die Wahl.
review-accuracy = Genauigkeit
review-mistakes = Fehler
review-luck = Glück
review-skill-raised = Verglichen mit einem normalen Bot haben diese Züge die Siegchance um { $percent } % erhöht.
review-skill-lowered = Verglichen mit einem normalen Bot haben diese Züge die Siegchance um { $percent } % gesenkt.
review-skill-even = Diese Züge waren so gut wie die eines normalen Bots.
review-luck-good = Startkarten, gezogene Karten und das Spiel der anderen brachten { $percent } %.
review-luck-bad = Startkarten, gezogene Karten und das Spiel der anderen kosteten { $percent } %.
review-moments = Die wichtigsten Momente
review-moment = Moment { $number }, bei { $time }: { $action }. { $verdict }
review-moment-listed = { $number }. { $action }, bei { $time }. { $verdict }
review-everyone = Genauigkeit aller
review-method-title = So wird gerechnet
review-method = Jeder Zug wird Hunderte Male zu Ende gespielt, mit zufällig verteilten verdeckten Karten. Ein Fehler ist er nur, wenn er um mehr als die Toleranz hinter dem besten Zug liegt. Jeder Zug, bei dem es eine Wahl gab, zählt 100 %, minus 10 für jedes verschenkte Prozent Siegchance.
review-previous-choice = Voriger Zug
review-next-choice = Nächster Zug
review-choice = Zug { $number } von { $total }
review-top-card = Oben liegt
review-hand = Auf der Hand
review-verdict-best = Bester Zug
review-verdict-close = Gut genug
review-verdict-mistake = Fehler: −{ $loss } %
review-was-best = Kein anderer Zug hat öfter gewonnen.
review-was-close = Er liegt { $loss } % hinter dem besten Zug, also innerhalb der Toleranz von { $margin } %.
review-was-mistake = Er liegt { $loss } % hinter dem besten Zug, also außerhalb der Toleranz von { $margin } %.
review-chance = { $percent } % ± { $margin }
review-played = Gespielt
review-best = Am besten
review-move = { $action }: Siegchance { $chance }
review-move-color = { $card }, Farbe { $color }
review-move-swap = { $action }, Tausch mit { $name }
review-try-again = Neu versuchen
review-try-at-table = Verlass erst den Tisch, um das neu zu versuchen.
review-try-needs-cards = Nur eine Runde, in der alle Hände bekannt sind, lässt sich neu versuchen.
review-open-hands = Alle Hände zeigen
review-unseen = { $count ->
        [one] { $count } Karte ist verdeckt
       *[other] { $count } Karten sind verdeckt
    }
review-discards = { $count ->
        [one] { $count } Karte liegt in der Ablage
       *[other] { $count } Karten liegen in der Ablage
    }
review-copies = { $count }-mal { $card }
chart-turning-point = Wendepunkt bei { $time }: { $event }

review-sat-out = { $name } hat in dieser Runde nicht mitgespielt.
