color = { $color ->
        [red] 红色
        [yellow] 黄色
        [green] 绿色
        [blue] 蓝色
        [pink] 粉色
        [teal] 青色
        [orange] 橙色
       *[purple] 紫色
    }

card-number = { color }{ $number }
card-draw = { color }+{ $count }
card-skip = { color }跳过
card-skip-all = { color }全员跳过
card-reverse = { color }反转
card-flip = { color }翻面
card-wild = 万能牌
card-wild-draw = 万能+{ $count }
card-wild-color = 万能摸色牌

effect-swap = { $card }：你和一位玩家交换手牌。
effect-rotate = { $card }：所有人把手牌传给下家。
effect-skip = { $card }：下家跳过一回合。
effect-skip-all = { $card }：跳过所有人，你再出一次。
effect-reverse = { $card }：出牌方向反转。
effect-draw = { $card }：下家收下{ $count }张牌。
effect-flip = { $card }：所有牌翻到另一面。
effect-wild = { $card }：可接任何牌，由你指定颜色。
effect-wild-draw = { $card }：你指定颜色，下家收下{ $count }张牌。
effect-wild-color = { $card }：你指定颜色，下家一直摸到该颜色为止。
effect-number = { $card }：可接颜色或数字相同的牌。

card-discard-all = { color }全弃
card-wild-reverse-draw = 万能反转+{ $count }
card-wild-roulette = 万能轮盘牌
card-wild-swap = 万能换牌
card-wild-shuffle = 万能洗牌

effect-discard-all = { $card }：你手里其他同色的牌一并弃掉。
effect-wild-reverse-draw = { $card }：你指定颜色，方向反转，新的下家收下{ $count }张牌。
effect-wild-roulette = { $card }：下家指定颜色，并一直摸到该颜色为止。
effect-wild-swap = { $card }：你指定颜色，并和一位玩家交换手牌。
effect-wild-shuffle = { $card }：你指定颜色，所有手牌洗匀后重发。
effect-skip-deflects = { $card }：下家跳过一回合，或接过你面前的叠加。
effect-reverse-deflects = { $card }：出牌方向反转，叠加退回上家。
