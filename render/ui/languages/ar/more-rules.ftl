event-discarded = { $name }: رمي { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } أيضًا ({ $cards })
event-redealt = تُخلط كل الأيدي معًا ويُعاد توزيعها
event-turned-up = { $name }: سحب { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } على المكشوف ({ $cards })
event-went-out = إقصاء { $name } لبلوغ الحد، وللخصم الفائز { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
upshot-several = { $name }: لعب { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } في دور واحد، واللون { $color }
upshot-deflected = { $name }: صدّ كومة من { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } نحو { $other }
upshot-roulette = على { $name } اختيار لون والسحب حتى يظهر
upshot-team-won = الفوز من نصيب فريق { $name } و{ $other }
news-team-won-match = المباراة من نصيب { $name } و{ $other } برصيد { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
replay-team-won = فوز { $name } و{ $other }

callout-out = إقصاء!
callout-deflected = صدّ!
callout-roulette = روليت!
callout-discard-all = رمي الكل!
callout-shuffle = خلط!

refusal-seat-out = هذا المقعد خارج هذه الجولة
refusal-must-play = على هذه الطاولة يجب أن تلعب إن كانت معك ورقة مناسبة
refusal-finish-on-number = على هذه الطاولة لا تُنهى اليد إلا برقم
refusal-one-at-a-time = على هذه الطاولة تُلعب الأوراق واحدة واحدة
refusal-one-card-now = لا تُلعب عدة أوراق معًا إلا في دورك، وقبل السحب
refusal-one-number = لا تُلعب معًا إلا أوراق الرقم الواحد

prompt-stack-rising = كدّس +{ $count } فأعلى، أو
prompt-stack-rising-or-deflect = كدّس +{ $count } فأعلى، أو صُدّ، أو
prompt-stack-or-deflect = كدّس ورقة +، أو صُدّ، أو
prompt-deflect = صُدّ بتخطٍّ أو عكس، أو
prompt-must-play = دورك: العب ورقة
prompt-finish-on-number = يجب أن تُنهي برقم

action-add = أضف { $card }
action-put-back = أعد { $card }
action-play-these = العب { $cards }
action-play-count = العب { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
several-picked = المختارة بالترتيب: { $cards }

several-add-more = أضف المزيد من هذا الرقم، أو العب. الورقة الأخيرة تحدد اللون: { $color }.
several-complete = الورقة الأخيرة تحدد اللون: { $color }. اختر ورقة مرة أخرى لتعيدها.
roulette-victim = روليت! اختر لونًا، وستسحب حتى تجد ورقة منه.
mercy-near = أوراقك { $held } من { $limit }: إن زادت { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } خرجت من الجولة.
mercy-stack = أوراقك { $held } من { $limit }: إن أخذت هذه الكومة خرجت من الجولة.
hint-deflect = التخطي بهذا اللون يمرّر الكومة، والعكس يردّها.
hint-early-uno = إن كانت ستبقى معك ورقة واحدة، فاضغط UNO! أولًا، وينطلق النداء حين تلعب.
hint-partner = تلعب مع { $name }. إن فاز أحدكما فزتما معًا.

mercy-you-are-out = أنت خارج هذه الجولة
mercy-you-are-out-why = بلغت يدك حد الإقصاء، وهو { $limit ->
        [zero] { $limit } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $limit } أوراق
        [many] { $limit } ورقة
       *[other] { $limit } ورقة
    }. يمكنك التفرج على بقية الجولة.

seat-out = إقصاء
seat-limit = الحد { $limit }
seat-partner = في فريقك
bar-partner = مع { $name }

seat-near-limit = قرب الحد البالغ { $limit }
seat-team = الفريق { $number } مع { $name }
seat-team-with-you = الفريق { $number } معك
partner-hand = يد { $name } من فريقك: { $cards }

partner-holds = يد { $name }

results-your-team-wins = فزت أنت و{ $name }!
results-their-team-wins = فوز { $name } و{ $other }!
results-your-team-wins-round = فزت أنت و{ $name } بالجولة
results-their-team-wins-round = الجولة من نصيب { $name } و{ $other }
results-your-team-wins-match = فزت أنت و{ $name } بالمباراة!
results-their-team-wins-match = المباراة من نصيب { $name } و{ $other }!
results-team = الفريق { $number }: { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
results-at-the-limit = بلوغ الحد
results-mercy = اليد التي تبلغ { $limit ->
        [zero] { $limit } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $limit } أوراق
        [many] { $limit } ورقة
       *[other] { $limit } ورقة
    } تُقصى، وتمنح الخصم الفائز { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }.
results-last-in = لم يبقَ أي خصم في الجولة.
