evening-tab-game = Эта игра
evening-tab-evening = Весь вечер

evening-standings = Таблица вечера
evening-games = Игры
evening-wins = Побед
evening-points = Очки
evening-row = Место { $place }, { $name }: { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    } за { $games ->
        [one] { $games } игру
        [few] { $games } игры
       *[many] { $games } игр
    }, { results-points }

evening-again = Ещё!
evening-want-again = { $count ->
        [1] { $names } хочет сыграть ещё.
       *[other] { $names } хотят сыграть ещё.
    }

evening-awards = Награды
evening-award-stack = Самый большой штраф
evening-award-stack-why = { $name }: { card-count } за раз
evening-award-comeback = Камбэк
evening-award-comeback-why = { $name }: победа в раунде после { $count ->
        [one] { $count } карты
        [few] { $count } карт
       *[many] { $count } карт
    } на руках
evening-award-catcher = Зоркий глаз
evening-award-catcher-why = { $name }: { $count ->
        [one] { $count } поимка
        [few] { $count } поимки
       *[many] { $count } поимок
    } на забытом UNO!
evening-award-attacker = Без пощады
evening-award-attacker-why = { $name }: { $count ->
        [one] сыграна { $count } плюс-карта
        [few] сыграны { $count } плюс-карты
       *[many] сыграно { $count } плюс-карт
    }
evening-award-collector = Коллекционер
evening-award-collector-why = { $name }: { card-count } на руках
evening-award-skipped = Само терпение
evening-award-skipped-why = { $name }: { $count ->
        [one] { $count } пропуск
        [few] { $count } пропуска
       *[many] { $count } пропусков
    } хода
evening-award = { $title }. { $why }

evening-blitz = Блиц
evening-blitz-meaning = Время вышло — побеждает тот, у кого меньше очков на руках.
evening-blitz-off = Выкл.
evening-blitz-minutes = { $count } мин
evening-blitz-seconds = { $count } с
evening-blitz-effect = Раунд заканчивается через { $time }, и побеждает тот, у кого меньше всего очков на руках. При равенстве — у кого меньше карт, а затем — кто сидит раньше по порядку.
evening-blitz-clock = Блиц: осталось { $time }
evening-time-up-callout = Время!
evening-time-up = Время вышло: побеждает тот, у кого меньше очков на руках

evening-knockout = На вылет
evening-knockout-meaning = После раунда выбывает тот, у кого больше очков на руках.
evening-knockout-effect = После каждого раунда игрок, у которого больше всего очков на руках, выбывает и смотрит игру. При равенстве — у кого больше карт, а затем — кто сидит дальше по порядку. Побеждает последний оставшийся.
evening-knocked-out-callout = Выбывает!
evening-knocked-out = { $name } выбывает: на руках { results-points }, больше всех
evening-you-are-knocked-out = Ты выбываешь: у тебя на руках { results-points }, больше всех.
evening-you-watch = У тебя было больше всех очков, теперь ты зритель
evening-seat-knocked-out = вне игры
evening-still-in = { results-points } · в игре ещё { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
evening-last-one-in = Все остальные выбыли
evening-successor-too-old = У этого гостя слишком старая версия Wildstack для правил этого стола

evening-last-team-in = Все остальные команды выбыли
