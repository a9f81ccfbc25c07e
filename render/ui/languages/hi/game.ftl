someone = कोई खिलाड़ी
event-opened = राउंड का पहला कार्ड { $card } है
event-played = { $name } ने { $card } चला
event-played-wild = { $name } ने { $card } चला और { $color } रंग चुना
event-named = { $name } ने { $color } रंग चुना
event-drew = { $count ->
        [one] { $name } ने { $count } कार्ड उठाया
       *[other] { $name } ने { $count } कार्ड उठाए
    }
event-drew-these = { event-drew }: { $cards }
event-took = { $count ->
        [one] { $name } ने { $count } कार्ड लिया
       *[other] { $name } ने { $count } कार्ड लिए
    }
event-took-these = { event-took }: { $cards }
event-kept = { $name } ने कार्ड रख लिया
event-passed = { $name } को उठाने के लिए कोई कार्ड नहीं मिला
event-skipped = { $name } की बारी कटी
event-reversed = दिशा उलट गई
event-reshuffled = चले हुए कार्ड गड्डी में फेंट दिए गए
event-flipped = सारे कार्ड पलट गए, ऊपर का कार्ड { $card } है
event-swapped = { $name } ने { $other } से अपने कार्ड बदले
event-rotated = सबके कार्ड एक सीट आगे गए
event-challenged-bluff = { $name } ने चैलेंज किया: { $other } ने ब्लफ़ किया था
event-challenged-fair = { $name } ने चैलेंज किया, पर { $other } की चाल सही थी
event-called = { $name } ने UNO! बोला
event-hinted = क्या कोई UNO! बोलना भूल गया?
event-caught = { $name } ने { $other } को पकड़ा
event-timed-out = { $name } का समय ख़त्म हुआ
event-went-away = { $name } अभी टेबल से दूर
event-came-back = { $name } की वापसी हुई
event-left = { $name } ने गेम छोड़ दिया
event-won = { $points } अंक के साथ { $name } की जीत
event-abandoned = गेम रद्द हुआ और गिना नहीं जाएगा
event-turn-passes = बारी आगे बढ़ी

callout-uno = UNO!
callout-skipped = बारी कटी
callout-timed-out = समय ख़त्म
callout-caught = पकड़ा!
callout-bluff = ब्लफ़!
callout-fair-play = सही चाल
callout-winner = विजेता!
callout-abandoned = गेम रद्द
callout-reverse = रिवर्स
callout-reshuffle = गड्डी फेंटी
callout-flip = फ़्लिप!
callout-swap = अदला-बदली!
callout-hint = श्श… कोई कुछ भूला क्या?

emotes = इमोट
emote-hello = नमस्ते!
emote-nice = वाह!
emote-ouch = उफ़!
emote-hmm = हम्म…
emote-good-game = बढ़िया गेम
emote-say = “{ $emote }” कहें
emote-said = { $name } ने कहा: { $emote }

your-turn = आपकी बारी
prompt-stand-in = आपकी जगह बॉट खेल रहा है
prompt-out = आप इस गेम से बाहर हैं, अगले में शामिल हैं
prompt-their-turn = { $name } की बारी
prompt-jump-in = { $name } की बारी · चाहें तो जंप-इन करें
prompt-stack = + कार्ड स्टैक करें, या
prompt-bluff = क्या यह ब्लफ़ था?
prompt-drawn = इसे चलें, या
prompt-drawn-forced = उठाया हुआ कार्ड चलें
prompt-play = आपकी बारी: कार्ड चलें, या
prompt-nothing-fits = आपकी बारी: कोई मेल नहीं
prompt-play-under-heading = कार्ड चलें, या
prompt-nothing-fits-under-heading = कोई मेल नहीं
prompt-color = रंग चुनें
prompt-swap = किससे कार्ड बदलें?

action-back = मैं हाज़िर
action-draw = उठाएँ
action-keep = रखें
action-take = लें
action-take-count = { $count } लें
action-challenge = चैलेंज
action-uno = UNO!
action-catch = पकड़ा!
action-play = { $card } चलें
action-choose = { $color } चुनें
action-swap = { $name } से बदलें

your-hand = आपके कार्ड: { $cards }
piles = ऊपर का कार्ड { $card } है, रंग { $color } है। गड्डी में { $count } कार्ड बाक़ी।
piles-without-color = ऊपर का कार्ड { $card } है। गड्डी में { $count } कार्ड बाक़ी।
seat-called = UNO! बोल दिया
seat-on-turn = इनकी बारी
voice-muted = { $name } की आवाज़ म्यूट है
voice-speaking = { $name } की आवाज़ आ रही है
voice-open = { $name } का माइक चालू है

seat-holds = हाथ में { $points }
seat-stand-in = बॉट खेल रहा
seat-skip-in = { $time } में स्किप
seat-away = दूर
seat-away-for = दूर { $time }
seat-offline = ऑफ़लाइन
seat-auto-uno = ऑटो UNO!
seat-left = गेम छोड़ा
seat-count-called = { $count } UNO!

