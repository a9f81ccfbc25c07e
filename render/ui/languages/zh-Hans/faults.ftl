one-then-another = { $first }；{ $second }
one-and-another = { $first }。{ $second }
place-browser = 浏览器存储
place-in-browser = 浏览器存储中的{ $file }

refusal-round-over = 本轮已结束
refusal-no-such-seat = 没有这个座位
refusal-seat-left = 该座位的玩家已退出本局
refusal-seat-away = 该座位的玩家暂时离开了
refusal-seat-here = 该座位的玩家已经在座
refusal-not-your-turn = 还没轮到你
refusal-play-or-draw = 请出牌或摸一张牌
refusal-play-or-keep = 请打出或保留刚摸的牌
refusal-answer-or-take = 请用合适的加牌继续叠加，或者收下
refusal-name-color = 请先指定颜色
refusal-play-drawn = 本桌规定，摸到能出的牌必须打出
refusal-not-held = 你没有这张牌
refusal-no-match = 这张牌与当前颜色和顶牌都不匹配
refusal-holds-color = 手里有当前颜色的牌时，不能出万能加牌
refusal-needs-color = 请从正在使用的四种颜色中指定一种
refusal-needs-swap = 请指定另一位玩家来交换手牌
refusal-no-challenge = 没有可以质疑的牌
refusal-too-many-to-call = 手牌剩一两张时才能喊UNO!
refusal-already-called = 你已经喊过UNO!
refusal-nobody-to-catch = 没有人可抓
refusal-catch-locked = 抓错后要等3秒

refusal-too-late = 晚了一步：牌局已经继续了
refusal-no-seat = 你还没有入座
refusal-spectating = 观众不能操作
refusal-emote-too-soon = 请稍等再发表情
refusal-no-hand-over = 现在无法移交牌桌
refusal-successor-offline = 只有在线的客人才能接任房主
refusal-successor-silent = 这位客人没有响应，你仍是房主
refusal-successor-unable = 你离开后本桌的服务器也会停止，而只有桌面版能另开一个
refusal-host-only = 只有房主能这样做
refusal-not-connected = 你没有连接到房主
refusal-dropped = 连接已断开，请重试
refusal-newer = 房主拒绝了此操作，此版本无法识别其原因

denial-full = 牌桌已满
denial-started = 游戏已经开始
denial-locked = 房主已锁定牌桌
denial-removed = 房主已将你移出牌桌
denial-replaced = 你的座位已在另一个窗口或设备上使用
denial-closed = 房主已关闭牌桌
denial-no-spectators = 房主已关闭观战
denial-too-many-spectators = 牌桌已满：容不下更多观众
denial-watch-only = 观战链接不能用来入座
denial-malformed = 房主收到了本程序发出的格式错误的消息
denial-flooding = 本程序向房主发送的消息过多
denial-turned-away = 房主没有同意你加入
denial-old-invite = 此邀请已被更换
denial-handed-over = 牌桌已移交
denial-newer = 房主拒绝你加入，此版本无法识别其原因
ending-left = 你已离开牌桌
ending-update = 请更新Wildstack：房主使用协议{ $theirs }，本程序使用协议{ $ours }
ending-update-host = 请更新房主的Wildstack：房主使用协议{ $theirs }，本程序使用协议{ $ours }
ending-garbled = 房主发来了格式错误的消息
ending-unknown-rule = 请更新Wildstack：本桌使用了此版本没有的规则（{ $rule }）
ending-damaged-seat = { $denial }，而且{ $place }已损坏，无法找回你在那里的座位
ending-probed = 牌桌已响应探测

connect-server = 无法连接服务器{ $server }（{ $cause }）
connect-no-room = 没有这个桌号的牌桌
connect-no-watch = 该观战链接的牌桌没有开放
connect-not-nearby = 本网络中没有该桌号的牌桌响应
connect-no-route = 找到了牌桌，但没有通往房主的线路
connect-no-fallback = 找到了牌桌，但没有通往房主的线路，其服务器也没有备用线路
connect-no-tunnel = 这里的WebRTC已关闭或不可用，服务器也没有备用线路
connect-fallback-full = 游戏需要经服务器转发，但服务器已满
connect-host-asleep = 牌桌还在，但房主没有响应
connect-no-answer = 房主没有响应
connect-other-table = 该桌号现在属于另一张牌桌

net-silent = 服务器没有响应
net-failed = 连接失败
net-closed = 服务器关闭了连接
net-too-large = 响应过大
net-status = 服务器返回{ $status }
net-bad-config = 服务器的config.json有误：{ $cause }
io-nothing-listens = 该地址没有程序在监听
io-no-space = 存储空间不足
io-browser-forbids = 浏览器不允许此操作
listen-failed = 无法监听{ $address }：{ $cause }
listen-port-in-use = 端口已被占用
listen-no-address = 本机没有这个地址

