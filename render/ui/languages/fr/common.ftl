language-name = Français
language-direction = ltr

close = Fermer
cancel = Annuler
done = OK
menu = Menu
back-to-menu = Retour au menu
join = Entrer
rules = Règles
settings = Réglages
your-name = Ton nom
on = Oui
off = Non
shown = Visibles
hidden = Masqués
really-delete = Effacer ?
window-your-turn = À toi · Wildstack

labelled = { $label } : { $value }
explained = { $name }. { $meaning }
list-separator = { ", " }
percent = { $number } %
seconds = { $seconds } s
date = { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }, { $time }
card-count = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
points-short = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
round-number = Manche { $number }

level-random = Hasard
level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-easier = Bots plus faciles
level-harder = Bots plus difficiles

level-expert = Expert
