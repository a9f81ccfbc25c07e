chat-show = चैट दिखाएँ
chat-show-unread = { $count ->
        [one] चैट दिखाएँ, { $count } बिना पढ़ा मैसेज
       *[other] चैट दिखाएँ, { $count } बिना पढ़े मैसेज
    }
chat-hide = चैट छिपाएँ
chat-show-moves = चालों की सूची दिखाएँ
chat-hide-moves = चालों की सूची छिपाएँ
chat-close = पैनल बंद करें

chat-tab = चैट
chat-tab-moves = चालें
chat-field = चैट
chat-field-hint = मैसेज लिखें
chat-send = भेजें
chat-messages = मैसेज
chat-line = { $name }: { $text }
chat-none-yet = अभी कोई मैसेज नहीं है। इन्हें सिर्फ़ खिलाड़ी पढ़ सकते हैं, और खिलाड़ियों की सूची में किसी को भी म्यूट किया जा सकता है।
chat-length = { $length } / { $limit }
chat-no-moves-yet = अभी कोई चाल नहीं हुई।
chat-earlier-moves = पिछली चालें दिखाएँ
chat-round = राउंड { $number }
chat-switched-on = होस्ट ने चैट चालू कर दी है।
chat-keys = T से चैट और चालों की सूची खुलती है, Enter से मैसेज जाता है और Escape से ये बंद होती हैं।

chat-setting = टेक्स्ट चैट
chat-setting-meaning = खिलाड़ी एक-दूसरे को लिख सकते हैं।

chat-too-long = यह बहुत लंबा है: एक मैसेज में ज़्यादा से ज़्यादा { $limit } अक्षर हो सकते हैं।
chat-too-fast = ज़रा धीरे: { $seconds } सेकंड में { $count } मैसेज ही भेजे जा सकते हैं।
chat-off = होस्ट ने चैट बंद कर दी है।
chat-empty = यह मैसेज खाली है।
chat-no-seat = दर्शक चैट नहीं कर सकते।
chat-not-connected = नहीं भेजा गया: होस्ट से आपका कनेक्शन नहीं है।
chat-older-host = होस्ट के Wildstack वर्शन में चैट नहीं है।
chat-refused = होस्ट ने यह मैसेज नामंज़ूर कर दिया।

chat-phrases = झटपट मैसेज
chat-say = “{ $phrase }” कहें
chat-phrase-good-luck = गुड लक!
chat-phrase-well-played = बढ़िया खेला!
chat-phrase-thanks = शुक्रिया!
chat-phrase-sorry = सॉरी!
chat-phrase-yes = हाँ
chat-phrase-no = नहीं
chat-phrase-one-moment = बस एक मिनट
chat-phrase-your-turn = आपकी बारी है
chat-phrase-one-more = एक गेम और?
chat-phrase-must-go = मुझे जाना है
chat-phrase-unknown = (ऐसा मैसेज जो इस वर्शन में नहीं है)
