one-then-another = { $first }. { $second }
one-and-another = { $first }. { $second }
place-browser = хранилище браузера
place-in-browser = { $file } в хранилище браузера

refusal-round-over = Раунд окончен
refusal-no-such-seat = Такого места нет
refusal-seat-left = Этот игрок вышел из игры
refusal-seat-away = Этого игрока нет на месте
refusal-seat-here = Этот игрок уже здесь
refusal-not-your-turn = Сейчас не твой ход
refusal-play-or-draw = Сыграй карту или возьми новую
refusal-play-or-keep = Сыграй взятую карту или оставь её себе
refusal-answer-or-take = Переведи штраф подходящей плюс-картой или забери его
refusal-name-color = Сначала назови цвет
refusal-play-drawn = За этим столом взятую карту нужно сыграть, если она подходит
refusal-not-held = У тебя нет этой карты
refusal-no-match = Эта карта не подходит ни к цвету, ни к верхней карте
refusal-holds-color = Дикую плюс-карту нельзя сыграть, пока у тебя есть текущий цвет
refusal-needs-color = Назови один из четырёх цветов в игре
refusal-needs-swap = Выбери другого игрока для обмена картами
refusal-no-challenge = Оспаривать нечего
refusal-too-many-to-call = Говори UNO!, когда у тебя одна или две карты
refusal-already-called = UNO! уже сказано
refusal-nobody-to-catch = Ловить некого
refusal-catch-locked = После ложной поимки нужно подождать 3 секунды

refusal-too-late = Поздно: игра уже ушла вперёд
refusal-no-seat = У тебя пока нет места в игре
refusal-spectating = Зрители не могут ходить
refusal-emote-too-soon = Подожди немного перед следующей эмоцией
refusal-no-hand-over = Сейчас передать стол нельзя
refusal-successor-offline = Принять стол может только гость, который в сети
refusal-successor-silent = Этот гость не ответил, так что хост по-прежнему ты
refusal-successor-unable = Сервер этого стола отключится вместе с тобой, а запустить другой может только приложение
refusal-host-only = Это может только хост
refusal-not-connected = Нет связи с хостом
refusal-dropped = Связь оборвалась, попробуй ещё раз
refusal-newer = Хост отказал по причине, неизвестной этой версии

denial-full = За столом нет мест
denial-started = Игра уже началась
denial-locked = Хост закрыл вход за стол
denial-removed = Хост исключил тебя из-за стола
denial-replaced = На твоём месте теперь играют из другого окна или с другого устройства
denial-closed = Хост закрыл стол
denial-no-spectators = Хост запретил вход зрителям
denial-too-many-spectators = За этим столом больше нет мест для зрителей
denial-watch-only = По ссылке для зрителей нельзя сесть за стол
denial-malformed = Хост получил от этой программы некорректное сообщение
denial-flooding = Эта программа отправила хосту слишком много сообщений
denial-turned-away = Хост тебя не впустил
denial-old-invite = Это приглашение заменено
denial-handed-over = Стол передан другому хосту
denial-newer = Хост не впустил тебя по причине, неизвестной этой версии
ending-left = Ты больше не за столом
ending-update = Обнови Wildstack: у хоста протокол { $theirs }, а у этой программы — { $ours }
ending-update-host = Хосту нужно обновить Wildstack: у него протокол { $theirs }, а у этой программы — { $ours }
ending-garbled = Хост прислал некорректное сообщение
ending-unknown-rule = Обнови Wildstack: за этим столом действует правило, которого нет в этой версии ({ $rule })
ending-damaged-seat = { $denial }, а вернуть твоё место нельзя: данные повреждены ({ $place })
ending-probed = Стол ответил на проверку

connect-server = Нет связи с сервером { $server } ({ $cause })
connect-no-room = Стола с таким кодом нет
connect-no-watch = Стол по этой ссылке для зрителей не открыт
connect-not-nearby = В этой сети не отвечает ни один стол с таким кодом
connect-no-route = Стол найден, но маршрута до хоста нет
connect-no-fallback = Стол найден, но маршрута до хоста нет, а у сервера нет запасного канала
connect-no-tunnel = WebRTC здесь выключен или недоступен, а у сервера нет запасного канала
connect-fallback-full = Игре пришлось бы идти через сервер, но он переполнен
connect-host-asleep = Стол на месте, но хост не отвечает
connect-no-answer = Хост не отвечает
connect-other-table = Этот код теперь у другого стола

net-silent = Сервер не отвечает
net-failed = Не удалось соединиться
net-closed = Сервер закрыл соединение
net-too-large = Ответ слишком большой
net-status = Сервер отвечает: { $status }
net-bad-config = В config.json сервера ошибка: { $cause }
io-nothing-listens = По этому адресу никто не принимает соединения
io-no-space = Не осталось свободного места
io-browser-forbids = Браузер этого не разрешает
listen-failed = Не удаётся принимать соединения на { $address }: { $cause }
listen-port-in-use = Порт занят
listen-no-address = У этого компьютера нет такого адреса

