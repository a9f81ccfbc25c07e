someone = شخص ما
event-opened = تبدأ الجولة بورقة { $card }
event-played = ورقة { $card } من { $name }
event-played-wild = ورقة { $card } من { $name }، واللون المختار { $color }
event-named = اختيار { $name }: { $color }
event-drew = { $name }: سحب { card-count.oblique }
event-drew-these = { $name }: سحب { card-count.oblique } ({ $cards })
event-took = { $name }: أخذ { card-count.oblique }
event-took-these = { $name }: أخذ { card-count.oblique } ({ $cards })
event-kept = تبقى الورقة مع { $name }
event-passed = { $name }: لا ورقة للسحب
event-skipped = تخطي دور { $name }
event-reversed = ينعكس الاتجاه
event-reshuffled = تُخلط الأوراق الملعوبة في رزمة السحب
event-flipped = تنقلب كل الأوراق، والورقة العليا { $card }
event-swapped = تبادل اليدين بين { $name } و{ $other }
event-rotated = تنتقل كل يد إلى المقعد التالي
event-challenged-bluff = تحدٍّ من { $name } ضد { $other }: كانت خدعة
event-challenged-fair = تحدٍّ من { $name } ضد { $other }: كان لعبًا نزيهًا
event-called = نداء UNO! من { $name }
event-hinted = هل نسي أحد النداء؟
event-caught = { $name }: كشف نسيان { $other } للنداء
event-timed-out = انتهى وقت { $name }
event-went-away = غياب { $name }
event-came-back = عودة { $name }
event-left = خروج { $name } من اللعبة
event-won = فوز { $name } برصيد { results-points.oblique }
event-abandoned = أُلغيت اللعبة ولن تُحتسب
event-turn-passes = ينتقل الدور

callout-uno = UNO!
callout-skipped = تخطٍّ
callout-timed-out = انتهى الوقت
callout-caught = كشفتك!
callout-bluff = خدعة!
callout-fair-play = لعب نزيه
callout-winner = فوز!
callout-abandoned = أُلغيت
callout-reverse = عكس
callout-reshuffle = إعادة خلط
callout-flip = فليب!
callout-swap = تبادل!
callout-hint = مهلًا… هل نسي أحد؟

emotes = التعابير
emote-hello = مرحبًا!
emote-nice = رائع!
emote-ouch = آخ!
emote-hmm = همم…
emote-good-game = لعبة ممتعة
emote-say = قل: { $emote }
emote-said = من { $name }: { $emote }

your-turn = دورك
prompt-stand-in = يلعب روبوت بدلًا منك
prompt-out = أنت خارج هذه اللعبة، ولك مقعد في التالية
prompt-their-turn = دور { $name }
prompt-jump-in = دور { $name } · يمكنك المقاطعة
prompt-stack = كدّس ورقة +، أو
prompt-bluff = أكانت خدعة؟
prompt-drawn = العبها، أو
prompt-drawn-forced = العب الورقة التي سحبتها
prompt-play = دورك: العب ورقة، أو
prompt-nothing-fits = دورك: لا ورقة مناسبة
prompt-play-under-heading = العب ورقة، أو
prompt-nothing-fits-under-heading = لا ورقة مناسبة
prompt-color = اختر لونًا
prompt-swap = بادل يدك مع

action-back = لقد عدت
action-draw = اسحب
action-keep = احتفظ
action-take = خذ
action-take-count = خذ { $count }
action-challenge = تحدَّ
action-uno = UNO!
action-catch = كشفتك!
action-play = العب { $card }
action-choose = اختر: { $color }
action-swap = بادل مع { $name }

your-hand = يدك: { $cards }
piles = الورقة العليا { $card }، واللون { $color }. رزمة السحب: { card-count }.
piles-without-color = الورقة العليا { $card }. رزمة السحب: { card-count }.
seat-called = تم نداء UNO!
seat-on-turn = الدور هنا
voice-muted = صوت { $name } مكتوم
voice-speaking = صوت { $name } مسموع الآن
voice-open = ميكروفون { $name } مفتوح

seat-holds = في اليد { $points }
seat-stand-in = يلعب روبوت
seat-skip-in = تخطٍّ بعد { $time }
seat-away = غياب
seat-away-for = غياب { $time }
seat-offline = بلا اتصال
seat-auto-uno = UNO! تلقائي
seat-left = انسحاب
seat-count-called = { $count } UNO!

