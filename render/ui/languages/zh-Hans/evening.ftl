evening-tab-game = 本局
evening-tab-evening = 本次聚会

evening-standings = 本次聚会排名
evening-games = 局数
evening-wins = 胜局
evening-points = 得分
evening-row = 第{ $place }名，{ $name }：{ $games }局{ $wins }胜，{ $points }分

evening-again = 再来！
evening-want-again = { $count }人想再来一局：{ $names }。

evening-awards = 奖项
evening-award-stack = 吃牌大王
evening-award-stack-why = { $name }一次收下{ $count }张牌
evening-award-comeback = 逆风翻盘
evening-award-comeback-why = { $name }手牌曾多达{ $count }张，仍赢下一轮
evening-award-catcher = 火眼金睛
evening-award-catcher-why = { $name }抓到{ $count }次漏喊
evening-award-attacker = 毫不留情
evening-award-attacker-why = { $name }打出了{ $count }张加牌
evening-award-collector = 收藏家
evening-award-collector-why = { $name }手牌多达{ $count }张
evening-award-skipped = 最有耐心
evening-award-skipped-why = { $name }被跳过{ $count }次
evening-award = { $title }：{ $why }

evening-blitz = 闪电战
evening-blitz-meaning = 每轮时间一到，手牌分最低者获胜。
evening-blitz-off = 关
evening-blitz-minutes = { $count }分钟
evening-blitz-seconds = { $count }秒
evening-blitz-effect = 每轮在{ $time }后结束，手牌分最低者获胜。同分时牌少者胜，仍相同则座位靠前者胜。
evening-blitz-clock = 闪电战：还剩{ $time }
evening-time-up-callout = 时间到！
evening-time-up = 时间到，手牌分最低者获胜

evening-knockout = 淘汰赛
evening-knockout-meaning = 每轮结束后，手牌分最高者淘汰。
evening-knockout-effect = 每轮结束后，手牌分最高者淘汰并转为观战。同分时牌多者淘汰，仍相同则座位靠后者淘汰。留到最后的玩家获胜。
evening-knocked-out-callout = 淘汰！
evening-knocked-out = { $name }手牌分最高（{ $points }分），被淘汰
evening-you-are-knocked-out = 你被淘汰了：你的手牌分最高，共{ $points }分。
evening-you-watch = 你的手牌分最高，转为观战
evening-seat-knocked-out = 已淘汰
evening-still-in = { $points }分 · 还剩{ $count }位玩家
evening-last-one-in = 留到最后的玩家
evening-successor-too-old = 这位客人的Wildstack版本太旧，不支持本桌规则

evening-last-team-in = 留到最后的队伍
