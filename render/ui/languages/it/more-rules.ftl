event-discarded = { $count ->
        [one] { $name } scarta ancora { $count } carta: { $cards }
       *[other] { $name } scarta ancora { $count } carte: { $cards }
    }
event-redealt = Tutte le mani vengono mischiate e ridistribuite
event-turned-up = { $count ->
        [one] { $name } pesca { $count } carta scoperta: { $cards }
       *[other] { $name } pesca { $count } carte scoperte: { $cards }
    }
event-went-out = { $points ->
        [one] { $name } raggiunge il limite di carte ed è fuori: vale { $points } punto
       *[other] { $name } raggiunge il limite di carte ed è fuori: vale { $points } punti
    }
upshot-several = { $count ->
        [one] { $name } ha giocato { $count } carta e il colore è { $color }
       *[other] { $name } ha giocato { $count } carte insieme e il colore è { $color }
    }
upshot-deflected = { $name } devia il cumulo di { $count } su { $other }
upshot-roulette = { $name } deve scegliere un colore e pescare finché non lo trova
upshot-team-won = Vince la squadra di { $name } e { $other }
news-team-won-match = { $points ->
        [one] { $name } e { $other } vincono il match con { $points } punto
       *[other] { $name } e { $other } vincono il match con { $points } punti
    }
replay-team-won = Hanno vinto { $name } e { $other }

callout-out = Fuori!
callout-deflected = Deviato!
callout-roulette = Roulette!
callout-discard-all = Scarta tutto!
callout-shuffle = Si mischia!

refusal-seat-out = Quel posto è fuori da questo round
refusal-must-play = A questo tavolo devi giocare se hai una carta giocabile
refusal-finish-on-number = A questo tavolo si chiude solo con un numero
refusal-one-at-a-time = A questo tavolo si gioca una carta alla volta
refusal-one-card-now = Puoi giocare più carte solo nel tuo turno, prima di pescare
refusal-one-number = Si possono giocare insieme solo carte dello stesso numero

prompt-stack-rising = Cumula almeno +{ $count } o
prompt-stack-rising-or-deflect = Cumula almeno +{ $count }, devia o
prompt-stack-or-deflect = Cumula una carta +, devia o
prompt-deflect = Devia (salta turno, cambio giro) o
prompt-must-play = Tocca a te: gioca una carta
prompt-finish-on-number = Devi chiudere con un numero

action-add = Aggiungi { $card }
action-put-back = Riprendi { $card }
action-play-these = Gioca { $cards }
action-play-count = { $count ->
        [one] Gioca { $count } carta
       *[other] Gioca { $count } carte
    }
several-picked = Scelte, in quest’ordine: { $cards }

several-add-more = Aggiungi altre carte di questo numero, o gioca. L’ultima decide il colore: { $color }.
several-complete = L’ultima decide il colore: { $color }. Scegli di nuovo una carta per riprenderla.
roulette-victim = Roulette! Scegli un colore. Peschi finché non lo trovi.
mercy-near = { $held }/{ $limit } carte: ancora { $count } e sei fuori dal round.
mercy-stack = { $held }/{ $limit } carte: se prendi questo cumulo sei fuori dal round.
hint-deflect = Un salta turno di questo colore passa il cumulo, un cambio giro lo rimanda indietro.
hint-early-uno = Se stai per restare con una carta, premi prima UNO! Viene detto quando giochi.
hint-partner = Giochi con { $name }. Se vince uno di voi, vincete entrambi.

mercy-you-are-out = Sei fuori da questo round
mercy-you-are-out-why = { $limit ->
        [one] La tua mano ha raggiunto il limite di { $limit } carta. Puoi guardare il resto.
       *[other] La tua mano ha raggiunto il limite di { $limit } carte. Puoi guardare il resto.
    }

seat-out = fuori
seat-limit = limite { $limit }
seat-partner = con te
bar-partner = con { $name }

seat-near-limit = quasi al limite di { $limit }
seat-team = squadra { $number } con { $name }
seat-team-with-you = squadra { $number } con te
partner-hand = { $name }, in coppia con te, ha: { $cards }

partner-holds = { $name } ha

results-your-team-wins = Tu e { $name } avete vinto!
results-their-team-wins = Vincono { $name } e { $other }!
results-your-team-wins-round = Tu e { $name } vincete il round
results-their-team-wins-round = { $name } e { $other } vincono il round
results-your-team-wins-match = Tu e { $name } vincete il match!
results-their-team-wins-match = { $name } e { $other } vincono il match!
results-team = { $points ->
        [one] Squadra { $number }: { $points } punto
       *[other] Squadra { $number }: { $points } punti
    }
results-at-the-limit = ha sballato
results-mercy = Una mano che arriva a { $limit } { $limit ->
        [one] carta
       *[other] carte
    } è fuori e dà { $points } { $points ->
        [one] punto
       *[other] punti
    } all’avversario che vince.
results-last-in = Nel round non è rimasto nessun avversario.
