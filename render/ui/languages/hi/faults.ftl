one-then-another = { $first }; { $second }
one-and-another = { $first }। { $second }
place-browser = ब्राउज़र स्टोरेज
place-in-browser = ब्राउज़र स्टोरेज की फ़ाइल { $file }

refusal-round-over = राउंड ख़त्म हो चुका है
refusal-no-such-seat = ऐसी कोई सीट नहीं है
refusal-seat-left = उस खिलाड़ी ने गेम छोड़ दिया है
refusal-seat-away = वह खिलाड़ी अभी दूर है
refusal-seat-here = वह खिलाड़ी पहले से यहाँ है
refusal-not-your-turn = अभी आपकी बारी नहीं है
refusal-play-or-draw = कार्ड चलें या एक उठाएँ
refusal-play-or-keep = उठाया हुआ कार्ड चलें, या उसे रख लें
refusal-answer-or-take = मेल खाते + कार्ड से स्टैक का जवाब दें, या उसे ले लें
refusal-name-color = पहले रंग चुनें
refusal-play-drawn = इस टेबल पर उठाया हुआ कार्ड मेल खाए तो उसे चलना ज़रूरी है
refusal-not-held = वह कार्ड आपके पास नहीं है
refusal-no-match = वह कार्ड न रंग से मेल खाता है, न ऊपर के कार्ड से
refusal-holds-color = मौजूदा रंग हाथ में हो तो वाइल्ड + कार्ड नहीं चल सकता
refusal-needs-color = खेल के चार रंगों में से एक चुनें
refusal-needs-swap = कार्ड बदलने के लिए कोई दूसरा खिलाड़ी चुनें
refusal-no-challenge = चैलेंज करने के लिए कुछ नहीं है
refusal-too-many-to-call = UNO! तब बोलें जब आपके पास एक या दो कार्ड हों
refusal-already-called = आपने पहले ही UNO! बोल दिया है
refusal-nobody-to-catch = पकड़ने के लिए कोई नहीं है
refusal-catch-locked = ग़लत पकड़ के बाद 3 सेकंड रुकना होता है

refusal-too-late = देर हो गई: गेम आगे बढ़ चुका है
refusal-no-seat = अभी किसी गेम में आपकी सीट नहीं है
refusal-spectating = दर्शक चाल नहीं चल सकते
refusal-emote-too-soon = अगले इमोट से पहले थोड़ा रुकें
refusal-no-hand-over = टेबल अभी सौंपी नहीं जा सकती
refusal-successor-offline = टेबल सिर्फ़ किसी जुड़े हुए मेहमान को सौंपी जा सकती है
refusal-successor-silent = उस मेहमान ने जवाब नहीं दिया, इसलिए होस्ट अब भी आप हैं
refusal-successor-unable = इस टेबल का सर्वर आपके साथ ही चला जाएगा, और दूसरा सर्वर सिर्फ़ डेस्कटॉप ऐप दे सकता है
refusal-host-only = यह अधिकार सिर्फ़ होस्ट को है
refusal-not-connected = होस्ट से आपका कनेक्शन नहीं है
refusal-dropped = कनेक्शन टूट गया; फिर कोशिश करें
refusal-newer = होस्ट ने ऐसी वजह से मना किया है जो इस वर्शन को पता नहीं

