replays = リプレイ
replays-search = リプレイを検索
replays-search-hint = 名前、ルール、日付で検索
replays-found-so-far = 現在{ $found }件…
replays-found = { $all }件中{ $found }件
replays-count = リプレイ{ $count }件
replays-none = 遊んだゲームはすべて記録され、ここに並びます。
replays-no-match = すべての語を含むリプレイはありません。名前や「フリップ」、月で試してください。
replays-more = リプレイをもっと見る
replays-may-be-cleared = ブラウザがリプレイを消すことがあります。Safariでは1週間アクセスしないと消えます。
replays-ways-in = .wsrファイルを開くかドロップすると再生し、リプレイの.zipなら一覧に追加します。
replays-open = ファイルを開く…
replays-save-all = 全リプレイを保存

replay-reading = 読み込み中…
replay-won = { $name }の勝ち
replay-practice = 練習
replay-abandoned = 中止
replay-unfinished = 途中
replay-watched = 観戦
replay-length = 長さ{ $time }
replay-watch = リプレイ{ $number }を見る
replay-save = リプレイ{ $number }を保存
replay-save-copy = コピーを保存
replay-delete = リプレイ{ $number }を削除
replay-really-delete = リプレイ{ $number }を本当に削除
replay-keep = リプレイ{ $number }を残す

replay = リプレイ
replay-share = この場面を共有
replay-share-meaning = リンクにラウンド全体が入るため、何もアップロードされません。
replay-close = リプレイを閉じる
replay-viewpoint = 視点
replay-see-as = この人の視点で見る
replay-play-as = この人でここからプレイ
replay-all-hands = 全員の手札
replay-public = 観戦視点
replay-seat = 席{ $number }：{ $name }
replay-play-from-here = ここからプレイ
replay-take-seat = 席{ $number }に着く：{ $name }
replay-take-seat-meaning = ほかの席にはボットが入り、山札はシャッフルし直されます。
replay-chances = 勝つ確率
replay-chance = { $percent }% { $name }

playback-timeline = タイムライン
playback-play = 再生
playback-pause = 一時停止
playback-back = 1手戻る
playback-forward = 1手進む
playback-speed = 速度：{ $speed }×
playback-speed-choice = 速度{ $speed }
playback-moves = ログ
playback-move = { $number }手目：{ $event }
playback-live = ライブ
playback-behind = { $seconds }秒遅れ
playback-to-live = ライブに移動
playback-to-live-short = ライブへ
playback-to-end = 最後に移動
playback-to-end-short = 最後へ

file-kind-replays = Wildstackのリプレイ
file-kind-replay = Wildstackのリプレイ
file-kind-archive = Zipアーカイブ
file-saved = { $path }に保存しました
import-running = アーカイブのリプレイを追加中…
import-added = { $count ->
        [0] 追加されたリプレイはありません
       *[other] リプレイを{ $count }件追加しました
    }
import-known = { $count }件は追加済みです
import-unreadable = { $name }など{ $count }件のファイルを開けません：{ $cause }
import-stopped = 残りは追加していません：{ $cause }
export-lacks = リプレイ{ $count }件がアーカイブに入っていません：{ $cause }
replay-damaged = このリプレイは破損しているため、無事な冒頭部分だけを表示します：{ $cause }
replay-unknown-rule = このゲームには、より新しいWildstackが必要なルールがあります。再生はできますが、続きはプレイできません
replay-leave-table = リプレイを開くには、先にテーブルから退出してください
