font-lacking-chinese = Este equipo no tiene una fuente para el chino. Instala { $font } y reinicia Wildstack.
font-lacking-japanese = Este equipo no tiene una fuente para el japonés. Instala { $font } y reinicia Wildstack.
font-lacking-korean = Este equipo no tiene una fuente para el coreano. Instala { $font } y reinicia Wildstack.
font-lacking-arabic = Este equipo no tiene una fuente para el árabe. Instala { $font } y reinicia Wildstack.
font-lacking-hebrew = Este equipo no tiene una fuente para el hebreo. Instala { $font } y reinicia Wildstack.
font-lacking-hindi = Este equipo no tiene una fuente para el hindi. Instala { $font } y reinicia Wildstack.
font-lacking-thai = Este equipo no tiene una fuente para el tailandés. Instala { $font } y reinicia Wildstack.
font-lacking-emoji = Este equipo no tiene una fuente para los emojis. Instala { $font } y reinicia Wildstack.