hint-play-plain = طابق اللون أو الرمز. لكل ورقة مناسبة زر.
hint-play-touch = طابق اللون أو الرمز. المس ورقة مرفوعة مرتين، أو حرّكها إلى أعلى.
hint-play = طابق اللون أو الرمز. الأوراق المرفوعة مناسبة.
hint-uno = اضغط UNO! قبل أن تلعب ورقتك قبل الأخيرة، وإلا فقد يكشفك أحد.
hint-stack = مرّر الكومة بورقة + من عندك، أو خذها.
hint-challenge = تحدَّ إن ظننت أن الخصم كان يحمل اللون السابق. إن أخطأت فستسحب ورقتين إضافيتين.
hint-catch = إن بقيت مع أحد ورقة واحدة ولم ينادِ، فأسرع واضغط «كشفتك!»
hint-dismiss = إخفاء التلميح

bar-solo = فردي
bar-awaits-seat = بانتظار مقعد
bar-watching = تفرّج
bar-score = النقاط { $points } من { $goal }
bar-round = الجولة { $number }
bar-closed = مغلقة
bar-host-lost = بانتظار المضيف
bar-practice = تدريب
bar-relaxed = على مهل
bar-seeded = خلط محدد
bar-spectators = { $count ->
        [zero] لا متفرجين
        [one] متفرج واحد
        [two] متفرجان
        [few] { $count } متفرجين
        [many] { $count } متفرجًا
       *[other] { $count } متفرج
    }
bar-damaged = تالف

camera = الكاميرا
camera-director = متابعة اللعب
camera-orbit = دوران حر
camera-top = من الأعلى

results = النتائج
results-none = لا نتيجة
results-abandoned = أُلغيت اللعبة ولن تُحتسب.
results-you-win = لقد فزت!
results-they-win = فوز { $name }!
results-you-win-round = فزت بالجولة
results-they-win-round = الجولة من نصيب { $name }
results-you-win-match = فزت بالمباراة!
results-they-win-match = المباراة من نصيب { $name }!
results-you-win-try = فزت بهذه المحاولة
results-they-win-try = المحاولة من نصيب { $name }
results-practice = استُكملت اللعبة من تسجيل، فلن تُحتسب.
results-points = { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
    .oblique = { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
results-points-to-goal = { results-points } · اللعب حتى { $goal }
results-points-in-all = المجموع { results-points }
results-out = نفدت
results-takes = ربح { $points }
results-gives = منح { $points }
results-wins = { $count ->
        [zero] لا فوز
        [one] فوز واحد
        [two] فوزان
        [few] { $count } مرات فوز
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }
results-is-ready = جاهز
results-cards-played = الأوراق الملعوبة
results-time-and-catches = في { $time }، { results-time-and-catches.catches }
    .catches = { $catches ->
        [0] بلا كشف
        [one] مع كشف واحد
        [two] مع كشفين
        [few] مع { $catches } مرات كشف
        [many] مع { $catches } كشفًا
       *[other] مع { $catches } كشف
    }
results-biggest-stack = أكبر كومة
results-stack-on = على { $name }
results-facts = { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    } في { $time }، { results-time-and-catches.catches }.
results-facts-with-stack = { results-facts } أكبر كومة كانت +{ $size }، على { $name }.
results-watch-replay = شاهد التسجيل
results-lobby = الردهة
results-play-again = العب مجددًا
results-next-round = الجولة التالية
results-ready = جاهز
results-readiness = الجاهزون { $ready } من { $all }
results-table-closed = أغلق المضيف الطاولة.
results-await-game = بانتظار أن يبدأ المضيف اللعبة التالية.
results-await-game-with = بانتظار أن يبدأ المضيف اللعبة التالية: الجاهزون { $ready } من { $all }.
results-await-round = بانتظار الجولة التالية.
results-await-round-with = بانتظار الجولة التالية: الجاهزون { $ready } من { $all }.

news-match-won = المباراة من نصيب { $name } برصيد { results-points.oblique }
news-missed-win = انتهت اللعبة السابقة بفوز { $name }، وهي في تسجيلاتك
news-missed-abandoned = أُلغيت اللعبة السابقة، وهي في تسجيلاتك
news-joined = انضمام { $name } إلى الطاولة
news-departed = مغادرة { $name } للطاولة
news-new-host = انتقلت الاستضافة والأوراق إلى { $name }
news-resumed = تستمر اللعبة
news-delay = يؤخر المضيف العرض للمتفرجين { $seconds } ث
news-live = تشاهد اللعبة مباشرة
news-invite-replaced = لم تعد الدعوة القديمة تُدخل أحدًا جديدًا
copied-invite = نُسخ رابط الدعوة
copied-watch-link = نُسخ رابط التفرج
copied-diagnostics = نُسخت بيانات التشخيص
copied-link = نُسخ الرابط
copied-details = نُسخت التفاصيل