code-lookalike = В коде стола не бывает I, O, 0 и 1, а в этом есть { $letter }
code-foreign = В коде стола бывают только латинские буквы и цифры, а в этом есть { $letter }
code-length = В коде стола 4 символа, а в этом — { $count }
address-no-table = В этой ссылке не указан стол: в приглашении должно быть ?room=CODE
address-watch-id = Эта ссылка для зрителей неполная
address-server = Адрес сервера выглядит как ws://HOST:PORT/peerjs, а { $text } — нет
address-site = Адрес веб-клиента выглядит как https://HOST/PATH/, а { $text } — нет
address-ice = Укажи stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT или URL учётных данных
wrong-relay = В настройках неверно указан ретранслятор: { $cause }
wrong-stun = В настройках неверно указан сервер STUN: { $cause }
wrong-server = В настройках неверно указан сигнальный сервер: { $cause }
wrong-web-client = В настройках неверно указан веб-клиент: { $cause }

address-transport = Параметр transport может быть auto, webrtc или websocket, но не { $text }
address-number = В адресе неподходящее число: { $parameter }={ $text }
address-bots = В solo= можно указать от 1 до 9 ботов
address-preset = Параметр rules принимает одно из значений { $presets }, но не { $text }
address-quality = Качества { $text } нет; варианты: auto, low, medium и high
address-language = Языка { $text } нет; варианты: { $tags }
language-not-loaded = Не удалось загрузить язык «{ $language }»; проверь соединение и выбери его снова
browser-no-download = Браузер не даёт скачать файл
browser-no-window = Браузер не даёт открыть ещё одно окно

store-read = Не удаётся прочитать { $place }: { $cause }
store-write = Не удаётся записать в { $place }: { $cause }
store-delete = Не удаётся удалить { $place }: { $cause }
store-write-replays = Не удаётся записать повторы в { $place }: { $cause }
store-save-table = Не удаётся сохранить стол в { $place }: { $cause }
store-newer = Стол сохранён в более новой версии Wildstack
store-damaged = Сохранённый стол повреждён ({ $place })
store-no-table = Нет стола, который можно продолжить ({ $place })
store-in-use = Этот стол уже открыт в другой запущенной копии Wildstack
store-not-saved = Не удаётся сохранить { $what ->
        [game] эту игру
        [seat] твоё место
        [replay] повтор
        [game-seat] эту игру и твоё место
        [game-replay] эту игру и повтор
        [seat-replay] твоё место и повтор
       *[game-seat-replay] эту игру, твоё место и повтор
    } в { $place }: { $cause }
store-play-goes-on = Игра продолжается
store-keep-open = Игра продолжается, но не закрывай это окно
prefs-kept = Файл оставлен как есть, и до его исправления действуют настройки по умолчанию
prefs-unsaved = Это изменение не сохранено: { $cause }
prefs-ignored = Поле «{ $field }» ({ $place }) пропущено: { $cause }
prefs-range = Поле «{ $field }» ({ $place }) должно быть от { $least } до { $most }

file-unopened = Не удаётся открыть { $place }: { $cause }
file-unopened-link = Не удаётся открыть повтор по этой ссылке: { $cause }
file-unplayable = Карты этого повтора не совпадают с его колодой, поэтому доиграть его нельзя
file-wrong-kind = Это не повтор Wildstack
file-newer = Файл создан в более новой версии Wildstack (формат { $format })
file-too-large = Файл слишком большой: предел — 8 МиБ, а для событий после распаковки — 4 МиБ
file-damaged = Файл повреждён: { $cause }
file-cut-off = Запись обрывается
file-corrupt = Часть файла не проходит проверку
file-inconsistent = События не сходятся: { $detail }
file-incomplete-link = Ссылка неполная
file-missing = Такого файла нет
file-browser-refuses = Браузер не может прочитать файл
archive-not-zip = Это не zip-архив
archive-damaged = Архив повреждён или обрезан
archive-too-large = Архив слишком большой: предел — 64 МиБ, как до, так и после распаковки
archive-encrypted = Архив защищён паролем
archive-no-replays = В архиве нет повторов Wildstack (файлов .wsr)
archive-damaged-entry = В этом месте архив повреждён
archive-compression = Неизвестный метод сжатия