denial-full = टेबल भर चुकी है
denial-started = गेम शुरू हो चुका है
denial-locked = होस्ट ने टेबल लॉक कर दी है
denial-removed = होस्ट ने आपको टेबल से हटा दिया है
denial-replaced = आपकी सीट पर अब किसी दूसरी विंडो या डिवाइस से खेला जा रहा है
denial-closed = होस्ट ने टेबल बंद कर दी है
denial-no-spectators = होस्ट ने दर्शकों का आना बंद कर दिया है
denial-too-many-spectators = टेबल भर चुकी है: और दर्शकों के लिए जगह नहीं है
denial-watch-only = दर्शक लिंक से सीट नहीं मिलती
denial-malformed = होस्ट को इस प्रोग्राम से गड़बड़ मैसेज मिला
denial-flooding = इस प्रोग्राम ने होस्ट को बहुत ज़्यादा मैसेज भेजे
denial-turned-away = होस्ट ने आपको अंदर नहीं आने दिया
denial-old-invite = यह न्योता बदल दिया गया है
denial-handed-over = टेबल किसी और को सौंप दी गई है
denial-newer = होस्ट ने आपको ऐसी वजह से लौटाया है जो इस वर्शन को पता नहीं
ending-left = आपने टेबल छोड़ दी है
ending-update = Wildstack अपडेट करें: होस्ट का प्रोटोकॉल { $theirs } है और इस प्रोग्राम का { $ours }
ending-update-host = होस्ट का Wildstack अपडेट कराएँ: होस्ट का प्रोटोकॉल { $theirs } है और इस प्रोग्राम का { $ours }
ending-garbled = होस्ट ने गड़बड़ मैसेज भेजा
ending-unknown-rule = Wildstack अपडेट करें: इस टेबल पर ऐसा नियम है जो इस वर्शन में नहीं है ({ $rule })
ending-damaged-seat = { $denial }, और वहाँ आपकी सीट वापस नहीं मिल सकती, क्योंकि { $place } में ख़राबी है
ending-probed = टेबल ने जाँच का जवाब दे दिया है

connect-server = { $server } पर सर्वर से संपर्क नहीं हो रहा ({ $cause })
connect-no-room = इस कोड की कोई टेबल नहीं है
connect-no-watch = इस दर्शक लिंक की टेबल खुली नहीं है
connect-not-nearby = इस नेटवर्क पर इस कोड की कोई टेबल जवाब नहीं दे रही
connect-no-route = टेबल मिल गई, पर उसके होस्ट तक रास्ता नहीं मिला
connect-no-fallback = टेबल मिल गई, पर उसके होस्ट तक रास्ता नहीं मिला, और उसके सर्वर के पास वैकल्पिक रास्ता नहीं है
connect-no-tunnel = यहाँ WebRTC बंद है या मौजूद नहीं है, और सर्वर के पास वैकल्पिक रास्ता नहीं है
connect-fallback-full = गेम को सर्वर से होकर जाना पड़ेगा, पर उस पर और जगह नहीं है
connect-host-asleep = टेबल मौजूद है, पर उसके होस्ट से जवाब नहीं आ रहा
connect-no-answer = होस्ट से जवाब नहीं आ रहा
connect-other-table = यह कोड अब किसी और टेबल का है

net-silent = सर्वर जवाब नहीं दे रहा
net-failed = कनेक्शन नहीं हो सका
net-closed = सर्वर ने कनेक्शन बंद कर दिया
net-too-large = जवाब बहुत बड़ा है
net-status = सर्वर का जवाब { $status } है
net-bad-config = सर्वर की config.json ग़लत है: { $cause }
io-nothing-listens = वहाँ कनेक्शन लेने वाला कोई प्रोग्राम नहीं है
io-no-space = जगह नहीं बची है
io-browser-forbids = ब्राउज़र इसकी अनुमति नहीं देता
listen-failed = { $address } पर कनेक्शन नहीं लिए जा सकते: { $cause }
listen-port-in-use = पोर्ट पहले से इस्तेमाल में है
listen-no-address = इस मशीन का ऐसा कोई पता नहीं है

code-lookalike = टेबल कोड में I, O, 0 या 1 कभी नहीं होता, और इसमें { $letter } है
code-foreign = टेबल कोड में सिर्फ़ अंग्रेज़ी अक्षर और अंक होते हैं, और इसमें { $letter } है
code-length = टेबल कोड में 4 अक्षर होते हैं, और इसमें { $count }
address-no-table = इस लिंक में कोई टेबल नहीं है: न्योते में ?room=CODE होता है
address-watch-id = यह दर्शक लिंक अधूरा है
address-server = सर्वर का पता ws://HOST:PORT/peerjs जैसा होता है, और { $text } वैसा नहीं है
address-site = वेब क्लाइंट का पता https://HOST/PATH/ जैसा होता है, और { $text } वैसा नहीं है
address-ice = stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT या कोई क्रेडेंशियल URL लिखें
wrong-relay = सेटिंग में दिया गया रिले ग़लत है: { $cause }
wrong-stun = सेटिंग में दिया गया STUN सर्वर ग़लत है: { $cause }
wrong-server = सेटिंग में दिया गया सिग्नलिंग सर्वर ग़लत है: { $cause }
wrong-web-client = सेटिंग में दिया गया वेब क्लाइंट ग़लत है: { $cause }

