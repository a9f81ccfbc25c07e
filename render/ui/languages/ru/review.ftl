review = Разбор
review-close = Закрыть разбор
review-previous-player = Предыдущий игрок
review-next-player = Следующий игрок
review-previous-round = Предыдущий раунд
review-next-round = Следующий раунд
review-tab-summary = Сводка
review-tab-choices = Решения
review-tab-cards = Карты
review-starting = Оцениваем решения…
review-progress = Оцениваем решения: { $done } из { $total }…
review-no-cards = В повторе нет карт игрока { $name } в этом раунде, поэтому оценивать нечего.
review-unknown-rule = В этой игре есть правило, для которого нужна более новая версия Wildstack, поэтому оценить ходы нельзя.
review-no-choices = В этом раунде у игрока { $name } не было выбора.
review-accuracy = Точность
review-mistakes = Ошибки
review-luck = Удача
review-skill-raised = По сравнению с игрой среднего бота эти решения повысили шансы на победу на { $percent }%.
review-skill-lowered = По сравнению с игрой среднего бота эти решения снизили шансы на победу на { $percent }%.
review-skill-even = Эти решения — на уровне среднего бота.
review-luck-good = Раздача, добор и игра остальных добавили { $percent }%.
review-luck-bad = Раздача, добор и игра остальных отняли { $percent }%.
review-moments = Ключевые моменты
review-moment = Момент { $number }, время { $time }: { $action }. { $verdict }
review-moment-listed = { $number }. { $action } ({ $time }). { $verdict }
review-everyone = Точность всех игроков
review-method-title = Как это считается
review-method = Каждый ход доигрывается сотни раз, а скрытые карты раздаются случайно. Ход считается ошибкой, только если уступает лучшему больше чем на погрешность. Решение получает 100% минус 10 за каждый упущенный 1% шансов на победу.
review-previous-choice = Предыдущее решение
review-next-choice = Следующее решение
review-choice = Решение { $number } из { $total }
review-top-card = Сверху
review-hand = На руках
review-verdict-best = Лучший ход
review-verdict-close = Почти лучший
review-verdict-mistake = Ошибка: −{ $loss }%
review-was-best = Ни один другой ход не побеждал чаще.
review-was-close = Ход уступает лучшему { $loss }% — это в пределах погрешности { $margin }%.
review-was-mistake = Ход уступает лучшему { $loss }% — это больше погрешности { $margin }%.
review-chance = { $percent }% ± { $margin }
review-played = Сыграно
review-best = Лучший
review-move = { $action }: шансы на победу { $chance }
review-move-color = { $card }, цвет — { $color }
review-move-swap = { $action }, обмен с игроком { $name }
review-try-again = Переиграть
review-try-at-table = Чтобы переиграть, сначала выйди из-за стола.
review-try-needs-cards = Переиграть можно только раунд, в котором записаны карты всех игроков.
review-open-hands = Показать все карты
review-unseen = { $count ->
        [one] Скрыта { $count } карта
        [few] Скрыты { $count } карты
       *[many] Скрыто { $count } карт
    }
review-discards = { $count ->
        [one] В сбросе { $count } карта
        [few] В сбросе { $count } карты
       *[many] В сбросе { $count } карт
    }
review-copies = { $card }: { $count }
chart-turning-point = Переломный момент ({ $time }): { $event }

review-sat-out = В этом раунде игроку { $name } не сдавали карт.
