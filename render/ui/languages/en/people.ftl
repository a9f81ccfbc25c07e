## Those who wait for a seat. Only the host sees these.

people-waiting-heading = Waiting for a seat
people-waits = { $name } is waiting for a seat
# A short button. It opens the ways to give someone a seat.
people-find-seat-short = Seat…
people-find-seat = Find { $name } a seat
people-later = Leave { $name } waiting
# A button. $name lost their device, and has come back on another.
people-give-own-seat = Give { $name } their seat back
people-own-seat-meaning = Do this only if it really is { $name }. They get that seat and its cards, and the device that had it is shut out.
# A button. $bot is a bot's name.
people-take-bot-seat = Take over from { $bot }
people-bot-seat-meaning = They play on at once, with the bot's cards and points.
# A button. $player is offline, and the one who waits may be that player under another name.
people-take-offline-seat = This is { $player } on a new device
people-deal-in = Deal into the next round
people-deal-in-meaning = The match gains a seat, which starts with no points.
people-next-game = Otherwise they get the next free seat between games.
people-turn-away = Turn away

## Buttons and settings

people-rename = Change your name
people-rename-field = New name
people-rename-confirm = Use this name
people-ask-pause = Ask for a pause
# Short buttons with which the host answers a guest's request for a pause.
people-pause-yes = Pause
people-pause-no = Play on
# Puts the players into a random order around the table.
people-shuffle-seats = Shuffle the seats
people-shuffle-setting = Shuffle seats
people-shuffle-meaning = A new order before each game.
people-end-match = End the match
people-end-question = End the match now?
people-end-meaning = Whoever has the most points wins, and everyone sees the final scores. A round that is running doesn't count.
# A button. It reminds a slow player that the others are waiting.
people-nudge = Nudge { $name }
people-more-time = Give them more time
people-bot-move = Let a bot make this move
people-wait-meaning = The host sees who is waiting, and can give you a seat sooner, or your own one back.

## News for the players

people-news-waiting = The host sees that you are waiting for a seat
people-news-took-over = { $name } takes over from { $bot }
people-news-next-round = { $name } joins in the next round
people-news-seat-moved = { $name } is back, on another device
people-news-renamed = { $former } is now called { $name }
# Shown to the slow player and to the host.
people-news-nudged = { $name }, the table is waiting for you
people-news-more-time = The host gives { $name } more time
people-news-bot-moved = The host lets a bot make one move for { $name }
people-news-pause-asked = { $name } asks for a pause
people-news-pause-declined = The host wants to play on
people-news-shuffled = The host has shuffled the seats
people-news-ended = The host has ended the match early
# $changes is a list of people-rule-change.
people-news-rules = New rules for the next game: { $changes }
# As in "Stacking: Off (was Mixed)".
people-rule-change = { $option }: { $value } (was { $former })

## The results of a match that the host has ended early

people-ended-you-win = You win the match!
people-ended-wins = { $name } wins the match!
# $names is a list of two or more.
people-ended-tie = { $names } share the win!
people-ended-no-winner = No winner
people-ended-scores = The host ended it early. These are the final scores.

## Why something can't be done

people-not-waiting = They are no longer waiting
people-seat-in-use = That seat is in use
people-knows-a-hand = They may have seen a hand of this round, so they can have no other until it ends
people-no-next-round = This game has no next round to be dealt into
people-no-room = This match has no room for another seat
people-older-player = A player's version of Wildstack is too old for that
people-older-host = The host's version of Wildstack is too old for that
people-not-now = That can't be done just now; try again in a moment
people-not-their-turn = It is not that player's turn
people-offline = That player is offline
people-no-game = No game is running
people-game-running = Seats can be shuffled only between games
people-no-timer = No timer is running for that player
people-seat-moved = The host has moved your seat to another device