address-transport = transport का मान auto, webrtc या websocket होता है, { $text } नहीं
address-number = पते में { $parameter }={ $text } सही संख्या नहीं है
address-bots = solo= में 1 से 9 बॉट हो सकते हैं
address-preset = rules का मान { $presets } में से एक होना चाहिए, { $text } नहीं
address-quality = { $text } कोई क्वालिटी नहीं है; विकल्प हैं auto, low, medium और high
address-language = { $text } नाम की कोई भाषा नहीं है; विकल्प हैं { $tags }
language-not-loaded = { $language } भाषा लोड नहीं हो सकी; अपना कनेक्शन जाँचें और उसे फिर चुनें
browser-no-download = ब्राउज़र फ़ाइल डाउनलोड नहीं कर रहा
browser-no-window = ब्राउज़र दूसरी विंडो नहीं खोल रहा

store-read = { $place } को पढ़ा नहीं जा सका: { $cause }
store-write = { $place } में लिखा नहीं जा सका: { $cause }
store-delete = { $place } को मिटाया नहीं जा सका: { $cause }
store-write-replays = { $place } में रीप्ले नहीं लिखे जा सके: { $cause }
store-save-table = { $place } में टेबल सेव नहीं हो सकी: { $cause }
store-newer = सेव की हुई टेबल Wildstack के नए वर्शन की है
store-damaged = सेव की हुई टेबल ख़राब है ({ $place })
store-no-table = { $place } में जारी रखने के लिए कोई टेबल नहीं है
store-in-use = वह टेबल पहले से किसी दूसरे चालू Wildstack में होस्ट हो रही है
store-not-saved = { $what ->
        [game] इस गेम
        [seat] आपकी सीट
        [replay] रीप्ले
        [game-seat] इस गेम और आपकी सीट
        [game-replay] इस गेम और रीप्ले
        [seat-replay] आपकी सीट और रीप्ले
       *[game-seat-replay] इस गेम, आपकी सीट और रीप्ले
    } को { $place } में सेव नहीं किया जा सका: { $cause }
store-play-goes-on = खेल जारी है
store-keep-open = खेल जारी है, पर यह विंडो खुली रखें
prefs-kept = फ़ाइल जैसी है वैसी रहेगी, और उसके ठीक होने तक डिफ़ॉल्ट सेटिंग चलेंगी
prefs-unsaved = यह बदलाव सेव नहीं हुआ: { $cause }
prefs-ignored = { $place } में “{ $field }” को अनदेखा किया गया: { $cause }
prefs-range = { $place } में “{ $field }” का मान { $least } से { $most } तक होना चाहिए

file-unopened = { $place } को खोला नहीं जा सका: { $cause }
file-unopened-link = इस लिंक का रीप्ले नहीं खुल सका: { $cause }
file-unplayable = इस रीप्ले के कार्ड इसके डेक से मेल नहीं खाते, इसलिए इसे आगे नहीं खेला जा सकता
file-wrong-kind = यह Wildstack का रीप्ले नहीं है
file-newer = फ़ाइल Wildstack के नए वर्शन की है (फ़ॉर्मैट { $format })
file-too-large = फ़ाइल बहुत बड़ी है: सीमा 8 MiB है, और खुलने के बाद इवेंट के लिए 4 MiB
file-damaged = फ़ाइल ख़राब है: { $cause }
file-cut-off = रिकॉर्डिंग बीच में कट गई है
file-corrupt = इसका एक हिस्सा जाँच में सही नहीं निकला
file-inconsistent = इवेंट आपस में मेल नहीं खाते: { $detail }
file-incomplete-link = लिंक अधूरा है
file-missing = ऐसी कोई फ़ाइल नहीं है
file-browser-refuses = ब्राउज़र इसे पढ़ नहीं सकता
archive-not-zip = यह ज़िप आर्काइव नहीं है
archive-damaged = आर्काइव ख़राब या अधूरा है
archive-too-large = आर्काइव बहुत बड़ा है: पैक हो या खुला, सीमा 64 MiB है
archive-encrypted = आर्काइव पर पासवर्ड लगा है
archive-no-replays = आर्काइव में Wildstack का कोई रीप्ले (.wsr फ़ाइल) नहीं है
archive-damaged-entry = आर्काइव उस जगह ख़राब है
archive-compression = इसके कंप्रेशन का तरीक़ा अनजान है

