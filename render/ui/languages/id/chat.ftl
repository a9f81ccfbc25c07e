chat-show = Tampilkan chat
chat-show-unread = Tampilkan chat, { $count } pesan belum dibaca
chat-hide = Sembunyikan chat
chat-show-moves = Tampilkan log langkah
chat-hide-moves = Sembunyikan log langkah
chat-close = Tutup panel

chat-tab = Chat
chat-tab-moves = Log langkah
chat-field = Chat
chat-field-hint = Tulis pesan
chat-send = Kirim
chat-messages = Pesan
chat-line = { $name }: { $text }
chat-none-yet = Belum ada pesan. Hanya pemain yang bisa membacanya, dan kamu bisa membisukan siapa saja di daftar pemain.
chat-length = { $length } / { $limit }
chat-no-moves-yet = Belum ada langkah.
chat-earlier-moves = Lihat langkah sebelumnya
chat-round = Ronde { $number }
chat-switched-on = Host telah mengaktifkan chat.
chat-keys = T membuka chat dan log langkah, Enter mengirim pesan, dan Esc menutupnya.

chat-setting = Chat teks
chat-setting-meaning = Pemain bisa saling berkirim pesan.

chat-too-long = Terlalu panjang: satu pesan maksimal { $limit } karakter.
chat-too-fast = Pelan-pelan: kamu bisa mengirim { $count } pesan dalam { $seconds } detik.
chat-off = Host telah mematikan chat.
chat-empty = Pesan itu kosong.
chat-no-seat = Penonton tidak bisa ikut chat.
chat-not-connected = Tidak terkirim: kamu tidak terhubung ke host.
chat-older-host = Versi Wildstack milik host tidak punya chat.
chat-refused = Host menolak pesan itu.

chat-phrases = Pesan cepat
chat-say = Ucapkan “{ $phrase }”
chat-phrase-good-luck = Semoga hoki!
chat-phrase-well-played = Mainnya bagus!
chat-phrase-thanks = Makasih!
chat-phrase-sorry = Maaf!
chat-phrase-yes = Ya
chat-phrase-no = Tidak
chat-phrase-one-moment = Sebentar, ya
chat-phrase-your-turn = Giliranmu
chat-phrase-one-more = Main sekali lagi?
chat-phrase-must-go = Aku harus pergi
chat-phrase-unknown = (pesan cepat yang tidak ada di versi ini)
