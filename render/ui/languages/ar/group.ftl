groups = المجموعات
groups-all = كل المجموعات
groups-offer = المجموعات: الرابط نفسه كل أسبوع
groups-meaning = تحتفظ المجموعة برابطها وقواعدها وترتيبها العام من سهرة إلى أخرى.
group-name = اسم المجموعة
group-start = إنشاء مجموعة
group-open = فتح { $group }
group-join = انضم إلى { $group }
group-resume = متابعة { $group }
group-details = المزيد عن { $group }
group-evenings = { $count ->
        [0] لا سهرات بعد
        [one] سهرة واحدة
        [two] سهرتان
        [few] { $count } سهرات
       *[other] { $count } سهرة
    }
group-leader = { $name } في الصدارة
group-open-new = فتح لسهرة جديدة
group-join-as-guest = انضم ضيفًا
group-copy-link = نسخ رابط المجموعة
group-rename = تسمية
group-forget = نسيان هذه المجموعة
group-forget-question = نسيان { $group }؟
group-forget-as-host = يُحذف رابطها وترتيبها العام من هذا الجهاز، ولن يمكنك فتح طاولتها مجددًا.
group-forget-as-guest = تبقى المجموعة للآخرين. وإن عدت فستعاملك كشخص جديد.
group-forget-confirm = نسيان
group-standings = الترتيب العام
group-no-games = لم تكتمل أي لعبة بعد.
group-label = مجموعة
group-label-spoken = مجموعة { $group }
group-table = طاولة مجموعة
group-invited = لديك دعوة إلى طاولة مجموعة.
group-keep = حفظ هذه الطاولة كمجموعة
group-keep-consequence = تحصل الطاولة على رابط جديد أطول لا يتغير بعد ذلك. ويحتفظ كل من هنا بمقعده.
group-keep-confirm = حفظ كمجموعة
group-is-local = تلتقي هذه المجموعة على شبكة هذا الحاسوب. لا يفتح المتصفح رابطها إلا أثناء استضافتك.
group-namesake = دخول باسم { $name } من جهاز لا تعرفه المجموعة.
group-merge = { $name }: الشخص نفسه

group-early = لم يفتح المضيف الطاولة بعد
group-early-wait = ابقَ هنا، وستدخل فور فتحها.
group-early-no-server = خادمها لا يردّ، وهذا معتاد حين يكون حاسوب المضيف مطفأً.
group-early-stranger = يردّ بدلًا منها شخص لا يملك رابط المجموعة، ولم يعرف عنك شيئًا. إن استمر ذلك فاطلب رابطًا جديدًا من المضيف.
group-link-incomplete = رابط هذه المجموعة ناقص
group-link-taken = رابط المجموعة محجوز على الخادم؛ انتظر توفره أو استبدل الدعوة
group-caught-up = أُضيفت إلى الترتيب، عن طريق { $name }، ألعاب لعبتها المجموعة مع مضيف آخر

saved-rules = القواعد المحفوظة
saved-rules-tile = محفوظة
saved-rules-meaning = احفظ هذه القواعد أو شاركها أو اختر من قواعدك
saved-rules-current = هذه القواعد
saved-rules-name = اسم هذه القواعد
saved-rules-save = حفظ
saved-rules-replace = استبدال
saved-rules-copy = نسخ رابط هذه القواعد
saved-rules-share = مشاركة رابط هذه القواعد
saved-rules-none = لم يُحفظ شيء بعد.
saved-rules-full = { $count ->
        [one] لا مكان إلا لقائمة قواعد واحدة. احذفها أولًا.
        [two] لا مكان إلا لقائمتي قواعد. احذف إحداهما أولًا.
        [few] الحد { $count } قوائم قواعد. احذف واحدة أولًا.
       *[other] الحد { $count } قائمة قواعد. احذف واحدة أولًا.
    }
saved-rules-pick = اللعب بقواعد { $rules }
saved-rules-link = رابط { $rules }
saved-rules-delete = حذف { $rules }
saved-rules-really-delete = تأكيد حذف { $rules }
saved-rules-keep = إبقاء { $rules }
saved-rules-copied = نُسخ رابط القواعد
saved-rules-arrived = ستكون لعبتك التالية بقواعد ذلك الرابط
saved-rules-incomplete = رابط القواعد هذا ناقص
saved-rules-unknown-option = في هذه القواعد خيار ليس في هذا الإصدار: { $option }
saved-rules-unknown-value = تضبط هذه القواعد { $option } على { $value }، وهذا الإصدار لا يدعم ذلك
saved-rules-update = حدّث Wildstack، أو أعد تحميل الصفحة في المتصفح
