replays = रीप्ले
replays-search = रीप्ले में खोजें
replays-search-hint = नाम, नियम, तारीख़ खोजें
replays-found-so-far = अब तक { $found }…
replays-found = { $all } में से { $found }
replays-count = { $count } रीप्ले
replays-none = आपका हर गेम रिकॉर्ड होता है और यहाँ दिखेगा।
replays-no-match = किसी रीप्ले में ये सारे शब्द नहीं हैं। कोई नाम, “फ़्लिप” या महीना आज़माएँ।
replays-more = और रीप्ले दिखाएँ
replays-may-be-cleared = ब्राउज़र रीप्ले मिटा सकते हैं; Safari एक हफ़्ते तक न आने पर मिटा देता है।
replays-ways-in = देखने के लिए .wsr फ़ाइल, या जोड़ने के लिए रीप्ले की .zip फ़ाइल खोलें या यहाँ छोड़ें।
replays-open = फ़ाइल खोलें…
replays-save-all = सभी रीप्ले सेव करें

replay-reading = पढ़ रहे हैं…
replay-won = { $name } की जीत
replay-practice = अभ्यास
replay-abandoned = रद्द
replay-unfinished = अधूरा
replay-watched = बतौर दर्शक
replay-length = अवधि { $time }
replay-watch = रीप्ले { $number } देखें
replay-save = रीप्ले { $number } सेव करें
replay-save-copy = कॉपी सेव करें
replay-delete = रीप्ले { $number } मिटाएँ
replay-really-delete = रीप्ले { $number } सच में मिटाएँ
replay-keep = रीप्ले { $number } रखें

replay = रीप्ले
replay-share = यह पल शेयर करें
replay-share-meaning = पूरा राउंड लिंक में ही है, इसलिए कुछ अपलोड नहीं होता।
replay-close = रीप्ले बंद करें
replay-viewpoint = नज़रिया
replay-see-as = इनकी नज़र से
replay-play-as = यहाँ से इनकी जगह खेलें
replay-all-hands = सबके कार्ड
replay-public = दर्शक
replay-seat = सीट { $number }: { $name }
replay-play-from-here = यहाँ से खेलें
replay-take-seat = सीट { $number } लें: { $name }
replay-take-seat-meaning = बाक़ी सीटों पर बॉट खेलेंगे, और गड्डी फिर से फेंटी जाएगी।
replay-chances = जीत की संभावना
replay-chance = { $percent }% { $name }

playback-timeline = टाइमलाइन
playback-play = चलाएँ
playback-pause = रोकें
playback-back = एक चाल पीछे
playback-forward = एक चाल आगे
playback-speed = रफ़्तार: { $speed }×
playback-speed-choice = रफ़्तार { $speed }
playback-moves = चालें
playback-move = चाल { $number }: { $event }
playback-live = लाइव
playback-behind = { $seconds } से॰ पीछे
playback-to-live = लाइव पर जाएँ
playback-to-live-short = लाइव देखें
playback-to-end = अंत पर जाएँ
playback-to-end-short = अंत

file-kind-replays = Wildstack के रीप्ले
file-kind-replay = Wildstack रीप्ले
file-kind-archive = ज़िप आर्काइव
file-saved = { $path } नाम से सेव हुआ
import-running = आर्काइव के रीप्ले जोड़े जा रहे हैं…
import-added = { $count ->
        [0] कोई रीप्ले नहीं जोड़ा गया
        [one] { $count } रीप्ले जोड़ा गया
       *[other] { $count } रीप्ले जोड़े गए
    }
import-known = { $count ->
        [one] { $count } पहले से मौजूद था
       *[other] { $count } पहले से मौजूद थे
    }
import-unreadable = { $count } फ़ाइलें नहीं खुल सकीं, जैसे { $name }: { $cause }
import-stopped = बाक़ी छोड़ दिए गए: { $cause }
export-lacks = { $count ->
        [one] आर्काइव में { $count } रीप्ले नहीं है: { $cause }
       *[other] आर्काइव में { $count } रीप्ले नहीं हैं: { $cause }
    }
replay-damaged = यह रीप्ले ख़राब है, और इसका सिर्फ़ शुरुआती सही हिस्सा दिखाया जा रहा है: { $cause }
replay-unknown-rule = इस गेम के एक नियम के लिए Wildstack का नया वर्शन चाहिए; इसे देखा जा सकता है, पर आगे खेला नहीं जा सकता
replay-leave-table = रीप्ले खोलने के लिए पहले टेबल छोड़ें
