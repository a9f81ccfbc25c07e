preset-mercy = قاسية
preset-mercy-meaning = أوراق + ضخمة، وإقصاء عند 25 ورقة

option-decks-meaning = «حديثة» تضيف جوكرين، و«فليب» بوجهين، و«قاسية» هي الأشد.
option-stackings-meaning = مرّر ورقة + بمثلها، أو بجوكر + أيضًا (مختلط)، أو بأي ورقة + لا تقل عنها (تصاعدي).
option-teams = الفِرق
option-teams-meaning = بعدد 4 أو 6 أو 8 أو 10 لاعبين. في «مكشوفة» يرى كل شريك أوراق الآخر.
option-deflect = الصدّ
option-deflect-meaning = التخطي أو العكس يمرّر ورقة +.
option-multi-play = عدة أوراق معًا
option-multi-play-meaning = العب أوراق الرقم الواحد معًا.
option-must-play = اللعب أولًا
option-must-play-meaning = لا سحب ومعك ورقة مناسبة.
option-hand-size = يد البداية
option-hand-size-meaning = ما يوزَّع على كل لاعب.
option-mercy = حد الإقصاء
option-mercy-meaning = إن كثرت أوراقك خرجت من الجولة.
option-mercy-size = الإقصاء عند
option-finish = الورقة الأخيرة
option-finish-meaning = ما يمكن إنهاء اليد به.
option-catch-penalty = عقوبة الكشف
option-catch-penalty-meaning = ثمن نسيان نداء UNO!

value-modern = حديثة
value-mercy = قاسية
value-rising = تصاعدي
value-pairs = ثنائية
value-open = مكشوفة
news-many-rules = قواعد اللعبة التالية: { $preset }. تجد الفروق في صفحة القواعد.

mix-title = لا يمكن التوزيع بهذه القواعد
mix-reaches-mercy = يد البداية المكوّنة من { $hand ->
        [zero] { $hand } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $hand } أوراق
        [many] { $hand } ورقة
       *[other] { $hand } ورقة
    } تبلغ أصلًا حد الإقصاء، وهو { $mercy }.
mix-too-large = لا تكفي الرزمة لتوزيع أيدٍ من { $hand ->
        [zero] { $hand } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $hand } أوراق
        [many] { $hand } ورقة
       *[other] { $hand } ورقة
    } على { $seats ->
        [zero] { $seats } لاعب
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $seats } لاعبين
        [many] { $seats } لاعبًا
       *[other] { $seats } لاعب
    }.
mix-uneven = تحتاج الفِرق إلى 4 أو 6 أو 8 أو 10 لاعبين، لا { $count }.
mix-other = لا يمكن التوزيع بهذه القواعد.
mend-add-bots = أضف { $count ->
        [zero] { $count } روبوت
        [one] روبوتًا
        [two] روبوتين
        [few] { $count } روبوتات
        [many] { $count } روبوتًا
       *[other] { $count } روبوت
    }
mend-no-teams = ألغِ الفِرق
mend-hand-size = وزّع { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } لكل لاعب
mend-mercy = ارفع الحد إلى { $count }

pairs-team = الفريق { $number }: { $one } و{ $other }
pairs-how = لجمع لاعبَين في فريق، اضغط زر الربط بجانب أحدهما ثم بجانب الآخر.
pairs-next = اضغط الآن زر الربط بجانب من سيلعب مع { $name }.
pairs-pick = اختر من يلعب مع { $name }
pairs-cancel = إلغاء اختيار من يلعب مع { $name }
pairs-join = اجمع { $one } و{ $other } في فريق
pairs-draw = قرعة جديدة للفِرق
pairs-yours = معك في الفريق { $name }
pairs-solo = شريكك هو الروبوت المقابل لك.

guide-tab-different = الفروق
guide-tab-cards = الأوراق
guide-tab-basics = طريقة اللعب
guide-open = عرض القواعد
guide-open-changed = عرض القواعد الجديدة
guide-points-meaning = يربح الفائز بالجولة نقاط الأوراق الباقية في أيدي الخصوم.
guide-points-number = بقيمة رقمها
guide-points = { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
guide-light-side = الوجه الفاتح
guide-dark-side = الوجه الداكن
guide-special-cards = خاصة بهذه الطاولة
guide-usual-cards = كالمعتاد
guide-calls-cost = نادِ UNO! قبل أن تلعب ورقتك قبل الأخيرة، أو بعدها مباشرة. إن كشفك أحد قبل ذلك فستسحب { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }. والكشف الخاطئ يعطّل زرك 3 ثوانٍ.
guide-calls-free = يمكنك نداء UNO! حين تبقى معك ورقة واحدة، لكن لا يُكشف أحد إن نسي.
guide-modern-deck = الرزمة الحديثة
guide-modern-text = نوعان إضافيان من الجوكر: أحدهما يبادل يدين، والآخر يخلط كل الأيدي.
guide-mercy-deck = الرزمة القاسية
guide-mercy-deck-text = تصل أوراق + فيها إلى +10. يمكنك لعب أي جوكر فيها متى شئت، ولا يمكن لأحد تحديه.
guide-flip-deck = رزمة فليب
guide-stacks-off = لا يمكن الرد على ورقة + بورقة + أخرى.
guide-stacks-rising = رُدّ على ورقة + بأي ورقة + لا تقل عن الأخيرة، فتنتقل الكومة. ومن لا يردّ يأخذها كلها.
guide-deflect-text = رُدّ على ورقة + بتخطٍّ من اللون الحالي فتنتقل الكومة، أو بعكس من اللون نفسه فترتد.
guide-multi-play-text = في دورك، أضف إلى ورقة رقم مناسبة أوراقًا أخرى بالرقم نفسه. الأخيرة تحدد اللون.
guide-must-play-text = لا يمكنك السحب وفي يدك ورقة مناسبة، لكن يمكنك أخذ الكومة.
guide-mercy-text = إن بلغت يدك { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } خرجت من الجولة. يفوز بها آخر من يبقى، ويربح الفائز 250 نقطة إضافية عن كل خصم أُقصي.
guide-pairs-text = يجلس شريكك مقابلك. إن فاز أحدكما فزتما معًا، ورصيدكما واحد. وقد تصيب أوراقك شريكك أيضًا.
guide-open-text = يجلس شريكك مقابلك، ويرى كل منكما أوراق الآخر. إن فاز أحدكما فزتما معًا، ورصيدكما واحد.
guide-finish-text = يجب أن تكون ورقتك الأخيرة رقمًا.
guide-hand-size-text = يبدأ كل لاعب وفي يده { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
guide-penalty-text = من يُكشف دون نداء UNO! يسحب { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
guide-nudges-never = لا شيء ينبّه إلى أن أحدًا نسي نداء UNO!
guide-nudges-always = حين ينسى أحد نداء UNO! يتلقى الآخرون تنبيهًا دائمًا.
guide-nudges-chance = حين ينسى أحد نداء UNO! يتلقى الآخرون تنبيهًا باحتمال { $percent }.
