review = समीक्षा
review-close = समीक्षा बंद करें
review-previous-player = पिछला खिलाड़ी
review-next-player = अगला खिलाड़ी
review-previous-round = पिछला राउंड
review-next-round = अगला राउंड
review-tab-summary = सारांश
review-tab-choices = फ़ैसले
review-tab-cards = कार्ड
review-starting = फ़ैसले परखे जा रहे हैं…
review-progress = फ़ैसले परखे जा रहे हैं: { $total } में से { $done }…
review-no-cards = इस रीप्ले में { $name } के इस राउंड के कार्ड नहीं हैं, इसलिए परखने को कुछ नहीं है।
review-unknown-rule = इस गेम के एक नियम के लिए Wildstack का नया वर्शन चाहिए, इसलिए इसकी चालें परखी नहीं जा सकतीं।
review-no-choices = इस राउंड में { $name } को कोई फ़ैसला नहीं लेना पड़ा।
review-accuracy = सटीकता
review-mistakes = ग़लतियाँ
review-luck = क़िस्मत
review-skill-raised = सामान्य बॉट के मुक़ाबले इन फ़ैसलों ने जीत की संभावना { $percent }% बढ़ाई।
review-skill-lowered = सामान्य बॉट के मुक़ाबले इन फ़ैसलों ने जीत की संभावना { $percent }% घटाई।
review-skill-even = ये फ़ैसले सामान्य बॉट जितने ही अच्छे थे।
review-luck-good = बँटे और उठाए गए कार्डों और दूसरों के खेल ने संभावना { $percent }% बढ़ाई।
review-luck-bad = बँटे और उठाए गए कार्डों और दूसरों के खेल ने संभावना { $percent }% घटाई।
review-moments = सबसे अहम पल
review-moment = पल { $number }, { $time } पर: { $action }। { $verdict }
review-moment-listed = { $number }. { $action }, { $time } पर। { $verdict }
review-everyone = सबकी सटीकता
review-method-title = हिसाब कैसे लगता है
review-method = अनदेखे कार्ड रैंडम बाँटकर हर चाल को सैकड़ों बार आख़िर तक खेला जाता है। चाल तभी ग़लती मानी जाती है जब वह सबसे अच्छी चाल से, अनुमान के मार्जिन से ज़्यादा पीछे हो। हर फ़ैसले को 100% मिलते हैं, और जीत की हर 1% संभावना गँवाने पर 10 कटते हैं।
review-previous-choice = पिछला फ़ैसला
review-next-choice = अगला फ़ैसला
review-choice = फ़ैसला { $number } / { $total }
review-top-card = ऊपर का कार्ड
review-hand = हाथ में
review-verdict-best = सबसे अच्छी चाल
review-verdict-close = ठीक-ठाक चाल
review-verdict-mistake = ग़लती: −{ $loss }%
review-was-best = कोई और चाल इससे ज़्यादा बार नहीं जीती।
review-was-close = यह सबसे अच्छी चाल से { $loss }% पीछे है, जो { $margin }% के मार्जिन के अंदर है।
review-was-mistake = यह सबसे अच्छी चाल से { $loss }% पीछे है, जो { $margin }% के मार्जिन से ज़्यादा है।
review-chance = { $percent }% ± { $margin }
review-played = चली गई
review-best = बेहतरीन
review-move = { $action }: जीत की संभावना { $chance }
review-move-color = { $card }, { $color } रंग चुनकर
review-move-swap = { $action }, { $name } से कार्ड बदलकर
review-try-again = फिर आज़माएँ
review-try-at-table = इसे फिर आज़माने के लिए पहले टेबल छोड़ें।
review-try-needs-cards = सिर्फ़ वही राउंड फिर आज़माया जा सकता है जिसमें सबके कार्ड दर्ज हों।
review-open-hands = सबके कार्ड दिखाएँ
review-unseen = { $count ->
        [one] { $count } कार्ड अनदेखा है
       *[other] { $count } कार्ड अनदेखे हैं
    }
review-discards = { $count ->
        [one] { $count } कार्ड चला जा चुका है
       *[other] { $count } कार्ड चले जा चुके हैं
    }
review-copies = { $card }: { $count }
chart-turning-point = { $time } पर निर्णायक मोड़: { $event }

review-sat-out = इस राउंड में { $name } को कार्ड नहीं बाँटे गए।
