title-tagline = لعب الورق مع الأصدقاء. بلا حسابات.
title-solo = العب ضد الروبوتات
title-bots = { $count ->
        [one] روبوت
        [two] روبوتان
        [few] { $count } روبوتات
        [many] { $count } روبوتًا
       *[other] { $count } روبوت
    }
title-fewer-bots = روبوتات أقل
title-more-bots = روبوتات أكثر
title-host = استضف طاولة
title-shared-screen = استضف على شاشة مشتركة
title-shared-screen-hint = للتلفاز: يلعب الآخرون من هواتفهم
title-internet-play = اللعب عبر الإنترنت
title-internet = إنترنت
title-code = رمز الطاولة أو رابطها
title-code-hint = رمز أو رابط
title-join-nearby = انضم إلى طاولة { $name }، { $code }
title-join-nameless = انضم إلى الطاولة، { $code }
title-preset = القواعد: { $preset }
title-invited = لديك دعوة إلى الطاولة { $code }.

unfinished = ألعاب لم تكتمل
unfinished-all = كل الألعاب غير المكتملة
unfinished-continue = متابعة اللعبة
unfinished-reopen = أعد فتح { $code }
unfinished-rejoin = عُد إلى { $code }
unfinished-as = باسم { $name }
unfinished-go-on = متابعة اللعبة { $number }
unfinished-delete = حذف اللعبة { $number }
unfinished-really-delete = تأكيد حذف اللعبة { $number }
unfinished-keep = إبقاء اللعبة { $number }

look = مظهرك
look-change = غيّر مظهرك
look-shape = الشكل
look-color = اللون
look-hat = قبعة
shape-egg = بيضة
shape-round = كرة
shape-pear = كمثرى
shape-block = مكعب
skin-sky = سماوي
skin-coral = مرجاني
skin-mint = نعناع
skin-lilac = ليلكي
skin-butter = زبدي
skin-rose = وردي
skin-lagoon = بحري
skin-lime = ليموني
skin-toffee = كراميل
skin-cloud = سحابي
hat-none = بلا
hat-beanie = طاقية
hat-sprout = برعم
hat-ears = أذنان
hat-headphones = سماعات رأس
hat-party = قبعة حفلة
hat-topper = قبعة عالية
hat-cap = كاب
hat-bow = شريطة
hat-antenna = هوائي

settings-display = العرض
settings-sound = الصوت
settings-game = اللعب
settings-internet = الإنترنت

language = اللغة
language-system = حسب النظام
room = الغرفة
room-loft = علّية
room-cabin = كوخ
room-terrace = شرفة
quality = الجودة
quality-meaning = «آلية» تتبع سرعة الإطارات.
quality-auto = آلية
quality-low = دنيا
quality-medium = متوسطة
quality-high = عليا
motion = الحركة
motion-meaning = «مخففة» تثبّت الكاميرا والغرفة.
motion-system = النظام
motion-full = كاملة
motion-reduced = مخففة
size = حجم الواجهة
size-meaning = القوائم وأوراقك.
size-smaller = تصغير الواجهة
size-larger = تكبير الواجهة
full-screen = ملء الشاشة
full-screen-meaning = لا شيء سوى اللعبة.

sounds = الأصوات
sounds-meaning = الموسيقى والمؤثرات. يبقى الكلام مسموعًا.
music = موسيقى
music-meaning = تنخفض عند الكلام.
effects = المؤثرات
effects-meaning = الأوراق والنداءات.
voices = الكلام
voices-meaning = اللاعبون الآخرون.
microphone = الميكروفون
microphone-meaning = ما تتحدث فيه.
microphone-previous = الميكروفون السابق
microphone-next = الميكروفون التالي
speakers = السماعات
speakers-meaning = حيث يخرج الصوت.
speakers-previous = السماعات السابقة
speakers-next = السماعات التالية
device-system = حسب النظام
device-gone = غير موصول

game-speed = سرعة اللعب
game-speed-meaning = الأوراق وروبوتاتك.
hints = تلميحات
hints-meaning = نصائح لألعابك الأولى.
emotes-meaning = أرسلها وشاهد تعابير الآخرين.
vibration = الاهتزاز
vibration-meaning = اهتزاز قصير عند دورك.
streaming = الرموز والروابط
streaming-meaning = أخفِها أثناء البث.

relay = مرحّل TURN
relay-hint = رابطه
relay-test = اختبار المرحّل
relay-test-short = اختبار
relay-testing = جارٍ طلب عنوان من المرحّل…
relay-bad-url = هذا ليس رابط مرحّل؛ { $advice }
relay-meaning = يتيح دخول الأصدقاء خلف NAT صارم: turn:USER:PASSWORD@HOST:PORT، أو رابط بيانات اعتماد من مزوّد.
web-client = عميل الويب
web-client-hint = عنوان { "\u2068https://…\u2069" } لفتح الروابط
server = الخادم
internet-next-table = تسري هذه الإعدادات من الطاولة التالية التي تفتحها.
diagnostics-copy = نسخ بيانات التشخيص
diagnostics-meaning = للإبلاغ عن خلل: إصدارك وجهازك وآخر الأخطاء، دون أي رمز أو عنوان.

help = تعذّر الاتصال؟
help-host = هل ما زال المضيف موجودًا؟
help-host-answer = لا يُبقي الهاتف طاولته مفتوحة إلا وتبويب اللعبة ظاهر. اطلب من المضيف العودة إليه وإرسال الرابط مجددًا.
help-browser = افتح الرابط في متصفحك
help-browser-answer = قد يحجب متصفحُ تطبيق الدردشة اللعبة. اختر فيه «فتح في المتصفح»، أو انسخ الرابط إلى Safari أو Chrome.
help-network = جرّب شبكة أخرى
help-network-answer = كثيرًا ما تحجب شبكات Wi-Fi في المدارس والمكاتب والفنادق الألعاب، وكذلك شبكات VPN. بيانات الهاتف تعمل عادة.
help-local = هل يبدأ الرابط بالرقم 192.168 أو 10؟
help-local-answer = إذن لا يعمل إلا على شبكة Wi-Fi الخاصة بالمضيف، لا على شبكة الضيوف لديه. وللأصدقاء في أماكن أخرى يختار المضيف «إنترنت».
help-route = لا مسار حتى الآن؟
help-route-answer = يمكن للمضيف لصق مرحّل TURN في الإعدادات وفتح الطاولة مجددًا. لا يضبط الضيوف شيئًا.

problem = لم ينجح ذلك
remedy-wait = تفرّج، والعب في اللعبة التالية
remedy-watch = تفرّج فقط
remedy-play-here = انقل اللعب إلى هنا
remedy-change-name = انضم باسم آخر
remedy-come-back = اطلب العودة
remedy-rejoin = عودة
remedy-change-code = غيّر الرمز
remedy-retry = حاول مجددًا
