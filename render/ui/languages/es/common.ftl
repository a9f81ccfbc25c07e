language-name = Español
language-direction = ltr

close = Cerrar
cancel = Cancelar
done = Listo
menu = Menú
back-to-menu = Volver al menú
join = Unirse
rules = Reglas
settings = Ajustes
your-name = Tu nombre
on = Sí
off = No
shown = Visibles
hidden = Ocultos
really-delete = ¿Borrar?
window-your-turn = Tu turno · Wildstack

labelled = { $label }: { $value }
explained = { $name }. { $meaning }
list-separator = { ", " }
percent = { $number } %
seconds = { $seconds } s
date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }, { $time }
card-count = { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
points-short = { $points } pts
round-number = Ronda { $number }

level-random = Al azar
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-easier = Bots más fáciles
level-harder = Bots más difíciles

level-expert = Experto
