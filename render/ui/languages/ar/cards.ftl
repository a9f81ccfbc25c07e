color = { $color ->
        [red] أحمر
        [yellow] أصفر
        [green] أخضر
        [blue] أزرق
        [pink] وردي
        [teal] فيروزي
        [orange] برتقالي
       *[purple] بنفسجي
    }

card-number = { $number } { color }
card-draw = +{ $count } { color }
card-skip = تخطٍّ { color }
card-skip-all = تخطي الجميع { color }
card-reverse = عكس { color }
card-flip = فليب { color }
card-wild = جوكر
card-wild-draw = { card-wild } +{ $count }
card-wild-color = { card-wild } سحب اللون

effect-swap = { $card }: تبادل يدك مع لاعب آخر.
effect-rotate = { $card }: تنتقل كل يد إلى المقعد التالي.
effect-skip = { $card }: يفقد اللاعب التالي دوره.
effect-skip-all = { $card }: يفقد الجميع أدوارهم، وتلعب من جديد.
effect-reverse = { $card }: ينعكس اتجاه اللعب.
effect-draw = { $card }: يأخذ اللاعب التالي { card-count.oblique }.
effect-flip = { $card }: تنقلب كل الأوراق على وجهها الآخر.
effect-wild = { $card }: يُلعب على أي ورقة، وتختار أنت اللون.
effect-wild-draw = { $card }: تختار اللون، ويأخذ اللاعب التالي { card-count.oblique }.
effect-wild-color = { $card }: تختار لونًا، ويسحب اللاعب التالي حتى يجده.
effect-number = { $card }: يُلعب على اللون أو الرقم نفسه.

card-discard-all = رمي الكل { color }
card-wild-reverse-draw = { card-wild } عكس +{ $count }
card-wild-roulette = { card-wild } الروليت
card-wild-swap = { card-wild } التبادل
card-wild-shuffle = { card-wild } الخلط

effect-discard-all = { $card }: ترمي معه كل أوراقك الأخرى من لونه.
effect-wild-reverse-draw = { $card }: تختار اللون، وينعكس الاتجاه، ويأخذ اللاعب التالي { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
effect-wild-roulette = { $card }: يختار اللاعب التالي لونًا، ويسحب حتى يجده.
effect-wild-swap = { $card }: تختار اللون، وتبادل يدك مع لاعب آخر.
effect-wild-shuffle = { $card }: تختار اللون، وتُخلط كل الأيدي ويُعاد توزيعها.
effect-skip-deflects = { $card }: يفقد اللاعب التالي دوره، أو تنتقل إليه كومتك.
effect-reverse-deflects = { $card }: ينعكس اتجاه اللعب، وترتد الكومة.
