preset-mercy = Sem dó
preset-mercy-meaning = Cartas + enormes, e com 25 cartas você está fora

option-decks-meaning = O Moderno tem mais dois curingas, o Flip tem dois lados e o Sem dó é o mais cruel.
option-stackings-meaning = Passe uma carta + com outra do mesmo tipo, também com um curinga + (Misto), ou com uma igual ou maior (Crescente).
option-teams = Equipes
option-teams-meaning = Para 4, 6, 8 ou 10 jogadores. Em Abertas, você vê as cartas da sua dupla.
option-deflect = Desviar
option-deflect-meaning = Um bloqueio ou reverso desvia uma carta +.
option-multi-play = Várias de uma vez
option-multi-play-meaning = Jogue juntas cartas do mesmo número.
option-must-play = Tem que jogar
option-must-play-meaning = Não se compra se uma carta servir.
option-hand-size = Mão inicial
option-hand-size-meaning = O que cada jogador recebe.
option-mercy = Limite de cartas
option-mercy-meaning = Com cartas demais, você sai da rodada.
option-mercy-size = Fora com
option-finish = Última carta
option-finish-meaning = Com o que se pode bater.
option-catch-penalty = Penalidade
option-catch-penalty-meaning = Quanto custa esquecer o UNO!

value-modern = Moderno
value-mercy = Sem dó
value-rising = Crescente
value-pairs = Duplas
value-open = Abertas
news-many-rules = Regras da próxima partida: { $preset }. A página Regras diz o que muda.

mix-title = Não dá para jogar com estas regras
mix-reaches-mercy = { $hand ->
        [one] Uma mão inicial de { $hand } carta já atinge o limite de { $mercy }.
       *[other] Uma mão inicial de { $hand } cartas já atinge o limite de { $mercy }.
    }
mix-too-large = { $seats ->
        [one] O baralho é pequeno demais para dar { $seats } mão de { $hand }.
       *[other] O baralho é pequeno demais para dar { $seats } mãos de { $hand }.
    }
mix-uneven = Equipes exigem 4, 6, 8 ou 10 jogadores, e não { $count }.
mix-other = Não dá para jogar com estas regras.
mend-add-bots = { $count ->
        [one] Incluir { $count } bot
       *[other] Incluir { $count } bots
    }
mend-no-teams = Jogar sem equipes
mend-hand-size = { $count ->
        [one] Dar { $count } carta por mão
       *[other] Dar { $count } cartas por mão
    }
mend-mercy = Subir o limite para { $count }

pairs-team = Equipe { $number }: { $one } e { $other }
pairs-how = Para formar uma dupla, aperte o elo ao lado de um jogador e depois o do outro.
pairs-next = Agora aperte o elo ao lado de quem vai jogar com { $name }.
pairs-pick = Escolher dupla para { $name }
pairs-cancel = Parar de escolher para { $name }
pairs-join = Juntar { $one } com { $other }
pairs-draw = Sortear equipes
pairs-yours = Sua dupla é { $name }
pairs-solo = Sua dupla é o bot à sua frente.

guide-tab-different = O que muda
guide-tab-cards = As cartas
guide-tab-basics = Como jogar
guide-open = Ver as regras
guide-open-changed = Ver as novas regras
guide-points-meaning = Quem vence a rodada soma os pontos das cartas que sobraram com os adversários.
guide-points-number = Vale o número
guide-points = { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
guide-light-side = O lado claro
guide-dark-side = O lado escuro
guide-special-cards = Especiais nesta mesa
guide-usual-cards = Como sempre
guide-calls-cost = { $count ->
        [one] Grite UNO! antes de jogar a penúltima carta, ou logo depois. Se alguém pegar você antes, você compra { $count } carta. Pegar por engano trava seu botão por 3 segundos.
       *[other] Grite UNO! antes de jogar a penúltima carta, ou logo depois. Se alguém pegar você antes, você compra { $count } cartas. Pegar por engano trava seu botão por 3 segundos.
    }
guide-calls-free = Você pode gritar UNO! ao ficar com uma carta, mas ninguém pode ser pego por esquecer.
guide-modern-deck = O baralho moderno
guide-modern-text = Há mais dois tipos de curinga: um troca duas mãos, e o outro mistura todas.
guide-mercy-deck = O baralho Sem dó
guide-mercy-deck-text = As cartas + vão até +10. Você sempre pode jogar os curingas, e ninguém pode desafiá-los.
guide-flip-deck = O baralho Flip
guide-stacks-off = Não se pode responder a uma carta + com outra carta +.
guide-stacks-rising = Responda a uma carta + com qualquer outra igual ou maior que a última, e a pilha segue adiante. Quem não responde leva tudo.
guide-deflect-text = Responda a uma carta + com um bloqueio da cor atual para passar a pilha adiante, ou com um reverso dessa cor para devolvê-la.
guide-multi-play-text = Na sua vez, junte a um número que serve outras cartas do mesmo número. A última define a cor.
guide-must-play-text = Você não pode comprar se tiver uma carta que serve. Mas ainda pode levar uma pilha.
guide-mercy-text = { $count ->
        [one] Com { $count } carta na mão, você está fora da rodada. Quem ficar por último vence, e quem vence soma mais 250 por adversário eliminado.
       *[other] Com { $count } cartas na mão, você está fora da rodada. Quem ficar por último vence, e quem vence soma mais 250 por adversário eliminado.
    }
guide-pairs-text = Sua dupla senta à sua frente. Se um de vocês vence, os dois vencem, e a pontuação é uma só. Mesmo assim, suas cartas podem atingir sua dupla.
guide-open-text = Sua dupla senta à sua frente, e um vê as cartas do outro. Se um de vocês vence, os dois vencem, e a pontuação é uma só.
guide-finish-text = Sua última carta deve ser um número.
guide-hand-size-text = { $count ->
        [one] Todos começam com { $count } carta.
       *[other] Todos começam com { $count } cartas.
    }
guide-penalty-text = { $count ->
        [0] Se pegarem você sem gritar UNO!, isso custa { $count } cartas.
        [one] Se pegarem você sem gritar UNO!, isso custa { $count } carta.
       *[other] Se pegarem você sem gritar UNO!, isso custa { $count } cartas.
    }
guide-nudges-never = Nada avisa que alguém se esqueceu de gritar UNO!
guide-nudges-always = Quando alguém se esquece de gritar UNO!, os outros sempre recebem um aviso.
guide-nudges-chance = Quando alguém se esquece de gritar UNO!, a chance de os outros receberem um aviso é de { $percent }.
