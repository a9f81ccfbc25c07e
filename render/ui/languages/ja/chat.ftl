chat-show = チャットを表示
chat-show-unread = チャットを表示、未読{ $count }件
chat-hide = チャットを隠す
chat-show-moves = ログを表示
chat-hide-moves = ログを隠す
chat-close = パネルを閉じる

chat-tab = チャット
chat-tab-moves = ログ
chat-field = チャット
chat-field-hint = メッセージを入力
chat-send = 送信
chat-messages = メッセージ
chat-line = { $name }：{ $text }
chat-none-yet = メッセージはまだありません。読めるのはプレイヤーだけです。プレイヤー一覧から誰でもミュートできます。
chat-length = { $length } / { $limit }
chat-no-moves-yet = ログはまだありません。
chat-earlier-moves = 前のログを表示
chat-round = ラウンド{ $number }
chat-switched-on = ホストがチャットをオンにしました。
chat-keys = Tでチャットとログを開き、Enterで送信し、Escapeで閉じます。

chat-setting = チャット
chat-setting-meaning = プレイヤー同士で文字で話せます。

chat-too-long = 長すぎます。メッセージは{ $limit }文字までです。
chat-too-fast = 少し待ってください。送れるのは{ $seconds }秒間に{ $count }件までです。
chat-off = ホストがチャットをオフにしました。
chat-empty = メッセージが空です。
chat-no-seat = 観戦者はチャットできません。
chat-not-connected = ホストに接続していないため、送信できませんでした。
chat-older-host = ホストのWildstackはチャットのないバージョンです。
chat-refused = ホストがこのメッセージを拒否しました。

chat-phrases = 定型文
chat-say = 「{ $phrase }」と言う
chat-phrase-good-luck = がんばって！
chat-phrase-well-played = お見事！
chat-phrase-thanks = ありがとう！
chat-phrase-sorry = ごめん！
chat-phrase-yes = はい
chat-phrase-no = いいえ
chat-phrase-one-moment = ちょっと待ってね
chat-phrase-your-turn = そっちの番だよ
chat-phrase-one-more = もう1回やる？
chat-phrase-must-go = そろそろ抜けるね
chat-phrase-unknown = （このバージョンにない定型文）
