language-name = العربية
language-direction = rtl

close = إغلاق
cancel = إلغاء
done = تم
menu = قائمة
back-to-menu = العودة إلى القائمة
join = انضم
rules = القواعد
settings = الإعدادات
your-name = اسمك
on = نعم
off = لا
shown = ظاهرة
hidden = مخفية
really-delete = حذف؟
window-your-turn = دورك · Wildstack

labelled = { $label }: { $value }
explained = { $name }. { $meaning }
list-separator = { "، " }
percent = { $number }%
seconds = { $seconds } ث
    .oblique = { $seconds ->
        [one] ثانية
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
date = { $day } { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    } { $year }، { $time }
card-count = { $count ->
        [zero] لا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
    .oblique = { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
points-short = { $points ->
        [one] نقطة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
round-number = الجولة { $number }

level-random = عشوائي
level-easy = سهل
level-normal = عادي
level-hard = صعب
level-easier = روبوتات أسهل
level-harder = روبوتات أصعب

level-expert = خبير
