replays = Replay
replays-search = Cari replay
replays-search-hint = Cari nama, aturan, tanggal
replays-found-so-far = { $found } sejauh ini…
replays-found = { $found } dari { $all }
replays-count = { $count } replay
replays-none = Tiap game yang kamu mainkan direkam dan akan muncul di sini.
replays-no-match = Tidak ada replay yang memuat semua kata itu. Coba nama, “flip”, atau bulan.
replays-more = Lihat replay lainnya
replays-may-be-cleared = Browser bisa menghapus replay; Safari menghapusnya setelah seminggu tanpa kunjungan.
replays-ways-in = Buka atau seret file .wsr untuk menontonnya, atau .zip berisi replay untuk menambahkannya.
replays-open = Buka file…
replays-save-all = Simpan semua replay

replay-reading = Membaca…
replay-won = { $name } menang
replay-practice = Latihan
replay-abandoned = Dibatalkan
replay-unfinished = Belum selesai
replay-watched = Ditonton
replay-length = durasi { $time }
replay-watch = Tonton replay { $number }
replay-save = Simpan replay { $number }
replay-save-copy = Simpan salinan
replay-delete = Hapus replay { $number }
replay-really-delete = Ya, hapus replay { $number }
replay-keep = Biarkan replay { $number }

replay = Replay
replay-share = Bagikan momen ini
replay-share-meaning = Link memuat seluruh ronde ini, jadi tidak ada yang diunggah.
replay-close = Tutup replay
replay-viewpoint = Perspektif
replay-see-as = Lihat sebagai
replay-play-as = Main dari sini sebagai
replay-all-hands = Semua kartu
replay-public = Publik
replay-seat = Kursi { $number }: { $name }
replay-play-from-here = Main dari sini
replay-take-seat = Tempati kursi { $number }: { $name }
replay-take-seat-meaning = Bot menempati kursi lainnya, dan dek dikocok ulang.
replay-chances = Peluang menang
replay-chance = { $percent }% { $name }

playback-timeline = Linimasa
playback-play = Putar
playback-pause = Jeda
playback-back = Mundur
playback-forward = Maju
playback-speed = Tempo: { $speed }×
playback-speed-choice = Tempo { $speed }
playback-moves = Langkah
playback-move = Langkah { $number }: { $event }
playback-live = Live
playback-behind = telat { $seconds } dtk
playback-to-live = Lompat ke live
playback-to-live-short = Ke live
playback-to-end = Lompat ke akhir
playback-to-end-short = Ke akhir

file-kind-replays = Replay Wildstack
file-kind-replay = Replay Wildstack
file-kind-archive = Arsip zip
file-saved = Disimpan sebagai { $path }
import-running = Menambahkan replay dari arsip…
import-added = { $count ->
        [0] Tidak ada replay yang ditambahkan
       *[other] { $count } replay ditambahkan
    }
import-known = { $count } sudah ada di sini
import-unreadable = Tidak bisa membuka { $count } file, misalnya { $name }: { $cause }
import-stopped = Sisanya tidak disertakan: { $cause }
export-lacks = { $count } replay tidak masuk ke arsip: { $cause }
replay-damaged = Replay ini rusak, dan hanya bagian awalnya yang utuh yang ditampilkan: { $cause }
replay-unknown-rule = Game ini punya aturan yang perlu Wildstack versi lebih baru; bisa ditonton, tapi tidak bisa dilanjutkan
replay-leave-table = Keluar dari meja dulu untuk membuka replay
