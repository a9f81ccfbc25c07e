language-name = 日本語
language-direction = ltr

close = 閉じる
cancel = やめる
done = 完了
menu = メニュー
back-to-menu = メニューに戻る
join = 参加
rules = ルール
settings = 設定
your-name = 名前
on = オン
off = オフ
shown = 表示
hidden = 非表示
really-delete = 削除？
window-your-turn = あなたの番 · Wildstack

labelled = { $label }：{ $value }
explained = { $name }。{ $meaning }
list-separator = { "、" }
percent = { $number }%
seconds = { $seconds }秒
date = { $year }年{ $month }月{ $day }日 { $time }
card-count = { $count }枚
points-short = { $points }点
round-number = ラウンド{ $number }

level-random = ランダム
level-easy = よわい
level-normal = ふつう
level-hard = つよい
level-easier = ボットを弱く
level-harder = ボットを強く

level-expert = 達人
