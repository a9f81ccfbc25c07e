daily = Расклад дня
daily-meaning = Сегодня у всех одни и те же карты и боты. В счёт идёт твоя первая игра.
daily-streak = { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
daily-best = Лучшая серия: { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
daily-share = Поделиться итогом
daily-again = Сыграть ещё раз
daily-copied = Результат скопирован. Карт он не выдаёт.

daily-line-won = Wildstack, расклад дня { $day }: победа за { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    } · { $streak }
daily-line-lost = Wildstack, расклад дня { $day }: { $count ->
        [one] осталась { $count } карта
        [few] осталось { $count } карты
       *[many] осталось { $count } карт
    } · { $streak }

daily-deal-won = Расклад дня выигран за { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }.
daily-deal-lost = Расклад дня окончен, у тебя { $count ->
        [one] осталась { $count } карта
        [few] осталось { $count } карты
       *[many] осталось { $count } карт
    }.
