evening-tab-game = このゲーム
evening-tab-evening = 今日の成績

evening-standings = 今日の順位
evening-games = 対戦
evening-wins = 勝利
evening-points = 得点
evening-row = { $place }位、{ $name }：{ $games }戦{ $wins }勝、{ $points }点

evening-again = もう1回！
evening-want-again = { $names }の{ $count }人が再戦を希望しています。

evening-awards = 表彰
evening-award-stack = 最大スタック賞
evening-award-stack-why = { $name }が一度に{ $count }枚引き取りました
evening-award-comeback = 大逆転
evening-award-comeback-why = { $name }が手札{ $count }枚からラウンドに勝ちました
evening-award-catcher = 名探偵
evening-award-catcher-why = { $name }が言い忘れを{ $count }回指摘しました
evening-award-attacker = 容赦なし
evening-award-attacker-why = { $name }が+カードを{ $count }枚出しました
evening-award-collector = コレクター
evening-award-collector-why = { $name }の手札が{ $count }枚になりました
evening-award-skipped = がまん大賞
evening-award-skipped-why = { $name }が{ $count }回スキップされました
evening-award = { $title }：{ $why }

evening-blitz = 早打ち
evening-blitz-meaning = 時間切れになると、手札の点が最も低い人の勝ち。
evening-blitz-off = オフ
evening-blitz-minutes = { $count }分
evening-blitz-seconds = { $count }秒
evening-blitz-effect = ラウンドは{ $time }で終わり、手札の点が最も低い人が勝ちます。同点なら枚数が少ない人、それも同じなら席順が先の人の勝ちです。
evening-blitz-clock = 早打ち：残り{ $time }
evening-time-up-callout = 終了！
evening-time-up = 時間切れです。手札の点が最も低い人が勝ちます

evening-knockout = 勝ち残り
evening-knockout-meaning = ラウンドごとに、手札の点が最も高い人が脱落。
evening-knockout-effect = ラウンドごとに、手札の点が最も高い人が脱落して観戦に回ります。同点なら枚数が多い人、それも同じなら席順が後の人が脱落します。最後まで残った人の勝ちです。
evening-knocked-out-callout = 脱落！
evening-knocked-out = { $name }は手札が最高の{ $points }点で脱落しました
evening-you-are-knocked-out = 脱落です。あなたの手札が最高の{ $points }点でした。
evening-you-watch = 手札の点が最も高かったため観戦中
evening-seat-knocked-out = 脱落
evening-still-in = { $points }点 · 残り{ $count }人
evening-last-one-in = 最後まで勝ち残りました
evening-successor-too-old = そのゲストのWildstackは古く、このテーブルのルールに対応していません

evening-last-team-in = チームで最後まで勝ち残りました
