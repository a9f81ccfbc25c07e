language-name = 简体中文
language-direction = ltr

close = 关闭
cancel = 取消
done = 完成
menu = 菜单
back-to-menu = 返回菜单
join = 加入
rules = 规则
settings = 设置
your-name = 你的昵称
on = 开
off = 关
shown = 显示
hidden = 隐藏
really-delete = 删除？
window-your-turn = 轮到你了 · Wildstack

labelled = { $label }：{ $value }
explained = { $name }。{ $meaning }
list-separator = { "、" }
percent = { $number }%
seconds = { $seconds }秒
date = { $year }年{ $month }月{ $day }日 { $time }
card-count = { $count }张牌
points-short = { $points }分
round-number = 第{ $number }轮

level-random = 随机
level-easy = 简单
level-normal = 普通
level-hard = 困难
level-easier = 降低机器人难度
level-harder = 提高机器人难度

level-expert = 专家
