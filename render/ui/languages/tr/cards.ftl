color = { $form ->
        [title] { $color ->
            [red] Kırmızı
            [yellow] Sarı
            [green] Yeşil
            [blue] Mavi
            [pink] Pembe
            [teal] Turkuaz
            [orange] Turuncu
           *[purple] Mor
        }
       *[plain] { $color ->
            [red] kırmızı
            [yellow] sarı
            [green] yeşil
            [blue] mavi
            [pink] pembe
            [teal] turkuaz
            [orange] turuncu
           *[purple] mor
        }
    }

card-number = { color } { $number }
card-draw = { color } +{ $count }
card-skip = { color } pas
card-skip-all = { color } herkese pas
card-reverse = { color } yön değiştirme
card-flip = { color } çevirme
card-wild = { $form ->
        [title] Joker
       *[plain] joker
    }
card-wild-draw = { card-wild } +{ $count }
card-wild-color = { card-wild } renk çektirme

effect-swap = { $card }: biriyle elini takas edersin.
effect-rotate = { $card }: bütün eller bir yana kayar.
effect-skip = { $card }: sonraki oyuncu atlanır.
effect-skip-all = { $card }: herkes atlanır, yine sen oynarsın.
effect-reverse = { $card }: oyunun yönü değişir.
effect-draw = { $card }: sonraki oyuncu { $count } kart alır.
effect-flip = { $card }: bütün kartlar öbür yüzüne döner.
effect-wild = { $card }: her karta uyar, rengi sen seçersin.
effect-wild-draw = { $card }: rengi sen seçersin, sonraki oyuncu { $count } kart alır.
effect-wild-color = { $card }: bir renk seçersin, sonraki oyuncu o renk gelene kadar çeker.
effect-number = { $card }: aynı rengin ya da sayının üstüne atılır.

card-discard-all = { color } hepsini at
card-wild-reverse-draw = { card-wild } yön değiştirme +{ $count }
card-wild-roulette = { card-wild } rulet
card-wild-swap = { card-wild } takas
card-wild-shuffle = { card-wild } karıştırma

effect-discard-all = { $card }: elindeki aynı renkten bütün kartlar onunla birlikte gider.
effect-wild-reverse-draw = { $card }: rengi sen seçersin, yön değişir, sonraki oyuncu { $count } kart alır.
effect-wild-roulette = { $card }: sonraki oyuncu bir renk seçer ve o renk gelene kadar çeker.
effect-wild-swap = { $card }: rengi sen seçersin ve biriyle elini takas edersin.
effect-wild-shuffle = { $card }: rengi sen seçersin, bütün eller karıştırılıp yeniden dağıtılır.
effect-skip-deflects = { $card }: sonraki oyuncu atlanır ya da cezan ona geçer.
effect-reverse-deflects = { $card }: oyunun yönü değişir, ceza varsa geri döner.
