font-lacking-chinese = 这台电脑没有中文字体。请安装{ $font }，然后重启Wildstack。
font-lacking-japanese = 这台电脑没有日文字体。请安装{ $font }，然后重启Wildstack。
font-lacking-korean = 这台电脑没有韩文字体。请安装{ $font }，然后重启Wildstack。
font-lacking-arabic = 这台电脑没有阿拉伯文字体。请安装{ $font }，然后重启Wildstack。
font-lacking-hebrew = 这台电脑没有希伯来文字体。请安装{ $font }，然后重启Wildstack。
font-lacking-hindi = 这台电脑没有印地文字体。请安装{ $font }，然后重启Wildstack。
font-lacking-thai = 这台电脑没有泰文字体。请安装{ $font }，然后重启Wildstack。
font-lacking-emoji = 这台电脑没有表情符号字体。请安装{ $font }，然后重启Wildstack。
