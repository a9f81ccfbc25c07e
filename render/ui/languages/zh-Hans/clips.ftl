clip-open = 制作片段
clip-start-here = 设为起点
clip-end-here = 设为终点
clip-save = 保存片段
clip-close = 关闭片段栏
clip-stretch = 第{ $first }至{ $last }步：{ $seconds }秒（最长{ $limit }秒）

clip-last-stack = 把最后一次叠加存为片段
clip-finish = 把最后几步存为片段

clip-making = 正在制作片段：{ $percent }%
clip-cancel = 取消制作
clip-begun = 正在制作片段…
clip-cancelled = 已取消制作片段。
clip-busy = 正在制作另一个片段。请等它完成，或将它取消。
clip-too-long = 这一段长{ $seconds }秒，而片段最长{ $limit }秒。请少选几步。
clip-empty = 没有可以制作片段的步骤。
clip-failed = 图形出错，无法制作片段。
