one-then-another = { $first }؛ { $second }
one-and-another = { $first }. { $second }
place-browser = مخزن المتصفح
place-in-browser = { $file } في مخزن المتصفح

refusal-round-over = انتهت الجولة
refusal-no-such-seat = هذا المقعد غير موجود
refusal-seat-left = غادر صاحب هذا المقعد اللعبة
refusal-seat-away = صاحب هذا المقعد غائب
refusal-seat-here = صاحب هذا المقعد حاضر بالفعل
refusal-not-your-turn = ليس دورك
refusal-play-or-draw = العب ورقة أو اسحب واحدة
refusal-play-or-keep = العب الورقة التي سحبتها أو احتفظ بها
refusal-answer-or-take = رُدّ على الكومة بورقة + مناسبة أو خذها
refusal-name-color = اختر لونًا أولًا
refusal-play-drawn = على هذه الطاولة يجب لعب الورقة المسحوبة إن كانت مناسبة
refusal-not-held = هذه الورقة ليست في يدك
refusal-no-match = هذه الورقة لا تطابق اللون ولا الورقة العليا
refusal-holds-color = لا يمكن لعب جوكر + وفي يدك اللون الحالي
refusal-needs-color = اختر أحد الألوان الأربعة المستخدمة
refusal-needs-swap = اختر لاعبًا آخر لتبادل يدك معه
refusal-no-challenge = لا يوجد ما تتحداه
refusal-too-many-to-call = نادِ UNO! حين تكون في يدك ورقة أو ورقتان
refusal-already-called = سبق أن ناديت UNO!
refusal-nobody-to-catch = لا يوجد من تكشفه
refusal-catch-locked = بعد كشف خاطئ عليك الانتظار 3 ثوانٍ

refusal-too-late = فات الأوان: تقدّمت اللعبة
refusal-no-seat = ليس لك مقعد في لعبة بعد
refusal-spectating = لا يمكن للمتفرجين اللعب
refusal-emote-too-soon = انتظر قليلًا قبل التعبير التالي
refusal-no-hand-over = لا يمكن تسليم الطاولة الآن
refusal-successor-offline = لا يتسلم الطاولة إلا ضيف متصل
refusal-successor-silent = لم يردّ هذا الضيف، فما زالت الاستضافة لديك
refusal-successor-unable = سيتوقف خادم هذه الطاولة بمغادرتك، ولا يوفر غيره إلا البرنامج المثبّت
refusal-host-only = هذا متاح للمضيف وحده
refusal-not-connected = لا اتصال بالمضيف
refusal-dropped = انقطع الاتصال؛ حاول مجددًا
refusal-newer = رفض المضيف ذلك لسبب لا يعرفه هذا الإصدار

denial-full = الطاولة ممتلئة
denial-started = بدأت اللعبة بالفعل
denial-locked = أقفل المضيف الطاولة
denial-removed = أخرجك المضيف من الطاولة
denial-replaced = مقعدك مستخدم الآن من نافذة أخرى أو جهاز آخر
denial-closed = أغلق المضيف الطاولة
denial-no-spectators = أوقف المضيف التفرج
denial-too-many-spectators = الطاولة ممتلئة: لا مكان لمزيد من المتفرجين
denial-watch-only = رابط التفرج لا يمنح مقعدًا
denial-malformed = تلقى المضيف رسالة غير سليمة من هذا البرنامج
denial-flooding = أرسل هذا البرنامج إلى المضيف رسائل كثيرة جدًا
denial-turned-away = لم يسمح لك المضيف بالدخول
denial-old-invite = استُبدلت هذه الدعوة
denial-handed-over = سُلّمت الطاولة إلى مضيف آخر
denial-newer = رفض المضيف دخولك لسبب لا يعرفه هذا الإصدار
ending-left = لقد غادرت الطاولة
ending-update = يُرجى تحديث Wildstack: يستخدم المضيف البروتوكول { $theirs }، وهذا البرنامج { $ours }
ending-update-host = يُرجى تحديث Wildstack لدى المضيف: يستخدم المضيف البروتوكول { $theirs }، وهذا البرنامج { $ours }
ending-garbled = أرسل المضيف رسالة غير سليمة
ending-unknown-rule = يُرجى تحديث Wildstack: لهذه الطاولة قاعدة ليست في هذا الإصدار ({ $rule })
ending-damaged-seat = { $denial }، ولا يمكن استعادة مقعدك هناك بسبب تلف { $place }
ending-probed = ردّت الطاولة على الفحص

