one-then-another = { $first }. { $second }
one-and-another = { $first }. { $second }
place-browser = tarayıcı depolaması
place-in-browser = tarayıcı depolamasındaki { $file }

refusal-round-over = Tur bitti
refusal-no-such-seat = Böyle bir yer yok
refusal-seat-left = O oyuncu oyundan ayrıldı
refusal-seat-away = O oyuncu uzakta
refusal-seat-here = O oyuncu zaten burada
refusal-not-your-turn = Sıra sende değil
refusal-play-or-draw = Bir kart at ya da çek
refusal-play-or-keep = Çektiğin kartı at ya da elinde tut
refusal-answer-or-take = Cezaya uyan bir + kartıyla karşılık ver ya da cezayı al
refusal-name-color = Önce bir renk seç
refusal-play-drawn = Bu masada çektiğin kart uyuyorsa atmak zorundasın
refusal-not-held = O kart elinde yok
refusal-no-match = O kart ne renge ne de üstteki karta uyuyor
refusal-holds-color = Elinde geçerli renk varken joker + kartı atılamaz
refusal-needs-color = Oyundaki dört renkten birini seç
refusal-needs-swap = Elini takas etmek için başka bir oyuncu seç
refusal-no-challenge = İtiraz edilecek bir şey yok
refusal-too-many-to-call = Elinde bir ya da iki kart varken UNO! de
refusal-already-called = Zaten UNO! dedin
refusal-nobody-to-catch = Yakalanacak kimse yok
refusal-catch-locked = Yanlış yakalamadan sonra 3 saniye beklemelisin

refusal-too-late = Çok geç: oyun ilerledi
refusal-no-seat = Henüz bir oyunda yerin yok
refusal-spectating = İzleyiciler hamle yapamaz
refusal-emote-too-soon = Sonraki ifade için biraz bekle
refusal-no-hand-over = Masa şu anda devredilemez
refusal-successor-offline = Masayı yalnızca bağlı bir misafir devralabilir
refusal-successor-silent = O misafir yanıt vermedi, kurucu hâlâ sensin
refusal-successor-unable = Bu masanın sunucusu seninle birlikte gider, yenisini de yalnızca masaüstü uygulaması açabilir
refusal-host-only = Bunu yalnızca kurucu yapabilir
refusal-not-connected = Kurucuya bağlı değilsin
refusal-dropped = Bağlantı koptu; lütfen yeniden dene
refusal-newer = Kurucu bunu, bu sürümün bilmediği bir nedenle reddetti

denial-full = Masa dolu
denial-started = Oyun zaten başladı
denial-locked = Kurucu masayı kilitledi
denial-removed = Kurucu seni masadan çıkardı
denial-replaced = Senin yerinde artık başka bir pencereden ya da cihazdan oynanıyor
denial-closed = Kurucu masayı kapattı
denial-no-spectators = Kurucu izlemeyi kapattı
denial-too-many-spectators = Masa dolu: başka izleyiciye yer yok
denial-watch-only = İzleme linkiyle masaya oturulamaz
denial-malformed = Kurucu bu programdan hatalı bir mesaj aldı
denial-flooding = Bu program kurucuya çok fazla mesaj gönderdi
denial-turned-away = Kurucu seni içeri almadı
denial-old-invite = Bu davet değiştirildi
denial-handed-over = Masa devredildi
denial-newer = Kurucu seni, bu sürümün bilmediği bir nedenle geri çevirdi
ending-left = Masadan ayrıldın
ending-update = Lütfen Wildstack sürümünü güncelle: kurucunun protokolü { $theirs }, bu programınki { $ours }
ending-update-host = Kurucunun Wildstack sürümü güncellenmeli: kurucunun protokolü { $theirs }, bu programınki { $ours }
ending-garbled = Kurucu hatalı bir mesaj gönderdi
ending-unknown-rule = Lütfen Wildstack sürümünü güncelle: bu masada, bu sürümde olmayan bir kural var ({ $rule })
ending-damaged-seat = { $denial }; { $place } bozuk olduğu için oradaki yerin de geri alınamıyor
ending-probed = Masa yoklamaya yanıt verdi

