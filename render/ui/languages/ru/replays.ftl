replays = Повторы
replays-search = Поиск по повторам
replays-search-hint = Поиск: имя, правила, дата
replays-found-so-far = Пока { $found }…
replays-found = { $found } из { $all }
replays-count = { $count ->
        [one] { $count } повтор
        [few] { $count } повтора
       *[many] { $count } повторов
    }
replays-none = Каждая твоя игра записывается и появится здесь.
replays-no-match = Нет повтора со всеми этими словами. Попробуй имя, «флип» или месяц.
replays-more = Показать ещё повторы
replays-may-be-cleared = Браузеры могут стирать повторы: Safari — после недели без посещений.
replays-ways-in = Открой или перетащи файл .wsr, чтобы посмотреть его, или .zip с повторами, чтобы добавить их.
replays-open = Открыть файл…
replays-save-all = Сохранить все повторы

replay-reading = Читаем…
replay-won = Победа: { $name }
replay-practice = Тренировка
replay-abandoned = Прервана
replay-unfinished = Не окончена
replay-watched = Как зритель
replay-length = длится { $time }
replay-watch = Смотреть повтор { $number }
replay-save = Сохранить повтор { $number }
replay-save-copy = Сохранить копию
replay-delete = Удалить повтор { $number }
replay-really-delete = Точно удалить повтор { $number }
replay-keep = Оставить повтор { $number }

replay = Повтор
replay-share = Поделиться моментом
replay-share-meaning = Весь раунд хранится в самой ссылке, поэтому ничего никуда не загружается.
replay-close = Закрыть повтор
replay-viewpoint = Точка зрения
replay-see-as = Смотреть как
replay-play-as = Играть отсюда как
replay-all-hands = Все карты
replay-public = Зритель
replay-seat = Место { $number }: { $name }
replay-play-from-here = Играть отсюда
replay-take-seat = Занять место { $number }: { $name }
replay-take-seat-meaning = Остальные места займут боты, а колода перетасуется заново.
replay-chances = Шансы на победу
replay-chance = { $percent }% { $name }

playback-timeline = Шкала времени
playback-play = Пуск
playback-pause = Пауза
playback-back = Шаг назад
playback-forward = Шаг вперёд
playback-speed = Скорость: { $speed }×
playback-speed-choice = Скорость { $speed }
playback-moves = Ходы
playback-move = Ход { $number }: { $event }
playback-live = Эфир
playback-behind = { $seconds } с назад
playback-to-live = Перейти к эфиру
playback-to-live-short = К эфиру
playback-to-end = Перейти в конец
playback-to-end-short = В конец

file-kind-replays = Повторы Wildstack
file-kind-replay = Повтор Wildstack
file-kind-archive = Zip-архив
file-saved = Сохранено как { $path }
import-running = Добавляем повторы из архива…
import-added = { $count ->
        [0] Не добавлено ни одного повтора
        [one] Добавлен { $count } повтор
        [few] Добавлено { $count } повтора
       *[many] Добавлено { $count } повторов
    }
import-known = { $count ->
        [one] { $count } уже был в списке
        [few] { $count } уже были в списке
       *[many] { $count } уже были в списке
    }
import-unreadable = Не удаётся открыть { $count ->
        [one] { $count } файл
        [few] { $count } файла
       *[many] { $count } файлов
    }, например { $name }: { $cause }
import-stopped = Остальные пропущены: { $cause }
export-lacks = В архив не удалось добавить { replays-count }: { $cause }
replay-damaged = Этот повтор повреждён, показано только уцелевшее начало: { $cause }
replay-unknown-rule = В этой игре есть правило, для которого нужна более новая версия Wildstack; её можно смотреть, но не доигрывать
replay-leave-table = Чтобы открыть повтор, сначала выйди из-за стола