connect-server = تعذّر الوصول إلى الخادم على { $server } ({ $cause })
connect-no-room = لا توجد طاولة بهذا الرمز
connect-no-watch = طاولة رابط التفرج هذا غير مفتوحة
connect-not-nearby = لا تردّ أي طاولة بهذا الرمز على هذه الشبكة
connect-no-route = عُثر على الطاولة، لكن لا مسار إلى مضيفها
connect-no-fallback = عُثر على الطاولة، لكن لا مسار إلى مضيفها، وليس لخادمها مسار بديل
connect-no-tunnel = تقنية WebRTC معطّلة أو غير متوفرة هنا، وليس للخادم مسار بديل
connect-fallback-full = يجب أن تمر اللعبة عبر الخادم، وهو لا يتسع للمزيد
connect-host-asleep = الطاولة موجودة، لكن مضيفها لا يردّ
connect-no-answer = المضيف لا يردّ
connect-other-table = صار هذا الرمز لطاولة أخرى

net-silent = الخادم لا يردّ
net-failed = فشل الاتصال
net-closed = أغلق الخادم الاتصال
net-too-large = الرد كبير جدًا
net-status = يردّ الخادم بالحالة { $status }
net-bad-config = في ملف config.json لدى الخادم خطأ: { $cause }
io-nothing-listens = لا شيء يستقبل الاتصالات هناك
io-no-space = لم تبقَ مساحة
io-browser-forbids = المتصفح لا يسمح بذلك
listen-failed = تعذّر استقبال الاتصالات على { $address }: { $cause }
listen-port-in-use = المنفذ قيد الاستخدام
listen-no-address = ليس لهذا الجهاز عنوان كهذا

code-lookalike = لا يحتوي رمز الطاولة أبدًا على I أو O أو 0 أو 1، وفي هذا الرمز { $letter }
code-foreign = يتكون رمز الطاولة من أحرف لاتينية وأرقام فقط، وفي هذا الرمز { $letter }
code-length = لرمز الطاولة 4 خانات، وعدد خانات هذا الرمز { $count }
address-no-table = هذا الرابط لا يحدد طاولة: يحتوي رابط الدعوة على { "\u2068?room=CODE\u2069" }
address-watch-id = رابط التفرج هذا ناقص
address-server = يكون عنوان الخادم بالصيغة ws://HOST:PORT/peerjs، و{ $text } ليس كذلك
address-site = يكون عنوان عميل الويب بالصيغة { "\u2068https://HOST/PATH/\u2069" }، و{ $text } ليس كذلك
address-ice = اكتب stun:HOST:PORT أو turn:USER:PASSWORD@HOST:PORT أو رابط بيانات اعتماد
wrong-relay = المرحّل في الإعدادات غير صحيح: { $cause }
wrong-stun = خادم STUN في الإعدادات غير صحيح: { $cause }
wrong-server = خادم الإشارات في الإعدادات غير صحيح: { $cause }
wrong-web-client = عميل الويب في الإعدادات غير صحيح: { $cause }

address-transport = قيمة transport هي auto أو webrtc أو websocket، وليست { $text }
address-number = القيمة { $text } للمعامل { $parameter } في العنوان ليست عددًا مناسبًا
address-bots = يقبل المعامل solo من 1 إلى 9 روبوتات
address-preset = يجب أن تكون قيمة rules إحدى القيم { $presets }، لا { $text }
address-quality = القيمة { $text } ليست مستوى جودة؛ الخيارات هي auto أو low أو medium أو high
address-language = لا توجد لغة { $text }؛ الخيارات هي { $tags }
language-not-loaded = تعذّر تحميل { $language }؛ تحقق من اتصالك واخترها مجددًا
browser-no-download = يرفض المتصفح تنزيل الملف
browser-no-window = يرفض المتصفح فتح نافذة أخرى

store-read = تعذّرت قراءة { $place }: { $cause }
store-write = تعذّرت الكتابة في { $place }: { $cause }
store-delete = تعذّر حذف { $place }: { $cause }
store-write-replays = تعذّرت كتابة التسجيلات في { $place }: { $cause }
store-save-table = تعذّر حفظ الطاولة في { $place }: { $cause }
store-newer = الطاولة المحفوظة من إصدار أحدث من Wildstack
store-damaged = الطاولة المحفوظة تالفة ({ $place })
store-no-table = لا توجد طاولة لاستئنافها في { $place }
store-in-use = تستضيف هذه الطاولةَ بالفعل نسخةٌ أخرى من Wildstack قيد التشغيل
store-not-saved = { $what ->
        [game] تعذّر حفظ هذه اللعبة في { $place }: { $cause }
        [seat] تعذّر حفظ مقعدك في { $place }: { $cause }
        [replay] تعذّر حفظ التسجيل في { $place }: { $cause }
        [game-seat] تعذّر حفظ هذه اللعبة ومقعدك في { $place }: { $cause }
        [game-replay] تعذّر حفظ هذه اللعبة والتسجيل في { $place }: { $cause }
        [seat-replay] تعذّر حفظ مقعدك والتسجيل في { $place }: { $cause }
       *[game-seat-replay] تعذّر حفظ هذه اللعبة ومقعدك والتسجيل في { $place }: { $cause }
    }
