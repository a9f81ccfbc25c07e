record-title = Статистика
record-reading = Читаем твои повторы: { $read } из { $total }…
record-empty = Доиграй игру, и здесь появятся твои результаты. Они считаются по повторам на этом устройстве.

record-games = Игры
record-games-won = { results-wins }
record-win-rate = Доля побед
record-by-chance = { $percent }% по шансам
record-won-in-a-row = Побед подряд
record-lost-in-a-row = Неудач подряд
record-longest-run = максимум: { $count }
record-best-streak = Лучшая серия
record-best-streak-detail = побед подряд
record-tile = { $title }: { $figure } ({ $detail })

record-chart = Победы сверх шансов
record-chart-start = Начало
record-chart-end = Игра { $game }
record-chart-words = График твоих побед сверх случайных шансов за { $games ->
        [one] { $games } игру
        [few] { $games } игры
       *[many] { $games } игр
    }. Сейчас значение — { $now }. Максимум — { $high }, после игры { $best }; минимум — { $low }, после игры { $worst }.

record-friends = Против друзей
record-more-friends = Показать ещё друзей
record-against-friend = { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    }: побед у тебя — { $wins }, у друга — { $theirs }
record-bots = Против ботов
record-against-bots = { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    }: побед у тебя — { $wins }, у этих ботов — { $theirs }
record-bots-random = Боты «наугад»
record-bots-easy = Лёгкие боты
record-bots-normal = Средние боты
record-bots-hard = Сложные боты
record-bots-unknown = Уровень не записан
record-bots-other = Уровень: { $level }
record-rival = { $name }. { $detail }. Твоя доля побед — { $rate }%, а чистая случайность дала бы { $chance }%.

record-unfinished = { $count ->
        [one] { $count } неоконченная игра не учтена.
        [few] { $count } неоконченные игры не учтены.
       *[many] { $count } неоконченных игр не учтено.
    }
record-abandoned = { $count ->
        [one] { $count } прерванная игра не учтена.
        [few] { $count } прерванные игры не учтены.
       *[many] { $count } прерванных игр не учтено.
    }
record-practice = { $count ->
        [one] { $count } тренировочная игра не учтена.
        [few] { $count } тренировочные игры не учтены.
       *[many] { $count } тренировочных игр не учтено.
    }
record-watched = { $count ->
        [one] { $count } игра без твоего участия не учтена.
        [few] { $count } игры без твоего участия не учтены.
       *[many] { $count } игр без твоего участия не учтено.
    }
record-unreadable = { replays-count } не удаётся прочитать до конца.

record-bots-expert = Боты-эксперты
