replays = 回放
replays-search = 搜索回放
replays-search-hint = 搜索昵称、规则、日期
replays-found-so-far = 已找到{ $found }个…
replays-found = { $found }/{ $all }个
replays-count = { $count }个回放
replays-none = 你玩的每一局都会记录下来，显示在这里。
replays-no-match = 没有包含所有这些词的回放。试试昵称、“翻面”或月份。
replays-more = 显示更多回放
replays-may-be-cleared = 浏览器可能会清除回放，Safari会在一周未访问后清除。
replays-ways-in = 打开或拖入.wsr文件即可观看，装有回放的.zip则会导入。
replays-open = 打开文件…
replays-save-all = 保存全部回放

replay-reading = 读取中…
replay-won = { $name }获胜
replay-practice = 练习
replay-abandoned = 已中止
replay-unfinished = 未完成
replay-watched = 观战
replay-length = 时长{ $time }
replay-watch = 观看回放{ $number }
replay-save = 保存回放{ $number }
replay-save-copy = 保存副本
replay-delete = 删除回放{ $number }
replay-really-delete = 确认删除回放{ $number }
replay-keep = 保留回放{ $number }

replay = 回放
replay-share = 分享这一刻
replay-share-meaning = 链接本身包含整轮内容，不会上传任何东西。
replay-close = 关闭回放
replay-viewpoint = 视角
replay-see-as = 用谁的视角看
replay-play-as = 替谁从这里玩
replay-all-hands = 所有手牌
replay-public = 观众视角
replay-seat = { $number }号座位：{ $name }
replay-play-from-here = 从这里接着玩
replay-take-seat = 坐{ $number }号座位：{ $name }
replay-take-seat-meaning = 其他座位由机器人接手，牌堆会重新洗牌。
replay-chances = 获胜概率
replay-chance = { $percent }% { $name }

playback-timeline = 时间轴
playback-play = 播放
playback-pause = 暂停
playback-back = 上一步
playback-forward = 下一步
playback-speed = 速度：{ $speed }×
playback-speed-choice = 速度{ $speed }
playback-moves = 记录
playback-move = 第{ $number }步：{ $event }
playback-live = 实时
playback-behind = 延迟{ $seconds }秒
playback-to-live = 跳到实时画面
playback-to-live-short = 看实时
playback-to-end = 跳到结尾
playback-to-end-short = 结尾

file-kind-replays = Wildstack回放
file-kind-replay = Wildstack回放
file-kind-archive = Zip压缩包
file-saved = 已保存为{ $path }
import-running = 正在导入压缩包中的回放…
import-added = { $count ->
        [0] 没有导入回放
       *[other] 已导入{ $count }个回放
    }
import-known = { $count }个已存在
import-unreadable = 无法打开{ $count }个文件，例如{ $name }：{ $cause }
import-stopped = 其余的未导入：{ $cause }
export-lacks = 压缩包缺少{ $count }个回放：{ $cause }
replay-damaged = 此回放已损坏，只显示开头完好的部分：{ $cause }
replay-unknown-rule = 本局有一条规则需要更新版本的Wildstack；可以观看，但不能接着玩
replay-leave-table = 请先离开牌桌，再打开回放
