color = { $color ->
        [red] 赤
        [yellow] 黄
        [green] 緑
        [blue] 青
        [pink] ピンク
        [teal] 青緑
        [orange] オレンジ
       *[purple] 紫
    }

card-number = { color }の{ $number }
card-draw = { color }の+{ $count }
card-skip = { color }のスキップ
card-skip-all = { color }の全員スキップ
card-reverse = { color }のリバース
card-flip = { color }のフリップ
card-wild = ワイルド
card-wild-draw = { card-wild }+{ $count }
card-wild-color = { card-wild }ドローカラー

effect-swap = { $card }：誰かと手札を交換します。
effect-rotate = { $card }：全員の手札が隣の席に移ります。
effect-skip = { $card }：次の人は1回休みです。
effect-skip-all = { $card }：全員を飛ばして、もう一度自分の番になります。
effect-reverse = { $card }：順番が逆回りになります。
effect-draw = { $card }：次の人が{ $count }枚引き取ります。
effect-flip = { $card }：すべてのカードが裏返ります。
effect-wild = { $card }：どのカードにも出せて、色を選べます。
effect-wild-draw = { $card }：色を選び、次の人が{ $count }枚引き取ります。
effect-wild-color = { $card }：色を選び、次の人はその色が出るまで引きます。
effect-number = { $card }：同じ色か同じ数字の上に出せます。

card-discard-all = { color }の全捨て
card-wild-reverse-draw = { card-wild }リバース+{ $count }
card-wild-roulette = { card-wild }ルーレット
card-wild-swap = とりかえっこ{ card-wild }
card-wild-shuffle = シャッフル{ card-wild }

effect-discard-all = { $card }：同じ色の手札をすべて一緒に捨てます。
effect-wild-reverse-draw = { $card }：色を選び、逆回りになって、次の人が{ $count }枚引き取ります。
effect-wild-roulette = { $card }：次の人が色を選び、その色が出るまで引きます。
effect-wild-swap = { $card }：色を選び、誰かと手札を交換します。
effect-wild-shuffle = { $card }：色を選び、全員の手札を混ぜて配り直します。
effect-skip-deflects = { $card }：次の人を1回休みにするか、スタックを次の人に回します。
effect-reverse-deflects = { $card }：順番が逆回りになり、スタックは前の人に返ります。
