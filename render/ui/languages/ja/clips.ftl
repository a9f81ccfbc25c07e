clip-open = クリップ作成
clip-start-here = ここから
clip-end-here = ここまで
clip-save = クリップ保存
clip-close = クリップバーを閉じる
clip-stretch = { $first }～{ $last }手目：{ $seconds }秒（最長{ $limit }秒）

clip-last-stack = 最後のスタックをクリップに保存
clip-finish = 最後の数手をクリップに保存

clip-making = クリップ作成中：{ $percent }%
clip-cancel = クリップを中止
clip-begun = クリップ作成中…
clip-cancelled = クリップの作成を中止しました。
clip-busy = 別のクリップを作成中です。終わるまで待つか、中止してください。
clip-too-long = { $seconds }秒になりますが、クリップは最長{ $limit }秒です。手数を減らしてください。
clip-empty = クリップにできる手がありません。
clip-failed = 描画エラーのため、クリップを作成できませんでした。
