replays = Tekrarlar
replays-search = Tekrarlarda ara
replays-search-hint = Ad, kural, tarih ara
replays-found-so-far = Şimdilik { $found }…
replays-found = { $found } / { $all }
replays-count = { $count } tekrar
replays-none = Oynadığın her oyun kaydedilir ve burada görünür.
replays-no-match = Bu sözcüklerin hepsini içeren tekrar yok. Bir ad, “flip” ya da bir ay dene.
replays-more = Daha çok tekrar göster
replays-may-be-cleared = Tarayıcılar tekrarları silebilir; Safari bir hafta uğramazsan siler.
replays-ways-in = İzlemek için bir .wsr dosyasını, eklemek için de tekrar içeren bir .zip dosyasını aç ya da buraya bırak.
replays-open = Dosya aç…
replays-save-all = Tüm tekrarları kaydet

replay-reading = Okunuyor…
replay-won = { $name } kazandı
replay-practice = Alıştırma
replay-abandoned = İptal oldu
replay-unfinished = Yarım kaldı
replay-watched = İzledin
replay-length = süre { $time }
replay-watch = { $number }. tekrarı izle
replay-save = { $number }. tekrarı kaydet
replay-save-copy = Kopya kaydet
replay-delete = { $number }. tekrarı sil
replay-really-delete = { $number }. tekrarı gerçekten sil
replay-keep = { $number }. tekrar kalsın

replay = Tekrar
replay-share = Bu anı paylaş
replay-share-meaning = Turun tamamı linkin içindedir, hiçbir yere bir şey yüklenmez.
replay-close = Tekrarı kapat
replay-viewpoint = Bakış açısı
replay-see-as = Kimin gözünden?
replay-play-as = Kimin yerine oynarsın?
replay-all-hands = Tüm eller
replay-public = İzleyici
replay-seat = { $number }. yer: { $name }
replay-play-from-here = Buradan oyna
replay-take-seat = { $number }. yere geç: { $name }
replay-take-seat-meaning = Diğer yerlere botlar geçer ve deste yeniden karıştırılır.
replay-chances = Kazanma şansı
replay-chance = %{ $percent } { $name }

playback-timeline = Zaman çubuğu
playback-play = Oynat
playback-pause = Duraklat
playback-back = Bir adım geri
playback-forward = Bir adım ileri
playback-speed = Hız: { $speed }×
playback-speed-choice = Hız { $speed }
playback-moves = Hamleler
playback-move = { $number }. hamle: { $event }
playback-live = Canlı
playback-behind = { $seconds } sn geride
playback-to-live = Canlı oyuna atla
playback-to-live-short = Canlıya
playback-to-end = Sona atla
playback-to-end-short = Sona

file-kind-replays = Wildstack tekrarları
file-kind-replay = Wildstack tekrarı
file-kind-archive = Zip arşivi
file-saved = { $path } olarak kaydedildi
import-running = Arşivdeki tekrarlar ekleniyor…
import-added = { $count ->
        [0] Hiç tekrar eklenmedi
       *[other] { $count } tekrar eklendi
    }
import-known = { $count } tanesi zaten vardı
import-unreadable = { $count } dosya açılamıyor, örneğin { $name }: { $cause }
import-stopped = Kalanlar eklenmedi: { $cause }
export-lacks = Arşivde { $count } tekrar eksik: { $cause }
replay-damaged = Bu tekrar bozuk, yalnızca baştaki sağlam kısmı gösteriliyor: { $cause }
replay-unknown-rule = Bu oyunda daha yeni bir Wildstack sürümü gerektiren bir kural var; izlenebilir, ama oyuna devam edilemez
replay-leave-table = Tekrar izlemek için önce masadan ayrıl
