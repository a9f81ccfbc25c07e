# The panel with a table's text chat and its log of moves.

## The button that opens it. Only screen readers get these.

chat-show = Show chat
chat-show-unread =
    { $count ->
        [one] Show chat, { $count } unread message
       *[other] Show chat, { $count } unread messages
    }
chat-hide = Hide chat
chat-show-moves = Show the move log
chat-hide-moves = Hide the move log
chat-close = Close the panel

## The panel

# A tab; keep it short.
chat-tab = Chat
# A tab, with the list of what has happened in the game; keep it short.
chat-tab-moves = Move log
# The name of the text box.
chat-field = Chat
# Shown in the empty text box; keep it short.
chat-field-hint = Write a message
chat-send = Send
# The name of the list of messages, for screen readers.
chat-messages = Messages
chat-line = { $name }: { $text }
chat-none-yet = No messages yet. Only the players can read them, and you can mute anyone in the list of players.
# How much of the allowed length a message has.
chat-length = { $length } / { $limit }
chat-no-moves-yet = No moves yet.
chat-earlier-moves = Show earlier moves
chat-round = Round { $number }
chat-switched-on = The host has switched chat on.
# In the help, after the other keys.
chat-keys = T opens the chat and the move log, Enter sends a message, and Escape closes them.

## The host's setting

chat-setting = Text chat
chat-setting-meaning = Players can write to each other.

## Why a message was not sent

chat-too-long = That is too long: a message can have at most { $limit } characters.
chat-too-fast = Not so fast: you can send { $count } messages in { $seconds } seconds.
chat-off = The host has switched chat off.
chat-empty = That message is empty.
chat-no-seat = Spectators can't chat.
chat-not-connected = Not sent: you are not connected to the host.
chat-older-host = The host's version of Wildstack has no chat.
chat-refused = The host has refused that message.

## Quick phrases, which one player picks and each other reads in their own language. They are said among
## friends, by and to people of any gender.

chat-phrases = Quick phrases
# The name of a phrase's button, for screen readers.
chat-say = Say “{ $phrase }”
chat-phrase-good-luck = Good luck!
chat-phrase-well-played = Well played!
chat-phrase-thanks = Thanks!
chat-phrase-sorry = Sorry!
chat-phrase-yes = Yes
chat-phrase-no = No
chat-phrase-one-moment = One moment, please
chat-phrase-your-turn = It's your turn
chat-phrase-one-more = One more game?
chat-phrase-must-go = I have to go
# In the place of a phrase from a newer version of the game.
chat-phrase-unknown = (a phrase that this version lacks)