code-lookalike = 桌号不会包含I、O、0或1，而这个含有{ $letter }
code-foreign = 桌号只包含字母和数字，而这个含有{ $letter }
code-length = 桌号应为4位，而这个有{ $count }位
address-no-table = 该链接没有指定牌桌：邀请链接中应有 ?room=CODE
address-watch-id = 该观战链接不完整
address-server = 服务器地址的格式应为 ws://HOST:PORT/peerjs，{ $text }不符合
address-site = 网页版地址的格式应为 https://HOST/PATH/，{ $text }不符合
address-ice = 请填写 stun:HOST:PORT、turn:USER:PASSWORD@HOST:PORT 或凭据网址
wrong-relay = 设置中的中继有误：{ $cause }
wrong-stun = 设置中的STUN服务器有误：{ $cause }
wrong-server = 设置中的信令服务器有误：{ $cause }
wrong-web-client = 设置中的网页版地址有误：{ $cause }

address-transport = transport应为auto、webrtc或websocket，不能是{ $text }
address-number = 地址中的{ $parameter }={ $text }不是有效的数字
address-bots = solo= 可指定1到9个机器人
address-preset = rules必须是{ $presets }之一，不能是{ $text }
address-quality = { $text }不是画质选项；可选auto、low、medium和high
address-language = 没有{ $text }这种语言；可选{ $tags }
language-not-loaded = 无法加载{ $language }；请检查网络后重新选择
browser-no-download = 浏览器拒绝下载该文件
browser-no-window = 浏览器拒绝打开新窗口

store-read = 无法读取{ $place }：{ $cause }
store-write = 无法写入{ $place }：{ $cause }
store-delete = 无法删除{ $place }：{ $cause }
store-write-replays = 无法将回放写入{ $place }：{ $cause }
store-save-table = 无法将牌桌保存到{ $place }：{ $cause }
store-newer = 牌桌存档来自更新版本的Wildstack
store-damaged = 牌桌存档已损坏（{ $place }）
store-no-table = { $place }中没有可恢复的牌桌
store-in-use = 另一个正在运行的Wildstack已经开着这张牌桌
store-not-saved = { $what ->
        [game] 无法将本局保存到{ $place }：{ $cause }
        [seat] 无法将你的座位保存到{ $place }：{ $cause }
        [replay] 无法将回放保存到{ $place }：{ $cause }
        [game-seat] 无法将本局和你的座位保存到{ $place }：{ $cause }
        [game-replay] 无法将本局和回放保存到{ $place }：{ $cause }
        [seat-replay] 无法将你的座位和回放保存到{ $place }：{ $cause }
       *[game-seat-replay] 无法将本局、你的座位和回放保存到{ $place }：{ $cause }
    }
store-play-goes-on = 游戏照常继续
store-keep-open = 游戏照常继续，但请不要关闭此窗口
prefs-kept = 该文件保持原样，修复前暂用默认设置
prefs-unsaved = 此更改未保存：{ $cause }
prefs-ignored = 已忽略{ $place }中的“{ $field }”：{ $cause }
prefs-range = { $place }中的“{ $field }”必须在{ $least }到{ $most }之间

file-unopened = 无法打开{ $place }：{ $cause }
file-unopened-link = 无法打开该链接中的回放：{ $cause }
file-unplayable = 此回放中的牌与牌组不符，无法接着玩
file-wrong-kind = 这不是Wildstack回放
file-newer = 文件来自更新版本的Wildstack（格式{ $format }）
file-too-large = 文件过大：上限为8 MiB，解压后的事件上限为4 MiB
file-damaged = 文件已损坏：{ $cause }
file-cut-off = 记录被截断了
file-corrupt = 部分内容未通过校验
file-inconsistent = 事件前后不一致：{ $detail }
file-incomplete-link = 链接不完整
file-missing = 文件不存在
file-browser-refuses = 浏览器无法读取该文件
archive-not-zip = 这不是zip压缩包
archive-damaged = 压缩包已损坏或不完整
archive-too-large = 压缩包过大：解压前后的上限均为64 MiB
archive-encrypted = 压缩包设有密码
archive-no-replays = 压缩包中没有Wildstack回放（.wsr文件）
archive-damaged-entry = 压缩包的这一部分已损坏
archive-compression = 无法识别其压缩方式