advice-update = कृपया अपडेट करें
advice-update-wildstack = कृपया Wildstack अपडेट करें
advice-update-for = कृपया अपडेट करें ({ $place })
advice-reload = ब्राउज़र में हों तो पेज रीलोड करें
advice-new-invite = होस्ट से नया न्योता माँगें
advice-spectator-relay = होस्ट से रिले का लिंक माँगें, जो `wildstack relay` से खुलता है
advice-remove-seat = होस्ट से वह सीट हटाने को कहें
advice-check-link = लिंक जाँचें, और यह भी कि होस्ट का गेम अब भी चल रहा है
advice-check-code = होस्ट से कोड पक्का कर लें
advice-new-link = होस्ट से नया लिंक माँगें
advice-whole-link = होस्ट का पूरा लिंक इस्तेमाल करें, या इंटरनेट पर खेलना चुनें
advice-no-route = होस्ट वाला Wi-Fi या मोबाइल डेटा आज़माएँ, या होस्ट से TURN रिले सेट करने को कहें
advice-no-fallback = होस्ट वाला Wi-Fi या मोबाइल डेटा आज़माएँ, या होस्ट से TURN रिले सेट करने या `wildstack serve` के ज़रिए जुड़ने को कहें
advice-no-tunnel = WebRTC चालू करें या दूसरा ब्राउज़र लें, या होस्ट से `wildstack serve` के ज़रिए जुड़ने को कहें
advice-fallback-full = होस्ट वाला Wi-Fi या मोबाइल डेटा आज़माएँ, या बाद में फिर कोशिश करें
advice-host-asleep = टेबल फ़ोन से होस्ट हो रही हो, तो उनसे गेम के टैब पर लौटने को कहें
advice-free-port = उसे इस्तेमाल कर रहा प्रोग्राम बंद करें, या --listen से दूसरा पोर्ट चुनें
advice-copy-all = उसे पूरा कॉपी करें
advice-check-it = होस्ट से इसे पक्का कर लें
advice-zip = .wsr फ़ाइलों को ज़िप आर्काइव में डालें
advice-copy-again = इसे फिर से कॉपी करें
advice-split = इसे हिस्सों में बाँटें
advice-no-password = रीप्ले बिना पासवर्ड के ज़िप करें
advice-deflate = इसे आम तरीक़े, Deflate, से फिर ज़िप करें

notice-server-lost = { $server } पर सर्वर से संपर्क नहीं हो रहा; गेम जारी है, पर सर्वर के लौटने तक कोई जुड़ नहीं सकता
notice-code-taken = कोड { $code } सर्वर पर अब भी इस्तेमाल में है; उसके खाली होने का इंतज़ार है
notice-damaged-seat = { $place } में ख़राबी है, इसलिए वहाँ सेव की हुई सीट खो गई
notice-save-damaged = सेव की हुई टेबल ख़राब है: { $outcome }
notice-save-unwritten = सेव की हुई टेबल पुरानी है, क्योंकि उसे लिखा नहीं जा सका था: { $outcome }
notice-from-lobby = खेल लॉबी से आगे चलेगा, और उसके बाद की चालें खो गई हैं
notice-from-move = खेल गेम { $game } के राउंड { $round } की चाल { $moves } से आगे चलेगा, और उसके बाद की चालें खो गई हैं
notice-behind-games = सेव की हुई टेबल पुरानी थी: { $name } ने गेम { $game } तक खेला था, और जो गेम उसमें नहीं थे वे खो गए; उनके रीप्ले खिलाड़ियों के पास रहेंगे
notice-behind-moves = सेव की हुई टेबल पुरानी थी: { $name } ने इस गेम को चाल { $moves } तक देखा था, और जो चालें उसमें नहीं थीं वे खो गईं; उनके रीप्ले खिलाड़ियों के पास रहेंगे
notice-host-lost-moves = होस्ट के पास से इस गेम की कुछ चालें खो गईं और गेम पीछे लौट गया; वे आपके रीप्ले { $replay } में मौजूद हैं
notice-still-listen = आपको दूसरों की आवाज़ फिर भी सुनाई देगी
notice-no-voice-route = { $name } तक आवाज़ का रास्ता नहीं मिल रहा; कोशिश जारी है, और TURN रिले से मदद मिलेगी

