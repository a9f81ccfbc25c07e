record-title = Statistikmu
record-reading = Membaca replay: { $read } dari { $total }…
record-empty = Selesaikan satu game, dan hasilmu akan muncul di sini. Hasil dihitung dari replay di perangkat ini.

record-games = Game
record-games-won = { $count } menang
record-win-rate = % menang
record-by-chance = peluang acak { $percent }%
record-won-in-a-row = Menang beruntun
record-lost-in-a-row = Kalah beruntun
record-longest-run = terpanjang: { $count }
record-best-streak = Rekor terbaik
record-best-streak-detail = menang beruntun
record-tile = { $title }: { $figure } ({ $detail })

record-chart = Menang di atas peluang
record-chart-start = Awal
record-chart-end = Game { $game }
record-chart-words = Grafik kemenanganmu di atas peluang acak selama { $games } game. Nilainya kini { $now }. Titik tertingginya { $high }, setelah game { $best }, dan terendahnya { $low }, setelah game { $worst }.

record-friends = Lawan teman
record-more-friends = Lihat teman lainnya
record-against-friend = { $games } game: kamu menang { $wins }, dia menang { $theirs }
record-bots = Lawan bot
record-against-bots = { $games } game: kamu menang { $wins }, bot ini menang { $theirs }
record-bots-random = Bot acak
record-bots-easy = Bot mudah
record-bots-normal = Bot normal
record-bots-hard = Bot sulit
record-bots-unknown = Level tidak tercatat
record-bots-other = Level: { $level }
record-rival = { $name }. { $detail }. Persentase menangmu { $rate }%, sedangkan peluang acaknya { $chance }%.

record-unfinished = { $count } game yang belum selesai tidak dihitung.
record-abandoned = { $count } game yang dibatalkan tidak dihitung.
record-practice = { $count } game latihan tidak dihitung.
record-watched = { $count } game yang tidak kamu mainkan tidak dihitung.
record-unreadable = { $count } replay tidak bisa dibaca sampai akhir.

record-bots-expert = Bot ahli
