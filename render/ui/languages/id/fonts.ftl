font-lacking-chinese = Komputer ini tidak punya font untuk bahasa Mandarin. Instal { $font }, lalu mulai ulang Wildstack.
font-lacking-japanese = Komputer ini tidak punya font untuk bahasa Jepang. Instal { $font }, lalu mulai ulang Wildstack.
font-lacking-korean = Komputer ini tidak punya font untuk bahasa Korea. Instal { $font }, lalu mulai ulang Wildstack.
font-lacking-arabic = Komputer ini tidak punya font untuk bahasa Arab. Instal { $font }, lalu mulai ulang Wildstack.
font-lacking-hebrew = Komputer ini tidak punya font untuk bahasa Ibrani. Instal { $font }, lalu mulai ulang Wildstack.
font-lacking-hindi = Komputer ini tidak punya font untuk bahasa Hindi. Instal { $font }, lalu mulai ulang Wildstack.
font-lacking-thai = Komputer ini tidak punya font untuk bahasa Thai. Instal { $font }, lalu mulai ulang Wildstack.
font-lacking-emoji = Komputer ini tidak punya font untuk emoji. Instal { $font }, lalu mulai ulang Wildstack.
