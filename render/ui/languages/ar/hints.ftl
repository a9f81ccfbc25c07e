why-not-match = ورقة { $card } لا تناسب { $top }. تحتاج إلى ورقة بلون { $color }، أو بالرقم أو الرمز نفسه، أو إلى جوكر.
why-not-named-color = ورقة { $card } لا تناسب. اللون المختار { $color }.
why-not-bluff = لا تُلعب ورقة { $card } إلا إن خلت يدك من أي ورقة بلون { $color }.
why-not-drawn = بعد السحب لا يمكنك أن تلعب إلا الورقة التي سحبتها.
why-not-jump-in = ليس دورك. لا يمكنك المقاطعة إلا بالتوأم المطابق للورقة العليا، بين دورين.
why-not-unanswerable = لا ردّ على ورقة { $top }.
why-not-no-stacking = على هذه الطاولة لا يمكن الرد على ورقة +.
why-not-only-deflect = على هذه الطاولة لا يُردّ على ورقة + إلا بتخطٍّ أو عكس بلون { $color }.
why-not-rising = على هذه الطاولة يجب أن يكون الرد +{ $count } أو أعلى.
why-not-mixed = على هذه الطاولة لا يُردّ عليها إلا بورقة +{ $count } أو بجوكر +.
why-not-same = على هذه الطاولة لا يُردّ عليها إلا بورقة +{ $count } أخرى.
why-not-same-wild = على هذه الطاولة لا يُردّ على ورقة { $top } إلا بمثلها.
why-not-or-deflect = { $rule } ويمكن صدّها بتخطٍّ أو عكس بلون { $color }.

coach-ask = تلميح
coach-hint = { $what } { $why }
coach-play = العب { $card }.
coach-play-wild = العب { $card } واختر اللون: { $color }.
coach-play-swap = العب { $card } وبادل مع { $name }.
coach-play-wild-swap = العب { $card }، واختر اللون: { $color }، وبادل مع { $name }.
coach-choose = اختر اللون: { $color }.
coach-draw = اسحب ورقة.
coach-keep = احتفظ بالورقة.
coach-take = خذ الأوراق.
coach-why-only = لا خيار لك غير ذلك.
coach-why-wins = بهذا تفوز بالجولة.
coach-why-puts-out = إن لم يأتِ ردّ، فهذا يُقصي { $name }.
coach-why-passes-stack = بهذا تمرّر كومة من { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
coach-why-swaps-down = في يد { $name } { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } فقط.
coach-why-holds-up = بهذا تعطّل { $name }، ففي تلك اليد { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } فقط.
coach-why-sheds = تتخلص من { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } دفعة واحدة.
coach-why-next-lacks = يليك دور { $name }، والأرجح أن تلك اليد بلا لون { $color }، فقد سبق السحب عليه.
coach-why-partner = بإمكان { $name } من فريقك المتابعة بلون { $color }.
coach-why-most-held = بهذا يستمر اللعب بلون { $color }، وهو الأكثر في يدك: { $count }.
coach-why-saves-wild = بهذا تدّخر الجوكر إلى حين لا تناسب أي ورقة أخرى.
coach-why-last-of-color = إنها ورقتك الوحيدة بلون { $color }، وقد لا تناسب مجددًا قريبًا.
coach-why-scarce = ما بقي للآخرين من أوراق بلون { $color } أقل من أي لون آخر.
coach-why-holds-back = ما يمكنك لعبه الآن أنفع لك لاحقًا.
coach-why-odds = حقق هذا الخيار أعلى نسبة فوز عند محاكاة بقية اللعبة: { $chance }.

coach-challenge = تحدَّ.
coach-why-may-bluff = بقيت في يد { $name } { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، ولا يُستبعد أنه كان في تلك اليد لون { $color }.
