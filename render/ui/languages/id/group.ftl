groups = Grup
groups-all = Semua grup
groups-offer = Grup: link yang sama tiap minggu
groups-meaning = Grup menyimpan link, aturan, dan klasemen totalnya dari satu sesi ke sesi berikutnya.
group-name = Nama grup
group-start = Buat grup
group-open = Buka { $group }
group-join = Gabung { $group }
group-resume = Lanjutkan { $group }
group-details = Detail { $group }
group-evenings =
    { $count ->
        [0] Belum ada sesi
       *[other] { $count } sesi
    }
group-leader = { $name } unggul
group-open-new = Buka untuk sesi baru
group-join-as-guest = Gabung sebagai tamu
group-copy-link = Salin link grup
group-rename = Ubah nama
group-forget = Lupakan grup ini
group-forget-question = Lupakan { $group }?
group-forget-as-host = Link dan klasemen totalnya dihapus dari perangkat ini, dan kamu tidak bisa membuka mejanya lagi.
group-forget-as-guest = Grup tetap ada untuk yang lain. Jika datang lagi, kamu dianggap orang baru.
group-forget-confirm = Lupakan
group-standings = Klasemen total
group-no-games = Belum ada game yang selesai.
group-label = Grup
group-label-spoken = Grup { $group }
group-table = Meja grup
group-invited = Kamu diundang ke meja sebuah grup.
group-keep = Jadikan meja ini grup
group-keep-consequence = Meja mendapat link baru yang lebih panjang dan tidak berubah lagi. Semua yang ada di sini tetap di kursinya.
group-keep-confirm = Jadikan grup
group-is-local = Grup ini berkumpul di jaringan komputer ini. Browser hanya bisa membuka link-nya selama kamu menjadi host.
group-namesake = { $name } datang dengan perangkat yang tidak dikenal grup.
group-merge = Ini { $name } yang sama

group-early = Host belum membuka meja
group-early-wait = Tetap di sini, dan kamu langsung masuk begitu meja dibuka.
group-early-no-server = Servernya tidak menjawab. Ini wajar selama komputer host mati.
group-early-stranger = Yang menjawab adalah orang lain yang tidak punya link grup, dan dia tidak mendapat info apa pun tentangmu. Jika terus begini, minta link baru ke host.
group-link-incomplete = Link grup itu tidak lengkap
group-link-taken = Link grup sedang terpakai di server; tunggu sampai tersedia, atau ganti undangan
group-caught-up = { $name } menambahkan game yang dimainkan grup dengan host lain ke klasemen

saved-rules = Aturan simpanan
saved-rules-tile = Simpanan
saved-rules-meaning = Simpan aturan ini, bagikan, atau pilih aturanmu
saved-rules-current = Aturan ini
saved-rules-name = Nama untuk aturan ini
saved-rules-save = Simpan
saved-rules-replace = Ganti
saved-rules-copy = Salin link aturan ini
saved-rules-share = Bagikan link aturan ini
saved-rules-none = Belum ada yang disimpan.
saved-rules-full = Hanya ada tempat untuk { $count } set aturan. Hapus satu dulu.
saved-rules-pick = Main dengan { $rules }
saved-rules-link = Link ke { $rules }
saved-rules-delete = Hapus { $rules }
saved-rules-really-delete = Ya, hapus { $rules }
saved-rules-keep = Biarkan { $rules }
saved-rules-copied = Link aturan disalin
saved-rules-arrived = Game berikutnya memakai aturan dari link itu
saved-rules-incomplete = Link aturan itu tidak lengkap
saved-rules-unknown-option = Aturan ini punya opsi yang tidak ada di versi ini: { $option }
saved-rules-unknown-value = Aturan ini menyetel { $option } ke { $value }, yang tidak didukung versi ini
saved-rules-update = Perbarui Wildstack, atau muat ulang halaman jika di browser
