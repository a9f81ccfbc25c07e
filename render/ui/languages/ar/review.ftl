review = المراجعة
review-close = إغلاق المراجعة
review-previous-player = اللاعب السابق
review-next-player = اللاعب التالي
review-previous-round = الجولة السابقة
review-next-round = الجولة التالية
review-tab-summary = الملخص
review-tab-choices = القرارات
review-tab-cards = الأوراق
review-starting = جارٍ تقييم القرارات…
review-progress = جارٍ تقييم القرارات: { $done } من { $total }…
review-no-cards = لا يحوي هذا التسجيل أوراق { $name } في هذه الجولة، فلا شيء يمكن تقييمه.
review-unknown-rule = في هذه اللعبة قاعدة تتطلب إصدارًا أحدث من Wildstack، فلا يمكن تقييم حركاتها.
review-no-choices = لم يكن أمام { $name } أي قرار في هذه الجولة.
review-accuracy = الدقة
review-mistakes = الأخطاء
review-luck = الحظ
review-skill-raised = مقارنة بقرارات روبوت عادي، رفعت هذه القرارات فرصة الفوز بمقدار { $percent }%.
review-skill-lowered = مقارنة بقرارات روبوت عادي، خفضت هذه القرارات فرصة الفوز بمقدار { $percent }%.
review-skill-even = كانت هذه القرارات بجودة قرارات روبوت عادي.
review-luck-good = رفع التوزيع والسحب ولعب الآخرين فرصة الفوز بمقدار { $percent }%.
review-luck-bad = خفض التوزيع والسحب ولعب الآخرين فرصة الفوز بمقدار { $percent }%.
review-moments = أهم اللحظات
review-moment = اللحظة { $number }، عند { $time }: { $action }. { $verdict }
review-moment-listed = { $number }. { $action }، عند { $time }. { $verdict }
review-everyone = دقة الجميع
review-method-title = طريقة الحساب
review-method = تُحاكى كل حركة حتى النهاية مئات المرات، مع توزيع الأوراق المخفية عشوائيًا. ولا تُعدّ خطأ إلا إن قلّت عن أفضل حركة بأكثر من هامش الخطأ. ينال القرار 100%، ويُخصم منها 10 عن كل 1% أضاعه من فرصة الفوز.
review-previous-choice = القرار السابق
review-next-choice = القرار التالي
review-choice = القرار { $number } من { $total }
review-top-card = العليا
review-hand = في اليد
review-verdict-best = أفضل حركة
review-verdict-close = قريبة من الأفضل
review-verdict-mistake = خطأ: خسارة { $loss }%
review-was-best = لم تحقق أي حركة أخرى فوزًا أكثر.
review-was-close = تقلّ عن أفضل حركة بمقدار { $loss }%، وهذا ضمن الهامش البالغ { $margin }%.
review-was-mistake = تقلّ عن أفضل حركة بمقدار { $loss }%، وهذا يتجاوز الهامش البالغ { $margin }%.
review-chance = { $percent }% ± { $margin }
review-played = لُعبت
review-best = الأفضل
review-move = { $action }: فرصة الفوز { $chance }
review-move-color = { $card }، واللون المختار { $color }
review-move-swap = { $action }، والتبادل مع { $name }
review-try-again = جرّب مجددًا
review-try-at-table = غادر الطاولة لتجرّب هذا مجددًا.
review-try-needs-cards = لا يمكن إعادة تجربة جولة إلا إن سُجّلت فيها كل الأيدي.
review-open-hands = إظهار كل الأيدي
review-unseen = { $count ->
        [zero] لا أوراق مخفية
        [one] ورقة واحدة مخفية
        [two] ورقتان مخفيتان
        [few] { $count } أوراق مخفية
        [many] { $count } ورقة مخفية
       *[other] { $count } ورقة مخفية
    }
review-discards = { $count ->
        [zero] لا أوراق ملعوبة
        [one] ورقة واحدة ملعوبة
        [two] ورقتان ملعوبتان
        [few] { $count } أوراق ملعوبة
        [many] { $count } ورقة ملعوبة
       *[other] { $count } ورقة ملعوبة
    }
review-copies = { $card }: العدد { $count }
chart-turning-point = نقطة تحوّل عند { $time }: { $event }

review-sat-out = لم تُوزَّع أوراق على { $name } في هذه الجولة.
