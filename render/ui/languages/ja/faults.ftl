one-then-another = { $first }。{ $second }
one-and-another = { $first }。{ $second }
place-browser = ブラウザのストレージ
place-in-browser = ブラウザのストレージ内の{ $file }

refusal-round-over = ラウンドは終了しています
refusal-no-such-seat = その席はありません
refusal-seat-left = その席の人はゲームを抜けました
refusal-seat-away = その席の人は離席中です
refusal-seat-here = その席の人はすでに戻っています
refusal-not-your-turn = あなたの番ではありません
refusal-play-or-draw = カードを出すか、1枚引いてください
refusal-play-or-keep = 引いたカードを出すか、手札に残してください
refusal-answer-or-take = 出せる+カードをスタックに重ねるか、引き取ってください
refusal-name-color = 先に色を選んでください
refusal-play-drawn = このテーブルでは、引いたカードが出せるなら必ず出します
refusal-not-held = そのカードは手札にありません
refusal-no-match = そのカードは、色にも場のカードにも合いません
refusal-holds-color = 今の色を持っている間は、ワイルド+を出せません
refusal-needs-color = 使用中の4色から選んでください
refusal-needs-swap = 手札を交換する相手を選んでください
refusal-no-challenge = チャレンジできるカードがありません
refusal-too-many-to-call = 「UNO!」は手札が1枚か2枚のときに宣言します
refusal-already-called = 「UNO!」はもう宣言しています
refusal-nobody-to-catch = 指摘できる相手がいません
refusal-catch-locked = 指摘を間違えると、3秒待つ必要があります

refusal-too-late = 間に合いませんでした。ゲームは先に進んでいます
refusal-no-seat = まだゲームに席がありません
refusal-spectating = 観戦者は操作できません
refusal-emote-too-soon = 次のエモートまで少し待ってください
refusal-no-hand-over = 今はテーブルを引き継げません
refusal-successor-offline = 引き継げるのは接続中のゲストだけです
refusal-successor-silent = そのゲストから応答がないため、ホストはあなたのままです
refusal-successor-unable = あなたが抜けるとこのテーブルのサーバーも止まり、代わりを用意できるのはアプリ版だけです
refusal-host-only = それができるのはホストだけです
refusal-not-connected = ホストに接続していません
refusal-dropped = 接続が切れました。もう一度お試しください
refusal-newer = このバージョンにない理由で、ホストに拒否されました

denial-full = テーブルは満席です
denial-started = ゲームはすでに始まっています
denial-locked = ホストがテーブルをロックしています
denial-removed = ホストがあなたをテーブルから退出させました
denial-replaced = あなたの席は、別のウィンドウか端末で使われています
denial-closed = ホストがテーブルを閉じました
denial-no-spectators = ホストが観戦をオフにしています
denial-too-many-spectators = テーブルは満員で、これ以上観戦者は入れません
denial-watch-only = 観戦リンクでは席に着けません
denial-malformed = このプログラムからホストに不正な形式のメッセージが届きました
denial-flooding = このプログラムがホストに送ったメッセージが多すぎます
denial-turned-away = ホストが参加を許可しませんでした
denial-old-invite = この招待は作り直されています
denial-handed-over = テーブルは別のホストに引き継がれました
denial-newer = このバージョンにない理由で、ホストに参加を断られました
ending-left = テーブルから退出しました
ending-update = Wildstackを更新してください。ホストのプロトコルは{ $theirs }、このプログラムは{ $ours }です
ending-update-host = ホストのWildstackを更新してください。ホストのプロトコルは{ $theirs }、このプログラムは{ $ours }です
ending-garbled = ホストから不正な形式のメッセージが届きました
ending-unknown-rule = Wildstackを更新してください。このテーブルは、このバージョンにないルール（{ $rule }）を使っています
ending-damaged-seat = { $denial }。また、{ $place }が破損しているため、元の席には戻れません
ending-probed = テーブルが接続確認に応答しました

