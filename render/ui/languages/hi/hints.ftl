why-not-match = { $card } मेल नहीं खाता, ऊपर { $top } है। आपको { $color } रंग, वही नंबर या निशान, या वाइल्ड चाहिए।
why-not-named-color = { $card } मेल नहीं खाता। चुना गया रंग { $color } है।
why-not-bluff = { $card } तभी चल सकता है जब आपके पास कोई { $color } कार्ड न हो।
why-not-drawn = उठाने के बाद सिर्फ़ उठाया हुआ कार्ड ही चला जा सकता है।
why-not-jump-in = अभी आपकी बारी नहीं है। जंप-इन सिर्फ़ ऊपर के कार्ड जैसे हूबहू कार्ड से, दो बारियों के बीच हो सकता है।
why-not-unanswerable = ऊपर { $top } है, और इसका कोई जवाब नहीं है।
why-not-no-stacking = इस टेबल पर + कार्ड का जवाब नहीं दिया जा सकता।
why-not-only-deflect = इस टेबल पर + कार्ड का जवाब सिर्फ़ { $color } स्किप या रिवर्स है।
why-not-rising = इस टेबल पर जवाब +{ $count } या उससे बड़ा होना चाहिए।
why-not-mixed = इस टेबल पर इसका जवाब सिर्फ़ +{ $count } या वाइल्ड + कार्ड है।
why-not-same = इस टेबल पर इसका जवाब सिर्फ़ एक और +{ $count } है।
why-not-same-wild = इस टेबल पर { $top } का जवाब सिर्फ़ वैसा ही कार्ड है।
why-not-or-deflect = { $rule } { $color } स्किप या रिवर्स इसे टाल देता है।

coach-ask = सुझाव
coach-hint = { $what } { $why }
coach-play = { $card } चलें।
coach-play-wild = { $card } चलें और { $color } रंग चुनें।
coach-play-swap = { $card } चलें और { $name } से कार्ड बदलें।
coach-play-wild-swap = { $card } चलें, { $color } रंग चुनें और { $name } से कार्ड बदलें।
coach-choose = { $color } रंग चुनें।
coach-draw = एक कार्ड उठाएँ।
coach-keep = कार्ड रख लें।
coach-take = कार्ड ले लें।
coach-why-only = आपके पास यही एक चाल है।
coach-why-wins = इससे राउंड में आपकी जीत होगी।
coach-why-puts-out = जवाब न हुआ, तो { $name } आउट।
coach-why-passes-stack = इससे { $count } कार्ड का स्टैक आगे बढ़ जाएगा।
coach-why-swaps-down = { $count ->
        [one] { $name } के पास सिर्फ़ { $count } कार्ड है।
       *[other] { $name } के पास सिर्फ़ { $count } कार्ड हैं।
    }
coach-why-holds-up = { $count ->
        [one] इससे { $name } की राह रुकेगी, जिनके पास सिर्फ़ { $count } कार्ड है।
       *[other] इससे { $name } की राह रुकेगी, जिनके पास सिर्फ़ { $count } कार्ड हैं।
    }
coach-why-sheds = { $count ->
        [one] एक ही बार में आपका { $count } कार्ड निकल जाएगा।
       *[other] एक ही बार में आपके { $count } कार्ड निकल जाएँगे।
    }
coach-why-next-lacks = अगली बारी { $name } की है। रंग { $color } था तब उन्होंने कार्ड उठाया था, तो शायद यह रंग उनके पास नहीं है।
coach-why-partner = आपके पार्टनर { $name } के पास आगे चलने के लिए { $color } रंग है।
coach-why-most-held = इससे रंग { $color } रहेगा, जिसके आपके पास सबसे ज़्यादा कार्ड बचेंगे: { $count }।
coach-why-saves-wild = इससे आपका वाइल्ड उस वक़्त के लिए बचेगा जब और कुछ मेल न खाए।
coach-why-last-of-color = यह आपका इकलौता { $color } कार्ड है, और शायद जल्दी फिर मेल न खाए।
coach-why-scarce = दूसरों के लिए जिस रंग के सबसे कम कार्ड बचे हैं, वह { $color } है।
coach-why-holds-back = जो कार्ड अभी चल सकता है, वह बाद में ज़्यादा काम आएगा।
coach-why-odds = यहाँ से आगे खेलकर देखे गए गेम में यह चाल सबसे ज़्यादा जीती: { $chance }।

coach-challenge = चैलेंज करें।
coach-why-may-bluff = { $count ->
        [one] { $name } के पास { $count } कार्ड बचा था, और बहुत मुमकिन है कि उनके पास { $color } रंग रहा हो।
       *[other] { $name } के पास { $count } कार्ड बचे थे, और बहुत मुमकिन है कि उनके पास { $color } रंग रहा हो।
    }
