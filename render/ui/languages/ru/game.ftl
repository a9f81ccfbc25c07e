someone = Кто-то
event-opened = Первая карта раунда — { $card }
event-played = { $name } кладёт { $card }
event-played-wild = { $name } кладёт { $card } и выбирает { $color }
event-named = { $name } выбирает { $color }
event-drew = { $name } берёт { card-count.object }
event-drew-these = { $name } берёт { card-count.object }: { $cards }
event-took = { $name } забирает { card-count.object }
event-took-these = { $name } забирает { card-count.object }: { $cards }
event-kept = { $name } оставляет карту себе
event-passed = { $name } не берёт карту: колода пуста
event-skipped = { $name } пропускает ход
event-reversed = Направление меняется
event-reshuffled = Сброс замешивается в колоду
event-flipped = Все карты переворачиваются, сверху — { $card }
event-swapped = { $name } и { $other } меняются картами
event-rotated = Все передают свои карты соседу
event-challenged-bluff = { $name } оспаривает ход: { $other } блефует
event-challenged-fair = { $name } оспаривает ход, но { $other } играет честно
event-called = { $name } говорит UNO!
event-hinted = Кажется, кто-то забыл сказать UNO!
event-caught = { $name } ловит, { $other } попадается
event-timed-out = { $name } не успевает сделать ход
event-went-away = { $name } отходит от стола
event-came-back = { $name } снова здесь
event-left = { $name } выходит из игры
event-won = { $name } побеждает и получает { results-points }
event-abandoned = Игра прервана и не засчитывается
event-turn-passes = Ход переходит дальше

callout-uno = UNO!
callout-skipped = Пропуск
callout-timed-out = Время вышло
callout-caught = Поймали!
callout-bluff = Блеф!
callout-fair-play = Всё честно
callout-winner = Победа!
callout-abandoned = Игра прервана
callout-reverse = Реверс
callout-reshuffle = Тасуем
callout-flip = Флип!
callout-swap = Обмен!
callout-hint = Псс… никто ничего не забыл?

emotes = Эмоции
emote-hello = Привет!
emote-nice = Класс!
emote-ouch = Ой!
emote-hmm = Хм…
emote-good-game = Хорошая игра
emote-say = Сказать «{ $emote }»
emote-said = { $name } говорит: { $emote }

your-turn = Твой ход
prompt-stand-in = За тебя играет бот
prompt-out = Ты вне этой игры, но сыграешь в следующей
prompt-their-turn = Ходит { $name }
prompt-jump-in = Ходит { $name } · можно перехватить
prompt-stack = Положи плюс-карту или
prompt-bluff = Это был блеф?
prompt-drawn = Сыграй её или
prompt-drawn-forced = Сыграй взятую карту
prompt-play = Твой ход: сыграй карту или
prompt-nothing-fits = Твой ход: ходить нечем
prompt-play-under-heading = Сыграй карту или
prompt-nothing-fits-under-heading = Ходить нечем
prompt-color = Выбери цвет
prompt-swap = С кем меняешься?

action-back = Я здесь
action-draw = Возьми
action-keep = Оставь
action-take = Забери
action-take-count = Забери { $count }
action-challenge = Оспорь
action-uno = UNO!
action-catch = Ловлю!
action-play = Сыграть { $card }
action-choose = Выбрать { $color }
action-swap = Обмен: { $name }

your-hand = Твои карты: { $cards }
piles = Верхняя карта — { $card }, цвет — { $color }. В колоде { card-count }.
piles-without-color = Верхняя карта — { $card }. В колоде { card-count }.
seat-called = UNO! сказано
seat-on-turn = ходит
voice-muted = { $name }: звук заглушён
voice-speaking = { $name } говорит
voice-open = { $name }: микрофон включён

seat-holds = на руках { $points }
seat-stand-in = играет бот
seat-skip-in = пропуск { $time }
seat-away = нет на месте
seat-away-for = ждём { $time }
seat-offline = не в сети
seat-auto-uno = авто-UNO!
seat-left = не играет
seat-count-called = { $count } UNO!

