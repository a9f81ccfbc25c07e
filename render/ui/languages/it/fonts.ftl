font-lacking-chinese = Questo computer non ha un font per il cinese. Installa { $font } e riavvia Wildstack.
font-lacking-japanese = Questo computer non ha un font per il giapponese. Installa { $font } e riavvia Wildstack.
font-lacking-korean = Questo computer non ha un font per il coreano. Installa { $font } e riavvia Wildstack.
font-lacking-arabic = Questo computer non ha un font per l’arabo. Installa { $font } e riavvia Wildstack.
font-lacking-hebrew = Questo computer non ha un font per l’ebraico. Installa { $font } e riavvia Wildstack.
font-lacking-hindi = Questo computer non ha un font per l’hindi. Installa { $font } e riavvia Wildstack.
font-lacking-thai = Questo computer non ha un font per il thailandese. Installa { $font } e riavvia Wildstack.
font-lacking-emoji = Questo computer non ha un font per le emoji. Installa { $font } e riavvia Wildstack.
