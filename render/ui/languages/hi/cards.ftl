color = { $color ->
        [red] लाल
        [yellow] पीला
        [green] हरा
        [blue] नीला
        [pink] गुलाबी
        [teal] फ़िरोज़ी
        [orange] नारंगी
       *[purple] बैंगनी
    }

card-number = { color } { $number }
card-draw = { color } +{ $count }
card-skip = { color } स्किप
card-skip-all = { color } स्किप ऑल
card-reverse = { color } रिवर्स
card-flip = { color } फ़्लिप
card-wild = वाइल्ड
card-wild-draw = { card-wild } +{ $count }
card-wild-color = { card-wild } कलर

effect-swap = { $card }: आपके कार्ड किसी और के कार्डों से बदल जाते हैं।
effect-rotate = { $card }: सबके कार्ड एक सीट आगे जाते हैं।
effect-skip = { $card }: अगले खिलाड़ी की बारी कट जाती है।
effect-skip-all = { $card }: सबकी बारी कटती है और फिर आपकी बारी आती है।
effect-reverse = { $card }: खेल की दिशा उलट जाती है।
effect-draw = { $count ->
        [one] { $card }: अगले खिलाड़ी को { $count } कार्ड लेना पड़ता है।
       *[other] { $card }: अगले खिलाड़ी को { $count } कार्ड लेने पड़ते हैं।
    }
effect-flip = { $card }: हर कार्ड दूसरी तरफ़ पलट जाता है।
effect-wild = { $card }: यह हर कार्ड पर चलता है, और रंग आपको चुनना है।
effect-wild-draw = { $count ->
        [one] { $card }: रंग आपको चुनना है, और अगले खिलाड़ी को { $count } कार्ड लेना पड़ता है।
       *[other] { $card }: रंग आपको चुनना है, और अगले खिलाड़ी को { $count } कार्ड लेने पड़ते हैं।
    }
effect-wild-color = { $card }: रंग आपको चुनना है, और वह रंग आने तक अगले खिलाड़ी को कार्ड उठाने पड़ते हैं।
effect-number = { $card }: यह इसी रंग या नंबर पर चलता है।

card-discard-all = { color } डिस्कार्ड ऑल
card-wild-reverse-draw = { card-wild } रिवर्स +{ $count }
card-wild-roulette = { card-wild } रूलेट
card-wild-swap = { card-wild } स्वैप
card-wild-shuffle = { card-wild } शफ़ल

effect-discard-all = { $card }: इस रंग के आपके बाक़ी सारे कार्ड भी इसके साथ निकल जाते हैं।
effect-wild-reverse-draw = { $count ->
        [one] { $card }: रंग आपको चुनना है, दिशा उलटती है, और अगले खिलाड़ी को { $count } कार्ड लेना पड़ता है।
       *[other] { $card }: रंग आपको चुनना है, दिशा उलटती है, और अगले खिलाड़ी को { $count } कार्ड लेने पड़ते हैं।
    }
effect-wild-roulette = { $card }: अगले खिलाड़ी को एक रंग चुनकर, वह रंग आने तक कार्ड उठाने पड़ते हैं।
effect-wild-swap = { $card }: रंग आपको चुनना है, और आपके कार्ड किसी और के कार्डों से बदल जाते हैं।
effect-wild-shuffle = { $card }: रंग आपको चुनना है, और सबके कार्ड फेंटकर फिर से बाँटे जाते हैं।
effect-skip-deflects = { $card }: अगले खिलाड़ी की बारी कटती है, या आपका स्टैक उस पर चला जाता है।
effect-reverse-deflects = { $card }: खेल की दिशा उलट जाती है, और स्टैक वापस जाता है।
