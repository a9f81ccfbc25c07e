language-name = Türkçe
language-direction = ltr

close = Kapat
cancel = İptal
done = Tamam
menu = Menü
back-to-menu = Menüye dön
join = Katıl
rules = Kurallar
settings = Ayarlar
your-name = Adın
on = Açık
off = Kapalı
shown = Görünür
hidden = Gizli
really-delete = Sil?
window-your-turn = Sıra sende · Wildstack

labelled = { $label }: { $value }
explained = { $name }. { $meaning }
list-separator = { ", " }
percent = %{ $number }
seconds = { $seconds } sn
date = { $day } { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    } { $year }, { $time }
card-count = { $count } kart
points-short = { $points } puan
round-number = { $number }. tur

level-random = Rastgele
level-easy = Kolay
level-normal = Normal
level-hard = Zor
level-easier = Daha kolay botlar
level-harder = Daha zor botlar

level-expert = Uzman
