event-discarded = { $name }がさらに{ $count }枚捨てました：{ $cards }
event-redealt = 全員の手札を混ぜて配り直しました
event-turned-up = { $name }が表向きに{ $count }枚引きました：{ $cards }
event-went-out = { $name }が手札上限に達して脱落しました（勝った相手に{ $points }点）
upshot-several = { $name }が{ $count }枚まとめて出し、色は{ $color }になりました
upshot-deflected = { $name }が{ $count }枚のスタックを{ $other }に受け流しました
upshot-roulette = { $name }は色を選び、その色が出るまで引きます
upshot-team-won = { $name }と{ $other }のチームが勝ちました
news-team-won-match = { $name }と{ $other }が{ $points }点でマッチに勝ちました
replay-team-won = { $name }と{ $other }の勝ち

callout-out = 脱落！
callout-deflected = 受け流し！
callout-roulette = ルーレット！
callout-discard-all = 全捨て！
callout-shuffle = 配り直し！

refusal-seat-out = その席はこのラウンドから脱落しています
refusal-must-play = このテーブルでは、出せるカードがあれば必ず出します
refusal-finish-on-number = このテーブルでは、数字カードでしか上がれません
refusal-one-at-a-time = このテーブルでは、カードは1枚ずつ出します
refusal-one-card-now = まとめて出せるのは、自分の番でカードを引く前だけです
refusal-one-number = まとめて出せるのは、同じ数字のカードだけです

prompt-stack-rising = +{ $count }以上を重ねるか、
prompt-stack-rising-or-deflect = +{ $count }以上を重ねるか、受け流すか、
prompt-stack-or-deflect = +カードを重ねるか、受け流すか、
prompt-deflect = スキップやリバースで受け流すか、
prompt-must-play = あなたの番：カードを出そう
prompt-finish-on-number = 上がれるのは数字カードだけ

action-add = { $card }を追加
action-put-back = { $card }を戻す
action-play-these = { $cards }を出す
action-play-count = { $count }枚出す
several-picked = 選んだ順：{ $cards }

several-add-more = 同じ数字を足すか、このまま出します。最後の1枚で色は{ $color }になります。
several-complete = 最後の1枚で色は{ $color }になります。もう一度選ぶと手札に戻せます。
roulette-victim = ルーレット！色を選びましょう。その色が出るまで引きます。
mercy-near = { $held }/{ $limit }枚：あと{ $count }枚でラウンドから脱落します。
mercy-stack = { $held }/{ $limit }枚：このスタックを引き取るとラウンドから脱落します。
hint-deflect = この色のスキップでスタックを次の人に回せます。リバースなら前の人に返せます。
hint-early-uno = 出すと残り1枚になるなら、先に「UNO!」を押しましょう。出すと同時に宣言されます。
hint-partner = { $name }が味方です。どちらかが勝てば2人の勝ちです。

mercy-you-are-out = このラウンドから脱落しました
mercy-you-are-out-why = 手札が上限の{ $limit }枚に達しました。続きは観戦できます。

seat-out = 脱落
seat-limit = 上限{ $limit }
seat-partner = 味方
bar-partner = { $name }とペア

seat-near-limit = 上限の{ $limit }枚が間近
seat-team = チーム{ $number }、{ $name }とペア
seat-team-with-you = チーム{ $number }、あなたとペア
partner-hand = 味方の{ $name }の手札：{ $cards }

partner-holds = { $name }の手札

results-your-team-wins = あなたと{ $name }の勝ち！
results-their-team-wins = { $name }と{ $other }の勝ち！
results-your-team-wins-round = このラウンドはあなたと{ $name }の勝ち
results-their-team-wins-round = このラウンドは{ $name }と{ $other }の勝ち
results-your-team-wins-match = あなたと{ $name }がマッチに勝利！
results-their-team-wins-match = { $name }と{ $other }がマッチに勝利！
results-team = チーム{ $number }：{ $points }点
results-at-the-limit = 上限で脱落
results-mercy = 手札が{ $limit }枚に達すると脱落し、勝った相手に{ $points }点を渡します。
results-last-in = 相手が全員、ラウンドからいなくなりました。
