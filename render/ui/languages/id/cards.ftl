color = { $form ->
        [title] { $color ->
            [red] Merah
            [yellow] Kuning
            [green] Hijau
            [blue] Biru
            [pink] Pink
            [teal] Toska
            [orange] Oranye
           *[purple] Ungu
        }
       *[plain] { color.lower }
    }
    .lower = { $color ->
        [red] merah
        [yellow] kuning
        [green] hijau
        [blue] biru
        [pink] pink
        [teal] toska
        [orange] oranye
       *[purple] ungu
    }

card-number = { $number } { color.lower }
card-draw = +{ $count } { color.lower }
card-skip = { $form ->
        [title] Skip
       *[plain] skip
    } { color.lower }
card-skip-all = { $form ->
        [title] Skip semua
       *[plain] skip semua
    } { color.lower }
card-reverse = { $form ->
        [title] Putar balik
       *[plain] putar balik
    } { color.lower }
card-flip = { $form ->
        [title] Flip
       *[plain] flip
    } { color.lower }
card-wild = { $form ->
        [title] Wild
       *[plain] wild
    }
card-wild-draw = { card-wild } +{ $count }
card-wild-color = { card-wild } ambil warna

effect-swap = { $card }: kamu bertukar kartu dengan pemain lain.
effect-rotate = { $card }: kartu semua pemain bergeser satu kursi.
effect-skip = { $card }: pemain berikutnya kehilangan giliran.
effect-skip-all = { $card }: semua dilewati, dan kamu main lagi.
effect-reverse = { $card }: arah permainan berbalik.
effect-draw = { $card }: pemain berikutnya menerima { $count } kartu.
effect-flip = { $card }: semua kartu dibalik ke sisi lainnya.
effect-wild = { $card }: cocok dengan apa saja, dan kamu memilih warnanya.
effect-wild-draw = { $card }: kamu memilih warna, dan pemain berikutnya menerima { $count } kartu.
effect-wild-color = { $card }: kamu memilih warna, dan pemain berikutnya mengambil kartu sampai warna itu muncul.
effect-number = { $card }: cocok dengan warna atau angka yang sama.

card-discard-all = { $form ->
        [title] Buang semua
       *[plain] buang semua
    } { color.lower }
card-wild-reverse-draw = { card-wild } putar balik +{ $count }
card-wild-roulette = { card-wild } rolet
card-wild-swap = { card-wild } tukar
card-wild-shuffle = { card-wild } kocok

effect-discard-all = { $card }: semua kartumu yang sewarna ikut terbuang.
effect-wild-reverse-draw = { $card }: kamu memilih warna, arah berbalik, dan pemain berikutnya menerima { $count } kartu.
effect-wild-roulette = { $card }: pemain berikutnya memilih warna, lalu mengambil kartu sampai warna itu muncul.
effect-wild-swap = { $card }: kamu memilih warna, dan bertukar kartu dengan pemain lain.
effect-wild-shuffle = { $card }: kamu memilih warna, lalu kartu semua pemain dikocok dan dibagikan ulang.
effect-skip-deflects = { $card }: pemain berikutnya kehilangan giliran, atau mendapat tumpukanmu.
effect-reverse-deflects = { $card }: arah permainan berbalik, dan tumpukan dikirim balik.