advice-update = Обнови программу
advice-update-wildstack = Обнови Wildstack
advice-update-for = Обнови программу ({ $place })
advice-reload = В браузере обнови страницу
advice-new-invite = Попроси у хоста новое
advice-spectator-relay = Попроси у хоста ссылку на ретранслятор, который запускает `wildstack relay`
advice-remove-seat = Попроси хоста убрать это место
advice-check-link = Проверь ссылку и убедись, что у хоста всё ещё запущена игра
advice-check-code = Уточни код у хоста
advice-new-link = Попроси у хоста новую ссылку
advice-whole-link = Открой ссылку хоста целиком или выбери игру по интернету
advice-no-route = Попробуй тот же Wi-Fi, что у хоста, или мобильный интернет, либо попроси хоста указать ретранслятор TURN
advice-no-fallback = Попробуй тот же Wi-Fi, что у хоста, или мобильный интернет, либо попроси хоста указать ретранслятор TURN или собрать всех через `wildstack serve`
advice-no-tunnel = Включи WebRTC или смени браузер, либо попроси хоста собрать всех через `wildstack serve`
advice-fallback-full = Попробуй тот же Wi-Fi, что у хоста, или мобильный интернет, либо зайди позже
advice-host-asleep = Если хост играет с телефона, попроси его вернуться на вкладку с игрой
advice-free-port = Останови программу, которая его занимает, или выбери другой через --listen
advice-copy-all = Скопируй её целиком
advice-check-it = Уточни его у хоста
advice-zip = Упакуй файлы .wsr в zip
advice-copy-again = Скопируй его ещё раз
advice-split = Раздели его на части
advice-no-password = Упакуй повторы без пароля
advice-deflate = Упакуй заново обычным методом Deflate

notice-server-lost = Нет связи с сервером { $server }; игра продолжается, но никто не сможет войти, пока он не заработает
notice-code-taken = Код { $code } на сервере ещё занят; ждём, когда он освободится
notice-damaged-seat = Данные повреждены ({ $place }), поэтому сохранённое там место потеряно
notice-save-damaged = Сохранённый стол повреждён. { $outcome }
notice-save-unwritten = Сохранённый стол устарел: его не удалось записать. { $outcome }
notice-from-lobby = Продолжаем с лобби, а все дальнейшие ходы потеряны
notice-from-move = Продолжаем с хода { $moves } в раунде { $round } игры { $game }, а все дальнейшие ходы потеряны
notice-behind-games = Сохранённый стол устарел: { $name } помнит игры вплоть до № { $game }, и недостающие потеряны; у игроков остаются их повторы
notice-behind-moves = Сохранённый стол устарел: { $name } помнит { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    } этой игры, и недостающие потеряны; у игроков остаются их повторы
notice-host-lost-moves = Хост потерял часть ходов этой игры и вернулся назад; они остались в твоём повторе { $replay }
notice-still-listen = Слушать по-прежнему можно
notice-no-voice-route = { $name }: нет маршрута для голоса; пробуем дальше, помог бы ретранслятор TURN

sound-forbidden = Система не даёт доступ к { $device ->
        [speakers] динамикам
       *[microphone] микрофону
    }: разреши его в настройках конфиденциальности
sound-busy = { $device ->
        [speakers] Динамики заняты другой программой
       *[microphone] Микрофон занят другой программой
    }
sound-missing = { $device ->
        [speakers] Работающие динамики не найдены
       *[microphone] Работающий микрофон не найден
    }: проверь настройки звука в системе
sound-site-forbidden = Браузер не получил доступ к микрофону: разреши его в настройках этого сайта
sound-no-microphone = Микрофон не найден: подключи его и нажми ещё раз
sound-unreadable = Не удаётся включить микрофон: возможно, он занят другой программой
sound-needs-https = Браузер даёт доступ к микрофону только страницам на HTTPS
sound-unplugged = Микрофон отключился
sound-needs-gesture = Коснись экрана, чтобы слышать остальных

fair-verified = Раздача проверена
fair-seeded = Задан сид: эту раздачу выбрал хост
fair-unchecked = Раздача не проверена: эта программа не участвовала в тасовке
fair-doubted = Внимание! { $cause }
doubt-log-differs = Журнал хоста расходится с тем, что было у тебя на экране
doubt-no-shares = Хост раздал карты без вкладов игроков
doubt-share-left-out = Твой вклад опоздал к раздаче или не был учтён
doubt-unknown-share = В раздаче нет ни одного вклада, известного этой программе, так что хост мог её подобрать
doubt-commitment-changed = Хост изменил своё обязательство, увидев твой вклад
doubt-shares-dropped = Отброшены вклады игроков ({ $names }), что позволяет немного повлиять на раздачу
doubt-two-names = { $first } и { $second }
doubt-shuffled-twice = Хост тасовал дважды, что позволяет немного повлиять на раздачу
foul-unrevealed = Вклады так и не были раскрыты
foul-hosts-share = Вклад хоста, правила или места не совпадают с его обязательством
foul-seats-share = Вклад игрока на месте { $seat } не совпадает с его обязательством
foul-deal = Раздача не соответствует тасовке
foul-move = Ход { $number } не соответствует тасовке и правилам
foul-unknown-rules = В игре есть правило, которого нет в этой версии; для проверки нужна более новая версия Wildstack

address-unknown-level = { $text } — не уровень бота (random, easy, normal, hard или expert)
prefs-unknown-level = { $place }: значение "level" должно быть random, easy, normal, hard или expert
notice-bot-exited = Программа игрока { $name } завершилась, поэтому дальше играет встроенный бот
notice-bot-silent = Программа игрока { $name } перестала отвечать, поэтому дальше играет встроенный бот
notice-bot-refused = Программа игрока { $name } раз за разом делает недопустимые ходы, поэтому дальше играет встроенный бот
