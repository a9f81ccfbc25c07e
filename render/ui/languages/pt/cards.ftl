color = { $form ->
        [title] { $color ->
            [red] Vermelho
            [yellow] Amarelo
            [green] Verde
            [blue] Azul
            [pink] Rosa
            [teal] Turquesa
            [orange] Laranja
           *[purple] Roxo
        }
       *[plain] { color.masculine }
    }
    .masculine = { $color ->
        [red] vermelho
        [yellow] amarelo
        [green] verde
        [blue] azul
        [pink] rosa
        [teal] turquesa
        [orange] laranja
       *[purple] roxo
    }

card-number = { $number } { color.masculine }
card-draw = +{ $count } { color.masculine }
card-skip = { $form ->
        [title] Bloqueio { color.masculine }
       *[plain] bloqueio { color.masculine }
    }
card-skip-all = { $form ->
        [title] Bloqueio geral { color.masculine }
       *[plain] bloqueio geral { color.masculine }
    }
card-reverse = { $form ->
        [title] Reverso { color.masculine }
       *[plain] reverso { color.masculine }
    }
card-flip = { $form ->
        [title] Flip { color.masculine }
       *[plain] flip { color.masculine }
    }
card-wild = { $form ->
        [title] Curinga
       *[plain] curinga
    }
card-wild-draw = { card-wild } +{ $count }
card-wild-color = { card-wild } compra cor

effect-swap = { $card }: você troca de mão com alguém.
effect-rotate = { $card }: todas as mãos avançam um lugar.
effect-skip = { $card }: quem vem a seguir perde a vez.
effect-skip-all = { $card }: todos perdem a vez, e você joga de novo.
effect-reverse = { $card }: o jogo muda de sentido.
effect-draw = { $count ->
        [one] { $card }: quem vem a seguir leva { $count } carta.
       *[other] { $card }: quem vem a seguir leva { $count } cartas.
    }
effect-flip = { $card }: todas as cartas viram para o outro lado.
effect-wild = { $card }: serve em qualquer carta, e você escolhe a cor.
effect-wild-draw = { $count ->
        [one] { $card }: você escolhe a cor, e quem vem a seguir leva { $count } carta.
       *[other] { $card }: você escolhe a cor, e quem vem a seguir leva { $count } cartas.
    }
effect-wild-color = { $card }: você escolhe uma cor, e quem vem a seguir compra até ela sair.
effect-number = { $card }: serve na mesma cor ou no mesmo número.

card-discard-all = { $form ->
        [title] Descarte geral { color.masculine }
       *[plain] descarte geral { color.masculine }
    }
card-wild-reverse-draw = { card-wild } reverso +{ $count }
card-wild-roulette = { card-wild } roleta
card-wild-swap = { card-wild } de troca
card-wild-shuffle = { card-wild } de mistura

effect-discard-all = { $card }: todas as suas outras cartas dessa cor vão junto.
effect-wild-reverse-draw = { $count ->
        [one] { $card }: você escolhe a cor, o sentido muda, e quem vem a seguir leva { $count } carta.
       *[other] { $card }: você escolhe a cor, o sentido muda, e quem vem a seguir leva { $count } cartas.
    }
effect-wild-roulette = { $card }: quem vem a seguir escolhe uma cor e compra até ela sair.
effect-wild-swap = { $card }: você escolhe a cor e troca de mão com alguém.
effect-wild-shuffle = { $card }: você escolhe a cor, e todas as mãos são misturadas e dadas de novo.
effect-skip-deflects = { $card }: quem vem a seguir perde a vez ou recebe a sua pilha.
effect-reverse-deflects = { $card }: o jogo muda de sentido, e a pilha volta.
