### A game in progress. No player's gender is known, so choose words that need none.
### A "stack" is the run of + cards that the next player must add to, or take.

## Narration, for screen readers and the list of moves. $card, $cards and $color are in their object
## form unless a comment says otherwise.

# Stands for a name that isn't known.
someone = Someone
# $card is in its plain form.
event-opened = The round opens on { $card }
event-played = { $name } plays { $card }
event-played-wild = { $name } plays { $card } and chooses { $color }
event-named = { $name } chooses { $color }
event-drew = { $count ->
        [one] { $name } draws { $count } card
       *[other] { $name } draws { $count } cards
    }
event-drew-these = { $count ->
        [one] { $name } draws { $count } card: { $cards }
       *[other] { $name } draws { $count } cards: { $cards }
    }
# The cards of a stack.
event-took = { $count ->
        [one] { $name } takes { $count } card
       *[other] { $name } takes { $count } cards
    }
event-took-these = { $count ->
        [one] { $name } takes { $count } card: { $cards }
       *[other] { $name } takes { $count } cards: { $cards }
    }
# The card that was just drawn.
event-kept = { $name } keeps it
event-passed = { $name } finds no card to draw
event-skipped = { $name } is skipped
event-reversed = The direction turns
event-reshuffled = The discards are shuffled into the pile
# $card is in its plain form.
event-flipped = Everything flips, and the top card is { $card }
event-swapped = { $name } swaps hands with { $other }
event-rotated = Every hand moves one seat on
event-challenged-bluff = { $name } challenges { $other }, who bluffed
event-challenged-fair = { $name } challenges { $other }, who played fair
event-called = { $name } calls UNO!
event-hinted = Did someone forget to call?
# $other forgot to call UNO!
event-caught = { $name } catches { $other }
event-timed-out = { $name } runs out of time
event-went-away = { $name } is away
event-came-back = { $name } is back
event-left = { $name } leaves the game
event-won = { $name } wins with { $points } points
event-abandoned = The game is abandoned, and counts for nothing
event-turn-passes = The turn passes

## What pops up over the table, in large letters. One or two words.

callout-uno = UNO!
callout-skipped = Skipped
callout-timed-out = Time's up
callout-caught = Caught!
callout-bluff = Bluff!
callout-fair-play = Fair play
callout-winner = Winner!
callout-abandoned = Abandoned
callout-reverse = Reverse
callout-reshuffle = Reshuffle
callout-flip = Flip!
callout-swap = Swap!
callout-hint = Psst… did someone forget?

## Emotes

emotes = Emotes
emote-hello = Hello!
emote-nice = Nice!
emote-ouch = Ouch!
emote-hmm = Hmm…
emote-good-game = Good game
emote-say = Say { $emote }
emote-said = { $name } says: { $emote }

## The panel by the hand. A line that ends in "or" has a button after it: Take, Keep or Draw.

your-turn = Your turn
prompt-stand-in = A bot is playing for you
prompt-out = You are out of this game, and in the next
prompt-their-turn = { $name }'s turn
prompt-jump-in = { $name }'s turn · you can jump in
prompt-stack = Stack a + card, or
prompt-bluff = Was it a bluff?
prompt-drawn = Play it, or
prompt-drawn-forced = Play the card you drew
prompt-play = Your turn: play a card, or
prompt-nothing-fits = Your turn: nothing fits
# These two stand under the heading "Your turn".
prompt-play-under-heading = Play a card, or
prompt-nothing-fits-under-heading = Nothing fits
prompt-color = Choose a color
# The other players' names follow, as buttons.
prompt-swap = Swap hands with

## The player's buttons. Keep them short.

action-back = I'm back
action-draw = Draw
action-keep = Keep
action-take = Take
action-take-count = Take { $count }
action-challenge = Challenge
action-uno = UNO!
# Pressed when another player has forgotten to call UNO!
action-catch = Caught!
# $card and $color are in their object form.
action-play = Play { $card }
action-choose = Choose { $color }
action-swap = Swap with { $name }

## For screen readers. Cards and colors are in their plain form.

your-hand = Your hand: { $cards }
piles = { $count ->
        [one] The top card is { $card }, the color is { $color }. { $count } card to draw.
       *[other] The top card is { $card }, the color is { $color }. { $count } cards to draw.
    }
piles-without-color = { $count ->
        [one] The top card is { $card }. { $count } card to draw.
       *[other] The top card is { $card }. { $count } cards to draw.
    }
