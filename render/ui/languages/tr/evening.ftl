evening-tab-game = Bu oyun
evening-tab-evening = Bu akşam

evening-standings = Akşamın sıralaması
evening-games = Oyun
evening-wins = Zafer
evening-points = Puan
evening-row = { $place }. sıra, { $name }: { $games } oyunda { $wins } zafer, { $points } puan

evening-again = Bir daha!
evening-want-again = { $count ->
        [one] { $names } bir daha oynamak istiyor.
       *[other] { $names } bir daha oynamak istiyorlar.
    }

evening-awards = Ödüller
evening-award-stack = Alınan en büyük ceza
evening-award-stack-why = { $name } tek seferde { $count } kart aldı
evening-award-comeback = Geri dönüş
evening-award-comeback-why = { $name } elinde { $count } kart biriktiği hâlde turu kazandı
evening-award-catcher = Kartal göz
evening-award-catcher-why = { $name }, UNO! demeyi unutanları { $count } kez yakaladı
evening-award-attacker = Acımak yok
evening-award-attacker-why = { $name } { $count } tane + kartı attı
evening-award-collector = Koleksiyoncu
evening-award-collector-why = { $name } elinde { $count } kart tuttu
evening-award-skipped = Sabır taşı
evening-award-skipped-why = { $name } { $count } kez atlandı
evening-award = { $title }: { $why }

evening-blitz = Yıldırım
evening-blitz-meaning = Turun süresi dolunca en düşük el kazanır.
evening-blitz-off = Kapalı
evening-blitz-minutes = { $count } dk
evening-blitz-seconds = { $count } sn
evening-blitz-effect = Tur { $time } sonra biter ve en az puanlı el kazanır. Eşitlikte kartı az olan, o da eşitse sırada önce oturan kazanır.
evening-blitz-clock = Yıldırım: { $time } kaldı
evening-time-up-callout = Süre!
evening-time-up = Süre doldu, en düşük el kazanıyor

evening-knockout = Eleme
evening-knockout-meaning = Her turun sonunda en yüksek el elenir.
evening-knockout-effect = Her turun sonunda elinde en çok puan olan elenir ve oyunu izler. Eşitlikte kartı çok olan, o da eşitse sırada sonra oturan elenir. Sona kalan oyuncu kazanır.
evening-knocked-out-callout = Elendi!
evening-knocked-out = { $name }, { $points } puanlık en yüksek elle elendi
evening-you-are-knocked-out = Elendin: { $points } puanla en yüksek el seninkiydi.
evening-you-watch = En yüksek el seninkiydi, artık izliyorsun
evening-seat-knocked-out = elendi
evening-still-in = { $points } puan · { $count } oyuncu kaldı
evening-last-one-in = Sona kalan oyuncu
evening-successor-too-old = Bu misafirin Wildstack sürümü bu masanın kuralları için çok eski

evening-last-team-in = Sona kalan takım
