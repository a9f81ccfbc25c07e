preset-mercy = Без пощады
preset-mercy-meaning = Огромные плюс-карты, а с 25 картами ты выбываешь

option-decks-meaning = В «Модерне» ещё две дикие карты, «Флип» двусторонний, а «Без пощады» бьёт больнее всех.
option-stackings-meaning = Переводи плюс-карту такой же, ещё и дикой («Смешанный») или любой не меньше («Растущий»).
option-teams = Команды
option-teams-meaning = Для 4, 6, 8 или 10 игроков. «В открытую»: напарники видят карты друг друга.
option-deflect = Отражение
option-deflect-meaning = Пропуск или реверс переводит плюс-карту.
option-multi-play = Несколько сразу
option-multi-play-meaning = Клади вместе карты с одним числом.
option-must-play = Есть ход — ходи
option-must-play-meaning = Нельзя брать, пока есть подходящая карта.
option-hand-size = Раздача
option-hand-size-meaning = Сколько карт получает каждый.
option-mercy = Лимит карт
option-mercy-meaning = Наберёшь слишком много — выбываешь из раунда.
option-mercy-size = Вылет при
option-finish = Последняя карта
option-finish-meaning = Чем можно закончить.
option-catch-penalty = Штраф за UNO!
option-catch-penalty-meaning = Во что обойдётся забытое UNO!

value-modern = Модерн
value-mercy = Без пощады
value-rising = Растущий
value-pairs = Пары
value-open = В открытую
news-many-rules = Правила следующей игры: { $preset }. Отличия — на странице «Правила».

mix-title = С такими правилами не раздать
mix-reaches-mercy = Раздача в { $hand ->
        [one] { $hand } карту
        [few] { $hand } карты
       *[many] { $hand } карт
    } сразу упирается в лимит: { $mercy }.
mix-too-large = Колоды не хватит, чтобы раздать { $seats ->
        [one] { $seats } игроку
       *[many] { $seats } игрокам
    } по { $hand ->
        [one] { $hand } карте
        [few] { $hand } карты
       *[many] { $hand } карт
    }.
mix-uneven = Для команд нужно 4, 6, 8 или 10 игроков, а не { $count }.
mix-other = С такими правилами карты не раздать.
mend-add-bots = Добавить { $count ->
        [one] { $count } бота
       *[many] { $count } ботов
    }
mend-no-teams = Играть без команд
mend-hand-size = Раздать по { $count ->
        [one] { $count } карте
        [few] { $count } карты
       *[many] { $count } карт
    }
mend-mercy = Поднять лимит до { $count }

pairs-team = Команда { $number }: { $one } и { $other }
pairs-how = Чтобы составить пару, нажми на цепочку рядом с одним игроком, а потом рядом с другим.
pairs-next = С кем играет { $name }? Нажми на цепочку рядом с напарником.
pairs-pick = { $name }: выбрать напарника
pairs-cancel = { $name }: отменить выбор напарника
pairs-join = Составить пару: { $one } и { $other }
pairs-draw = Новая жеребьёвка
pairs-yours = Твой напарник — { $name }
pairs-solo = Твой напарник — бот напротив.

guide-tab-different = Отличия
guide-tab-cards = Карты
guide-tab-basics = Как играть
guide-open = Открыть правила
guide-open-changed = Открыть новые правила
guide-points-meaning = Победитель раунда получает очки за карты, оставшиеся у соперников.
guide-points-number = По номиналу
guide-points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
guide-light-side = Светлая сторона
guide-dark-side = Тёмная сторона
guide-special-cards = Особые за этим столом
guide-usual-cards = Как обычно
guide-calls-cost = Скажи UNO! перед тем, как сыграть предпоследнюю карту, или сразу после. Если тебя поймают раньше, возьмёшь { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }. Ложная поимка блокирует твою кнопку на 3 секунды.
guide-calls-free = Оставаясь с одной картой, можно сказать UNO!, но забывших не ловят.
guide-modern-deck = Колода «Модерн»
guide-modern-text = Ещё два вида диких карт: с одной двое меняются картами, с другой карты всех игроков пересдаются.
guide-mercy-deck = Колода «Без пощады»
guide-mercy-deck-text = Плюс-карты в ней доходят до +10. Дикие карты можно играть всегда, и оспорить их нельзя.
guide-flip-deck = Колода «Флип»
guide-stacks-off = На плюс-карту нельзя ответить другой плюс-картой.
guide-stacks-rising = Ответь на плюс-карту любой, которая не меньше последней, и штраф уйдёт дальше. Кто не ответит, забирает всё.
guide-deflect-text = Ответь на плюс-карту пропуском текущего цвета, и штраф уйдёт дальше, или реверсом того же цвета, и он вернётся назад.
guide-multi-play-text = В свой ход добавляй к подходящей карте с числом другие с тем же числом. Цвет задаёт последняя.
guide-must-play-text = Пока у тебя есть подходящая карта, брать из колоды нельзя. Забрать штраф всё равно можно.
guide-mercy-text = Набрав { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }, ты выбываешь из раунда. Последний оставшийся выигрывает, а победитель получает ещё 250 очков за каждого выбывшего соперника.
guide-pairs-text = Напарник сидит напротив. Побеждает один — побеждаете оба, и счёт у вас общий. Но твои карты могут ударить и по напарнику.
guide-open-text = Напарник сидит напротив, и вы видите карты друг друга. Побеждает один — побеждаете оба, и счёт у вас общий.
guide-finish-text = Последней должна быть карта с числом.
guide-hand-size-text = В начале каждый получает { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
guide-penalty-text = Кого поймают без UNO!, тот берёт { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
guide-nudges-never = Если кто-то забыл сказать UNO!, намёка не будет.
guide-nudges-always = Если кто-то забыл сказать UNO!, остальные всегда получают намёк.
guide-nudges-chance = Если кто-то забыл сказать UNO!, остальные получают намёк с вероятностью { $percent }.
