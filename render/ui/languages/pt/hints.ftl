why-not-match = { $card } não serve sobre { $top }. Você precisa de { $color }, do mesmo número ou símbolo, ou de um curinga.
why-not-named-color = { $card } não serve. A cor escolhida foi o { $color }.
why-not-bluff = { $card } só serve se você não tiver nada de { $color } na mão.
why-not-drawn = Depois de comprar, você só pode jogar a carta que comprou.
why-not-jump-in = Não é a sua vez. Você só pode cortar com a gêmea exata da carta do topo, entre duas jogadas.
why-not-unanswerable = Não há resposta para { $top }.
why-not-no-stacking = Nesta mesa não se pode responder a uma carta +.
why-not-only-deflect = Nesta mesa, só um bloqueio { $color } ou um reverso { $color } responde a uma carta +.
why-not-rising = Nesta mesa, a resposta deve ser +{ $count } ou maior.
why-not-mixed = Nesta mesa, só um +{ $count } ou um curinga + responde a isso.
why-not-same = Nesta mesa, só outro +{ $count } responde a isso.
why-not-same-wild = Nesta mesa, só uma carta igual responde a { $top }.
why-not-or-deflect = { $rule } Um bloqueio { $color } ou um reverso { $color } desvia a pilha.

coach-ask = Dica
coach-hint = { $what } { $why }
coach-play = Jogue { $card }.
coach-play-wild = Jogue { $card } e escolha { $color }.
coach-play-swap = Jogue { $card } e troque com { $name }.
coach-play-wild-swap = Jogue { $card }, escolha { $color } e troque com { $name }.
coach-choose = Escolha { $color }.
coach-draw = Compre uma carta.
coach-keep = Guarde a carta.
coach-take = Leve as cartas.
coach-why-only = É a sua única jogada.
coach-why-wins = Assim você vence a rodada.
coach-why-puts-out = Se não responder, { $name } está fora.
coach-why-passes-stack = { $count ->
        [one] Isso passa adiante uma pilha de { $count } carta.
       *[other] Isso passa adiante uma pilha de { $count } cartas.
    }
coach-why-swaps-down = { $count ->
        [one] { $name } só tem { $count } carta.
       *[other] { $name } só tem { $count } cartas.
    }
coach-why-holds-up = { $count ->
        [one] Isso segura { $name }, que só tem { $count } carta.
       *[other] Isso segura { $name }, que só tem { $count } cartas.
    }
coach-why-sheds = { $count ->
        [one] Você se livra de { $count } carta de uma vez.
       *[other] Você se livra de { $count } cartas de uma vez.
    }
coach-why-next-lacks = { $name } vem a seguir e comprou no { $color }, então não deve ter essa cor.
coach-why-partner = Sua dupla, { $name }, pode seguir no { $color }.
coach-why-most-held = Assim fica o { $color }, a cor em que mais cartas sobram para você: { $count }.
coach-why-saves-wild = Isso guarda seu curinga para quando nada mais servir.
coach-why-last-of-color = É a sua única carta no { $color }, e pode demorar a servir de novo.
coach-why-scarce = O { $color } é a cor com menos cartas sobrando para os outros.
coach-why-holds-back = O que você poderia jogar agora vale mais depois.
coach-why-odds = É a jogada que mais venceu nas partidas simuladas a partir daqui: { $chance }.

coach-challenge = Desafie.
coach-why-may-bluff = { $count ->
        [one] { $name } ficou com { $count } carta, e é bem possível que tivesse { $color } na mão.
       *[other] { $name } ficou com { $count } cartas, e é bem possível que tivesse { $color } na mão.
    }
