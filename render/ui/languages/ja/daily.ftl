daily = 今日の一戦
daily-meaning = 今日は全員が同じカード、同じボットで遊びます。記録されるのは最初の1回です。
daily-streak = { $count }日連続
daily-best = 最長記録：{ $count }日連続
daily-share = 結果を共有
daily-again = もう一度遊ぶ
daily-copied = 結果をコピーしました。カードのネタバレはありません。

daily-line-won = Wildstack 今日の一戦 { $day }：{ $turns }手で勝利 · { $streak }
daily-line-lost = Wildstack 今日の一戦 { $day }：残り{ $count }枚 · { $streak }

daily-deal-won = この一戦に{ $turns }手で勝ちました。
daily-deal-lost = この一戦は残り{ $count }枚で終わりました。
