record-title = 战绩
record-reading = 正在读取回放：{ $read }/{ $total }…
record-empty = 玩完一局，这里就会显示你的战绩。战绩根据此设备上的回放统计。

record-games = 局数
record-games-won = 胜{ $count }局
record-win-rate = 胜率
record-by-chance = 纯靠运气为{ $percent }%
record-won-in-a-row = 当前连胜
record-lost-in-a-row = 当前连败
record-longest-run = 最长：{ $count }
record-best-streak = 最佳纪录
record-best-streak-detail = 连胜局数
record-tile = { $title }：{ $figure }（{ $detail }）

record-chart = 超出运气的胜局
record-chart-start = 开始
record-chart-end = 第{ $game }局
record-chart-words = 你在{ $games }局中超出运气的胜局图表。目前为{ $now }。最高点为{ $high }，在第{ $best }局之后；最低点为{ $low }，在第{ $worst }局之后。

record-friends = 对战朋友
record-more-friends = 显示更多朋友
record-against-friend = { $games }局：你胜{ $wins }局，对方胜{ $theirs }局
record-bots = 对战机器人
record-against-bots = { $games }局：你胜{ $wins }局，这些机器人胜{ $theirs }局
record-bots-random = 随机机器人
record-bots-easy = 简单机器人
record-bots-normal = 普通机器人
record-bots-hard = 困难机器人
record-bots-unknown = 未记录难度
record-bots-other = 难度：{ $level }
record-rival = { $name }。{ $detail }。你的胜率为{ $rate }%，纯靠运气为{ $chance }%。

record-unfinished = { $count }局未完成，未计入。
record-abandoned = { $count }局已中止，未计入。
record-practice = { $count }局是练习，未计入。
record-watched = { $count }局你没有参加，未计入。
record-unreadable = { $count }个回放无法完整读取。

record-bots-expert = 专家机器人
