font-lacking-chinese = Este computador não tem fonte para chinês. Instale { $font } e reinicie o Wildstack.
font-lacking-japanese = Este computador não tem fonte para japonês. Instale { $font } e reinicie o Wildstack.
font-lacking-korean = Este computador não tem fonte para coreano. Instale { $font } e reinicie o Wildstack.
font-lacking-arabic = Este computador não tem fonte para árabe. Instale { $font } e reinicie o Wildstack.
font-lacking-hebrew = Este computador não tem fonte para hebraico. Instale { $font } e reinicie o Wildstack.
font-lacking-hindi = Este computador não tem fonte para hindi. Instale { $font } e reinicie o Wildstack.
font-lacking-thai = Este computador não tem fonte para tailandês. Instale { $font } e reinicie o Wildstack.
font-lacking-emoji = Este computador não tem fonte para emojis. Instale { $font } e reinicie o Wildstack.
