event-discarded = { $count ->
        [one] { $name } legt { $count } weitere Karte ab: { $cards }
       *[other] { $name } legt { $count } weitere Karten ab: { $cards }
    }
event-redealt = Alle Hände werden zusammen gemischt und neu verteilt
event-turned-up = { $count ->
        [one] { $name } zieht offen { $count } Karte: { $cards }
       *[other] { $name } zieht offen { $count } Karten: { $cards }
    }
event-went-out = { $points ->
        [one] { $name } erreicht das Kartenlimit und ist raus, das zählt { $points } Punkt
       *[other] { $name } erreicht das Kartenlimit und ist raus, das zählt { $points } Punkte
    }
upshot-several = { $count ->
        [one] { $name } hat { $count } Karte gelegt, die Farbe ist { $color }
       *[other] { $name } hat { $count } Karten auf einmal gelegt, die Farbe ist { $color }
    }
upshot-deflected = { $name } lenkt den Strafstapel (+{ $count }) auf { $other } um
upshot-roulette = { $name } muss eine Farbe wählen und ziehen, bis sie auftaucht
upshot-team-won = Der Sieg geht an das Team aus { $name } und { $other }
news-team-won-match = { $points ->
        [one] { $name } und { $other } holen das Match mit { $points } Punkt
       *[other] { $name } und { $other } holen das Match mit { $points } Punkten
    }
replay-team-won = { $name } und { $other } haben gewonnen

callout-out = Raus!
callout-deflected = Umgelenkt!
callout-roulette = Roulette!
callout-discard-all = Alles ablegen!
callout-shuffle = Mischen!

refusal-seat-out = Wer dort sitzt, ist aus dieser Runde raus
refusal-must-play = An diesem Tisch musst du legen, wenn eine Karte passt
refusal-finish-on-number = An diesem Tisch muss die letzte Karte eine Zahl sein
refusal-one-at-a-time = An diesem Tisch werden Karten einzeln gelegt
refusal-one-card-now = Mehrere Karten darfst du nur in deinem Zug legen, bevor du ziehst
refusal-one-number = Nur Karten mit gleicher Zahl lassen sich zusammen legen

prompt-stack-rising = Mindestens +{ $count } stapeln oder
prompt-stack-rising-or-deflect = Mindestens +{ $count } stapeln, umlenken oder
prompt-stack-or-deflect = Pluskarte stapeln, umlenken oder
prompt-deflect = Mit Aussetzen oder Retour umlenken oder
prompt-must-play = Du bist dran: Leg eine Karte
prompt-finish-on-number = Deine letzte Karte muss eine Zahl sein

action-add = { $card } dazu
action-put-back = { $card } zurück
action-play-these = { $cards } legen
action-play-count = { $count ->
        [one] { $count } Karte legen
       *[other] { $count } Karten legen
    }
several-picked = Gewählt, in dieser Reihenfolge: { $cards }

several-add-more = Wähle mehr von dieser Zahl oder leg ab. Die letzte Karte bestimmt die Farbe: { $color }.
several-complete = Die letzte Karte bestimmt die Farbe: { $color }. Erneutes Wählen nimmt eine Karte zurück.
roulette-victim = Roulette! Wähle eine Farbe. Du ziehst, bis sie auftaucht.
mercy-near = { $held }/{ $limit } Karten: Noch { $count }, und du bist aus der Runde raus.
mercy-stack = { $held }/{ $limit } Karten: Nimmst du diesen Strafstapel, bist du aus der Runde raus.
hint-deflect = Aussetzen in dieser Farbe gibt den Strafstapel weiter, Retour schickt ihn zurück.
hint-early-uno = Bleibt dir danach nur eine Karte, drück zuerst UNO! Gerufen wird dann beim Legen.
hint-partner = Du spielst mit { $name }. Egal wer von euch fertig wird, ihr gewinnt beide.

mercy-you-are-out = Du bist aus dieser Runde raus
mercy-you-are-out-why = { $limit ->
        [one] Deine Hand hat das Limit von { $limit } Karte erreicht. Du kannst weiter zuschauen.
       *[other] Deine Hand hat das Limit von { $limit } Karten erreicht. Du kannst weiter zuschauen.
    }

seat-out = raus
seat-limit = Limit { $limit }
seat-partner = Partner
bar-partner = mit { $name }

seat-near-limit = nah am Limit von { $limit }
seat-team = Team { $number } mit { $name }
seat-team-with-you = Team { $number } mit dir
partner-hand = { $name } aus deinem Team hat: { $cards }

partner-holds = { $name } hat

results-your-team-wins = Du gewinnst mit { $name }!
results-their-team-wins = { $name } und { $other } gewinnen!
results-your-team-wins-round = Du gewinnst die Runde mit { $name }
results-their-team-wins-round = { $name } und { $other } gewinnen die Runde
results-your-team-wins-match = Du gewinnst das Match mit { $name }!
results-their-team-wins-match = { $name } und { $other } gewinnen das Match!
results-team = { $points ->
        [one] Team { $number }: { $points } Punkt
       *[other] Team { $number }: { $points } Punkte
    }
results-at-the-limit = Limit erreicht
results-mercy = Wer { $limit ->
        [one] { $limit } Karte
       *[other] { $limit } Karten
    } erreicht, ist raus und bringt einem siegreichen Gegner { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
results-last-in = Kein Gegner war mehr in der Runde.
