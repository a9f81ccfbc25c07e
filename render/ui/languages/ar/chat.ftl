chat-show = إظهار الدردشة
chat-show-unread = { $count ->
        [zero] إظهار الدردشة، لا رسائل غير مقروءة
        [one] إظهار الدردشة، رسالة واحدة غير مقروءة
        [two] إظهار الدردشة، رسالتان غير مقروءتين
        [few] إظهار الدردشة، { $count } رسائل غير مقروءة
       *[other] إظهار الدردشة، { $count } رسالة غير مقروءة
    }
chat-hide = إخفاء الدردشة
chat-show-moves = إظهار سجل الحركات
chat-hide-moves = إخفاء سجل الحركات
chat-close = إغلاق اللوحة

chat-tab = دردشة
chat-tab-moves = سجل الحركات
chat-field = دردشة
chat-field-hint = اكتب رسالة
chat-send = إرسال
chat-messages = الرسائل
chat-line = { $name }: { $text }
chat-none-yet = لا رسائل بعد. لا يقرأ الرسائل إلا اللاعبون، ويمكنك كتم أي شخص من قائمة اللاعبين.
chat-length = { $length } / { $limit }
chat-no-moves-yet = لا حركات بعد.
chat-earlier-moves = إظهار الحركات السابقة
chat-round = الجولة { $number }
chat-switched-on = فعّل المضيف الدردشة.
chat-keys = يفتح المفتاح T الدردشة وسجل الحركات، ويرسل Enter الرسالة، ويغلقهما Escape.

chat-setting = دردشة نصية
chat-setting-meaning = يمكن للاعبين تبادل الرسائل.

chat-too-long = الرسالة طويلة جدًا: أقصى عدد للأحرف هو { $limit }.
chat-too-fast = على مهلك: يمكنك إرسال { $count ->
        [one] رسالة واحدة
        [two] رسالتين
        [few] { $count } رسائل
       *[other] { $count } رسالة
    } كل { seconds.oblique }.
chat-off = أوقف المضيف الدردشة.
chat-empty = الرسالة فارغة.
chat-no-seat = لا يمكن للمتفرجين الدردشة.
chat-not-connected = لم تُرسل الرسالة: لا اتصال بالمضيف.
chat-older-host = لا دردشة في إصدار Wildstack لدى المضيف.
chat-refused = رفض المضيف هذه الرسالة.

chat-phrases = عبارات سريعة
chat-say = قل «{ $phrase }»
chat-phrase-good-luck = حظًا سعيدًا!
chat-phrase-well-played = لعب رائع!
chat-phrase-thanks = شكرًا!
chat-phrase-sorry = عذرًا!
chat-phrase-yes = نعم
chat-phrase-no = لا
chat-phrase-one-moment = لحظة من فضلك
chat-phrase-your-turn = حان دورك
chat-phrase-one-more = لعبة أخرى؟
chat-phrase-must-go = عليّ الذهاب
chat-phrase-unknown = (عبارة ليست في هذا الإصدار)
