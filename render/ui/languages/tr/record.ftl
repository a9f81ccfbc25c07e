record-title = Karnen
record-reading = Tekrarların okunuyor: { $read } / { $total }…
record-empty = Bir oyun bitir, sonuçların burada görünsün. Sonuçlar bu cihazdaki tekrarlardan hesaplanır.

record-games = Oyunlar
record-games-won = { $count } zafer
record-win-rate = Zafer oranı
record-by-chance = şansla %{ $percent }
record-won-in-a-row = Zafer serisi
record-lost-in-a-row = Yenilgi serisi
record-longest-run = en uzun: { $count }
record-best-streak = En iyi seri
record-best-streak-detail = üst üste zafer
record-tile = { $title }: { $figure } ({ $detail })

record-chart = Şansı aşan zaferler
record-chart-start = Başlangıç
record-chart-end = { $game }. oyun
record-chart-words = { $games } oyun boyunca şansı aşan zaferlerinin grafiği. Şu anki değer { $now }. En yüksek nokta, { $best }. oyundan sonra { $high }; en düşük nokta, { $worst }. oyundan sonra { $low }.

record-friends = Arkadaşlara karşı
record-more-friends = Daha çok arkadaş göster
record-against-friend = { $games } oyun: sen { $wins }, o { $theirs } kez kazandı
record-bots = Botlara karşı
record-against-bots = { $games } oyun: sen { $wins }, bu botlar { $theirs } kez kazandı
record-bots-random = Rastgele botlar
record-bots-easy = Kolay botlar
record-bots-normal = Normal botlar
record-bots-hard = Zor botlar
record-bots-unknown = Seviye kayıtlı değil
record-bots-other = Seviye: { $level }
record-rival = { $name }. { $detail }. Zafer oranın %{ $rate }; yalnızca şansla %{ $chance } olurdu.

record-unfinished = Yarım kalan { $count } oyun sayılmadı.
record-abandoned = İptal olan { $count } oyun sayılmadı.
record-practice = { $count } alıştırma oyunu sayılmadı.
record-watched = Oynamadığın { $count } oyun sayılmadı.
record-unreadable = { $count } tekrar sonuna kadar okunamıyor.

record-bots-expert = Uzman botlar
