one-then-another = { $first }. { $second }
one-and-another = { $first }. { $second }
place-browser = penyimpanan browser
place-in-browser = { $file } di penyimpanan browser

refusal-round-over = Ronde sudah berakhir
refusal-no-such-seat = Kursi itu tidak ada
refusal-seat-left = Pemain di kursi itu sudah keluar dari game
refusal-seat-away = Pemain di kursi itu sedang pergi
refusal-seat-here = Pemain di kursi itu sudah ada di sini
refusal-not-your-turn = Ini bukan giliranmu
refusal-play-or-draw = Mainkan kartu atau ambil satu
refusal-play-or-keep = Mainkan kartu yang kamu ambil, atau simpan
refusal-answer-or-take = Balas tumpukan dengan kartu + yang cocok, atau terima
refusal-name-color = Pilih warna dulu
refusal-play-drawn = Di meja ini, kartu yang diambil wajib dimainkan jika cocok
refusal-not-held = Kamu tidak punya kartu itu
refusal-no-match = Kartu itu tidak cocok dengan warna maupun kartu teratas
refusal-holds-color = Wild + tidak bisa dimainkan selama kamu punya warna saat ini
refusal-needs-color = Pilih satu dari empat warna yang sedang dipakai
refusal-needs-swap = Pilih pemain lain untuk bertukar kartu
refusal-no-challenge = Tidak ada yang bisa ditantang
refusal-too-many-to-call = Bilang UNO! saat kartumu tinggal satu atau dua
refusal-already-called = Kamu sudah bilang UNO!
refusal-nobody-to-catch = Tidak ada yang bisa dipergoki
refusal-catch-locked = Setelah salah memergoki, kamu harus menunggu 3 detik

refusal-too-late = Terlambat: game sudah berlanjut
refusal-no-seat = Kamu belum punya kursi di game
refusal-spectating = Penonton tidak bisa ikut bermain
refusal-emote-too-soon = Tunggu sebentar sebelum emote berikutnya
refusal-no-hand-over = Meja belum bisa diserahkan sekarang
refusal-successor-offline = Hanya tamu yang terhubung yang bisa mengambil alih
refusal-successor-silent = Tamu itu tidak menjawab, jadi kamu masih menjadi host
refusal-successor-unable = Server meja ini akan ikut berhenti saat kamu keluar, dan hanya program native yang bisa menyediakan gantinya
refusal-host-only = Hanya host yang bisa melakukannya
refusal-not-connected = Kamu tidak terhubung ke host
refusal-dropped = Koneksi terputus; coba lagi
refusal-newer = Host menolaknya, dengan alasan yang tidak dikenal versi ini

denial-full = Meja sudah penuh
denial-started = Game sudah dimulai
denial-locked = Host telah mengunci meja
denial-removed = Host telah mengeluarkanmu dari meja
denial-replaced = Kursimu kini dimainkan dari jendela atau perangkat lain
denial-closed = Host telah menutup meja
denial-no-spectators = Host tidak mengizinkan penonton
denial-too-many-spectators = Meja sudah penuh: tidak ada tempat untuk penonton lagi
denial-watch-only = Link tonton tidak memberi kursi
denial-malformed = Host menerima pesan yang tidak valid dari program ini
denial-flooding = Program ini mengirim terlalu banyak pesan ke host
denial-turned-away = Host tidak mengizinkanmu masuk
denial-old-invite = Undangan ini sudah diganti
denial-handed-over = Meja sudah diserahkan ke host lain
denial-newer = Host menolakmu, dengan alasan yang tidak dikenal versi ini
ending-left = Kamu telah keluar dari meja
ending-update = Perbarui Wildstack: host memakai protokol { $theirs }, sedangkan program ini { $ours }
ending-update-host = Perbarui Wildstack milik host: host memakai protokol { $theirs }, sedangkan program ini { $ours }
ending-garbled = Host mengirim pesan yang tidak valid
ending-unknown-rule = Perbarui Wildstack: meja ini memakai aturan yang tidak ada di versi ini ({ $rule })
ending-damaged-seat = { $denial }, dan kursimu di sana tidak bisa didapat kembali karena { $place } rusak
ending-probed = Meja telah menjawab pengecekan

