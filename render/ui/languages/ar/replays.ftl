replays = التسجيلات
replays-search = البحث في التسجيلات
replays-search-hint = ابحث باسم أو قواعد أو تاريخ
replays-found-so-far = { $found } حتى الآن…
replays-found = { $found } من { $all }
replays-count = { $count ->
        [zero] لا تسجيلات
        [one] تسجيل واحد
        [two] تسجيلان
        [few] { $count } تسجيلات
        [many] { $count } تسجيلًا
       *[other] { $count } تسجيل
    }
    .genitive = { $count ->
        [one] تسجيل واحد
        [two] تسجيلين
        [few] { $count } تسجيلات
        [many] { $count } تسجيلًا
       *[other] { $count } تسجيل
    }
replays-none = تُسجَّل كل لعبة تلعبها، وستظهر هنا.
replays-no-match = لا تسجيل يضم كل هذه الكلمات. جرّب اسمًا أو «فليب» أو شهرًا.
replays-more = إظهار مزيد من التسجيلات
replays-may-be-cleared = قد تمسح المتصفحات التسجيلات، ويمسحها Safari بعد أسبوع دون زيارة.
replays-ways-in = افتح أو أفلت ملف { "\u2068.wsr\u2069" } لمشاهدته، أو ملف { "\u2068.zip\u2069" } يضم تسجيلات لإضافتها.
replays-open = فتح ملف…
replays-save-all = حفظ كل التسجيلات

replay-reading = قيد القراءة…
replay-won = فوز { $name }
replay-practice = تدريب
replay-abandoned = ملغاة
replay-unfinished = لم تكتمل
replay-watched = تفرّج
replay-length = المدة { $time }
replay-watch = مشاهدة التسجيل { $number }
replay-save = حفظ التسجيل { $number }
replay-save-copy = حفظ نسخة
replay-delete = حذف التسجيل { $number }
replay-really-delete = تأكيد حذف التسجيل { $number }
replay-keep = إبقاء التسجيل { $number }

replay = تسجيل
replay-share = شارك هذه اللحظة
replay-share-meaning = يضم الرابط هذه الجولة كاملة، فلا يُرفع شيء.
replay-close = إغلاق التسجيل
replay-viewpoint = المنظور
replay-see-as = شاهد بمنظور
replay-play-as = العب من هنا مكان
replay-all-hands = كل الأيدي
replay-public = عام
replay-seat = المقعد { $number }: { $name }
replay-play-from-here = العب من هنا
replay-take-seat = خذ المقعد { $number }: { $name }
replay-take-seat-meaning = تأخذ الروبوتات بقية المقاعد، وتُخلط رزمة السحب من جديد.
replay-chances = فرصة الفوز
replay-chance = { $percent }% { $name }

playback-timeline = الخط الزمني
playback-play = تشغيل
playback-pause = إيقاف
playback-back = خطوة للخلف
playback-forward = خطوة للأمام
playback-speed = السرعة: { $speed }×
playback-speed-choice = السرعة { $speed }
playback-moves = الحركات
playback-move = الحركة { $number }: { $event }
playback-live = مباشر
playback-behind = تأخر { $seconds } ث
playback-to-live = انتقل إلى المباشر
playback-to-live-short = للمباشر
playback-to-end = انتقل إلى النهاية
playback-to-end-short = النهاية

file-kind-replays = تسجيلات Wildstack
file-kind-replay = تسجيل Wildstack
file-kind-archive = أرشيف Zip
file-saved = حُفظ في { $path }
import-running = جارٍ إضافة تسجيلات الأرشيف…
import-added = { $count ->
        [0] لم يُضف أي تسجيل
       *[other] تمت إضافة { replays-count.genitive }
    }
import-known = لديك بالفعل { replays-count }
import-unreadable = تعذّر فتح { $count ->
        [one] ملف واحد
        [two] ملفين
        [few] { $count } ملفات
        [many] { $count } ملفًا
       *[other] { $count } ملف
    }، مثل { $name }: { $cause }
import-stopped = لم تُضف البقية: { $cause }
export-lacks = ينقص الأرشيفَ { replays-count }: { $cause }
replay-damaged = هذا التسجيل تالف، ولا تُعرض إلا بدايته السليمة: { $cause }
replay-unknown-rule = في هذه اللعبة قاعدة تتطلب إصدارًا أحدث من Wildstack؛ يمكن مشاهدتها، لكن لا يمكن استكمالها
replay-leave-table = غادر الطاولة أولًا لتفتح تسجيلًا