connect-server = { $server } adresindeki sunucuya ulaşılamıyor ({ $cause })
connect-no-room = Bu kodla bir masa yok
connect-no-watch = Bu izleme linkinin masası açık değil
connect-not-nearby = Bu ağda bu kodla yanıt veren bir masa yok
connect-no-route = Masa bulundu, ama kurucusuna giden yol yok
connect-no-fallback = Masa bulundu, ama kurucusuna giden yol yok ve sunucusunun yedek yolu da yok
connect-no-tunnel = Burada WebRTC kapalı ya da eksik, sunucunun da yedek yolu yok
connect-fallback-full = Oyunun sunucu üzerinden geçmesi gerekiyor, ama sunucu dolu
connect-host-asleep = Masa duruyor, ama kurucusu yanıt vermiyor
connect-no-answer = Kurucu yanıt vermiyor
connect-other-table = Bu kod artık başka bir masanın

net-silent = Sunucu yanıt vermiyor
net-failed = Bağlantı kurulamadı
net-closed = Sunucu bağlantıyı kapattı
net-too-large = Yanıt çok büyük
net-status = Sunucu { $status } yanıtını veriyor
net-bad-config = Sunucunun config.json dosyası hatalı: { $cause }
io-nothing-listens = O adresi dinleyen bir şey yok
io-no-space = Boş alan kalmadı
io-browser-forbids = Tarayıcı buna izin vermiyor
listen-failed = { $address } adresi dinlenemiyor: { $cause }
listen-port-in-use = Port kullanımda
listen-no-address = Bu makinenin böyle bir adresi yok

code-lookalike = Masa kodunda I, O, 0 ya da 1 olmaz; bunda ise { $letter } var
code-foreign = Masa kodunda yalnızca İngilizce harfler ve rakamlar olur; bunda ise { $letter } var
code-length = Masa kodu 4 karakterdir; bunda ise { $count } karakter var
address-no-table = Bu link bir masa belirtmiyor: davetlerde ?room=CODE bulunur
address-watch-id = Bu izleme linki eksik
address-server = Sunucu adresi ws://HOST:PORT/peerjs biçiminde olur; { $text } buna uymuyor
address-site = Web istemcisi adresi https://HOST/PATH/ biçiminde olur; { $text } buna uymuyor
address-ice = Şunlardan birini yaz: stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT ya da bir kimlik bilgisi URL’si
wrong-relay = Ayarlardaki aktarıcı hatalı: { $cause }
wrong-stun = Ayarlardaki STUN sunucusu hatalı: { $cause }
wrong-server = Ayarlardaki sinyal sunucusu hatalı: { $cause }
wrong-web-client = Ayarlardaki web istemcisi hatalı: { $cause }

address-transport = Adresteki transport değeri auto, webrtc ya da websocket olmalı; { $text } olamaz
address-number = Adresteki { $parameter }={ $text } uygun bir sayı değil
address-bots = Adresteki solo= için bot sayısı 1 ile 9 arasında olmalı
address-preset = Adresteki rules değeri şunlardan biri olmalı: { $presets }; { $text } olamaz
address-quality = { $text } bir kalite değil; seçenekler: auto, low, medium ve high
address-language = { $text } diye bir dil yok; seçenekler: { $tags }
language-not-loaded = { $language } yüklenemedi; bağlantını kontrol et ve dili yeniden seç
browser-no-download = Tarayıcı dosyayı indirmiyor
browser-no-window = Tarayıcı yeni bir pencere açmıyor

store-read = { $place } okunamıyor: { $cause }
store-write = { $place } yazılamıyor: { $cause }
store-delete = { $place } silinemiyor: { $cause }
store-write-replays = Tekrarlar { $place } konumuna yazılamıyor: { $cause }
store-save-table = Masa { $place } konumuna kaydedilemiyor: { $cause }
store-newer = Kayıtlı masa daha yeni bir Wildstack sürümüne ait
store-damaged = Kayıtlı masa bozuk ({ $place })
store-no-table = Devam edilecek masa yok ({ $place })
store-in-use = Bu masa, çalışan başka bir Wildstack kopyasında zaten açık
store-not-saved = { $what ->
        [game] Bu oyun
        [seat] Masadaki yerin
        [replay] Oyunun tekrarı
        [game-seat] Bu oyun ve masadaki yerin
        [game-replay] Bu oyun ve tekrarı
        [seat-replay] Masadaki yerin ve oyunun tekrarı
       *[game-seat-replay] Bu oyun, masadaki yerin ve oyunun tekrarı
    } { $place } konumuna kaydedilemiyor: { $cause }
