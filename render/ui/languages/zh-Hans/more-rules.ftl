event-discarded = { $name }又弃掉{ $count }张牌：{ $cards }
event-redealt = 所有手牌洗匀后重发
event-turned-up = { $name }摸了{ $count }张牌并亮出：{ $cards }
event-went-out = { $name }达到手牌上限而出局，获胜的对手可得{ $points }分
upshot-several = { $name }一次打出{ $count }张牌，当前颜色是{ $color }
upshot-deflected = { $name }把叠加的{ $count }张牌挡给了{ $other }
upshot-roulette = { $name }要指定颜色，并一直摸到该颜色为止
upshot-team-won = { $name }和{ $other }一队获胜
news-team-won-match = { $name }和{ $other }以{ $points }分赢得比赛
replay-team-won = { $name }和{ $other }获胜

callout-out = 出局！
callout-deflected = 挡开！
callout-roulette = 轮盘！
callout-discard-all = 全弃！
callout-shuffle = 洗牌！

refusal-seat-out = 该座位本轮已出局
refusal-must-play = 本桌有牌可出时必须出牌
refusal-finish-on-number = 本桌最后一张只能出数字牌
refusal-one-at-a-time = 本桌一次只能出一张牌
refusal-one-card-now = 只有轮到你且还没摸牌时，才能一次出多张
refusal-one-number = 只有数字相同的牌才能一起出

prompt-stack-rising = 叠+{ $count }或更大的牌，或
prompt-stack-rising-or-deflect = 叠+{ $count }或更大的牌、挡开，或
prompt-stack-or-deflect = 叠一张加牌、挡开，或
prompt-deflect = 用跳过或反转挡开，或
prompt-must-play = 轮到你了：请出牌
prompt-finish-on-number = 最后一张必须是数字牌

action-add = 加选{ $card }
action-put-back = 放回{ $card }
action-play-these = 打出{ $cards }
action-play-count = 打出{ $count }张
several-picked = 已按顺序选择：{ $cards }

several-add-more = 加选数字相同的牌，或直接打出。最后一张决定颜色：{ $color }。
several-complete = 最后一张决定颜色：{ $color }。再选一次某张牌可将它放回。
roulette-victim = 轮盘！指定一种颜色，你要一直摸到该颜色为止。
mercy-near = { $held }/{ $limit }张：再多{ $count }张，你本轮就出局。
mercy-stack = { $held }/{ $limit }张：收下这次叠加，你本轮就出局。
hint-deflect = 这种颜色的跳过能把叠加传给下家，反转能把它退回上家。
hint-early-uno = 如果出完只剩一张牌，先按“UNO!”，出牌时就会喊出。
hint-partner = 你和{ $name }一队。一人获胜即两人获胜。

mercy-you-are-out = 你本轮已出局
mercy-you-are-out-why = 你的手牌达到了{ $limit }张的上限。你可以继续观战。

seat-out = 出局
seat-limit = 上限{ $limit }
seat-partner = 队友
bar-partner = 队友：{ $name }

seat-near-limit = 接近{ $limit }张的上限
seat-team = { $number }队，与{ $name }同队
seat-team-with-you = { $number }队，与你同队
partner-hand = 队友{ $name }的手牌：{ $cards }

partner-holds = { $name }的手牌

results-your-team-wins = 你和{ $name }赢了！
results-their-team-wins = { $name }和{ $other }赢了！
results-your-team-wins-round = 你和{ $name }赢得本轮
results-their-team-wins-round = { $name }和{ $other }赢得本轮
results-your-team-wins-match = 你和{ $name }赢得比赛！
results-their-team-wins-match = { $name }和{ $other }赢得比赛！
results-team = { $number }队：{ $points }分
results-at-the-limit = 达到上限
results-mercy = 手牌达到{ $limit }张即出局，并送给获胜的对手{ $points }分。
results-last-in = 本轮已没有对手在场。