seat-called = called UNO!
seat-on-turn = on turn
voice-muted = { $name } is muted
voice-speaking = { $name } is speaking
voice-open = { $name } has the microphone on

## The small print under a player's name. There is room for about 12 letters.

# The points of the cards left in the hand.
seat-holds = holds { $points }
seat-stand-in = bot plays
# $time counts down until the turn is skipped.
seat-skip-in = skip in { $time }
seat-away = away
# $time counts down until the seat is lost.
seat-away-for = away { $time }
seat-offline = offline
seat-auto-uno = auto UNO!
# Has left the game.
seat-left = left
# How many cards someone holds who has called.
seat-count-called = { $count } UNO!

## Hints for a first game

hint-play-plain = Match the color or the symbol. Each card that fits has a button.
hint-play-touch = Match the color or the symbol. Tap a raised card twice, or drag it up.
hint-play = Match the color or the symbol. The raised cards fit.
hint-uno = Press UNO! before you play your second-last card, or you may be caught.
hint-stack = Pass the stack on with a + card of your own, or take it.
hint-challenge = Challenge if you think they held the color before. If they didn't, you draw 2 more.
hint-catch = If someone gets down to one card without calling, be quick and press Caught!
hint-dismiss = Dismiss the hint

## The bar over the table: its name, and then notes in small print.

bar-solo = Solo
bar-awaits-seat = Waiting for a seat
bar-watching = Watching
bar-score = { $points } of { $goal } pts
bar-round = round { $number }
bar-closed = closed
bar-host-lost = waiting for the host
bar-practice = practice
# The table has no timers.
bar-relaxed = relaxed
# The host has fixed the shuffle with a number.
bar-seeded = seeded
bar-spectators = { $count } watching
bar-damaged = damaged

## The camera of those who watch

camera = Camera
camera-director = Follow the play
camera-orbit = Free orbit
camera-top = Top view

## Results. A match is several rounds, played to a number of points.

results = Results
results-none = No result
results-abandoned = The game was abandoned, and counts for nothing.
results-you-win = You win!
results-they-win = { $name } wins!
results-you-win-round = You win the round
results-they-win-round = { $name } wins the round
results-you-win-match = You win the match!
results-they-win-match = { $name } wins the match!
# A practice game.
results-you-win-try = You win this try
results-they-win-try = { $name } wins this try
results-practice = It was played on from a replay, so it doesn't count.
results-points = { $points } points
results-points-to-goal = { $points } points · playing to { $goal }
results-points-in-all = { $points } points in all
# Has no cards left.
results-out = out
# The points that the winner takes, and that each other hand gives.
results-takes = takes { $points }
results-gives = gives { $points }
results-wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
results-is-ready = ready
results-cards-played = Cards played
# Under the number of cards played. A catch is of someone who forgot to call UNO!
results-time-and-catches = { $catches ->
        [0] in { $time }, no catches
        [one] in { $time }, { $catches } catch
       *[other] in { $time }, { $catches } catches
    }
results-biggest-stack = Biggest stack
# Who had to take that stack.
results-stack-on = on { $name }
results-facts = { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } and { $catches ->
        [0] no catches
        [one] { $catches } catch
       *[other] { $catches } catches
    } in { $time }.
results-facts-with-stack = { results-facts } The biggest stack was +{ $size }, on { $name }.
results-watch-replay = Watch replay
results-lobby = Lobby
results-play-again = Play again
results-next-round = Next round
results-ready = Ready
results-readiness = { $ready } of { $all } ready
results-table-closed = The host has closed the table.
results-await-game = Waiting for the host to start the next game.
results-await-game-with = Waiting for the host to start the next game: { $ready } of { $all } ready.
results-await-round = Waiting for the next round.
results-await-round-with = Waiting for the next round: { $ready } of { $all } ready.

## News of the table

news-match-won = { $name } takes the match with { $points } points
news-missed-win = { $name } won the last game; it is in your replays
news-missed-abandoned = The last game was abandoned; it is in your replays
news-joined = { $name } joins the table
news-departed = { $name } is no longer at the table
news-new-host = { $name } is now the host, and holds the cards
news-resumed = The game goes on
news-delay = The host keeps spectators { $seconds } s behind the game
news-live = You see the game live
news-invite-replaced = The old invite lets nobody new in
copied-invite = Invite link copied
copied-watch-link = Watch link copied
copied-diagnostics = Diagnostics copied
copied-link = Link copied
copied-details = Details copied