connect-server = サーバー{ $server }に接続できません（{ $cause }）
connect-no-room = そのコードのテーブルはありません
connect-no-watch = その観戦リンクのテーブルは開いていません
connect-not-nearby = このネットワークでは、そのコードのテーブルから応答がありません
connect-no-route = テーブルは見つかりましたが、ホストへの経路がありません
connect-no-fallback = テーブルは見つかりましたが、ホストへの経路がなく、サーバーにも予備経路がありません
connect-no-tunnel = ここではWebRTCがオフか非対応で、サーバーにも予備経路がありません
connect-fallback-full = サーバーを経由する必要がありますが、サーバーに空きがありません
connect-host-asleep = テーブルはありますが、ホストから応答がありません
connect-no-answer = ホストから応答がありません
connect-other-table = そのコードは今、別のテーブルが使っています

net-silent = 応答がありません
net-failed = 接続に失敗しました
net-closed = サーバーが接続を切りました
net-too-large = 応答が大きすぎます
net-status = サーバーが{ $status }を返しました
net-bad-config = サーバーのconfig.jsonに誤りがあります：{ $cause }
io-nothing-listens = 接続先で待ち受けているものがありません
io-no-space = 空き容量がありません
io-browser-forbids = ブラウザが許可していません
listen-failed = { $address }で待ち受けできません：{ $cause }
listen-port-in-use = ポートは使用中です
listen-no-address = この端末にそのアドレスはありません

code-lookalike = テーブルコードにI、O、0、1は使われませんが、{ $letter }が入っています
code-foreign = テーブルコードは英数字だけですが、{ $letter }が入っています
code-length = テーブルコードは4文字ですが、これは{ $count }文字です
address-no-table = そのリンクにはテーブルの指定がありません。招待には ?room=CODE が含まれます
address-watch-id = その観戦リンクは不完全です
address-server = サーバーのアドレスは ws://HOST:PORT/peerjs の形式ですが、{ $text }は違います
address-site = ウェブクライアントのアドレスは https://HOST/PATH/ の形式ですが、{ $text }は違います
address-ice = stun:HOST:PORT、turn:USER:PASSWORD@HOST:PORT、または認証情報URLを入力してください
wrong-relay = 設定のリレーに誤りがあります：{ $cause }
wrong-stun = 設定のSTUNサーバーに誤りがあります：{ $cause }
wrong-server = 設定のシグナリングサーバーに誤りがあります：{ $cause }
wrong-web-client = 設定のウェブクライアントに誤りがあります：{ $cause }

address-transport = transportはauto、webrtc、websocketのいずれかで、{ $text }は使えません
address-number = アドレスの{ $parameter }={ $text }は有効な数値ではありません
address-bots = solo= に指定できるボットは1～9体です
address-preset = rulesは{ $presets }のいずれかで、{ $text }は使えません
address-quality = { $text }という画質はありません。auto、low、medium、highから選んでください
address-language = { $text }という言語はありません。{ $tags }から選んでください
language-not-loaded = { $language }を読み込めませんでした。接続を確認して、選び直してください
browser-no-download = ブラウザがファイルのダウンロードを拒否しました
browser-no-window = ブラウザが新しいウィンドウを開けません

store-read = { $place }を読み込めません：{ $cause }
store-write = { $place }に書き込めません：{ $cause }
store-delete = { $place }を削除できません：{ $cause }
store-write-replays = { $place }にリプレイを書き込めません：{ $cause }
store-save-table = { $place }にテーブルを保存できません：{ $cause }
store-newer = 保存されたテーブルは、より新しいバージョンのWildstackのものです
store-damaged = 保存されたテーブルが破損しています（{ $place }）
store-no-table = { $place }に再開できるテーブルはありません
store-in-use = そのテーブルは、起動中の別のWildstackがすでにホストしています
store-not-saved = { $what ->
        [game] このゲームを{ $place }に保存できません：{ $cause }
        [seat] あなたの席を{ $place }に保存できません：{ $cause }
        [replay] リプレイを{ $place }に保存できません：{ $cause }
        [game-seat] このゲームとあなたの席を{ $place }に保存できません：{ $cause }
        [game-replay] このゲームとリプレイを{ $place }に保存できません：{ $cause }
        [seat-replay] あなたの席とリプレイを{ $place }に保存できません：{ $cause }
       *[game-seat-replay] このゲーム、あなたの席、リプレイを{ $place }に保存できません：{ $cause }
    }
