font-lacking-chinese = Bu bilgisayarda Çince yazı tipi yok. { $font } yazı tipini yükle ve Wildstack oyununu yeniden başlat.
font-lacking-japanese = Bu bilgisayarda Japonca yazı tipi yok. { $font } yazı tipini yükle ve Wildstack oyununu yeniden başlat.
font-lacking-korean = Bu bilgisayarda Korece yazı tipi yok. { $font } yazı tipini yükle ve Wildstack oyununu yeniden başlat.
font-lacking-arabic = Bu bilgisayarda Arapça yazı tipi yok. { $font } yazı tipini yükle ve Wildstack oyununu yeniden başlat.
font-lacking-hebrew = Bu bilgisayarda İbranice yazı tipi yok. { $font } yazı tipini yükle ve Wildstack oyununu yeniden başlat.
font-lacking-hindi = Bu bilgisayarda Hintçe yazı tipi yok. { $font } yazı tipini yükle ve Wildstack oyununu yeniden başlat.
font-lacking-thai = Bu bilgisayarda Tayca yazı tipi yok. { $font } yazı tipini yükle ve Wildstack oyununu yeniden başlat.
font-lacking-emoji = Bu bilgisayarda emoji yazı tipi yok. { $font } yazı tipini yükle ve Wildstack oyununu yeniden başlat.