connect-server = Tidak bisa menghubungi server di { $server } ({ $cause })
connect-no-room = Tidak ada meja dengan kode itu
connect-no-watch = Meja untuk link tonton itu tidak sedang dibuka
connect-not-nearby = Tidak ada meja dengan kode itu yang menjawab di jaringan ini
connect-no-route = Meja ditemukan, tapi tidak ada jalur ke host-nya
connect-no-fallback = Meja ditemukan, tapi tidak ada jalur ke host-nya, dan servernya tidak punya jalur cadangan
connect-no-tunnel = WebRTC mati atau tidak tersedia di sini, dan server tidak punya jalur cadangan
connect-fallback-full = Game harus lewat server, tapi server sudah penuh
connect-host-asleep = Mejanya ada, tapi host-nya tidak menjawab
connect-no-answer = Host tidak menjawab
connect-other-table = Kode itu kini dipakai meja lain

net-silent = Server tidak menjawab
net-failed = Koneksi gagal
net-closed = Server menutup koneksi
net-too-large = Jawabannya terlalu besar
net-status = Server menjawab dengan { $status }
net-bad-config = File config.json di server salah: { $cause }
io-nothing-listens = Tidak ada yang menerima koneksi di sana
io-no-space = Ruang penyimpanan habis
io-browser-forbids = Browser tidak mengizinkannya
listen-failed = Tidak bisa menerima koneksi di { $address }: { $cause }
listen-port-in-use = Port sedang dipakai
listen-no-address = Komputer ini tidak punya alamat itu

code-lookalike = Kode meja tidak pernah berisi I, O, 0, atau 1, sedangkan kode ini berisi { $letter }
code-foreign = Kode meja hanya berisi huruf dan angka, sedangkan kode ini berisi { $letter }
code-length = Kode meja terdiri dari 4 karakter, sedangkan kode ini { $count } karakter
address-no-table = Link itu tidak menyebut meja: undangan berisi ?room=CODE
address-watch-id = Link tonton itu tidak lengkap
address-server = Alamat server berbentuk ws://HOST:PORT/peerjs, sedangkan { $text } tidak
address-site = Alamat klien web berbentuk https://HOST/PATH/, sedangkan { $text } tidak
address-ice = Tulis stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT, atau URL kredensial
wrong-relay = Relay di setelan salah: { $cause }
wrong-stun = Server STUN di setelan salah: { $cause }
wrong-server = Server pensinyalan di setelan salah: { $cause }
wrong-web-client = Klien web di setelan salah: { $cause }

address-transport = Nilai transport harus auto, webrtc, atau websocket, bukan { $text }
address-number = { $parameter }={ $text } di alamat bukan angka yang sesuai
address-bots = Parameter solo= menerima 1 sampai 9 bot
address-preset = Nilai rules harus salah satu dari { $presets }, bukan { $text }
address-quality = { $text } bukan tingkat kualitas; pilihannya auto, low, medium, dan high
address-language = Tidak ada bahasa { $text }; pilihannya { $tags }
language-not-loaded = { $language } tidak bisa dimuat; periksa koneksimu, lalu pilih lagi
browser-no-download = Browser tidak mau mengunduh file itu
browser-no-window = Browser tidak mau membuka jendela lain

store-read = Tidak bisa membaca { $place }: { $cause }
store-write = Tidak bisa menulis { $place }: { $cause }
store-delete = Tidak bisa menghapus { $place }: { $cause }
store-write-replays = Tidak bisa menulis replay ke { $place }: { $cause }
store-save-table = Tidak bisa menyimpan meja ke { $place }: { $cause }
store-newer = Meja yang tersimpan berasal dari versi Wildstack yang lebih baru
store-damaged = Meja yang tersimpan rusak ({ $place })
store-no-table = Tidak ada meja untuk dilanjutkan di { $place }
store-in-use = Meja itu sudah dibuka oleh Wildstack lain yang sedang berjalan
store-not-saved = { $what ->
        [game] Tidak bisa menyimpan game ini di { $place }: { $cause }
        [seat] Tidak bisa menyimpan kursimu di { $place }: { $cause }
        [replay] Tidak bisa menyimpan replay di { $place }: { $cause }
        [game-seat] Tidak bisa menyimpan game ini maupun kursimu di { $place }: { $cause }
        [game-replay] Tidak bisa menyimpan game ini maupun replay di { $place }: { $cause }
        [seat-replay] Tidak bisa menyimpan kursimu maupun replay di { $place }: { $cause }
       *[game-seat-replay] Tidak bisa menyimpan game ini, kursimu, maupun replay di { $place }: { $cause }
    }
