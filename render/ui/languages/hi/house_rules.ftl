preset-mercy = बेरहम
preset-mercy-meaning = बड़े-बड़े + कार्ड, और 25 कार्ड होने पर आउट

option-decks-meaning = मॉडर्न में दो और वाइल्ड हैं, फ़्लिप दोतरफ़ा है, और बेरहम की मार सबसे तगड़ी है।
option-stackings-meaning = + कार्ड को वैसे ही कार्ड से, वाइल्ड + से भी (मिक्स), या बराबर या बड़े किसी भी + से (बढ़ता) आगे बढ़ाएँ।
option-teams = टीमें
option-teams-meaning = 4, 6, 8 या 10 खिलाड़ियों के लिए। “खुले कार्ड” में पार्टनर एक-दूसरे के कार्ड देखते हैं।
option-deflect = टालना
option-deflect-meaning = स्किप या रिवर्स + कार्ड को दूसरे पर टाल देता है।
option-multi-play = एक साथ कई
option-multi-play-meaning = एक ही नंबर के कार्ड साथ चलें।
option-must-play = मेल हो तो चलें
option-must-play-meaning = कोई कार्ड मेल खाए तो उठाना मना है।
option-hand-size = शुरुआती कार्ड
option-hand-size-meaning = हर खिलाड़ी को कितने बँटें।
option-mercy = कार्ड सीमा
option-mercy-meaning = बहुत ज़्यादा कार्ड हुए, तो राउंड से आउट।
option-mercy-size = इतने पर आउट
option-finish = आख़िरी कार्ड
option-finish-meaning = खेल किससे ख़त्म हो सकता है।
option-catch-penalty = पकड़ का जुर्माना
option-catch-penalty-meaning = UNO! भूलने की क़ीमत।

value-modern = मॉडर्न
value-mercy = बेरहम
value-rising = बढ़ता
value-pairs = जोड़ियाँ
value-open = खुले कार्ड
news-many-rules = अगले गेम में { $preset } नियम होंगे। क्या अलग है, यह “नियम” पेज पर देखें।

mix-title = इन नियमों से कार्ड नहीं बँट सकते
mix-reaches-mercy = शुरू में { $hand } कार्ड मिलते ही { $mercy } कार्ड की सीमा पूरी हो जाती है।
mix-too-large = { $seats ->
        [one] { $seats } खिलाड़ी को { $hand } कार्ड बाँटने के लिए डेक छोटा है।
       *[other] { $seats } खिलाड़ियों में हर एक को { $hand } कार्ड बाँटने के लिए डेक छोटा है।
    }
mix-uneven = टीमों के लिए 4, 6, 8 या 10 खिलाड़ी चाहिए, { $count } नहीं।
mix-other = इन नियमों से कार्ड नहीं बँट सकते।
mend-add-bots = { $count } बॉट जोड़ें
mend-no-teams = टीमें बंद करें
mend-hand-size = हर एक को { $count } कार्ड दें
mend-mercy = सीमा बढ़ाकर { $count } करें

pairs-team = टीम { $number }: { $one } और { $other }
pairs-how = जोड़ी बनाने के लिए पहले एक खिलाड़ी के बगल की कड़ी दबाएँ, फिर दूसरे की।
pairs-next = अब जिसे { $name } का पार्टनर बनाना है, उसके बगल की कड़ी दबाएँ।
pairs-pick = { $name } के लिए पार्टनर चुनें
pairs-cancel = { $name } के लिए चुनना रद्द करें
pairs-join = { $one } और { $other } की जोड़ी बनाएँ
pairs-draw = नई रैंडम टीमें
pairs-yours = आपकी जोड़ी { $name } के साथ है
pairs-solo = सामने वाला बॉट आपका पार्टनर है।

