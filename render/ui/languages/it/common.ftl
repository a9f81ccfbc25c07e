language-name = Italiano
language-direction = ltr

close = Chiudi
cancel = Annulla
done = Fatto
menu = Menu
back-to-menu = Torna al menu
join = Entra
rules = Regole
settings = Opzioni
your-name = Il tuo nome
on = Sì
off = No
shown = Visibili
hidden = Nascosti
really-delete = Eliminare?
window-your-turn = Tocca a te · Wildstack

labelled = { $label }: { $value }
explained = { $name }. { $meaning }
list-separator = { ", " }
percent = { $number }%
seconds = { $seconds } s
date = { $day } { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    } { $year }, { $time }
card-count = { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
points-short = { $points } pt
round-number = Round { $number }

level-random = Casuale
level-easy = Facile
level-normal = Normale
level-hard = Difficile
level-easier = Bot più facili
level-harder = Bot più difficili

level-expert = Esperto
