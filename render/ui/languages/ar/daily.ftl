daily = توزيعة اليوم
daily-meaning = للجميع اليوم الأوراق والروبوتات نفسها. تُحتسب لعبتك الأولى.
daily-streak = { $count ->
        [zero] { $count } يوم على التوالي
        [one] يوم واحد
        [two] يومان على التوالي
        [few] { $count } أيام على التوالي
        [many] { $count } يومًا على التوالي
       *[other] { $count } يوم على التوالي
    }
daily-best = أطول سلسلة: { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
daily-share = شارك نتيجتك
daily-again = العبها مجددًا
daily-copied = نُسخت نتيجتك، وهي لا تكشف أي ورقة.

daily-line-won = توزيعة اليوم في Wildstack { $day }: فوز في { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    } · { $streak }
daily-line-lost = توزيعة اليوم في Wildstack { $day }: بقيت { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } · { $streak }

daily-deal-won = فزت بالتوزيعة في { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
daily-deal-lost = أنهيت التوزيعة وفي يدك { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
