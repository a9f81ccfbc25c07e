groups = ग्रुप
groups-all = सभी ग्रुप
groups-offer = ग्रुप: हर हफ़्ते वही लिंक
groups-meaning = ग्रुप का लिंक, उसके नियम और अब तक की रैंकिंग एक शाम से अगली शाम तक बने रहते हैं।
group-name = ग्रुप का नाम
group-start = ग्रुप बनाएँ
group-open = { $group } खोलें
group-join = { $group } से जुड़ें
group-resume = { $group } जारी रखें
group-details = { $group } के बारे में
group-evenings = { $count ->
        [0] अभी कोई शाम नहीं
        [one] { $count } शाम
       *[other] { $count } शामें
    }
group-leader = { $name } सबसे आगे
group-open-new = नई शाम के लिए खोलें
group-join-as-guest = मेहमान बनकर जुड़ें
group-copy-link = ग्रुप का लिंक कॉपी करें
group-rename = नाम बदलें
group-forget = यह ग्रुप भूल जाएँ
group-forget-question = { $group } को भूल जाएँ?
group-forget-as-host = इसका लिंक और अब तक की रैंकिंग इस डिवाइस से मिट जाएँगे, और इसकी टेबल आपसे दोबारा नहीं खुलेगी।
group-forget-as-guest = बाक़ी लोगों के लिए ग्रुप बना रहेगा। दोबारा आने पर वह आपको नया खिलाड़ी मानेगा।
group-forget-confirm = भूल जाएँ
group-standings = अब तक की रैंकिंग
group-no-games = अभी कोई गेम पूरा नहीं हुआ।
group-label = ग्रुप
group-label-spoken = ग्रुप { $group }
group-table = एक ग्रुप की टेबल
group-invited = आपको एक ग्रुप की टेबल का न्योता मिला है।
group-keep = इस टेबल को ग्रुप बनाएँ
group-keep-consequence = टेबल को एक नया, लंबा लिंक मिलेगा, जो आगे नहीं बदलेगा। यहाँ सबकी सीट बनी रहेगी।
group-keep-confirm = ग्रुप बना दें
group-is-local = यह ग्रुप इस कंप्यूटर के नेटवर्क पर मिलता है। ब्राउज़र में इसका लिंक तभी खुलता है जब होस्ट आप हों।
group-namesake = { $name } ने ऐसा डिवाइस इस्तेमाल किया है जिसे ग्रुप नहीं पहचानता।
group-merge = हाँ, वही { $name }

group-early = होस्ट ने अभी टेबल नहीं खोली है
group-early-wait = यहीं रहें, टेबल खुलते ही आपको अंदर ले लिया जाएगा।
group-early-no-server = इसका सर्वर जवाब नहीं दे रहा; होस्ट का कंप्यूटर बंद हो तो यह आम बात है।
group-early-stranger = टेबल की जगह कोई ऐसा जवाब दे रहा है जिसके पास ग्रुप का लिंक नहीं है, और उसे आपके बारे में कुछ पता नहीं चला। ऐसा ही रहे तो होस्ट से नया लिंक माँगें।
group-link-incomplete = इस ग्रुप का लिंक अधूरा है
group-link-taken = ग्रुप का लिंक सर्वर पर इस्तेमाल में है; उसके खाली होने का इंतज़ार करें, या न्योता बदलें
group-caught-up = { $name } ने रैंकिंग में वे गेम जोड़े जो ग्रुप ने दूसरे होस्ट के साथ खेले थे

saved-rules = सेव किए नियम
saved-rules-tile = सेव किए
saved-rules-meaning = ये नियम सेव करें, शेयर करें, या अपने नियम चुनें
saved-rules-current = ये नियम
saved-rules-name = इन नियमों का नाम
saved-rules-save = सेव करें
saved-rules-replace = बदलें
saved-rules-copy = इन नियमों का लिंक कॉपी करें
saved-rules-share = इन नियमों का लिंक शेयर करें
saved-rules-none = अभी कुछ सेव नहीं है।
saved-rules-full = { $count ->
        [one] नियमों के { $count } सेट की ही जगह है। पहले उसे मिटाएँ।
       *[other] नियमों के { $count } सेट की ही जगह है। पहले कोई एक मिटाएँ।
    }
saved-rules-pick = { $rules } से खेलें
saved-rules-link = { $rules } का लिंक
saved-rules-delete = { $rules } मिटाएँ
saved-rules-really-delete = { $rules } सच में मिटाएँ
saved-rules-keep = { $rules } रखें
saved-rules-copied = नियमों का लिंक कॉपी हुआ
saved-rules-arrived = आपके अगले गेम में इस लिंक के नियम होंगे
saved-rules-incomplete = नियमों का यह लिंक अधूरा है
saved-rules-unknown-option = इन नियमों में ऐसा विकल्प है जो इस वर्शन में नहीं है: { $option }
saved-rules-unknown-value = इन नियमों में { $option } का मान { $value } है, जो इस वर्शन में मुमकिन नहीं
saved-rules-update = Wildstack अपडेट करें, या ब्राउज़र में हों तो पेज रीलोड करें
