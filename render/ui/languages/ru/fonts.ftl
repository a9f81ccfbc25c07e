font-lacking-chinese = На этом компьютере нет шрифта для китайского. Установи { $font } и перезапусти Wildstack.
font-lacking-japanese = На этом компьютере нет шрифта для японского. Установи { $font } и перезапусти Wildstack.
font-lacking-korean = На этом компьютере нет шрифта для корейского. Установи { $font } и перезапусти Wildstack.
font-lacking-arabic = На этом компьютере нет шрифта для арабского. Установи { $font } и перезапусти Wildstack.
font-lacking-hebrew = На этом компьютере нет шрифта для иврита. Установи { $font } и перезапусти Wildstack.
font-lacking-hindi = На этом компьютере нет шрифта для хинди. Установи { $font } и перезапусти Wildstack.
font-lacking-thai = На этом компьютере нет шрифта для тайского. Установи { $font } и перезапусти Wildstack.
font-lacking-emoji = На этом компьютере нет шрифта для эмодзи. Установи { $font } и перезапусти Wildstack.
