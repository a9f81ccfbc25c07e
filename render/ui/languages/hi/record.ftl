record-title = आपका रिकॉर्ड
record-reading = आपके रीप्ले पढ़े जा रहे हैं: { $total } में से { $read }…
record-empty = एक गेम पूरा करें, फिर आपके नतीजे यहाँ दिखेंगे। ये इस डिवाइस के रीप्ले से निकाले जाते हैं।

record-games = गेम
record-games-won = { $count } में जीत
record-win-rate = जीत की दर
record-by-chance = क़िस्मत से { $percent }%
record-won-in-a-row = लगातार जीत
record-lost-in-a-row = लगातार हार
record-longest-run = सबसे ज़्यादा: { $count }
record-best-streak = बेस्ट सिलसिला
record-best-streak-detail = जीत लगातार
record-tile = { $title }: { $figure } ({ $detail })

record-chart = क़िस्मत से ज़्यादा जीत
record-chart-start = शुरुआत
record-chart-end = गेम { $game }
record-chart-words = { $games } गेम में आपकी क़िस्मत से ज़्यादा जीत का चार्ट। अभी यह { $now } पर है। इसका सबसे ऊँचा बिंदु गेम { $best } के बाद { $high } है, और सबसे निचला गेम { $worst } के बाद { $low }।

record-friends = दोस्तों के ख़िलाफ़
record-more-friends = और दोस्त दिखाएँ
record-against-friend = { $games } गेम: आपकी जीत { $wins }, उनकी { $theirs }
record-bots = बॉट के ख़िलाफ़
record-against-bots = { $games } गेम: आपकी जीत { $wins }, इन बॉट की { $theirs }
record-bots-random = रैंडम बॉट
record-bots-easy = आसान बॉट
record-bots-normal = सामान्य बॉट
record-bots-hard = कठिन बॉट
record-bots-unknown = लेवल दर्ज नहीं
record-bots-other = लेवल: { $level }
record-rival = { $name }। { $detail }। आपकी जीत की दर { $rate }% है, और सिर्फ़ क़िस्मत से { $chance }% होती।

record-unfinished = { $count ->
        [one] { $count } अधूरा गेम नहीं गिना गया।
       *[other] { $count } अधूरे गेम नहीं गिने गए।
    }
record-abandoned = { $count ->
        [one] { $count } रद्द गेम नहीं गिना गया।
       *[other] { $count } रद्द गेम नहीं गिने गए।
    }
record-practice = { $count ->
        [one] { $count } अभ्यास गेम नहीं गिना गया।
       *[other] { $count } अभ्यास गेम नहीं गिने गए।
    }
record-watched = { $count ->
        [one] { $count } गेम, जो आपने नहीं खेला, नहीं गिना गया।
       *[other] { $count } गेम, जो आपने नहीं खेले, नहीं गिने गए।
    }
record-unreadable = { $count } रीप्ले को आख़िर तक पढ़ा नहीं जा सका।

record-bots-expert = माहिर बॉट
