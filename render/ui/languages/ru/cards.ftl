color = { $form ->
        [title] { $color ->
            [red] Красный
            [yellow] Жёлтый
            [green] Зелёный
            [blue] Синий
            [pink] Розовый
            [teal] Бирюзовый
            [orange] Оранжевый
           *[purple] Фиолетовый
        }
       *[plain] { $color ->
            [red] красный
            [yellow] жёлтый
            [green] зелёный
            [blue] синий
            [pink] розовый
            [teal] бирюзовый
            [orange] оранжевый
           *[purple] фиолетовый
        }
    }
    .feminine = { $form ->
        [title] { $color ->
            [red] Красная
            [yellow] Жёлтая
            [green] Зелёная
            [blue] Синяя
            [pink] Розовая
            [teal] Бирюзовая
            [orange] Оранжевая
           *[purple] Фиолетовая
        }
        [object] { $color ->
            [red] красную
            [yellow] жёлтую
            [green] зелёную
            [blue] синюю
            [pink] розовую
            [teal] бирюзовую
            [orange] оранжевую
           *[purple] фиолетовую
        }
       *[plain] { $color ->
            [red] красная
            [yellow] жёлтая
            [green] зелёная
            [blue] синяя
            [pink] розовая
            [teal] бирюзовая
            [orange] оранжевая
           *[purple] фиолетовая
        }
    }

card-number = { color.feminine } { $number }
card-draw = { color.feminine } +{ $count }
card-skip = { color } пропуск
card-skip-all = { color } пропуск для всех
card-reverse = { color } реверс
card-flip = { color } флип
card-wild = { $form ->
        [title] Дикая карта
        [object] дикую карту
       *[plain] дикая карта
    }
card-wild-draw = { $form ->
        [title] Дикая
        [object] дикую
       *[plain] дикая
    } +{ $count }
card-wild-color = { card-wild } «До цвета»

effect-swap = { $card }: ты меняешься с кем-нибудь картами.
effect-rotate = { $card }: все передают свои карты соседу.
effect-skip = { $card }: следующий игрок пропускает ход.
effect-skip-all = { $card }: все пропускают ход, и ты ходишь снова.
effect-reverse = { $card }: игра идёт в обратную сторону.
effect-draw = { $card }: следующий игрок берёт { card-count.object }.
effect-flip = { $card }: все карты переворачиваются другой стороной.
effect-wild = { $card }: кладётся на любую карту, а ты называешь цвет.
effect-wild-draw = { $card }: ты называешь цвет, а следующий игрок берёт { card-count.object }.
effect-wild-color = { $card }: ты называешь цвет, а следующий игрок берёт карты, пока он не выпадет.
effect-number = { $card }: кладётся на тот же цвет или то же число.

card-discard-all = { color.feminine } «Сбрось всё»
card-wild-reverse-draw = { $form ->
        [title] Дикий
       *[plain] дикий
    } реверс +{ $count }
card-wild-roulette = { card-wild } «Рулетка»
card-wild-swap = { card-wild } «Обмен»
card-wild-shuffle = { card-wild } «Пересдача»

effect-discard-all = { $card }: вместе с ней уходят все твои карты этого цвета.
effect-wild-reverse-draw = { $card }: ты называешь цвет, направление меняется, а следующий игрок берёт { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
effect-wild-roulette = { $card }: следующий игрок называет цвет и берёт карты, пока тот не выпадет.
effect-wild-swap = { $card }: ты называешь цвет и меняешься с кем-нибудь картами.
effect-wild-shuffle = { $card }: ты называешь цвет, а карты всех игроков тасуются и раздаются заново.
effect-skip-deflects = { $card }: следующий игрок пропускает ход или получает твой штраф.
effect-reverse-deflects = { $card }: игра идёт в обратную сторону, а штраф уходит назад.
