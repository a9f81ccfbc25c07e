event-discarded = { $name } { $count } kart daha attı: { $cards }
event-redealt = Bütün eller karıştırılıp yeniden dağıtıldı
event-turned-up = { $name } açık olarak { $count } kart çekti: { $cards }
event-went-out = { $name } kart sınırına ulaşıp elendi; değeri { $points } puan
upshot-several = { $name } bir kerede { $count } kart attı, renk { $color }
upshot-deflected = { $name } { $count } kartlık cezayı savuşturdu, yeni hedef { $other }
upshot-roulette = { $name } bir renk seçip o renk gelene kadar çekecek
upshot-team-won = Kazanan takım: { $name } ve { $other }
news-team-won-match = { $name } ve { $other } maçı { $points } puanla kazandı
replay-team-won = { $name } ve { $other } kazandı

callout-out = Elendi!
callout-deflected = Savuşturdu!
callout-roulette = Rulet!
callout-discard-all = Hepsini at!
callout-shuffle = Eller karıştı!

refusal-seat-out = O oyuncu bu turdan elendi
refusal-must-play = Bu masada uyan kartın varsa atmak zorundasın
refusal-finish-on-number = Bu masada el yalnızca bir sayıyla bitebilir
refusal-one-at-a-time = Bu masada kartlar tek tek atılır
refusal-one-card-now = Birden çok kartı yalnızca sıra sendeyken, kart çekmeden önce atabilirsin
refusal-one-number = Yalnızca aynı sayılı kartlar birlikte atılabilir

prompt-stack-rising = En az +{ $count } ile katla ya da
prompt-stack-rising-or-deflect = En az +{ $count } ile katla, savuştur ya da
prompt-stack-or-deflect = Bir + kartıyla katla, savuştur ya da
prompt-deflect = Pas veya yön değiştirmeyle savuştur ya da
prompt-must-play = Sıra sende: kart at
prompt-finish-on-number = Bir sayıyla bitirmelisin

action-add = Ekle: { $card }
action-put-back = Geri koy: { $card }
action-play-these = At: { $cards }
action-play-count = { $count } kart at
several-picked = Seçilenler, sırasıyla: { $cards }

several-add-more = Bu sayıdan başka kart ekle ya da at. Rengi son kart belirler: { $color }.
several-complete = Rengi son kart belirler: { $color }. Bir kartı geri koymak için onu yeniden seç.
roulette-victim = Rulet! Bir renk seç. O renk gelene kadar çekeceksin.
mercy-near = { $held }/{ $limit } kart: { $count } kart daha alırsan turdan elenirsin.
mercy-stack = { $held }/{ $limit } kart: bu cezayı alırsan turdan elenirsin.
hint-deflect = Bu renkten bir pas cezayı sonrakine geçirir, yön değiştirme ise geri yollar.
hint-early-uno = Atınca tek kartın kalacaksa önce UNO! düğmesine bas. Sen atarken söylenir.
hint-partner = Ortağın { $name }. Biriniz kazanırsa ikiniz de kazanırsınız.

mercy-you-are-out = Bu turdan elendin
mercy-you-are-out-why = Elin { $limit } kart sınırına ulaştı. Turun kalanını izleyebilirsin.

seat-out = elendi
seat-limit = sınır { $limit }
seat-partner = ortağın
bar-partner = { $name } ile

seat-near-limit = { $limit } kart sınırına yakın
seat-team = { $number }. takım, { $name } ile
seat-team-with-you = { $number }. takım, seninle
partner-hand = Ortağın { $name } şu kartları tutuyor: { $cards }

partner-holds = { $name }: eli

results-your-team-wins = Sen ve { $name } kazandınız!
results-their-team-wins = { $name } ve { $other } kazandı!
results-your-team-wins-round = Turu sen ve { $name } kazandınız
results-their-team-wins-round = Turu { $name } ve { $other } kazandı
results-your-team-wins-match = Maçı sen ve { $name } kazandınız!
results-their-team-wins-match = Maçı { $name } ve { $other } kazandı!
results-team = { $number }. takım: { $points } puan
results-at-the-limit = sınıra ulaştı
results-mercy = { $limit } karta ulaşan elenir ve kazanan rakibine { $points } puan verir.
results-last-in = Turda hiç rakip kalmadı.
