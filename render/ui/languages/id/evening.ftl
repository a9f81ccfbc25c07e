evening-tab-game = Game ini
evening-tab-evening = Sesi ini

evening-standings = Klasemen sesi ini
evening-games = Game
evening-wins = Menang
evening-points = Poin
evening-row = Peringkat { $place }, { $name }: { $wins } kali menang dalam { $games } game, { $points } poin

evening-again = Lagi!
evening-want-again = { $count ->
       *[other] { $names } ingin main lagi.
    }

evening-awards = Gelar
evening-award-stack = Kena tumpukan terbesar
evening-award-stack-why = { $name } menerima { $count } kartu sekaligus
evening-award-comeback = Bangkit
evening-award-comeback-why = { $name } menang ronde setelah memegang { $count } kartu
evening-award-catcher = Mata elang
evening-award-catcher-why = { $name } memergoki yang lupa UNO! { $count } kali
evening-award-attacker = Tanpa ampun
evening-award-attacker-why = { $name } memainkan { $count } kartu +
evening-award-collector = Kolektor
evening-award-collector-why = { $name } memegang { $count } kartu
evening-award-skipped = Paling sabar
evening-award-skipped-why = { $name } dilewati { $count } kali
evening-award = { $title }: { $why }

evening-blitz = Kilat
evening-blitz-meaning = Saat waktu ronde habis, poin kartu terendah menang.
evening-blitz-off = Mati
evening-blitz-minutes = { $count } mnt
evening-blitz-seconds = { $count } dtk
evening-blitz-effect = Ronde berakhir setelah { $time }, dan pemegang poin kartu terendah menang. Jika seri, yang kartunya lebih sedikit menang, lalu kursi yang lebih awal.
evening-blitz-clock = Kilat: sisa { $time }
evening-time-up-callout = Habis!
evening-time-up = Waktu habis, dan poin kartu terendah menang

evening-knockout = Gugur
evening-knockout-meaning = Tiap akhir ronde, poin kartu tertinggi gugur.
evening-knockout-effect = Tiap akhir ronde, pemegang poin kartu tertinggi gugur dan menonton. Jika seri, yang kartunya lebih banyak gugur, lalu kursi yang lebih akhir. Pemain terakhir yang bertahan menang.
evening-knocked-out-callout = Gugur!
evening-knocked-out = { $name } gugur dengan poin kartu tertinggi, yaitu { $points } poin
evening-you-are-knocked-out = Kamu gugur: poin kartumu tertinggi, yaitu { $points } poin.
evening-you-watch = Poin kartumu tertinggi, jadi kamu menonton
evening-seat-knocked-out = gugur
evening-still-in = { $points } poin · { $count } pemain masih bertahan
evening-last-one-in = Bertahan paling akhir
evening-successor-too-old = Versi Wildstack tamu itu terlalu lawas untuk aturan meja ini

evening-last-team-in = Tim terakhir yang bertahan