hint-play-plain = रंग या निशान मिलाएँ। मेल खाने वाले हर कार्ड का एक बटन है।
hint-play-touch = रंग या निशान मिलाएँ। उभरे हुए कार्ड पर दो बार टैप करें, या उसे ऊपर खींचें।
hint-play = रंग या निशान मिलाएँ। उभरे हुए कार्ड मेल खाते हैं।
hint-uno = दो कार्ड बचें तो चलने से पहले UNO! दबाएँ, वरना कोई आपको पकड़ सकता है।
hint-stack = अपने + कार्ड से स्टैक आगे बढ़ाएँ, या उसे ले लें।
hint-challenge = लगे कि उनके पास पिछला रंग था, तो चैलेंज करें। नहीं था, तो आपको 2 कार्ड और उठाने होंगे।
hint-catch = किसी के पास UNO! बोले बिना एक कार्ड रह जाए, तो झट से “पकड़ा!” दबाएँ।
hint-dismiss = सुझाव हटाएँ

bar-solo = सोलो
bar-awaits-seat = सीट का इंतज़ार
bar-watching = दर्शक
bar-score = { $points } / { $goal } अंक
bar-round = राउंड { $number }
bar-closed = बंद
bar-host-lost = होस्ट का इंतज़ार
bar-practice = अभ्यास
bar-relaxed = आराम से
bar-seeded = तय सीड
bar-spectators = { $count } दर्शक
bar-damaged = ख़राब

camera = कैमरा
camera-director = खेल के साथ-साथ
camera-orbit = खुद घुमाएँ
camera-top = ऊपर से

results = नतीजे
results-none = कोई नतीजा नहीं
results-abandoned = गेम रद्द हुआ और गिना नहीं जाएगा।
results-you-win = आपकी जीत!
results-they-win = { $name } की जीत!
results-you-win-round = आपने राउंड जीता
results-they-win-round = { $name } ने राउंड जीता
results-you-win-match = आपने मैच जीता!
results-they-win-match = { $name } ने मैच जीता!
results-you-win-try = इस कोशिश में आपकी जीत
results-they-win-try = इस कोशिश में { $name } की जीत
results-practice = यह रीप्ले से आगे खेला गया था, इसलिए गिना नहीं जाएगा।
results-points = { $points } अंक
results-points-to-goal = { $points } अंक · लक्ष्य { $goal }
results-points-in-all = कुल { $points } अंक
results-out = ख़त्म
results-takes = { $points } लिए
results-gives = { $points } दिए
results-wins = { $count } जीत
results-is-ready = तैयार
results-cards-played = खेले गए कार्ड
results-time-and-catches = { $time } में, { $catches ->
        [0] कोई पकड़ नहीं
       *[other] { $catches } पकड़
    }
results-biggest-stack = सबसे बड़ा स्टैक
results-stack-on = { $name } पर
results-facts = { $time } में { $cards } कार्ड और { $catches ->
        [0] कोई पकड़ नहीं
       *[other] { $catches } पकड़
    }।
results-facts-with-stack = { results-facts } सबसे बड़ा स्टैक +{ $size } का था, जो { $name } पर पड़ा।
results-watch-replay = रीप्ले देखें
results-lobby = लॉबी
results-play-again = फिर खेलें
results-next-round = अगला राउंड
results-ready = तैयार
results-readiness = { $all } में से { $ready } तैयार
results-table-closed = होस्ट ने टेबल बंद कर दी है।
results-await-game = होस्ट के अगला गेम शुरू करने का इंतज़ार है।
results-await-game-with = होस्ट के अगला गेम शुरू करने का इंतज़ार है: { $all } में से { $ready } तैयार।
results-await-round = अगले राउंड का इंतज़ार है।
results-await-round-with = अगले राउंड का इंतज़ार है: { $all } में से { $ready } तैयार।

news-match-won = { $name } ने { $points } अंक के साथ मैच जीता
news-missed-win = पिछला गेम { $name } ने जीता; वह आपके रीप्ले में है
news-missed-abandoned = पिछला गेम रद्द हो गया; वह आपके रीप्ले में है
news-joined = { $name } ने टेबल पर जगह ली
news-departed = { $name } अब टेबल पर नहीं
news-new-host = अब होस्ट की ज़िम्मेदारी और सारे कार्ड { $name } के पास हैं
news-resumed = गेम जारी है
news-delay = होस्ट ने दर्शकों को गेम से { $seconds } सेकंड पीछे रखा है
news-live = आपको गेम लाइव दिख रहा है
news-invite-replaced = पुराने न्योते से अब कोई नया नहीं आ सकता
copied-invite = न्योते का लिंक कॉपी हुआ
copied-watch-link = दर्शक लिंक कॉपी हुआ
copied-diagnostics = डायग्नोस्टिक्स कॉपी हुए
copied-link = लिंक कॉपी हुआ
copied-details = ब्योरा कॉपी हुआ
