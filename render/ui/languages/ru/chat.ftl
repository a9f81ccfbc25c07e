chat-show = Показать чат
chat-show-unread = Показать чат, { $count ->
        [one] { $count } непрочитанное сообщение
        [few] { $count } непрочитанных сообщения
       *[many] { $count } непрочитанных сообщений
    }
chat-hide = Скрыть чат
chat-show-moves = Показать журнал ходов
chat-hide-moves = Скрыть журнал ходов
chat-close = Закрыть панель

chat-tab = Чат
chat-tab-moves = Журнал
chat-field = Чат
chat-field-hint = Напиши сообщение
chat-send = Отправить
chat-messages = Сообщения
chat-line = { $name }: { $text }
chat-none-yet = Сообщений пока нет. Их видят только игроки, а в списке игроков можно заглушить любого.
chat-length = { $length } / { $limit }
chat-no-moves-yet = Ходов пока нет.
chat-earlier-moves = Показать прошлые ходы
chat-round = Раунд { $number }
chat-switched-on = Хост включил чат.
chat-keys = T открывает чат и журнал ходов, Enter отправляет сообщение, а Escape закрывает их.

chat-setting = Чат
chat-setting-meaning = Игроки могут переписываться.

chat-too-long = Слишком длинно: сообщение вмещает не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[many] { $limit } символов
    }.
chat-too-fast = Не так быстро: можно отправить { $count ->
        [one] { $count } сообщение
        [few] { $count } сообщения
       *[many] { $count } сообщений
    } за { $seconds } с.
chat-off = Хост выключил чат.
chat-empty = Сообщение пустое.
chat-no-seat = Зрители не могут писать в чат.
chat-not-connected = Не отправлено: нет связи с хостом.
chat-older-host = В версии Wildstack у хоста нет чата.
chat-refused = Хост отклонил это сообщение.

chat-phrases = Быстрые фразы
chat-say = Сказать «{ $phrase }»
chat-phrase-good-luck = Удачи!
chat-phrase-well-played = Отлично сыграно!
chat-phrase-thanks = Спасибо!
chat-phrase-sorry = Извини!
chat-phrase-yes = Да
chat-phrase-no = Нет
chat-phrase-one-moment = Секундочку
chat-phrase-your-turn = Твой ход
chat-phrase-one-more = Сыграем ещё?
chat-phrase-must-go = Мне пора
chat-phrase-unknown = (фраза, которой нет в этой версии)