store-play-goes-on = Game tetap berlanjut
store-keep-open = Game tetap berlanjut, tapi biarkan jendela ini terbuka
prefs-kept = File itu dibiarkan apa adanya, dan setelan bawaan dipakai sampai file itu diperbaiki
prefs-unsaved = Perubahan ini tidak tersimpan: { $cause }
prefs-ignored = Di { $place }, “{ $field }” diabaikan: { $cause }
prefs-range = Di { $place }, “{ $field }” harus antara { $least } dan { $most }

file-unopened = Tidak bisa membuka { $place }: { $cause }
file-unopened-link = Tidak bisa membuka replay di link itu: { $cause }
file-unplayable = Kartu di replay ini tidak sesuai dengan deknya, jadi game tidak bisa dilanjutkan
file-wrong-kind = File itu bukan replay Wildstack
file-newer = File itu berasal dari versi Wildstack yang lebih baru (format { $format })
file-too-large = File itu terlalu besar: batasnya 8 MiB, dan 4 MiB data kejadian setelah diekstrak
file-damaged = File itu rusak: { $cause }
file-cut-off = Rekamannya terpotong
file-corrupt = Sebagian isinya tidak lolos pemeriksaan
file-inconsistent = Kejadian-kejadiannya tidak saling cocok: { $detail }
file-incomplete-link = Link tidak lengkap
file-missing = File itu tidak ada
file-browser-refuses = Browser tidak bisa membacanya
archive-not-zip = File itu bukan arsip zip
archive-damaged = Arsip rusak atau terpotong
archive-too-large = Arsip terlalu besar: batasnya 64 MiB, sebelum maupun sesudah diekstrak
archive-encrypted = Arsip dilindungi kata sandi
archive-no-replays = Arsip tidak berisi replay Wildstack (file .wsr)
archive-damaged-entry = Arsip rusak di bagian itu
archive-compression = Jenis kompresinya tidak dikenal

advice-update = Silakan perbarui
advice-update-wildstack = Silakan perbarui Wildstack
advice-update-for = Silakan perbarui ({ $place })
advice-reload = Di browser, muat ulang halaman
advice-new-invite = Minta undangan yang baru ke host
advice-spectator-relay = Minta ke host link relay, yang dibuka dengan `wildstack relay`
advice-remove-seat = Minta host menghapus kursi itu
advice-check-link = Periksa link-nya, dan pastikan host masih aktif
advice-check-code = Pastikan kodenya ke host
advice-new-link = Minta link baru ke host
advice-whole-link = Pakai link lengkap dari host, atau pilih main via internet
advice-no-route = Coba Wi-Fi yang sama dengan host atau data seluler, atau minta host menyetel relay TURN
advice-no-fallback = Coba Wi-Fi yang sama dengan host atau data seluler, atau minta host menyetel relay TURN atau memakai `wildstack serve`
advice-no-tunnel = Aktifkan WebRTC atau pakai browser lain, atau minta host memakai `wildstack serve`
advice-fallback-full = Coba Wi-Fi yang sama dengan host atau data seluler, atau coba lagi nanti
advice-host-asleep = Jika host memakai HP, minta dia kembali ke tab game
advice-free-port = Hentikan program yang memakainya, atau pilih port lain dengan --listen
advice-copy-all = Salin seluruhnya
advice-check-it = Pastikan ke host
advice-zip = Masukkan file .wsr ke arsip zip
advice-copy-again = Salin lagi
advice-split = Pecah menjadi beberapa arsip
advice-no-password = Buat zip replay tanpa kata sandi
advice-deflate = Buat ulang zip dengan Deflate, jenis yang umum

