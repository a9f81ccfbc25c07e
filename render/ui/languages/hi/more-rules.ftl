event-discarded = { $count ->
        [one] { $name } ने { $count } और कार्ड निकाला: { $cards }
       *[other] { $name } ने { $count } और कार्ड निकाले: { $cards }
    }
event-redealt = सबके कार्ड एक साथ फेंटकर फिर से बाँटे गए
event-turned-up = { $count ->
        [one] { $name } ने सबको दिखाकर { $count } कार्ड उठाया: { $cards }
       *[other] { $name } ने सबको दिखाकर { $count } कार्ड उठाए: { $cards }
    }
event-went-out = कार्ड सीमा पूरी होने से { $name } आउट, क़ीमत { $points } अंक
upshot-several = { $count ->
        [one] { $name } ने { $count } कार्ड चला, और रंग { $color } है
       *[other] { $name } ने एक साथ { $count } कार्ड चले, और रंग { $color } है
    }
upshot-deflected = { $name } ने { $count } कार्ड का स्टैक { $other } पर टाल दिया
upshot-roulette = { $name } को एक रंग चुनकर, वह रंग आने तक कार्ड उठाने होंगे
upshot-team-won = जीत { $name } और { $other } की टीम की हुई
news-team-won-match = { $name } और { $other } ने { $points } अंक के साथ मैच जीता
replay-team-won = { $name } और { $other } की जीत

callout-out = आउट!
callout-deflected = टाल दिया!
callout-roulette = रूलेट!
callout-discard-all = डिस्कार्ड ऑल!
callout-shuffle = शफ़ल!

refusal-seat-out = वह खिलाड़ी इस राउंड से आउट है
refusal-must-play = इस टेबल पर कोई कार्ड मेल खाए तो चलना ज़रूरी है
refusal-finish-on-number = इस टेबल पर आख़िरी कार्ड नंबर वाला ही हो सकता है
refusal-one-at-a-time = इस टेबल पर एक बार में एक ही कार्ड चलता है
refusal-one-card-now = कई कार्ड सिर्फ़ अपनी बारी पर, उठाने से पहले चले जा सकते हैं
refusal-one-number = सिर्फ़ एक ही नंबर के कार्ड साथ चले जा सकते हैं

prompt-stack-rising = +{ $count } या बड़ा स्टैक करें, या
prompt-stack-rising-or-deflect = +{ $count } या बड़ा स्टैक करें, टालें, या
prompt-stack-or-deflect = + कार्ड स्टैक करें, टालें, या
prompt-deflect = स्किप या रिवर्स से टालें, या
prompt-must-play = आपकी बारी: कार्ड चलें
prompt-finish-on-number = आख़िरी कार्ड नंबर वाला चाहिए

action-add = { $card } जोड़ें
action-put-back = { $card } वापस रखें
action-play-these = { $cards } चलें
action-play-count = { $count } कार्ड चलें
several-picked = चुने गए कार्ड, इस क्रम में: { $cards }

several-add-more = इसी नंबर के और कार्ड जोड़ें, या चलें। रंग आख़िरी कार्ड से तय होगा: { $color }।
several-complete = रंग आख़िरी कार्ड से तय होगा: { $color }। कार्ड वापस रखना हो, तो उसे फिर चुनें।
roulette-victim = रूलेट! एक रंग चुनें। वह रंग आने तक आपको कार्ड उठाने होंगे।
mercy-near = { $count ->
        [one] { $held }/{ $limit } कार्ड: { $count } और आया, तो आप राउंड से आउट।
       *[other] { $held }/{ $limit } कार्ड: { $count } और आए, तो आप राउंड से आउट।
    }
mercy-stack = { $held }/{ $limit } कार्ड: यह स्टैक लिया, तो आप राउंड से आउट।
hint-deflect = इस रंग का स्किप स्टैक को आगे बढ़ाता है, और रिवर्स उसे वापस भेजता है।
hint-early-uno = चाल के बाद एक कार्ड बचना हो, तो पहले UNO! दबाएँ। वह चाल के साथ ही बोला जाएगा।
hint-partner = आपकी जोड़ी { $name } के साथ है। कोई एक जीते तो जीत दोनों की।

mercy-you-are-out = आप इस राउंड से आउट हैं
mercy-you-are-out-why = आपकी { $limit } कार्ड की सीमा पूरी हो गई। चाहें तो बाक़ी राउंड देखें।

seat-out = आउट
seat-limit = सीमा { $limit }
seat-partner = पार्टनर
bar-partner = { $name } के साथ

seat-near-limit = { $limit } की सीमा के क़रीब
seat-team = टीम { $number }, { $name } के साथ
seat-team-with-you = टीम { $number }, आपके साथ
partner-hand = आपके पार्टनर { $name } के कार्ड: { $cards }

partner-holds = { $name } के कार्ड

results-your-team-wins = आपकी और { $name } की जीत!
results-their-team-wins = { $name } और { $other } की जीत!
results-your-team-wins-round = आपने और { $name } ने राउंड जीता
results-their-team-wins-round = { $name } और { $other } ने राउंड जीता
results-your-team-wins-match = आपने और { $name } ने मैच जीता!
results-their-team-wins-match = { $name } और { $other } ने मैच जीता!
results-team = टीम { $number }: { $points } अंक
results-at-the-limit = सीमा पूरी
results-mercy = { $limit } कार्ड होने पर खिलाड़ी आउट है, और जीतने वाले विरोधी को { $points ->
        [one] उसका { $points } अंक मिलता है
       *[other] उसके { $points } अंक मिलते हैं
    }।
results-last-in = राउंड में कोई विरोधी नहीं बचा।