store-play-goes-on = Oyun devam ediyor
store-keep-open = Oyun devam ediyor, ama bu pencereyi açık tut
prefs-kept = Dosya olduğu gibi bırakıldı; düzeltilene kadar varsayılanlar kullanılacak
prefs-unsaved = Bu değişiklik kaydedilmedi: { $cause }
prefs-ignored = { $place } içindeki “{ $field }” yok sayıldı: { $cause }
prefs-range = { $place } içindeki “{ $field }”, { $least } ile { $most } arasında olmalı

file-unopened = { $place } açılamıyor: { $cause }
file-unopened-link = Bu linkteki tekrar açılamıyor: { $cause }
file-unplayable = Bu tekrarın kartları destesine uymuyor, bu yüzden oyuna devam edilemez
file-wrong-kind = Bu bir Wildstack tekrarı değil
file-newer = Dosya daha yeni bir Wildstack sürümüne ait (biçim { $format })
file-too-large = Dosya çok büyük: sınır 8 MiB, açıldıktan sonra olaylar için de 4 MiB
file-damaged = Dosya bozuk: { $cause }
file-cut-off = Kayıt yarıda kesilmiş
file-corrupt = Bir bölümü doğrulamadan geçemiyor
file-inconsistent = Olaylar birbirini tutmuyor: { $detail }
file-incomplete-link = Link eksik
file-missing = Böyle bir dosya yok
file-browser-refuses = Tarayıcı dosyayı okuyamıyor
archive-not-zip = Bu bir zip arşivi değil
archive-damaged = Arşiv bozuk ya da yarıda kesilmiş
archive-too-large = Arşiv çok büyük: sıkıştırılmış ya da açılmış hâli için sınır 64 MiB
archive-encrypted = Arşiv parolalı
archive-no-replays = Arşivde Wildstack tekrarı (.wsr dosyası) yok
archive-damaged-entry = Arşivin o bölümü bozuk
archive-compression = Sıkıştırma türü bilinmiyor

advice-update = Lütfen güncelle
advice-update-wildstack = Lütfen Wildstack sürümünü güncelle
advice-update-for = Lütfen güncelle ({ $place })
advice-reload = Tarayıcıdaysan sayfayı yenile
advice-new-invite = Kurucudan yenisini iste
advice-spectator-relay = Kurucudan, `wildstack relay` ile açılan bir aktarıcının linkini iste
advice-remove-seat = Kurucudan o yeri kaldırmasını iste
advice-check-link = Linki ve kurucunun oyununun hâlâ açık olduğunu kontrol et
advice-check-code = Kodu kurucuya sorup doğrula
advice-new-link = Kurucudan yeni bir link iste
advice-whole-link = Kurucunun linkinin tamamını kullan ya da internetten oynamayı seç
advice-no-route = Kurucuyla aynı Wi-Fi ağını ya da mobil veriyi dene veya kurucudan bir TURN aktarıcısı ayarlamasını iste
advice-no-fallback = Kurucuyla aynı Wi-Fi ağını ya da mobil veriyi dene veya kurucudan bir TURN aktarıcısı ayarlamasını ya da masayı `wildstack serve` üzerinden kurmasını iste
advice-no-tunnel = WebRTC’yi aç ya da başka bir tarayıcı kullan veya kurucudan masayı `wildstack serve` üzerinden kurmasını iste
advice-fallback-full = Kurucuyla aynı Wi-Fi ağını ya da mobil veriyi dene veya daha sonra yeniden dene
advice-host-asleep = Masayı telefondan kurduysa oyunun sekmesine dönmesini iste
advice-free-port = Portu kullanan programı durdur ya da --listen ile başka bir port seç
advice-copy-all = Tamamını kopyala
advice-check-it = Kurucuya sorup doğrula
advice-zip = Tekrarları (.wsr) bir zip arşivine koy
advice-copy-again = Yeniden kopyala
advice-split = Parçalara böl
advice-no-password = Tekrarları parolasız sıkıştır
advice-deflate = Yaygın tür olan Deflate ile yeniden sıkıştır

