color = { $form ->
        [title] { $color ->
            [red] Rojo
            [yellow] Amarillo
            [green] Verde
            [blue] Azul
            [pink] Rosa
            [teal] Turquesa
            [orange] Naranja
           *[purple] Morado
        }
       *[plain] { color.masculine }
    }
    .masculine = { $color ->
        [red] rojo
        [yellow] amarillo
        [green] verde
        [blue] azul
        [pink] rosa
        [teal] turquesa
        [orange] naranja
       *[purple] morado
    }
    .feminine = { $color ->
        [red] roja
        [yellow] amarilla
        [green] verde
        [blue] azul
        [pink] rosa
        [teal] turquesa
        [orange] naranja
       *[purple] morada
    }

card-number = { $number } { color.masculine }
card-draw = +{ $count } { color.masculine }
card-skip = { $form ->
        [title] Salto { color.masculine }
       *[plain] salto { color.masculine }
    }
card-skip-all = { $form ->
        [title] Salto total { color.masculine }
       *[plain] salto total { color.masculine }
    }
card-reverse = { $form ->
        [title] Reversa { color.feminine }
       *[plain] reversa { color.feminine }
    }
card-flip = { $form ->
        [title] Flip { color.masculine }
       *[plain] flip { color.masculine }
    }
card-wild = { $form ->
        [title] Comodín
       *[plain] comodín
    }
card-wild-draw = { card-wild } +{ $count }
card-wild-color = { card-wild } roba color

effect-swap = { $card }: cambias tu mano con alguien.
effect-rotate = { $card }: todas las manos pasan al siguiente asiento.
effect-skip = { $card }: quien sigue pierde el turno.
effect-skip-all = { $card }: todos pierden el turno y vuelves a jugar.
effect-reverse = { $card }: el juego cambia de sentido.
effect-draw = { $count ->
        [one] { $card }: quien sigue toma { $count } carta.
       *[other] { $card }: quien sigue toma { $count } cartas.
    }
effect-flip = { $card }: todas las cartas se voltean.
effect-wild = { $card }: sirve sobre cualquier carta, y eliges el color.
effect-wild-draw = { $count ->
        [one] { $card }: eliges el color, y quien sigue toma { $count } carta.
       *[other] { $card }: eliges el color, y quien sigue toma { $count } cartas.
    }
effect-wild-color = { $card }: eliges un color, y quien sigue roba hasta que salga.
effect-number = { $card }: va sobre el mismo color o número.

card-discard-all = { $form ->
        [title] Descarte total { color.masculine }
       *[plain] descarte total { color.masculine }
    }
card-wild-reverse-draw = { card-wild } reversa +{ $count }
card-wild-roulette = { card-wild } ruleta
card-wild-swap = { card-wild } de cambio
card-wild-shuffle = { card-wild } de mezcla

effect-discard-all = { $card }: se lleva todas tus demás cartas de su color.
effect-wild-reverse-draw = { $count ->
        [one] { $card }: eliges el color, cambia el sentido y quien sigue toma { $count } carta.
       *[other] { $card }: eliges el color, cambia el sentido y quien sigue toma { $count } cartas.
    }
effect-wild-roulette = { $card }: quien sigue elige un color y roba hasta que salga.
effect-wild-swap = { $card }: eliges el color y cambias tu mano con alguien.
effect-wild-shuffle = { $card }: eliges el color, y todas las manos se mezclan y se reparten de nuevo.
effect-skip-deflects = { $card }: quien sigue pierde el turno o recibe tu acumulado.
effect-reverse-deflects = { $card }: el juego cambia de sentido, y el acumulado se devuelve.
