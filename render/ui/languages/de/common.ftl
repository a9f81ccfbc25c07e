language-name = Deutsch
language-direction = ltr

close = Schließen
cancel = Abbrechen
done = Fertig
menu = Menü
back-to-menu = Zurück zum Menü
join = Beitreten
rules = Regeln
settings = Optionen
your-name = Dein Name
on = An
off = Aus
shown = Sichtbar
hidden = Verdeckt
really-delete = Löschen?
window-your-turn = Du bist dran · Wildstack

labelled = { $label }: { $value }
explained = { $name }. { $meaning }
list-separator = { ", " }
percent = { $number } %
seconds = { $seconds } s
date = { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }, { $time }
card-count = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
points-short = { $points } Pkt.
round-number = Runde { $number }

level-random = Zufall
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-easier = Leichtere Bots
level-harder = Schwerere Bots

level-expert = Experte