guide-tab-different = क्या अलग है
guide-tab-cards = कार्ड
guide-tab-basics = कैसे खेलें
guide-open = नियम देखें
guide-open-changed = नए नियम देखें
guide-points-meaning = राउंड के विजेता को विरोधियों के पास बचे कार्डों के अंक मिलते हैं।
guide-points-number = नंबर जितने अंक
guide-points = { $count } अंक
guide-light-side = हल्का रुख़
guide-dark-side = गहरा रुख़
guide-special-cards = इस टेबल पर ख़ास
guide-usual-cards = हमेशा की तरह
guide-calls-cost = दो कार्ड बचें तो चलने से पहले, या उसके तुरंत बाद UNO! बोलें। किसी ने पहले पकड़ लिया, तो आपको { $count ->
        [one] { $count } कार्ड उठाना होगा
       *[other] { $count } कार्ड उठाने होंगे
    }। ग़लत पकड़ पर आपका बटन 3 सेकंड के लिए लॉक हो जाता है।
guide-calls-free = एक कार्ड बचने पर चाहें तो UNO! बोलें, पर भूलने पर किसी को पकड़ा नहीं जा सकता।
guide-modern-deck = मॉडर्न डेक
guide-modern-text = दो और तरह के वाइल्ड: एक दो खिलाड़ियों के कार्ड बदलता है, दूसरा सबके कार्ड फेंटता है।
guide-mercy-deck = बेरहम डेक
guide-mercy-deck-text = इसके + कार्ड +10 तक जाते हैं। इसके वाइल्ड कभी भी चले जा सकते हैं, और उन पर चैलेंज नहीं हो सकता।
guide-flip-deck = फ़्लिप डेक
guide-stacks-off = + कार्ड का जवाब दूसरे + कार्ड से नहीं दिया जा सकता।
guide-stacks-rising = + कार्ड का जवाब पिछले के बराबर या उससे बड़े किसी भी + कार्ड से दें, तो स्टैक आगे बढ़ता है। जो जवाब न दे, उसे सारे कार्ड लेने पड़ते हैं।
guide-deflect-text = + कार्ड का जवाब मौजूदा रंग के स्किप से दें तो स्टैक आगे बढ़ता है, और उसी रंग के रिवर्स से दें तो वापस जाता है।
guide-multi-play-text = अपनी बारी पर मेल खाते नंबर के साथ उसी नंबर के और कार्ड जोड़ें। रंग आख़िरी कार्ड से तय होता है।
guide-must-play-text = मेल खाता कार्ड हाथ में हो तो उठाना मना है। स्टैक फिर भी लिया जा सकता है।
guide-mercy-text = हाथ में { $count } कार्ड होते ही आप राउंड से आउट हैं। जो आख़िर तक टिके, राउंड उसका, और विजेता को हर आउट हुए विरोधी के 250 अंक और मिलते हैं।
guide-pairs-text = आपके पार्टनर की सीट सामने है। कोई एक जीते तो जीत दोनों की, और स्कोर भी साझा है। आपके कार्डों की मार पार्टनर पर भी पड़ सकती है।
guide-open-text = आपके पार्टनर की सीट सामने है, और दोनों को एक-दूसरे के कार्ड दिखते हैं। कोई एक जीते तो जीत दोनों की, और स्कोर भी साझा है।
guide-finish-text = आपका आख़िरी कार्ड नंबर वाला होना चाहिए।
guide-hand-size-text = सबकी शुरुआत { $count } कार्ड से होती है।
guide-penalty-text = { $count ->
        [one] UNO! बोले बिना पकड़े जाने पर { $count } कार्ड उठाना पड़ता है।
       *[other] UNO! बोले बिना पकड़े जाने पर { $count } कार्ड उठाने पड़ते हैं।
    }
guide-nudges-never = कोई UNO! बोलना भूल जाए, तो कोई इशारा नहीं मिलता।
guide-nudges-always = कोई UNO! बोलना भूल जाए, तो बाक़ी सबको हमेशा इशारा मिलता है।
guide-nudges-chance = कोई UNO! बोलना भूल जाए, तो बाक़ी सबको इशारा मिलने की संभावना { $percent } है।
