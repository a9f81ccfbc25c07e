language-name = Русский
language-direction = ltr

close = Закрыть
cancel = Отмена
done = Готово
menu = Меню
back-to-menu = Вернуться в меню
join = Войти
rules = Правила
settings = Настройки
your-name = Твоё имя
on = Вкл.
off = Выкл.
shown = Видны
hidden = Скрыты
really-delete = Удалить?
window-your-turn = Твой ход · Wildstack

labelled = { $label }: { $value }
explained = { $name }. { $meaning }
list-separator = { ", " }
percent = { $number }%
seconds = { $seconds } с
date = { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }, { $time }
card-count = { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
    .object = { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
points-short = { $points } очк.
round-number = Раунд { $number }

level-random = Наугад
level-easy = Легко
level-normal = Средне
level-hard = Сложно
level-easier = Боты послабее
level-harder = Боты посильнее

level-expert = Эксперт