store-play-goes-on = يستمر اللعب
store-keep-open = يستمر اللعب، لكن أبقِ هذه النافذة مفتوحة
prefs-kept = يبقى الملف كما هو، وتُستخدم الإعدادات الافتراضية حتى يُصلَح
prefs-unsaved = لم يُحفظ هذا التغيير: { $cause }
prefs-ignored = في { $place }، جرى تجاهل «{ $field }»: { $cause }
prefs-range = في { $place }، يجب أن تكون قيمة «{ $field }» من { $least } إلى { $most }

file-unopened = تعذّر فتح { $place }: { $cause }
file-unopened-link = تعذّر فتح التسجيل في هذا الرابط: { $cause }
file-unplayable = أوراق هذا التسجيل لا تطابق رزمته، فلا يمكن استكمال اللعب منه
file-wrong-kind = الملف ليس من تسجيلات Wildstack
file-newer = الملف من إصدار أحدث من Wildstack (الصيغة { $format })
file-too-large = الملف كبير جدًا: الحد 8 MiB، وللأحداث 4 MiB بعد فك الضغط
file-damaged = الملف تالف: { $cause }
file-cut-off = التسجيل مبتور
file-corrupt = جزء من الملف لم يجتز الفحص
file-inconsistent = الأحداث غير متسقة: { $detail }
file-incomplete-link = الرابط ناقص
file-missing = هذا الملف غير موجود
file-browser-refuses = لا يستطيع المتصفح قراءة الملف
archive-not-zip = الملف ليس أرشيف zip
archive-damaged = الأرشيف تالف أو مبتور
archive-too-large = الأرشيف كبير جدًا: الحد 64 MiB قبل فك الضغط وبعده
archive-encrypted = الأرشيف محمي بكلمة مرور
archive-no-replays = ليس في الأرشيف تسجيلات Wildstack (ملفات { "\u2068.wsr\u2069" })
archive-damaged-entry = الأرشيف تالف في هذا الموضع
archive-compression = نوع ضغط الملف غير معروف

advice-update = يُرجى التحديث
advice-update-wildstack = يُرجى تحديث Wildstack
advice-update-for = يُرجى التحديث ({ $place })
advice-reload = في المتصفح، أعد تحميل الصفحة
advice-new-invite = اطلب الدعوة الجديدة من المضيف
advice-spectator-relay = اطلب من المضيف رابط مرحّل، ويفتحه الأمر `wildstack relay`
advice-remove-seat = اطلب من المضيف إزالة ذلك المقعد
advice-check-link = تحقق من الرابط، ومن أن برنامج المضيف ما زال يعمل
advice-check-code = تحقق من الرمز مع المضيف
advice-new-link = اطلب رابطًا جديدًا من المضيف
advice-whole-link = استخدم رابط المضيف كاملًا، أو اختر اللعب عبر الإنترنت
advice-no-route = جرّب شبكة Wi-Fi التي يستخدمها المضيف أو بيانات الهاتف، أو اطلب منه ضبط مرحّل TURN
advice-no-fallback = جرّب شبكة Wi-Fi التي يستخدمها المضيف أو بيانات الهاتف، أو اطلب منه ضبط مرحّل TURN أو اللقاء عبر `wildstack serve`
advice-no-tunnel = فعّل WebRTC أو استخدم متصفحًا آخر، أو اطلب من المضيف اللقاء عبر `wildstack serve`
advice-fallback-full = جرّب شبكة Wi-Fi التي يستخدمها المضيف أو بيانات الهاتف، أو حاول لاحقًا
advice-host-asleep = إن كان المضيف على هاتف، فاطلب منه العودة إلى تبويب اللعبة
advice-free-port = أوقف ما يستخدمه، أو اختر منفذًا آخر بالخيار { "\u2068--listen\u2069" }
advice-copy-all = انسخه كاملًا
advice-check-it = تحقق منه مع المضيف
advice-zip = ضع ملفات { "\u2068.wsr\u2069" } في أرشيف zip
advice-copy-again = انسخه مجددًا
advice-split = قسّمه إلى أجزاء
advice-no-password = اضغط التسجيلات بلا كلمة مرور
advice-deflate = أعد ضغطه بطريقة Deflate المعتادة