store-play-goes-on = プレイは続けられます
store-keep-open = プレイは続けられますが、このウィンドウは閉じないでください
prefs-kept = ファイルはそのまま残し、修正されるまでは初期設定を使います
prefs-unsaved = この変更は保存されていません：{ $cause }
prefs-ignored = { $place }の「{ $field }」は無視されます：{ $cause }
prefs-range = { $place }の「{ $field }」は{ $least }～{ $most }にしてください

file-unopened = { $place }を開けません：{ $cause }
file-unopened-link = そのリンクのリプレイを開けません：{ $cause }
file-unplayable = このリプレイはカードがデッキと合わないため、続きをプレイできません
file-wrong-kind = Wildstackのリプレイではありません
file-newer = より新しいバージョンのWildstackのファイルです（形式{ $format }）
file-too-large = 大きすぎます。上限は8 MiB、展開後のイベントは4 MiBです
file-damaged = 破損しています：{ $cause }
file-cut-off = 記録が途中で切れています
file-corrupt = 一部が検査に通りません
file-inconsistent = イベントのつじつまが合いません：{ $detail }
file-incomplete-link = リンクが不完全です
file-missing = そのファイルはありません
file-browser-refuses = ブラウザで読み込めません
archive-not-zip = zipアーカイブではありません
archive-damaged = アーカイブが破損しているか、途中で切れています
archive-too-large = アーカイブが大きすぎます。上限は展開前、展開後とも64 MiBです
archive-encrypted = アーカイブにパスワードがかかっています
archive-no-replays = アーカイブにWildstackのリプレイ（.wsrファイル）がありません
archive-damaged-entry = アーカイブのその部分が破損しています
archive-compression = 圧縮方式が不明です

advice-update = 更新してください
advice-update-wildstack = Wildstackを更新してください
advice-update-for = 更新してください（{ $place }）
advice-reload = ブラウザでは、ページを再読み込みしてください
advice-new-invite = ホストから新しい招待をもらってください
advice-spectator-relay = `wildstack relay` で開けるリレーのリンクを、ホストからもらってください
advice-remove-seat = その席を外すようホストに頼んでください
advice-check-link = リンクが正しいか、ホストがまだ起動しているかを確認してください
advice-check-code = コードをホストに確認してください
advice-new-link = ホストから新しいリンクをもらってください
advice-whole-link = ホストのリンクを省略せずに使うか、ネット対戦を選んでください
advice-no-route = ホストと同じWi-Fiかモバイル通信を試すか、ホストにTURNリレーを設定してもらってください
advice-no-fallback = ホストと同じWi-Fiかモバイル通信を試すか、ホストにTURNリレーの設定か `wildstack serve` の利用を頼んでください
advice-no-tunnel = WebRTCをオンにするか、別のブラウザを使うか、ホストに `wildstack serve` の利用を頼んでください
advice-fallback-full = ホストと同じWi-Fiかモバイル通信を試すか、後でもう一度お試しください
advice-host-asleep = ホストがスマホなら、ゲームのタブに戻ってもらってください
advice-free-port = 使用中のプログラムを止めるか、--listen で別のポートを指定してください
advice-copy-all = リンク全体をコピーしてください
advice-check-it = ホストに確認してください
advice-zip = .wsrファイルをzipにまとめてください
advice-copy-again = コピーし直してください
advice-split = 分割してください
advice-no-password = パスワードなしでリプレイをzipにしてください
advice-deflate = 標準のDeflate方式でzipにし直してください

