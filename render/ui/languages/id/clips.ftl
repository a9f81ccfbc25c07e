clip-open = Buat klip
clip-start-here = Dari sini
clip-end-here = Sampai sini
clip-save = Simpan klip
clip-close = Tutup bilah klip
clip-stretch = Langkah { $first } sampai { $last }: { $seconds } dtk dari maks. { $limit } dtk

clip-last-stack = Simpan tumpukan terakhir sebagai klip
clip-finish = Simpan langkah terakhir sebagai klip

clip-making = Membuat klip: { $percent }%
clip-cancel = Batalkan klip
clip-begun = Membuat klip…
clip-cancelled = Klip dibatalkan.
clip-busy = Klip lain sedang dibuat. Tunggu atau batalkan dulu.
clip-too-long = Durasinya akan { $seconds } dtk, padahal klip maksimal { $limit } dtk. Pilih lebih sedikit langkah.
clip-empty = Tidak ada langkah untuk dijadikan klip.
clip-failed = Klip tidak bisa dibuat karena grafis bermasalah.
