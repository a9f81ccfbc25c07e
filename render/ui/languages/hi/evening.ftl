evening-tab-game = यह गेम
evening-tab-evening = पूरी शाम

evening-standings = इस शाम की रैंकिंग
evening-games = गेम
evening-wins = जीत
evening-points = अंक
evening-row = स्थान { $place }, { $name }: { $games } गेम में { $wins } जीत, { $points } अंक

evening-again = फिर से!
evening-want-again = { $count ->
        [one] { $names } का फिर खेलने का मन है।
       *[other] { $names } फिर खेलना चाहते हैं।
    }

evening-awards = ख़िताब
evening-award-stack = सबसे बड़े स्टैक की मार
evening-award-stack-why = { $count ->
        [one] { $name } ने एक बार में { $count } कार्ड लिया
       *[other] { $name } ने एक साथ { $count } कार्ड लिए
    }
evening-award-comeback = दमदार वापसी
evening-award-comeback-why = { $name } ने हाथ में { $count } कार्ड होने के बाद भी राउंड जीता
evening-award-catcher = पैनी नज़र
evening-award-catcher-why = { $name } ने UNO! भूलने वालों को { $count } बार पकड़ा
evening-award-attacker = बेरहम
evening-award-attacker-why = { $name } ने { $count } बार + कार्ड चला
evening-award-collector = जमाख़ोर
evening-award-collector-why = { $count ->
        [one] { $name } के हाथ में { $count } कार्ड था
       *[other] { $name } के हाथ में { $count } कार्ड थे
    }
evening-award-skipped = सब्र की मिसाल
evening-award-skipped-why = { $name } की बारी { $count } बार कटी
evening-award = { $title }: { $why }

evening-blitz = ब्लिट्ज़
evening-blitz-meaning = राउंड का समय ख़त्म होने पर सबसे कम अंक वाला हाथ जीतता है।
evening-blitz-off = बंद
evening-blitz-minutes = { $count } मिनट
evening-blitz-seconds = { $count } से॰
evening-blitz-effect = राउंड { $time } के बाद ख़त्म होता है और सबसे कम अंक वाला हाथ जीतता है। बराबरी पर कम कार्ड वाला जीतता है, और फिर भी बराबरी हो तो पहले की सीट वाला।
evening-blitz-clock = ब्लिट्ज़: { $time } बाक़ी
evening-time-up-callout = टाइम!
evening-time-up = समय ख़त्म, सबसे कम अंक वाले हाथ की जीत

evening-knockout = नॉकआउट
evening-knockout-meaning = हर राउंड के बाद सबसे ज़्यादा अंक वाला हाथ बाहर होता है।
evening-knockout-effect = हर राउंड के बाद, जिसके हाथ में सबसे ज़्यादा अंक हों, उसे बाहर होकर खेल देखना होता है। बराबरी पर ज़्यादा कार्ड वाला बाहर होता है, और फिर भी बराबरी हो तो बाद की सीट वाला। जो आख़िर तक बचे, जीत उसकी।
evening-knocked-out-callout = बाहर!
evening-knocked-out = { $name } बाहर: हाथ में सबसे ज़्यादा, { $points } अंक
evening-you-are-knocked-out = आप बाहर हैं: आपके हाथ में सबसे ज़्यादा, { $points } अंक थे।
evening-you-watch = आपके हाथ में सबसे ज़्यादा अंक थे, अब खेल देखें
evening-seat-knocked-out = बाहर
evening-still-in = { $points } अंक · { $count } खिलाड़ी बाक़ी
evening-last-one-in = बाक़ी सब बाहर हो गए
evening-successor-too-old = उस मेहमान का Wildstack इस टेबल के नियमों के लिए बहुत पुराना है

evening-last-team-in = बाक़ी सब टीमें बाहर हो गईं
