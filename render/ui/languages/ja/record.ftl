record-title = 戦績
record-reading = リプレイを読み込み中：{ $read }/{ $total }…
record-empty = ゲームを終えると、ここに戦績が出ます。この端末のリプレイから集計します。

record-games = 対戦数
record-games-won = { $count }勝
record-win-rate = 勝率
record-by-chance = 運だけなら{ $percent }%
record-won-in-a-row = 連勝中
record-lost-in-a-row = 連敗中
record-longest-run = 最長：{ $count }
record-best-streak = 最高記録
record-best-streak-detail = 連勝
record-tile = { $title }：{ $figure }（{ $detail }）

record-chart = 運を上回った勝ち数
record-chart-start = 開始
record-chart-end = { $game }戦目
record-chart-words = { $games }戦で運を上回った勝ち数のグラフです。現在は{ $now }です。最高は{ $best }戦目の後の{ $high }、最低は{ $worst }戦目の後の{ $low }です。

record-friends = 友だちとの対戦
record-more-friends = 友だちをもっと見る
record-against-friend = { $games }戦：あなた{ $wins }勝、相手{ $theirs }勝
record-bots = ボットとの対戦
record-against-bots = { $games }戦：あなた{ $wins }勝、ボット{ $theirs }勝
record-bots-random = ランダムなボット
record-bots-easy = よわいボット
record-bots-normal = ふつうのボット
record-bots-hard = つよいボット
record-bots-unknown = 強さの記録なし
record-bots-other = 強さ：{ $level }
record-rival = { $name }。{ $detail }。あなたの勝率は{ $rate }%、運だけなら{ $chance }%です。

record-unfinished = 途中のゲーム{ $count }件は含みません。
record-abandoned = 中止したゲーム{ $count }件は含みません。
record-practice = 練習ゲーム{ $count }件は含みません。
record-watched = 参加していないゲーム{ $count }件は含みません。
record-unreadable = リプレイ{ $count }件は最後まで読み込めません。

record-bots-expert = 達人ボット