notice-server-lost = サーバー{ $server }に接続できません。ゲームは続きますが、復旧するまで新しく参加はできません
notice-code-taken = コード{ $code }はサーバーでまだ使用中です。空くのを待っています
notice-damaged-seat = { $place }が破損しているため、そこに保存されていた席は失われました
notice-save-damaged = 保存されたテーブルが破損しています：{ $outcome }
notice-save-unwritten = 書き込みに失敗したため、保存されたテーブルは最新ではありません：{ $outcome }
notice-from-lobby = ロビーから再開し、それ以降の手は失われます
notice-from-move = ゲーム{ $game }、ラウンド{ $round }の{ $moves }手目から再開し、それ以降の手は失われます
notice-behind-games = 保存されたテーブルは最新ではありませんでした。{ $name }はゲーム{ $game }まで進んでおり、足りないゲームは失われました。そのリプレイは各プレイヤーの手元に残ります
notice-behind-moves = 保存されたテーブルは最新ではありませんでした。{ $name }はこのゲームを{ $moves }手目まで見ており、足りない手は失われました。そのリプレイは各プレイヤーの手元に残ります
notice-host-lost-moves = ホストがこのゲームの手を一部失い、巻き戻しました。失われた手はあなたのリプレイ{ $replay }に残っています
notice-still-listen = 聞くことはできます
notice-no-voice-route = { $name }へのボイスの経路がありません。再試行中ですが、TURNリレーがあるとつながりやすくなります

sound-forbidden = { $device ->
        [speakers] システムがスピーカーの使用を拒否しています。プライバシー設定で許可してください
       *[microphone] システムがマイクの使用を拒否しています。プライバシー設定で許可してください
    }
sound-busy = { $device ->
        [speakers] 別のプログラムがスピーカーを使用中です
       *[microphone] 別のプログラムがマイクを使用中です
    }
sound-missing = { $device ->
        [speakers] 使えるスピーカーが見つかりません。システムのサウンド設定を確認してください
       *[microphone] 使えるマイクが見つかりません。システムのサウンド設定を確認してください
    }
sound-site-forbidden = ブラウザのマイク使用が拒否されました。このサイトの権限で許可してください
sound-no-microphone = マイクが見つかりません。接続して、もう一度押してください
sound-unreadable = マイクを開けません。別のプログラムが使用中かもしれません
sound-needs-https = ブラウザでマイクを使えるのはHTTPSのページだけです
sound-unplugged = マイクが外れました
sound-needs-gesture = どこかをタップすると、みんなの声が聞こえます

fair-verified = 配札を検証しました
fair-seeded = シード固定：この配札はホストが選びました
fair-unchecked = 配札は未検証：このプログラムはシャッフルに加わっていません
fair-doubted = 警告：{ $cause }
doubt-log-differs = ホストのログが、あなたの見た内容と違います
doubt-no-shares = ホストがプレイヤーの乱数を使わずに配りました
doubt-share-left-out = あなたの乱数は配札に間に合わなかったか、除外されました
doubt-unknown-share = このプログラムが知る乱数が使われていないため、ホストが配札を選んだ可能性があります
doubt-commitment-changed = ホストがあなたの乱数を見た後で、事前に確定した内容を変えました
doubt-shares-dropped = { $names }の乱数が除外されたため、多少の偏りがありえます
doubt-two-names = { $first }と{ $second }
doubt-shuffled-twice = ホストが2回シャッフルしたため、多少の偏りがありえます
foul-unrevealed = 乱数が最後まで公開されませんでした
foul-hosts-share = ホストの乱数、ルール、席のいずれかが、事前に確定した内容と違います
foul-seats-share = 席{ $seat }の乱数が、事前に確定した内容と違います
foul-deal = 配札がシャッフルの結果と合いません
foul-move = { $number }手目がシャッフルの結果とルールに合いません
foul-unknown-rules = このバージョンにないルールがあります。検証には、より新しいWildstackが必要です

address-unknown-level = { $text }はボットの強さではありません（random、easy、normal、hard、expertのいずれか）
prefs-unknown-level = { $place }の「level」は、random、easy、normal、hard、expertのいずれかにしてください
notice-bot-exited = { $name }を操作していたプログラムが終了したため、内蔵ボットが引き継ぎます
notice-bot-silent = { $name }を操作していたプログラムが応答しなくなったため、内蔵ボットが引き継ぎます
notice-bot-refused = { $name }を操作していたプログラムが無効な手を繰り返すため、内蔵ボットが引き継ぎます