advice-update = 请更新
advice-update-wildstack = 请更新Wildstack
advice-update-for = 请更新（{ $place }）
advice-reload = 如果用的是浏览器，请刷新页面
advice-new-invite = 请向房主要新的邀请
advice-spectator-relay = 请向房主要中继链接，中继可用 `wildstack relay` 开启
advice-remove-seat = 请让房主移除该座位
advice-check-link = 请检查链接，并确认房主的程序仍在运行
advice-check-code = 请与房主核对桌号
advice-new-link = 请向房主要新的链接
advice-whole-link = 请使用房主的完整链接，或选择互联网对战
advice-no-route = 请试试与房主连同一个Wi-Fi或改用移动数据，或让房主设置TURN中继
advice-no-fallback = 请试试与房主连同一个Wi-Fi或改用移动数据，或让房主设置TURN中继或通过 `wildstack serve` 联机
advice-no-tunnel = 请开启WebRTC或换个浏览器，或让房主通过 `wildstack serve` 联机
advice-fallback-full = 请试试与房主连同一个Wi-Fi或改用移动数据，或稍后再试
advice-host-asleep = 如果房主用的是手机，请让对方回到游戏标签页
advice-free-port = 请停止占用端口的程序，或用 --listen 另选一个
advice-copy-all = 请复制完整链接
advice-check-it = 请与房主核对
advice-zip = 请把.wsr文件打包成zip
advice-copy-again = 请重新复制
advice-split = 请把它拆分开
advice-no-password = 压缩回放时请不要设密码
advice-deflate = 请用常见的Deflate方式重新压缩

notice-server-lost = 无法连接服务器{ $server }；游戏继续，但服务器恢复前其他人无法加入
notice-code-taken = 桌号{ $code }在服务器上仍被占用；正在等待释放
notice-damaged-seat = { $place }已损坏，其中保存的座位已丢失
notice-save-damaged = 牌桌存档已损坏：{ $outcome }
notice-save-unwritten = 牌桌存档因无法写入而过时：{ $outcome }
notice-from-lobby = 将从大厅继续，之后的步骤已丢失
notice-from-move = 将从第{ $game }局第{ $round }轮第{ $moves }步继续，之后的步骤已丢失
notice-behind-games = 牌桌存档已过时：{ $name }已玩到第{ $game }局，存档缺少的几局已丢失；玩家仍保有这几局的回放
notice-behind-moves = 牌桌存档已过时：{ $name }已看到本局第{ $moves }步，存档缺少的几步已丢失；玩家仍保有这几步的回放
notice-host-lost-moves = 房主丢失了本局的部分步骤，进度已回退；你的回放{ $replay }保留了这些步骤
notice-still-listen = 你仍然可以收听
notice-no-voice-route = 语音没有通往{ $name }的线路；仍在尝试，设置TURN中继会有帮助

sound-forbidden = { $device ->
        [speakers] 系统禁止使用扬声器，请在隐私设置中允许
       *[microphone] 系统禁止使用麦克风，请在隐私设置中允许
    }
sound-busy = { $device ->
        [speakers] 扬声器被其他程序占用
       *[microphone] 麦克风被其他程序占用
    }
sound-missing = { $device ->
        [speakers] 找不到可用的扬声器，请检查系统的声音设置
       *[microphone] 找不到可用的麦克风，请检查系统的声音设置
    }
sound-site-forbidden = 浏览器未获准使用麦克风，请在本网站的权限中允许
sound-no-microphone = 找不到麦克风，请接上后再按一次
sound-unreadable = 无法打开麦克风，可能被其他程序占用了
sound-needs-https = 浏览器只允许HTTPS页面使用麦克风
sound-unplugged = 麦克风已断开
sound-needs-gesture = 点击任意位置即可听到其他人

fair-verified = 发牌已验证
fair-seeded = 固定种子：这次发牌由房主选定
fair-unchecked = 发牌未验证：本程序没有参与洗牌
fair-doubted = 警告：{ $cause }
doubt-log-differs = 房主的记录与你看到的不一致
doubt-no-shares = 房主发牌时没有使用玩家的随机数
doubt-share-left-out = 你的随机数没赶上发牌，或被排除了
doubt-unknown-share = 发牌没有用到本程序已知的任何随机数，可能是房主选定的
doubt-commitment-changed = 房主看到你的随机数后更改了承诺值
doubt-shares-dropped = { $names }的随机数被弃用，发牌可能有所偏向
doubt-two-names = { $first }和{ $second }
doubt-shuffled-twice = 房主洗了两次牌，发牌可能有所偏向
foul-unrevealed = 随机数始终没有公开
foul-hosts-share = 房主的随机数、规则或座位与其承诺的不一致
foul-seats-share = { $seat }号座位的随机数与其承诺的不一致
foul-deal = 发牌与洗牌结果不符
foul-move = 第{ $number }步与洗牌结果和规则不符
foul-unknown-rules = 其中有此版本没有的规则；需要更新版本的Wildstack才能验证

address-unknown-level = { $text }不是机器人难度（可用random、easy、normal、hard或expert）
prefs-unknown-level = { $place }中的“level”必须是random、easy、normal、hard或expert
notice-bot-exited = 操控{ $name }的程序已退出，改由内置机器人接着玩
notice-bot-silent = 操控{ $name }的程序不再响应，改由内置机器人接着玩
notice-bot-refused = 操控{ $name }的程序多次操作被拒，改由内置机器人接着玩
