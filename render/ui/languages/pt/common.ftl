language-name = Português
language-direction = ltr

close = Fechar
cancel = Cancelar
done = Feito
menu = Menu
back-to-menu = Voltar ao menu
join = Entrar
rules = Regras
settings = Ajustes
your-name = Seu nome
on = Sim
off = Não
shown = Visíveis
hidden = Ocultos
really-delete = Apagar?
window-your-turn = Sua vez · Wildstack

labelled = { $label }: { $value }
explained = { $name }. { $meaning }
list-separator = { ", " }
percent = { $number }%
seconds = { $seconds } s
date = { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] mai.
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } { $year }, { $time }
card-count = { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
points-short = { $points } pts
round-number = Rodada { $number }

level-random = Ao acaso
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-easier = Bots mais fáceis
level-harder = Bots mais difíceis

level-expert = Expert
