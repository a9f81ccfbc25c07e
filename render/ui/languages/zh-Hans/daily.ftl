daily = 每日一局
daily-meaning = 今天所有人拿同样的牌，对战同样的机器人。只计第一局的成绩。
daily-streak = 连续{ $count }天
daily-best = 最长纪录：连续{ $count }天
daily-share = 分享成绩
daily-again = 再玩一次
daily-copied = 已复制成绩，不会透露任何牌。

daily-line-won = Wildstack每日一局 { $day }：{ $turns }回合获胜 · { $streak }
daily-line-lost = Wildstack每日一局 { $day }：剩{ $count }张牌 · { $streak }

daily-deal-won = 你用{ $turns }回合赢下了每日一局。
daily-deal-lost = 每日一局结束时，你还剩{ $count }张牌。