sound-forbidden = सिस्टम { $device ->
        [speakers] स्पीकर
       *[microphone] माइक
    } इस्तेमाल नहीं करने दे रहा, इसलिए प्राइवेसी सेटिंग में अनुमति दें
sound-busy = कोई दूसरा प्रोग्राम { $device ->
        [speakers] स्पीकर
       *[microphone] माइक
    } इस्तेमाल कर रहा है
sound-missing = कोई चालू { $device ->
        [speakers] स्पीकर
       *[microphone] माइक
    } नहीं मिला, इसलिए सिस्टम की साउंड सेटिंग जाँचें
sound-site-forbidden = ब्राउज़र को माइक नहीं मिला, इसलिए इस साइट की अनुमतियों में उसे चालू करें
sound-no-microphone = कोई माइक नहीं मिला, इसलिए माइक लगाकर फिर दबाएँ
sound-unreadable = माइक नहीं खुल रहा, शायद कोई दूसरा प्रोग्राम उसे इस्तेमाल कर रहा है
sound-needs-https = ब्राउज़र सिर्फ़ HTTPS वाले पेज को माइक देता है
sound-unplugged = माइक का कनेक्शन हट गया
sound-needs-gesture = दूसरों को सुनने के लिए कहीं भी टैप करें

fair-verified = बँटाई जाँच में सही निकली
fair-seeded = तय सीड: यह बँटाई होस्ट ने चुनी
fair-unchecked = बँटाई जाँची नहीं गई: फेंटने में इस प्रोग्राम का हिस्सा नहीं था
fair-doubted = चेतावनी: { $cause }
doubt-log-differs = होस्ट का लॉग उससे अलग है जो आपने देखा
doubt-no-shares = होस्ट ने खिलाड़ियों के हिस्सों के बिना कार्ड बाँटे
doubt-share-left-out = आपका हिस्सा बँटाई के लिए देर से पहुँचा, या छोड़ दिया गया
doubt-unknown-share = बँटाई में ऐसा कोई हिस्सा नहीं था जिसे यह प्रोग्राम जानता हो, इसलिए हो सकता है कि उसे होस्ट ने चुना हो
doubt-commitment-changed = होस्ट ने आपका हिस्सा देखने के बाद अपना कमिटमेंट बदल दिया
doubt-shares-dropped = { $names } का हिस्सा हटा दिया गया, जिससे थोड़ी हेरफेर मुमकिन है
doubt-two-names = { $first } और { $second }
doubt-shuffled-twice = होस्ट ने दो बार फेंटा, जिससे थोड़ी हेरफेर मुमकिन है
foul-unrevealed = हिस्से कभी उजागर नहीं किए गए
foul-hosts-share = होस्ट का हिस्सा, नियम या सीटें होस्ट के कमिटमेंट से अलग हैं
foul-seats-share = सीट { $seat } का हिस्सा उसके कमिटमेंट से अलग है
foul-deal = बँटाई फेंटे गए क्रम से मेल नहीं खाती
foul-move = चाल { $number } फेंटे गए क्रम और नियमों से मेल नहीं खाती
foul-unknown-rules = इसमें ऐसा नियम है जो इस वर्शन में नहीं है; इसे जाँचने के लिए Wildstack का नया वर्शन चाहिए

address-unknown-level = { $text } बॉट का लेवल नहीं है (random, easy, normal, hard या expert)
prefs-unknown-level = { $place } में "level" का मान random, easy, normal, hard या expert होना चाहिए
notice-bot-exited = { $name } की जगह खेलने वाला प्रोग्राम बंद हो गया, इसलिए आगे गेम का अपना बॉट खेलेगा
notice-bot-silent = { $name } की जगह खेलने वाला प्रोग्राम जवाब नहीं दे रहा, इसलिए आगे गेम का अपना बॉट खेलेगा
notice-bot-refused = { $name } की जगह खेलने वाला प्रोग्राम बार-बार अमान्य चालें चल रहा है, इसलिए आगे गेम का अपना बॉट खेलेगा
