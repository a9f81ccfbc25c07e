event-discarded = { $name } сбрасывает ещё { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }: { $cards }
event-redealt = Карты всех игроков тасуются и раздаются заново
event-turned-up = { $name } берёт в открытую { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }: { $cards }
event-went-out = { $name } достигает лимита карт и выбывает, это { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
upshot-several = { $name } кладёт сразу { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }, цвет — { $color }
upshot-deflected = { $name } отражает штраф +{ $count }, теперь отвечает { $other }
upshot-roulette = { $name } называет цвет и берёт карты, пока тот не выпадет
upshot-team-won = Побеждает команда: { $name } и { $other }
news-team-won-match = { $name } и { $other } выигрывают матч, набрав { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
replay-team-won = Победили { $name } и { $other }

callout-out = Вылет!
callout-deflected = Отражено!
callout-roulette = Рулетка!
callout-discard-all = Сбрось всё!
callout-shuffle = Пересдача!

refusal-seat-out = Этот игрок выбыл из раунда
refusal-must-play = За этим столом нужно ходить, если есть подходящая карта
refusal-finish-on-number = За этим столом закончить можно только картой с числом
refusal-one-at-a-time = За этим столом карты кладут по одной
refusal-one-card-now = Несколько карт можно сыграть только в свой ход и до добора
refusal-one-number = Вместе можно сыграть только карты с одним числом

prompt-stack-rising = Положи не меньше +{ $count } или
prompt-stack-rising-or-deflect = Положи не меньше +{ $count }, отрази или
prompt-stack-or-deflect = Положи плюс-карту, отрази или
prompt-deflect = Отрази пропуском, реверсом или
prompt-must-play = Твой ход: сыграй карту
prompt-finish-on-number = Закончить нужно картой с числом

action-add = Добавить { $card }
action-put-back = Вернуть { $card }
action-play-these = Сыграть { $cards }
action-play-count = Сыграть { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
several-picked = Ты кладёшь по порядку: { $cards }

several-add-more = Добавь карты с тем же числом или ходи. Цвет задаёт последняя: { $color }.
several-complete = Цвет задаёт последняя карта: { $color }. Выбери карту ещё раз, чтобы вернуть её.
roulette-victim = Рулетка! Назови цвет. Будешь брать карты, пока он не выпадет.
mercy-near = Карты: { $held }/{ $limit }. Ещё { $count } — и ты выбываешь из раунда.
mercy-stack = Карты: { $held }/{ $limit }. Заберёшь этот штраф — выбываешь из раунда.
hint-deflect = Пропуск этого цвета переводит штраф дальше, а реверс возвращает его назад.
hint-early-uno = Если после хода останется одна карта, сначала нажми UNO! Оно прозвучит вместе с ходом.
hint-partner = Твой напарник — { $name }. Побеждает один — побеждаете оба.

mercy-you-are-out = Ты выбываешь из этого раунда
mercy-you-are-out-why = Достигнут лимит: { $limit ->
        [one] { $limit } карта
        [few] { $limit } карты
       *[many] { $limit } карт
    } на руках. Можно досмотреть раунд.

seat-out = вне раунда
seat-limit = лимит { $limit }
seat-partner = напарник
bar-partner = в паре: { $name }

seat-near-limit = близко к лимиту { $limit }
seat-team = команда { $number }, напарник — { $name }
seat-team-with-you = команда { $number }, с тобой
partner-hand = Карты твоего напарника ({ $name }): { $cards }

partner-holds = { $name }: карты

results-your-team-wins = Ты и { $name } побеждаете!
results-their-team-wins = { $name } и { $other } побеждают!
results-your-team-wins-round = Ты и { $name } выигрываете раунд
results-their-team-wins-round = { $name } и { $other } выигрывают раунд
results-your-team-wins-match = Ты и { $name } выигрываете матч!
results-their-team-wins-match = { $name } и { $other } выигрывают матч!
results-team = Команда { $number }: { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
results-at-the-limit = лимит карт
results-mercy = Кто наберёт { $limit ->
        [one] { $limit } карту
        [few] { $limit } карты
       *[many] { $limit } карт
    }, выбывает и отдаёт победившему сопернику { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
results-last-in = В раунде не осталось соперников.