hint-play-plain = Нужен тот же цвет или символ. У каждой подходящей карты есть кнопка.
hint-play-touch = Нужен тот же цвет или символ. Дважды коснись приподнятой карты или потяни её вверх.
hint-play = Нужен тот же цвет или символ. Приподнятые карты подходят.
hint-uno = Нажми UNO! перед тем, как сыграть предпоследнюю карту, иначе тебя могут поймать.
hint-stack = Переведи штраф своей плюс-картой или забери его.
hint-challenge = Оспорь, если думаешь, что у игрока был прежний цвет. Ошибёшься — возьмёшь на 2 карты больше.
hint-catch = Если кто-то остался с одной картой и промолчал, скорее жми «Ловлю!»
hint-dismiss = Скрыть подсказку

bar-solo = Соло
bar-awaits-seat = Ожидание места
bar-watching = Просмотр
bar-score = { $points } из { $goal } очк.
bar-round = раунд { $number }
bar-closed = закрыт
bar-host-lost = ждём хоста
bar-practice = тренировка
bar-relaxed = без спешки
bar-seeded = задан сид
bar-spectators = { $count ->
        [one] { $count } зритель
        [few] { $count } зрителя
       *[many] { $count } зрителей
    }
bar-damaged = повреждён

camera = Камера
camera-director = Следить за игрой
camera-orbit = Свободная
camera-top = Вид сверху

results = Итоги
results-none = Без результата
results-abandoned = Игра прервана и не засчитывается.
results-you-win = Твоя победа!
results-they-win = { $name } побеждает!
results-you-win-round = Раунд за тобой
results-they-win-round = { $name } выигрывает раунд
results-you-win-match = Матч за тобой!
results-they-win-match = { $name } выигрывает матч!
results-you-win-try = Эта попытка за тобой
results-they-win-try = { $name } побеждает в этой попытке
results-practice = Игру продолжили из повтора, поэтому она не в счёт.
results-points = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
results-points-to-goal = { results-points } · игра до { $goal }
results-points-in-all = Всего { results-points }
results-out = без карт
results-takes = берёт { $points }
results-gives = отдаёт { $points }
results-wins = { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
results-is-ready = готово
results-cards-played = Сыграно карт
results-time-and-catches = за { $time }, { $catches ->
        [0] без поимок
        [one] { $catches } поимка
        [few] { $catches } поимки
       *[many] { $catches } поимок
    }
results-biggest-stack = Макс. штраф
results-stack-on = забирает { $name }
results-facts = { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
       *[many] { $cards } карт
    } и { $catches ->
        [0] ни одной поимки
        [one] { $catches } поимка
        [few] { $catches } поимки
       *[many] { $catches } поимок
    } за { $time }.
results-facts-with-stack = { results-facts } Самый большой штраф: +{ $size } ({ $name }).
results-watch-replay = Смотреть повтор
results-lobby = Лобби
results-play-again = Сыграть ещё
results-next-round = Новый раунд
results-ready = Готово
results-readiness = Готовы: { $ready } из { $all }
results-table-closed = Хост закрыл стол.
results-await-game = Ждём, когда хост начнёт следующую игру.
results-await-game-with = Ждём, когда хост начнёт следующую игру. Готовы: { $ready } из { $all }.
results-await-round = Ждём следующего раунда.
results-await-round-with = Ждём следующего раунда. Готовы: { $ready } из { $all }.

news-match-won = { $name } выигрывает матч, набрав { results-points }
news-missed-win = Победитель прошлой игры — { $name }; она есть в твоих повторах
news-missed-abandoned = Прошлая игра была прервана; она есть в твоих повторах
news-joined = { $name } садится за стол
news-departed = { $name } больше не за столом
news-new-host = { $name } теперь хост и хранит все карты
news-resumed = Игра продолжается
news-delay = Хост показывает игру зрителям с задержкой { $seconds } с
news-live = Ты смотришь игру в прямом эфире
news-invite-replaced = По старому приглашению новым игрокам не войти
copied-invite = Ссылка-приглашение скопирована
copied-watch-link = Ссылка для зрителей скопирована
copied-diagnostics = Диагностика скопирована
copied-link = Ссылка скопирована
copied-details = Сведения скопированы
