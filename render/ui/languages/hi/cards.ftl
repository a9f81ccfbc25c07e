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
