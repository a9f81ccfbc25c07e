font-lacking-chinese = Cet ordinateur n’a pas de police pour le chinois. Installe { $font }, puis relance Wildstack.
font-lacking-japanese = Cet ordinateur n’a pas de police pour le japonais. Installe { $font }, puis relance Wildstack.
font-lacking-korean = Cet ordinateur n’a pas de police pour le coréen. Installe { $font }, puis relance Wildstack.
font-lacking-arabic = Cet ordinateur n’a pas de police pour l’arabe. Installe { $font }, puis relance Wildstack.
font-lacking-hebrew = Cet ordinateur n’a pas de police pour l’hébreu. Installe { $font }, puis relance Wildstack.
font-lacking-hindi = Cet ordinateur n’a pas de police pour le hindi. Installe { $font }, puis relance Wildstack.
font-lacking-thai = Cet ordinateur n’a pas de police pour le thaï. Installe { $font }, puis relance Wildstack.
font-lacking-emoji = Cet ordinateur n’a pas de police pour les émojis. Installe { $font }, puis relance Wildstack.
