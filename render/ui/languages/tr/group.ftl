groups = Gruplar
groups-all = Tüm gruplar
groups-offer = Gruplar: her hafta aynı link
groups-meaning = Bir grup; linkini, kurallarını ve genel sıralamasını bir akşamdan ötekine saklar.
group-name = Grup adı
group-start = Grup kur
group-open = Aç: { $group }
group-join = Katıl: { $group }
group-resume = { $group } ile devam et
group-details = { $group } hakkında
group-evenings = { $count ->
        [0] Henüz buluşulmadı
       *[other] { $count } akşam
    }
group-leader = { $name } önde
group-open-new = Yeni bir akşam için aç
group-join-as-guest = Misafir olarak katıl
group-copy-link = Grubun linkini kopyala
group-rename = Adlandır
group-forget = Bu grubu unut
group-forget-question = { $group } unutulsun mu?
group-forget-as-host = Linki ve genel sıralaması bu cihazdan silinir, masasını da bir daha açamazsın.
group-forget-as-guest = Grup diğerleri için kalır. Yine gelirsen seni yeni biri sanır.
group-forget-confirm = Unut
group-standings = Genel sıralama
group-no-games = Henüz biten bir oyun yok.
group-label = Grup
group-label-spoken = { $group } grubu
group-table = Bir grubun masası
group-invited = Bir grubun masasına davetlisin.
group-keep = Bu masayı grup olarak sakla
group-keep-consequence = Masa yeni, daha uzun bir link alır ve bu link artık değişmez. Buradaki herkes yerini korur.
group-keep-confirm = Grup olarak sakla
group-is-local = Bu grup bu bilgisayarın ağında buluşuyor. Linki tarayıcıda yalnızca sen kurucuyken açılır.
group-namesake = { $name }, grubun tanımadığı bir cihazdan geldi.
group-merge = Bu, aynı { $name }

group-early = Kurucu masayı henüz açmadı
group-early-wait = Burada kal, masa açılır açılmaz içeri alınırsın.
group-early-no-server = Sunucusu yanıt vermiyor; kurucunun bilgisayarı kapalıyken bu normaldir.
group-early-stranger = Masanın yerine, grubun linkine sahip olmayan biri yanıt veriyor; senin hakkında hiçbir şey öğrenmedi. Bu sürerse kurucudan yeni bir link iste.
group-link-incomplete = Bu grubun linki eksik
group-link-taken = Grubun linki sunucuda kullanımda; boşalmasını bekle ya da daveti değiştir
group-caught-up = { $name }, grubun başka bir kurucuyla oynadığı oyunları sıralamaya ekledi

saved-rules = Kayıtlı kurallar
saved-rules-tile = Kayıtlı
saved-rules-meaning = Bu kuralları kaydet, paylaş ya da kendininkileri seç
saved-rules-current = Bu kurallar
saved-rules-name = Bu kuralların adı
saved-rules-save = Kaydet
saved-rules-replace = Değiştir
saved-rules-copy = Bu kuralların linkini kopyala
saved-rules-share = Bu kuralların linkini paylaş
saved-rules-none = Henüz bir şey kaydedilmedi.
saved-rules-full = { $count ->
        [one] { $count } kural setine yer var. Önce onu sil.
       *[other] { $count } kural setine yer var. Önce birini sil.
    }
saved-rules-pick = { $rules } ile oyna
saved-rules-link = { $rules } linki
saved-rules-delete = Sil: { $rules }
saved-rules-really-delete = Gerçekten sil: { $rules }
saved-rules-keep = { $rules } kalsın
saved-rules-copied = Kuralların linki kopyalandı
saved-rules-arrived = Sonraki oyunun o linkteki kurallarla oynanacak
saved-rules-incomplete = Bu kural linki eksik
saved-rules-unknown-option = Bu kurallarda, bu sürümde olmayan bir seçenek var: { $option }
saved-rules-unknown-value = Bu kurallar { $option } seçeneğini { $value } yapıyor; bu sürüm bunu desteklemiyor
saved-rules-update = Wildstack sürümünü güncelle ya da tarayıcıdaysan sayfayı yenile
