chat-show = Sohbeti göster
chat-show-unread = Sohbeti göster, { $count } okunmamış mesaj
chat-hide = Sohbeti gizle
chat-show-moves = Hamleleri göster
chat-hide-moves = Hamleleri gizle
chat-close = Paneli kapat

chat-tab = Sohbet
chat-tab-moves = Hamleler
chat-field = Sohbet
chat-field-hint = Bir mesaj yaz
chat-send = Gönder
chat-messages = Mesajlar
chat-line = { $name }: { $text }
chat-none-yet = Henüz mesaj yok. Mesajları yalnızca oyuncular okuyabilir; oyuncu listesinden istediğini susturabilirsin.
chat-length = { $length } / { $limit }
chat-no-moves-yet = Henüz hamle yok.
chat-earlier-moves = Önceki hamleleri göster
chat-round = { $number }. tur
chat-switched-on = Kurucu sohbeti açtı.
chat-keys = T sohbeti ve hamleleri açar, Enter mesajı gönderir, Escape ise bunları kapatır.

chat-setting = Yazılı sohbet
chat-setting-meaning = Oyuncular birbirine yazabilir.

chat-too-long = Çok uzun: bir mesaj en fazla { $limit } karakter olabilir.
chat-too-fast = Biraz yavaş: { $seconds } saniyede { $count } mesaj gönderebilirsin.
chat-off = Kurucu sohbeti kapattı.
chat-empty = Bu mesaj boş.
chat-no-seat = İzleyiciler sohbet edemez.
chat-not-connected = Gönderilmedi: kurucuya bağlı değilsin.
chat-older-host = Kurucunun Wildstack sürümünde sohbet yok.
chat-refused = Kurucu bu mesajı reddetti.

chat-phrases = Hazır mesajlar
chat-say = “{ $phrase }” de
chat-phrase-good-luck = Bol şans!
chat-phrase-well-played = İyi oynadın!
chat-phrase-thanks = Teşekkürler!
chat-phrase-sorry = Pardon!
chat-phrase-yes = Evet
chat-phrase-no = Hayır
chat-phrase-one-moment = Bir saniye lütfen
chat-phrase-your-turn = Sıra sende
chat-phrase-one-more = Bir oyun daha?
chat-phrase-must-go = Gitmem lazım
chat-phrase-unknown = (bu sürümde olmayan bir mesaj)
