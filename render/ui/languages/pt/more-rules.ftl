event-discarded = { $count ->
        [one] { $name } descarta mais { $count } carta: { $cards }
       *[other] { $name } descarta mais { $count } cartas: { $cards }
    }
event-redealt = Todas as mãos são misturadas e dadas de novo
event-turned-up = { $count ->
        [one] { $name } compra { $count } carta à vista de todos: { $cards }
       *[other] { $name } compra { $count } cartas à vista de todos: { $cards }
    }
event-went-out = { $points ->
        [0] { $name } atinge o limite de cartas e está fora, valendo { $points } pontos
        [one] { $name } atinge o limite de cartas e está fora, valendo { $points } ponto
       *[other] { $name } atinge o limite de cartas e está fora, valendo { $points } pontos
    }
upshot-several = { $count ->
        [one] { $name } jogou { $count } carta, e a cor é { $color }
       *[other] { $name } jogou { $count } cartas de uma vez, e a cor é { $color }
    }
upshot-deflected = { $name } desvia a pilha de { $count } para { $other }
upshot-roulette = { $name } deve escolher uma cor e comprar até ela sair
upshot-team-won = A vitória é da equipe de { $name } e { $other }
news-team-won-match = { $points ->
        [0] { $name } e { $other } vencem a série com { $points } pontos
        [one] { $name } e { $other } vencem a série com { $points } ponto
       *[other] { $name } e { $other } vencem a série com { $points } pontos
    }
replay-team-won = { $name } e { $other } venceram

callout-out = Fora!
callout-deflected = Desviou!
callout-roulette = Roleta!
callout-discard-all = Descarte!
callout-shuffle = Mistura!

refusal-seat-out = Esse lugar está fora desta rodada
refusal-must-play = Nesta mesa é preciso jogar quando uma carta serve
refusal-finish-on-number = Nesta mesa só se pode bater com um número
refusal-one-at-a-time = Nesta mesa se joga uma carta de cada vez
refusal-one-card-now = Você só pode jogar várias cartas na sua vez, antes de comprar
refusal-one-number = Só cartas do mesmo número podem ser jogadas juntas

prompt-stack-rising = Empilhar +{ $count } ou maior, ou
prompt-stack-rising-or-deflect = Empilhar +{ $count } ou maior, desviar ou
prompt-stack-or-deflect = Empilhar uma carta +, desviar ou
prompt-deflect = Desviar com bloqueio ou reverso, ou
prompt-must-play = Sua vez: jogue uma carta
prompt-finish-on-number = É preciso bater com um número

action-add = Juntar { $card }
action-put-back = Devolver { $card }
action-play-these = Jogar { $cards }
action-play-count = { $count ->
        [one] Jogar { $count } carta
       *[other] Jogar { $count } cartas
    }
several-picked = Escolhidas, nesta ordem: { $cards }

several-add-more = Junte mais deste número, ou jogue. A última carta define a cor: { $color }.
several-complete = A última carta define a cor: { $color }. Escolha uma de novo para devolvê-la.
roulette-victim = Roleta! Escolha uma cor. Você compra até sair uma carta dessa cor.
mercy-near = { $held }/{ $limit } cartas: com mais { $count }, você está fora da rodada.
mercy-stack = { $held }/{ $limit } cartas: se levar esta pilha, você está fora da rodada.
hint-deflect = Um bloqueio desta cor passa a pilha adiante, e um reverso a devolve.
hint-early-uno = Se for ficar com uma carta, aperte UNO! antes. O grito sai quando você jogar.
hint-partner = Você joga com { $name }. Se um de vocês vence, os dois vencem.

mercy-you-are-out = Você está fora desta rodada
mercy-you-are-out-why = { $limit ->
        [one] Sua mão atingiu o limite de { $limit } carta. Você pode assistir ao resto.
       *[other] Sua mão atingiu o limite de { $limit } cartas. Você pode assistir ao resto.
    }

seat-out = fora
seat-limit = limite { $limit }
seat-partner = sua dupla
bar-partner = com { $name }

seat-near-limit = perto do limite de { $limit }
seat-team = equipe { $number } com { $name }
seat-team-with-you = equipe { $number } com você
partner-hand = Sua dupla, { $name }, tem: { $cards }

partner-holds = { $name } tem

results-your-team-wins = Você e { $name } venceram!
results-their-team-wins = { $name } e { $other } venceram!
results-your-team-wins-round = Você e { $name } venceram a rodada
results-their-team-wins-round = { $name } e { $other } venceram a rodada
results-your-team-wins-match = Você e { $name } venceram a série!
results-their-team-wins-match = { $name } e { $other } venceram a série!
results-team = { $points ->
        [0] Equipe { $number }: { $points } pontos
        [one] Equipe { $number }: { $points } ponto
       *[other] Equipe { $number }: { $points } pontos
    }
results-at-the-limit = estourou
results-mercy = A mão que chega a { $limit } { $limit ->
        [one] carta
       *[other] cartas
    } está fora e dá { $points } { $points ->
        [one] ponto
       *[other] pontos
    } ao adversário que vencer.
results-last-in = Não restou nenhum adversário na rodada.
