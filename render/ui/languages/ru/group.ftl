groups = Группы
groups-all = Все группы
groups-offer = Группы: одна ссылка каждую неделю
groups-meaning = Группа хранит свою ссылку, правила и общую таблицу от вечера к вечеру.
group-name = Имя группы
group-start = Создать группу
group-open = Открыть «{ $group }»
group-join = Войти: { $group }
group-resume = Продолжить: { $group }
group-details = Подробнее о группе «{ $group }»
group-evenings = { $count ->
        [0] Вечеров ещё не было
        [one] { $count } вечер
        [few] { $count } вечера
       *[many] { $count } вечеров
    }
group-leader = { $name } лидирует
group-open-new = Начать новый вечер
group-join-as-guest = Войти как гость
group-copy-link = Копировать ссылку группы
group-rename = Новое имя
group-forget = Забыть эту группу
group-forget-question = Забыть группу «{ $group }»?
group-forget-as-host = Её ссылка и общая таблица удалятся с этого устройства, и ты больше не сможешь открыть её стол.
group-forget-as-guest = Для остальных группа останется. Если придёшь снова, она примет тебя за новичка.
group-forget-confirm = Забыть
group-standings = Общая таблица
group-no-games = Пока не доиграно ни одной игры.
group-label = Группа
group-label-spoken = Группа «{ $group }»
group-table = Стол группы
group-invited = Тебя приглашают за стол группы.
group-keep = Сделать этот стол группой
group-keep-consequence = Стол получит новую, более длинную ссылку, и она больше не будет меняться. Все останутся на своих местах.
group-keep-confirm = Сделать группой
group-is-local = Эта группа собирается в сети этого компьютера. Её ссылка открывается в браузере, только пока ты хост.
group-namesake = { $name } заходит с устройства, которого группа не знает.
group-merge = Да, это { $name }

group-early = Хост ещё не открыл стол
group-early-wait = Оставайся здесь: тебя впустят, как только он откроется.
group-early-no-server = Сервер не отвечает. Так обычно бывает, пока компьютер хоста выключен.
group-early-stranger = Вместо стола отвечает кто-то без ссылки группы. О тебе он ничего не узнал. Если это не пройдёт, попроси у хоста новую ссылку.
group-link-incomplete = Ссылка этой группы неполная
group-link-taken = Ссылка группы на сервере занята; подожди или замени приглашение
group-caught-up = { $name } добавляет в таблицу игры, которые группа сыграла с другим хостом

saved-rules = Мои правила
saved-rules-tile = Мои
saved-rules-meaning = Сохрани эти правила, поделись ими или выбери свои
saved-rules-current = Эти правила
saved-rules-name = Название правил
saved-rules-save = Сохранить
saved-rules-replace = Заменить
saved-rules-copy = Копировать ссылку на правила
saved-rules-share = Поделиться ссылкой на правила
saved-rules-none = Пока ничего не сохранено.
saved-rules-full = Места хватает на { $count ->
        [one] { $count } набор
        [few] { $count } набора
       *[many] { $count } наборов
    } правил. Сначала удали один.
saved-rules-pick = Играть по правилам «{ $rules }»
saved-rules-link = Ссылка на правила «{ $rules }»
saved-rules-delete = Удалить «{ $rules }»
saved-rules-really-delete = Точно удалить «{ $rules }»
saved-rules-keep = Оставить «{ $rules }»
saved-rules-copied = Ссылка на правила скопирована
saved-rules-arrived = Твоя следующая игра пройдёт по правилам из этой ссылки
saved-rules-incomplete = Эта ссылка на правила неполная
saved-rules-unknown-option = В этих правилах есть параметр, которого нет в этой версии: { $option }
saved-rules-unknown-value = В этих правилах для { $option } задано { $value }, а эта версия так не умеет
saved-rules-update = Обнови Wildstack, а в браузере — страницу
