font-lacking-chinese = このパソコンには中国語のフォントがありません。{ $font }をインストールして、Wildstackを再起動してください。
font-lacking-japanese = このパソコンには日本語のフォントがありません。{ $font }をインストールして、Wildstackを再起動してください。
font-lacking-korean = このパソコンには韓国語のフォントがありません。{ $font }をインストールして、Wildstackを再起動してください。
font-lacking-arabic = このパソコンにはアラビア語のフォントがありません。{ $font }をインストールして、Wildstackを再起動してください。
font-lacking-hebrew = このパソコンにはヘブライ語のフォントがありません。{ $font }をインストールして、Wildstackを再起動してください。
font-lacking-hindi = このパソコンにはヒンディー語のフォントがありません。{ $font }をインストールして、Wildstackを再起動してください。
font-lacking-thai = このパソコンにはタイ語のフォントがありません。{ $font }をインストールして、Wildstackを再起動してください。
font-lacking-emoji = このパソコンには絵文字のフォントがありません。{ $font }をインストールして、Wildstackを再起動してください。
