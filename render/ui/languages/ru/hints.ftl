why-not-match = { $card } не подходит: сверху { $top }. Нужен { $color } цвет, то же число или символ либо дикая карта.
why-not-named-color = { $card } не подходит. Выбран { $color } цвет.
why-not-bluff = { $card } подходит, только если у тебя нет карт текущего цвета, а это { $color }.
why-not-drawn = После добора можно сыграть только взятую карту.
why-not-jump-in = Сейчас не твой ход. Перехватить можно только точной копией верхней карты, между двумя ходами.
why-not-unanswerable = Сверху { $top }: на это ничем не ответить.
why-not-no-stacking = За этим столом на плюс-карту ответить нельзя.
why-not-only-deflect = За этим столом ответ на плюс-карту — только { $color } пропуск или реверс.
why-not-rising = За этим столом ответ должен быть не меньше +{ $count }.
why-not-mixed = За этим столом на это можно ответить только картой +{ $count } или дикой плюс-картой.
why-not-same = За этим столом на это можно ответить только другой картой +{ $count }.
why-not-same-wild = Сверху { $top }: за этим столом ответить можно только такой же картой.
why-not-or-deflect = { $rule } Отразить штраф может { $color } пропуск или реверс.

coach-ask = Совет
coach-hint = { $what } { $why }
coach-play = Сыграй { $card }.
coach-play-wild = Сыграй { $card } и выбери { $color }.
coach-play-swap = Сыграй { $card } и поменяйся картами с игроком { $name }.
coach-play-wild-swap = Сыграй { $card }, выбери { $color } и поменяйся картами с игроком { $name }.
coach-choose = Выбери { $color }.
coach-draw = Возьми карту.
coach-keep = Оставь карту себе.
coach-take = Забери карты.
coach-why-only = Другого хода нет.
coach-why-wins = Так ты выиграешь раунд.
coach-why-puts-out = Если { $name } не ответит, то выбывает.
coach-why-passes-stack = Так ты переведёшь штраф в { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
coach-why-swaps-down = { $name } держит всего { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
coach-why-holds-up = { $name } держит всего { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }, а такой ход задержит этого игрока.
coach-why-sheds = Так ты сбросишь сразу { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
coach-why-next-lacks = Дальше ходит { $name }. На { $color } этому игроку пришлось брать карту, так что такого цвета, похоже, нет.
coach-why-partner = Твой напарник { $name } сможет сходить на { $color }.
coach-why-most-held = Цвет будет { $color }, а таких карт у тебя останется больше всего: { $count }.
coach-why-saves-wild = Так дикая карта останется на случай, когда ходить будет нечем.
coach-why-last-of-color = Цвет { $color } у тебя только на этой карте, и снова она может подойти нескоро.
coach-why-scarce = Из всех цветов { $color } реже всего может попасться остальным.
coach-why-holds-back = То, что можно сыграть сейчас, позже пригодится больше.
coach-why-odds = Этот ход чаще всех побеждал в играх, просчитанных с этого места: { $chance }.

coach-challenge = Оспорь ход.
coach-why-may-bluff = У игрока { $name } { $count ->
        [one] осталась { $count } карта
        [few] осталось { $count } карты
       *[many] осталось { $count } карт
    }, и на руках вполне мог быть { $color } цвет.