notice-server-lost = Tidak bisa menghubungi server di { $server }; game tetap berlanjut, tapi tidak ada yang bisa bergabung sampai server pulih
notice-code-taken = Kode { $code } masih terpakai di server; menunggu sampai tersedia
notice-damaged-seat = Data di { $place } rusak, jadi kursi yang tersimpan di sana hilang
notice-save-damaged = Meja yang tersimpan rusak. { $outcome }
notice-save-unwritten = Meja yang tersimpan bukan yang terbaru karena gagal ditulis. { $outcome }
notice-from-lobby = Meja dilanjutkan dari lobi, dan langkah sesudahnya hilang
notice-from-move = Meja dilanjutkan dari langkah { $moves } di ronde { $round } game { $game }, dan langkah sesudahnya hilang
notice-behind-games = Meja yang tersimpan bukan yang terbaru: { $name } sudah bermain sampai game { $game }, dan game yang tidak tersimpan hilang; replay-nya tetap ada pada para pemain
notice-behind-moves = Meja yang tersimpan bukan yang terbaru: { $name } sudah melihat { $moves } langkah game ini, dan langkah yang tidak tersimpan hilang; replay-nya tetap ada pada para pemain
notice-host-lost-moves = Host kehilangan sebagian langkah game ini dan mundur; langkah itu tetap ada di replay { $replay } milikmu
notice-still-listen = Kamu masih bisa mendengarkan
notice-no-voice-route = Suara tidak punya jalur ke { $name }; masih dicoba, dan relay TURN bisa membantu

sound-forbidden = { $device ->
        [speakers] Sistem menolak akses speaker, jadi izinkan di setelan privasi
       *[microphone] Sistem menolak akses mikrofon, jadi izinkan di setelan privasi
    }
sound-busy = { $device ->
        [speakers] Speaker sedang dipakai program lain
       *[microphone] Mikrofon sedang dipakai program lain
    }
sound-missing = { $device ->
        [speakers] Tidak ditemukan speaker yang berfungsi, jadi periksa setelan suara sistem
       *[microphone] Tidak ditemukan mikrofon yang berfungsi, jadi periksa setelan suara sistem
    }
sound-site-forbidden = Browser tidak diberi akses mikrofon, jadi aktifkan di izin situs ini
sound-no-microphone = Mikrofon tidak ditemukan, jadi pasang dulu lalu tekan lagi
sound-unreadable = Mikrofon tidak bisa dibuka, mungkin karena sedang dipakai program lain
sound-needs-https = Browser hanya memberi akses mikrofon ke halaman HTTPS
sound-unplugged = Mikrofon terputus
sound-needs-gesture = Ketuk di mana saja untuk mendengar pemain lain

fair-verified = Pembagian terverifikasi
fair-seeded = Pakai seed: host memilih pembagian ini
fair-unchecked = Pembagian tidak diperiksa: program ini tidak ikut mengocok
fair-doubted = Peringatan: { $cause }
doubt-log-differs = Log host berbeda dari yang kamu lihat
doubt-no-shares = Host membagikan kartu tanpa andil para pemain
doubt-share-left-out = Andilmu datang terlambat untuk pembagian, atau tidak disertakan
doubt-unknown-share = Pembagian tidak memuat andil yang dikenal program ini, jadi host mungkin memilihnya sendiri
doubt-commitment-changed = Host mengubah komitmennya setelah melihat andilmu
doubt-shares-dropped = Andil { $names } dibuang, sehingga hasilnya bisa sedikit diatur
doubt-two-names = { $first } dan { $second }
doubt-shuffled-twice = Host mengocok dua kali, sehingga hasilnya bisa sedikit diatur
foul-unrevealed = Andil-andilnya tidak pernah diungkap
foul-hosts-share = Andil host, aturan, atau kursinya tidak sesuai dengan komitmen host
foul-seats-share = Andil kursi { $seat } tidak sesuai dengan komitmennya
foul-deal = Pembagian tidak sesuai dengan hasil kocokan
foul-move = Langkah { $number } tidak sesuai dengan hasil kocokan dan aturan
foul-unknown-rules = Ada aturan yang tidak dikenal versi ini; perlu Wildstack yang lebih baru untuk memeriksanya

address-unknown-level = { $text } bukan level bot (random, easy, normal, hard, atau expert)
prefs-unknown-level = Di { $place }, "level" harus random, easy, normal, hard, atau expert
notice-bot-exited = Program yang memainkan { $name } sudah berhenti, jadi bot bawaan melanjutkan
notice-bot-silent = Program yang memainkan { $name } tidak lagi menjawab, jadi bot bawaan melanjutkan
notice-bot-refused = Langkah program yang memainkan { $name } terus ditolak, jadi bot bawaan melanjutkan
