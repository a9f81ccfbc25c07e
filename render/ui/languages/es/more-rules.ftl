event-discarded = { $count ->
        [one] { $name } descarta { $count } carta más: { $cards }
       *[other] { $name } descarta { $count } cartas más: { $cards }
    }
event-redealt = Todas las manos se mezclan y se reparten de nuevo
event-turned-up = { $count ->
        [one] { $name } roba { $count } carta boca arriba: { $cards }
       *[other] { $name } roba { $count } cartas boca arriba: { $cards }
    }
event-went-out = { $points ->
        [one] { $name } llega al límite de cartas y queda fuera: vale { $points } punto
       *[other] { $name } llega al límite de cartas y queda fuera: vale { $points } puntos
    }
upshot-several = { $count ->
        [one] { $name } jugó { $count } carta, y el color es { $color }
       *[other] { $name } jugó { $count } cartas a la vez, y el color es { $color }
    }
upshot-deflected = { $name } desvía el acumulado de { $count } hacia { $other }
upshot-roulette = { $name } debe elegir un color y robar hasta que salga
upshot-team-won = Gana el equipo de { $name } y { $other }
news-team-won-match = { $points ->
        [one] { $name } y { $other } se llevan la serie con { $points } punto
       *[other] { $name } y { $other } se llevan la serie con { $points } puntos
    }
replay-team-won = Ganaron { $name } y { $other }

callout-out = ¡Fuera!
callout-deflected = ¡Desvío!
callout-roulette = ¡Ruleta!
callout-discard-all = ¡Descarte!
callout-shuffle = ¡Mezcla!

refusal-seat-out = Ese asiento está fuera de esta ronda
refusal-must-play = En esta mesa hay que jugar si una carta sirve
refusal-finish-on-number = En esta mesa solo se puede terminar con un número
refusal-one-at-a-time = En esta mesa las cartas se juegan de una en una
refusal-one-card-now = Solo puedes jugar varias cartas en tu turno, antes de robar
refusal-one-number = Solo se pueden jugar juntas cartas del mismo número

prompt-stack-rising = Acumular +{ $count } o más, o
prompt-stack-rising-or-deflect = Acumular +{ $count } o más, desviar o
prompt-stack-or-deflect = Acumular una carta +, desviar o
prompt-deflect = Desviar con salto o reversa, o
prompt-must-play = Tu turno: juega una carta
prompt-finish-on-number = Debes terminar con un número

action-add = Añadir { $card }
action-put-back = Devolver { $card }
action-play-these = Jugar { $cards }
action-play-count = { $count ->
        [one] Jugar { $count } carta
       *[other] Jugar { $count } cartas
    }
several-picked = Elegidas, en este orden: { $cards }

several-add-more = Añade más de este número, o juega. La última carta fija el color: { $color }.
several-complete = La última carta fija el color: { $color }. Vuelve a elegir una para devolverla.
roulette-victim = ¡Ruleta! Elige un color. Robas hasta que salga una carta de ese color.
mercy-near = { $held }/{ $limit } cartas: con { $count } más quedas fuera de la ronda.
mercy-stack = { $held }/{ $limit } cartas: si tomas este acumulado, quedas fuera de la ronda.
hint-deflect = Un salto de este color pasa el acumulado, y una reversa lo devuelve.
hint-early-uno = Si vas a quedarte con una carta, pulsa antes UNO! Se grita al jugar.
hint-partner = Juegas con { $name }. Si gana, tú también, y viceversa.

mercy-you-are-out = Estás fuera de esta ronda
mercy-you-are-out-why = { $limit ->
        [one] Tu mano llegó al límite de { $limit } carta. Puedes mirar el resto.
       *[other] Tu mano llegó al límite de { $limit } cartas. Puedes mirar el resto.
    }

seat-out = fuera
seat-limit = límite { $limit }
seat-partner = tu pareja
bar-partner = con { $name }

seat-near-limit = cerca del límite de { $limit }
seat-team = equipo { $number } con { $name }
seat-team-with-you = equipo { $number } contigo
partner-hand = Tu pareja, { $name }, tiene: { $cards }

partner-holds = { $name } tiene

results-your-team-wins = ¡Ganaste con { $name }!
results-their-team-wins = ¡Ganan { $name } y { $other }!
results-your-team-wins-round = Ganas la ronda con { $name }
results-their-team-wins-round = { $name } y { $other } ganan la ronda
results-your-team-wins-match = ¡Ganas la serie con { $name }!
results-their-team-wins-match = ¡{ $name } y { $other } ganan la serie!
results-team = { $points ->
        [one] Equipo { $number }: { $points } punto
       *[other] Equipo { $number }: { $points } puntos
    }
results-at-the-limit = llegó al límite
results-mercy = Una mano que llega a { $limit } { $limit ->
        [one] carta
       *[other] cartas
    } queda fuera y da { $points } { $points ->
        [one] punto
       *[other] puntos
    } al rival que gane.
results-last-in = No quedaba ningún rival en la ronda.
