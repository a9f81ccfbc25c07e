record-title = نتائجك
record-reading = جارٍ قراءة تسجيلاتك: { $read } من { $total }…
record-empty = أكمل لعبة لتظهر نتائجك هنا. تُحسب النتائج من التسجيلات على هذا الجهاز.

record-games = الألعاب
    .count = { $count ->
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
       *[other] { $count } لعبة
    }
record-games-won = الفوز: { $count }
record-win-rate = نسبة الفوز
record-by-chance = { $percent }% بالحظ
record-won-in-a-row = فوز متتالٍ
record-lost-in-a-row = خسارة متتالية
record-longest-run = الأطول: { $count }
record-best-streak = أفضل سلسلة
record-best-streak-detail = مرات فوز متتالية
record-tile = { $title }: { $figure } ({ $detail })

record-chart = الفوز فوق معدل الحظ
record-chart-start = البداية
record-chart-end = اللعبة { $game }
record-chart-words = رسم بياني لمرات فوزك فوق معدل الحظ خلال { evening-games.oblique }. قيمته الآن { $now }. أعلى قيمة له { $high } بعد اللعبة { $best }، وأدناها { $low } بعد اللعبة { $worst }.

record-friends = ضد الأصدقاء
record-more-friends = إظهار مزيد من الأصدقاء
record-against-friend = { evening-games.count }: لك { $wins }، ولخصمك { $theirs }
record-bots = ضد الروبوتات
record-against-bots = { evening-games.count }: لك { $wins }، ولهذه الروبوتات { $theirs }
record-bots-random = روبوتات عشوائية
record-bots-easy = روبوتات سهلة
record-bots-normal = روبوتات عادية
record-bots-hard = روبوتات صعبة
record-bots-unknown = المستوى غير مسجّل
record-bots-other = المستوى: { $level }
record-rival = { $name }. { $detail }. نسبة فوزك { $rate }%، والحظ وحده يعطي { $chance }%.

record-unfinished = لا تُحتسب الألعاب غير المكتملة ({ record-games.count }).
record-abandoned = لا تُحتسب الألعاب الملغاة ({ record-games.count }).
record-practice = لا تُحتسب ألعاب التدريب ({ record-games.count }).
record-watched = لا تُحتسب الألعاب التي لم تشارك فيها ({ record-games.count }).
record-unreadable = تتعذر قراءة { replays-count.genitive } حتى النهاية.

record-bots-expert = روبوتات خبيرة