notice-server-lost = { $server } adresindeki sunucuya ulaşılamıyor; oyun sürüyor, ama sunucu dönene kadar kimse katılamaz
notice-code-taken = { $code } kodu sunucuda hâlâ kullanımda; boşalması bekleniyor
notice-damaged-seat = { $place } bozuk, bu yüzden orada saklanan yerin kayboldu
notice-save-damaged = Kayıtlı masa bozuk: { $outcome }
notice-save-unwritten = Kayıtlı masa, yazılamadığı için güncel değil: { $outcome }
notice-from-lobby = Lobiden devam ediliyor, sonraki hamleler kayboldu
notice-from-move = { $game }. oyunun { $round }. turunun { $moves }. hamlesinden devam ediliyor, sonraki hamleler kayboldu
notice-behind-games = Kayıtlı masa güncel değildi: { $name } { $game }. oyuna kadar oynamıştı ve kayıtta olmayan oyunlar kayboldu; tekrarları oyuncularda duruyor
notice-behind-moves = Kayıtlı masa güncel değildi: { $name } bu oyunun { $moves } hamlesini görmüştü ve kayıtta olmayanlar kayboldu; tekrarları oyuncularda duruyor
notice-host-lost-moves = Kurucu bu oyunun bazı hamlelerini kaybedip geriye döndü; hamleler { $replay } tekrarında duruyor
notice-still-listen = Yine de dinleyebilirsin
notice-no-voice-route = { $name } ile ses bağlantısı kurulamıyor; denemeler sürüyor, bir TURN aktarıcısı işe yarar

sound-forbidden = Sistem { $device ->
        [speakers] hoparlöre
       *[microphone] mikrofona
    } erişimi engelliyor; gizlilik ayarlarından izin ver
sound-busy = { $device ->
        [speakers] Hoparlörü
       *[microphone] Mikrofonu
    } başka bir program kullanıyor
sound-missing = Çalışan bir { $device ->
        [speakers] hoparlör
       *[microphone] mikrofon
    } bulunamadı; sistemin ses ayarlarını kontrol et
sound-site-forbidden = Tarayıcıya mikrofon izni verilmedi; bu sitenin izinlerinden aç
sound-no-microphone = Mikrofon bulunamadı; bir tane takıp yeniden bas
sound-unreadable = Mikrofon açılamıyor; başka bir program kullanıyor olabilir
sound-needs-https = Tarayıcılar mikrofonu yalnızca HTTPS sayfalarına verir
sound-unplugged = Mikrofonun bağlantısı kesildi
sound-needs-gesture = Diğerlerini duymak için herhangi bir yere dokun

fair-verified = Dağıtım doğrulandı
fair-seeded = Sabit dağıtım: bu dağıtımı kurucu seçti
fair-unchecked = Dağıtım denetlenmedi: bu program karıştırmaya katılmadı
fair-doubted = Uyarı: { $cause }
doubt-log-differs = Kurucunun kaydı senin gördüğünden farklı
doubt-no-shares = Kurucu kartları oyuncuların payları olmadan dağıttı
doubt-share-left-out = Payın dağıtıma yetişmedi ya da dışarıda bırakıldı
doubt-unknown-share = Dağıtımda bu programın bildiği hiçbir pay yoktu, yani dağıtımı kurucu seçmiş olabilir
doubt-commitment-changed = Kurucu, senin payını gördükten sonra taahhüdünü değiştirdi
doubt-shares-dropped = { $names } tarafından verilen pay çıkarıldı; bu, sonucu biraz etkilemeye olanak verir
doubt-two-names = { $first } ve { $second }
doubt-shuffled-twice = Kurucu iki kez karıştırdı; bu, sonucu biraz etkilemeye olanak verir
foul-unrevealed = Paylar hiç açıklanmadı
foul-hosts-share = Kurucunun payı, kurallar ya da yerler kurucunun taahhüt ettikleriyle aynı değil
foul-seats-share = { $seat }. yerdeki oyuncunun payı taahhüt ettiğiyle aynı değil
foul-deal = Dağıtım karıştırmayla uyuşmuyor
foul-move = { $number }. hamle karıştırmayla ve kurallarla uyuşmuyor
foul-unknown-rules = Oyunda bu sürümde olmayan bir kural var; denetlemek için daha yeni bir Wildstack sürümü gerekiyor

address-unknown-level = { $text } bir bot seviyesi değil (random, easy, normal, hard ya da expert)
prefs-unknown-level = { $place } içinde "level" değeri random, easy, normal, hard ya da expert olmalı
notice-bot-exited = { $name } yerine oynayan program kapandı, oyuna yerleşik bir bot devam ediyor
notice-bot-silent = { $name } yerine oynayan program artık yanıt vermiyor, oyuna yerleşik bir bot devam ediyor
notice-bot-refused = { $name } yerine oynayan program sürekli geçersiz hamle yapıyor, oyuna yerleşik bir bot devam ediyor
