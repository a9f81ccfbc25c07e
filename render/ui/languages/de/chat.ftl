chat-show = Chat anzeigen
chat-show-unread =
    { $count ->
        [one] Chat anzeigen, { $count } ungelesene Nachricht
       *[other] Chat anzeigen, { $count } ungelesene Nachrichten
    }
chat-hide = Chat ausblenden
chat-show-moves = Verlauf anzeigen
chat-hide-moves = Verlauf ausblenden
chat-close = Bereich schließen

chat-tab = Chat
chat-tab-moves = Verlauf
chat-field = Chat
chat-field-hint = Nachricht schreiben
chat-send = Senden
chat-messages = Nachrichten
chat-line = { $name }: { $text }
chat-none-yet = Noch keine Nachrichten. Nur wer mitspielt, kann sie lesen, und in der Spielerliste kannst du jeden stummschalten.
chat-length = { $length } / { $limit }
chat-no-moves-yet = Noch keine Züge.
chat-earlier-moves = Frühere Züge anzeigen
chat-round = Runde { $number }
chat-switched-on = Der Host hat den Chat eingeschaltet.
chat-keys = T öffnet Chat und Verlauf, Enter sendet eine Nachricht, und Esc schließt beide.

chat-setting = Textchat
chat-setting-meaning = Die Spieler können sich schreiben.

chat-too-long = Das ist zu lang: Eine Nachricht darf höchstens { $limit } Zeichen haben.
chat-too-fast = Nicht so schnell: Du kannst { $count } Nachrichten in { $seconds } Sekunden senden.
chat-off = Der Host hat den Chat ausgeschaltet.
chat-empty = Diese Nachricht ist leer.
chat-no-seat = Zuschauer können nicht chatten.
chat-not-connected = Nicht gesendet: Du bist nicht mit dem Host verbunden.
chat-older-host = Die Wildstack-Version des Hosts hat keinen Chat.
chat-refused = Der Host hat diese Nachricht abgelehnt.

chat-phrases = Schnellchat
chat-say = „{ $phrase }“ sagen
chat-phrase-good-luck = Viel Glück!
chat-phrase-well-played = Gut gespielt!
chat-phrase-thanks = Danke!
chat-phrase-sorry = Sorry!
chat-phrase-yes = Ja
chat-phrase-no = Nein
chat-phrase-one-moment = Einen Moment, bitte
chat-phrase-your-turn = Du bist dran
chat-phrase-one-more = Noch ein Spiel?
chat-phrase-must-go = Ich muss los
chat-phrase-unknown = (ein Satz, den diese Version nicht kennt)
