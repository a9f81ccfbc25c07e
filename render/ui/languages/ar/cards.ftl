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
