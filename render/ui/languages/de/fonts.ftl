font-lacking-chinese = Dieser Computer hat keine Schrift für Chinesisch. Installiere { $font } und starte Wildstack neu.
font-lacking-japanese = Dieser Computer hat keine Schrift für Japanisch. Installiere { $font } und starte Wildstack neu.
font-lacking-korean = Dieser Computer hat keine Schrift für Koreanisch. Installiere { $font } und starte Wildstack neu.
font-lacking-arabic = Dieser Computer hat keine Schrift für Arabisch. Installiere { $font } und starte Wildstack neu.
font-lacking-hebrew = Dieser Computer hat keine Schrift für Hebräisch. Installiere { $font } und starte Wildstack neu.
font-lacking-hindi = Dieser Computer hat keine Schrift für Hindi. Installiere { $font } und starte Wildstack neu.
font-lacking-thai = Dieser Computer hat keine Schrift für Thai. Installiere { $font } und starte Wildstack neu.
font-lacking-emoji = Dieser Computer hat keine Schrift für Emojis. Installiere { $font } und starte Wildstack neu.
