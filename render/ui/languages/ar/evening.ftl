evening-tab-game = هذه اللعبة
evening-tab-evening = السهرة

evening-standings = ترتيب السهرة
evening-games = ألعاب
    .count = { $games ->
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $games } ألعاب
       *[other] { $games } لعبة
    }
    .oblique = { $games ->
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $games } ألعاب
       *[other] { $games } لعبة
    }
evening-wins = فوز
evening-points = نقاط
evening-row = المركز { $place }، { $name }: { $wins ->
        [zero] لا فوز
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } مرات فوز
        [many] { $wins } فوزًا
       *[other] { $wins } فوز
    } في { evening-games.oblique }، { results-points }

evening-again = مجددًا!
evening-want-again = { $count ->
        [one] طلبٌ للعب مجددًا من { $names }.
        [two] طلبان للعب مجددًا من { $names }.
        [few] طلبات للعب مجددًا من { $names }.
       *[other] طلبات للعب مجددًا من { $names }.
    }

evening-awards = الجوائز
evening-award-stack = أكبر كومة مأخوذة
evening-award-stack-why = { $name }: أخذ { card-count.oblique } دفعة واحدة
evening-award-comeback = عودة قوية
evening-award-comeback-why = { $name }: فوز بجولة بعد حمل { card-count.oblique }
evening-award-catcher = عين الصقر
evening-award-catcher-why = { $name }: كشف { $count ->
        [one] نداء منسي واحد
        [two] نداءين منسيين
        [few] { $count } نداءات منسية
        [many] { $count } نداءً منسيًا
       *[other] { $count } نداء منسي
    }
evening-award-attacker = بلا رحمة
evening-award-attacker-why = { $name }: لعب { card-count.oblique } من أوراق +
evening-award-collector = هواية الجمع
evening-award-collector-why = { card-count } في يد { $name }
evening-award-skipped = صبر جميل
evening-award-skipped-why = ضاع دور { $name } بالتخطي { $count ->
        [one] مرة واحدة
        [two] مرتين
        [few] { $count } مرات
       *[other] { $count } مرة
    }
evening-award = { $title }: { $why }

evening-blitz = خاطفة
evening-blitz-meaning = عند انتهاء وقت الجولة تفوز اليد الأقل نقاطًا.
evening-blitz-off = لا
evening-blitz-minutes = { $count } د
evening-blitz-seconds = { $count } ث
evening-blitz-effect = تنتهي الجولة بعد { $time }، وتفوز بها اليد الأقل نقاطًا. عند التعادل تفوز الأقل أوراقًا، ثم المقعد الأسبق.
evening-blitz-clock = جولة خاطفة: بقي { $time }
evening-time-up-callout = الوقت!
evening-time-up = انتهى الوقت، وتفوز اليد الأقل نقاطًا

evening-knockout = الإقصاء
evening-knockout-meaning = بعد كل جولة تُقصى اليد الأعلى نقاطًا.
evening-knockout-effect = بعد كل جولة يُقصى صاحب اليد الأعلى نقاطًا ويتفرج. عند التعادل يُقصى الأكثر أوراقًا، ثم المقعد المتأخر. يفوز آخر لاعب يبقى.
evening-knocked-out-callout = إقصاء!
evening-knocked-out = إقصاء { $name } بسبب اليد الأعلى، وفيها { results-points }
evening-you-are-knocked-out = أُقصيت: كانت يدك الأعلى، وفيها { results-points }.
evening-you-watch = كانت يدك الأعلى، فحان وقت التفرج
evening-seat-knocked-out = إقصاء
evening-still-in = { results-points } · { $count ->
        [zero] لم يبقَ أحد
        [one] بقي لاعب واحد
        [two] بقي لاعبان
        [few] بقي { $count } لاعبين
        [many] بقي { $count } لاعبًا
       *[other] بقي { $count } لاعب
    }
evening-last-one-in = آخر من بقي
evening-successor-too-old = إصدار Wildstack لدى هذا الضيف أقدم من أن يدعم قواعد الطاولة

evening-last-team-in = آخر فريق بقي
