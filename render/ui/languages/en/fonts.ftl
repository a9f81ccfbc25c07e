## Said once, when letters show as boxes. $font is the name of a font, such as Noto Sans Thai.

font-lacking-chinese = This computer has no font for Chinese. Install { $font }, then restart Wildstack.
font-lacking-japanese = This computer has no font for Japanese. Install { $font }, then restart Wildstack.
font-lacking-korean = This computer has no font for Korean. Install { $font }, then restart Wildstack.
font-lacking-arabic = This computer has no font for Arabic. Install { $font }, then restart Wildstack.
font-lacking-hebrew = This computer has no font for Hebrew. Install { $font }, then restart Wildstack.
font-lacking-hindi = This computer has no font for Hindi. Install { $font }, then restart Wildstack.
font-lacking-thai = This computer has no font for Thai. Install { $font }, then restart Wildstack.
font-lacking-emoji = This computer has no font for emoji. Install { $font }, then restart Wildstack.
