chat-show = 显示聊天
chat-show-unread = 显示聊天，{ $count }条未读消息
chat-hide = 隐藏聊天
chat-show-moves = 显示出牌记录
chat-hide-moves = 隐藏出牌记录
chat-close = 关闭面板

chat-tab = 聊天
chat-tab-moves = 出牌记录
chat-field = 聊天
chat-field-hint = 输入消息
chat-send = 发送
chat-messages = 消息
chat-line = { $name }：{ $text }
chat-none-yet = 还没有消息。消息只有玩家能看到，你可以在玩家列表中屏蔽任何人。
chat-length = { $length } / { $limit }
chat-no-moves-yet = 还没有出牌记录。
chat-earlier-moves = 显示更早的记录
chat-round = 第{ $number }轮
chat-switched-on = 房主已开启聊天。
chat-keys = 按T打开聊天和出牌记录，按Enter发送消息，按Escape关闭。

chat-setting = 文字聊天
chat-setting-meaning = 玩家可以互发消息。

chat-too-long = 太长了：每条消息最多{ $limit }个字符。
chat-too-fast = 慢一点：{ $seconds }秒内最多发{ $count }条消息。
chat-off = 房主已关闭聊天。
chat-empty = 消息是空的。
chat-no-seat = 观众不能聊天。
chat-not-connected = 未发送：你没有连接到房主。
chat-older-host = 房主的Wildstack版本没有聊天功能。
chat-refused = 房主拒绝了这条消息。

chat-phrases = 快捷短语
chat-say = 说“{ $phrase }”
chat-phrase-good-luck = 祝你好运！
chat-phrase-well-played = 打得好！
chat-phrase-thanks = 谢谢！
chat-phrase-sorry = 抱歉！
chat-phrase-yes = 好
chat-phrase-no = 不
chat-phrase-one-moment = 请稍等
chat-phrase-your-turn = 轮到你啦
chat-phrase-one-more = 再来一局？
chat-phrase-must-go = 我得走了
chat-phrase-unknown = （此版本没有的短语）
