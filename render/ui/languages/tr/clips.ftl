clip-open = Klip yap
clip-start-here = Başı burası
clip-end-here = Sonu burası
clip-save = Klibi kaydet
clip-close = Klip çubuğunu kapat
clip-stretch = Hamle { $first }–{ $last }: { $seconds } sn (en fazla { $limit } sn)

clip-last-stack = Son cezayı klip olarak kaydet
clip-finish = Son hamleleri klip olarak kaydet

clip-making = Klip hazırlanıyor: %{ $percent }
clip-cancel = Klibi iptal et
clip-begun = Klip hazırlanıyor…
clip-cancelled = Klip iptal edildi.
clip-busy = Başka bir klip hazırlanıyor. Bitmesini bekle ya da iptal et.
clip-too-long = Bu { $seconds } sn sürer, ama bir klip en fazla { $limit } sn olabilir. Daha az hamle seç.
clip-empty = Klip yapılacak hamle yok.
clip-failed = Grafik hatası yüzünden klip hazırlanamadı.
