language-name = Bahasa Indonesia
language-direction = ltr

close = Tutup
cancel = Batal
done = Selesai
menu = Menu
back-to-menu = Kembali ke menu
join = Gabung
rules = Aturan
settings = Setelan
your-name = Namamu
on = Aktif
off = Mati
shown = Tampil
hidden = Tertutup
really-delete = Hapus?
window-your-turn = Giliranmu · Wildstack

labelled = { $label }: { $value }
explained = { $name }. { $meaning }
list-separator = { ", " }
percent = { $number }%
seconds = { $seconds } dtk
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] Mei
        [6] Jun
        [7] Jul
        [8] Agu
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Des
    } { $year }, { $time }
card-count = { $count } kartu
points-short = { $points } poin
round-number = Ronde { $number }

level-random = Acak
level-easy = Mudah
level-normal = Normal
level-hard = Sulit
level-easier = Bot lebih mudah
level-harder = Bot lebih sulit

level-expert = Ahli