notice-server-lost = تعذّر الوصول إلى الخادم على { $server }؛ تستمر اللعبة، لكن لا يمكن لأحد الانضمام حتى يعود
notice-code-taken = الرمز { $code } ما زال محجوزًا على الخادم؛ بانتظار توفره
notice-damaged-seat = ضاع المقعد المحفوظ في { $place } بسبب تلف هناك
notice-save-damaged = الطاولة المحفوظة تالفة: { $outcome }
notice-save-unwritten = الطاولة المحفوظة غير محدّثة لتعذّر كتابتها: { $outcome }
notice-from-lobby = تُستأنف من الردهة، وتضيع أي حركات لاحقة
notice-from-move = تُستأنف من الحركة { $moves } في الجولة { $round } من اللعبة { $game }، وتضيع أي حركات لاحقة
notice-behind-games = كانت الطاولة المحفوظة غير محدّثة: وصل اللعب لدى { $name } إلى اللعبة { $game }، وضاعت الألعاب الناقصة؛ تبقى تسجيلاتها لدى اللاعبين
notice-behind-moves = كانت الطاولة المحفوظة غير محدّثة: وصلت هذه اللعبة لدى { $name } إلى الحركة { $moves }، وضاعت الحركات الناقصة؛ تبقى تسجيلاتها لدى اللاعبين
notice-host-lost-moves = فقد المضيف حركات من هذه اللعبة ورجع إلى ما قبلها؛ وهي محفوظة في تسجيلك { $replay }
notice-still-listen = ما زال بإمكانك الاستماع
notice-no-voice-route = لا مسار للصوت إلى { $name }؛ المحاولة مستمرة، وقد يفيد مرحّل TURN

sound-forbidden = { $device ->
        [speakers] يمنع النظام استخدام السماعات، فاسمح به في إعدادات الخصوصية
       *[microphone] يمنع النظام استخدام الميكروفون، فاسمح به في إعدادات الخصوصية
    }
sound-busy = { $device ->
        [speakers] برنامج آخر يستخدم السماعات
       *[microphone] برنامج آخر يستخدم الميكروفون
    }
sound-missing = { $device ->
        [speakers] لم يُعثر على سماعات تعمل، فتحقق من إعدادات الصوت في النظام
       *[microphone] لم يُعثر على ميكروفون يعمل، فتحقق من إعدادات الصوت في النظام
    }
sound-site-forbidden = مُنع المتصفح من استخدام الميكروفون، فاسمح به في أذونات هذا الموقع
sound-no-microphone = لم يُعثر على ميكروفون، فوصّل واحدًا واضغط مجددًا
sound-unreadable = تعذّر فتح الميكروفون، ربما لأن برنامجًا آخر يستخدمه
sound-needs-https = لا يتيح المتصفح الميكروفون إلا لصفحة عبر HTTPS
sound-unplugged = انفصل الميكروفون
sound-needs-gesture = المس أي مكان لتسمع الآخرين

fair-verified = تم التحقق من التوزيع
fair-seeded = خلط محدد: اختار المضيف هذا التوزيع
fair-unchecked = لم يُفحص التوزيع: لم يشارك هذا البرنامج في الخلط
fair-doubted = تحذير: { $cause }
doubt-log-differs = يختلف سجل المضيف عما رأيته
doubt-no-shares = وزّع المضيف الأوراق دون حصص اللاعبين
doubt-share-left-out = وصلت حصتك بعد فوات وقت التوزيع، أو استُبعدت
doubt-unknown-share = لم تدخل في التوزيع أي حصة يعرفها هذا البرنامج، فربما اختاره المضيف بنفسه
doubt-commitment-changed = غيّر المضيف التزامه بعد أن رأى حصتك
doubt-shares-dropped = أُسقطت حصة { $names }، وهذا يتيح بعض التحيز
doubt-two-names = { $first } و{ $second }
doubt-shuffled-twice = خلط المضيف الأوراق مرتين، وهذا يتيح بعض التحيز
foul-unrevealed = لم تُعلن الحصص قط
foul-hosts-share = حصة المضيف أو القواعد أو المقاعد تخالف ما التزم به
foul-seats-share = حصة المقعد { $seat } تخالف ما التزم به
foul-deal = التوزيع لا يوافق الخلط
foul-move = الحركة { $number } لا توافق الخلط والقواعد
foul-unknown-rules = في اللعبة قاعدة ليست في هذا الإصدار؛ يلزم إصدار أحدث من Wildstack لفحصها

address-unknown-level = القيمة { $text } ليست من مستويات الروبوت (random أو easy أو normal أو hard أو expert)
prefs-unknown-level = في { $place }، يجب أن تكون قيمة «level» إما random أو easy أو normal أو hard أو expert
notice-bot-exited = توقف البرنامج الذي كان يلعب عن { $name }، فيتابع اللعب روبوت مدمج
notice-bot-silent = لم يعد البرنامج الذي كان يلعب عن { $name } يردّ، فيتابع اللعب روبوت مدمج
notice-bot-refused = يكرر البرنامج الذي كان يلعب عن { $name } حركات مرفوضة، فيتابع اللعب روبوت مدمج
