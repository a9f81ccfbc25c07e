event-discarded = { $name } membuang { $count } kartu lagi: { $cards }
event-redealt = Kartu semua pemain dikocok jadi satu dan dibagikan ulang
event-turned-up = { $name } mengambil { $count } kartu secara terbuka: { $cards }
event-went-out = { $name } mencapai batas kartu dan gugur, senilai { $points } poin
upshot-several = { $name } memainkan { $count } kartu sekaligus, dan warnanya { $color }
upshot-deflected = { $name } menangkis tumpukan { $count } kartu ke { $other }
upshot-roulette = { $name } harus memilih warna, lalu mengambil kartu sampai warna itu muncul
upshot-team-won = Kemenangan diraih tim { $name } dan { $other }
news-team-won-match = { $name } dan { $other } memenangkan laga dengan { $points } poin
replay-team-won = { $name } dan { $other } menang

callout-out = Gugur!
callout-deflected = Ditangkis!
callout-roulette = Rolet!
callout-discard-all = Buang semua!
callout-shuffle = Kocok!

refusal-seat-out = Pemain di kursi itu sudah gugur dari ronde ini
refusal-must-play = Di meja ini, kamu wajib main jika ada kartu yang cocok
refusal-finish-on-number = Di meja ini, kartu terakhir harus kartu angka
refusal-one-at-a-time = Di meja ini, kartu dimainkan satu per satu
refusal-one-card-now = Beberapa kartu sekaligus hanya bisa dimainkan saat giliranmu, sebelum mengambil
refusal-one-number = Hanya kartu berangka sama yang bisa dimainkan bersamaan

prompt-stack-rising = Tumpuk minimal +{ $count }, atau
prompt-stack-rising-or-deflect = Tumpuk minimal +{ $count }, tangkis, atau
prompt-stack-or-deflect = Tumpuk kartu +, tangkis, atau
prompt-deflect = Tangkis dengan skip atau putar balik, atau
prompt-must-play = Giliranmu: mainkan kartu
prompt-finish-on-number = Kartu terakhirmu harus angka

action-add = Tambah { $card }
action-put-back = Kembalikan { $card }
action-play-these = Mainkan { $cards }
action-play-count = Mainkan { $count } kartu
several-picked = Dipilih, sesuai urutan: { $cards }

several-add-more = Tambah kartu berangka sama, atau mainkan. Kartu terakhir menentukan warna: { $color }.
several-complete = Kartu terakhir menentukan warna: { $color }. Pilih lagi kartu untuk mengembalikannya.
roulette-victim = Rolet! Pilih warna. Kamu mengambil kartu sampai warna itu muncul.
mercy-near = { $held }/{ $limit } kartu: tambah { $count } lagi, kamu gugur dari ronde ini.
mercy-stack = { $held }/{ $limit } kartu: jika menerima tumpukan ini, kamu gugur dari ronde ini.
hint-deflect = Skip warna ini mengoper tumpukan, dan putar balik mengirimnya balik.
hint-early-uno = Jika kartumu akan tinggal satu, tekan UNO! dulu. UNO! diucapkan saat kamu main.
hint-partner = Kamu setim dengan { $name }. Jika salah satu menang, kalian berdua menang.

mercy-you-are-out = Kamu gugur dari ronde ini
mercy-you-are-out-why = Kartumu mencapai batas { $limit } kartu. Kamu bisa menonton sisa ronde.

seat-out = gugur
seat-limit = batas { $limit }
seat-partner = rekan
bar-partner = bersama { $name }

seat-near-limit = mendekati batas { $limit }
seat-team = tim { $number } bersama { $name }
seat-team-with-you = tim { $number } bersamamu
partner-hand = Rekanmu { $name } memegang: { $cards }

partner-holds = Kartu { $name }

results-your-team-wins = Kamu dan { $name } menang!
results-their-team-wins = { $name } dan { $other } menang!
results-your-team-wins-round = Kamu dan { $name } menang ronde ini
results-their-team-wins-round = { $name } dan { $other } menang ronde ini
results-your-team-wins-match = Kamu dan { $name } menang laga ini!
results-their-team-wins-match = { $name } dan { $other } menang laga ini!
results-team = Tim { $number }: { $points } poin
results-at-the-limit = kena batas
results-mercy = Pemain yang mencapai { $limit } kartu gugur, dan memberi { $points } poin kepada lawan yang menang.
results-last-in = Tidak ada lawan yang tersisa di ronde ini.
