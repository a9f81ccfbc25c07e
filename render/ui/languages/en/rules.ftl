### The rules: the names of presets and options, and how to play.

picker = Choose the rules
preset-party = Party
preset-party-meaning = One round, with stacking
preset-official = Official
preset-official-meaning = A match to 500, with bluffs and no stacking
preset-flip = Flip
preset-flip-meaning = One round, with two-sided cards
preset-custom = Custom

## Tabs. With "Players", four share a phone's width.

options-playing = Playing
# Of cards.
options-drawing = Drawing
options-winning = Winning

## Options

option-less = { $option }: less
option-more = { $option }: more
option-deck = Deck
option-match = Match
option-match-meaning = Points needed to win.
option-stacking = Stacking
option-bluff = Bluffing
option-bluff-meaning = Play any wild +, and risk a challenge.
option-seven-zero = Seven-zero
option-seven-zero-meaning = A 7 swaps hands; a 0 moves them.
option-jump-in = Jump in
option-jump-in-meaning = Play the top card's twin out of turn.
option-draw-to-match = Draw to match
option-draw-to-match-meaning = Drawing goes on until a card fits.
option-forced-play = Forced play
option-forced-play-meaning = A drawn card that fits must be played.
option-opening = Opening card
option-opening-meaning = What may start play.
# How often the table hints that someone has forgotten to call.
option-nudges = Nudges
option-nudges-meaning = At a forgotten UNO!

## Their values, on small buttons

value-classic = Classic
value-flip = Flip
value-one-round = One round
# The points that win a match.
value-to-points = To { $points }
value-mixed = Mixed
value-same-kind = Same kind
# Which cards may open a round.
value-number = Number
value-any = Any
value-sometimes = Sometimes
value-always = Always
value-never = Never

## How to play. The "ring" on the table shows the color and the direction of play.

guide-goal = Get rid of your cards
guide-goal-text = Play one that matches the ring's color or the top card's number or symbol, or a wild. Or draw one, which you may play at once.
guide-calls = UNO! and Caught!
guide-stacks = Stacks
guide-stacks-mixed = Answer a + card with the same kind, or a colored one with a wild +, and the pile moves on. Whoever doesn't answer takes it all.
guide-stacks-same = Answer a + card with the same kind, and the pile moves on. Whoever doesn't answer takes it all.
guide-no-bluff = Wild + cards
guide-no-bluff-text = You can play one only if you hold no card of the current color.
guide-bluff-text = You can always play a wild +. If you held the current color and are challenged, you draw instead; a wrong challenge costs 2 more.
guide-flip-text = Cards have a light and a dark face, and a flip card turns them all over. You see the other face of everyone else's cards.
guide-opening-text = The first card turned up takes effect.
guide-seven-zero-text = A 7 swaps your hand with another, and a 0 moves every hand one seat on.
guide-jump-in-text = Play the top card's exact twin at any time, and play goes on from you.
guide-match = A match
guide-match-text = A round's winner scores the others' hands, and the first to { $points } points wins.
# Of a keyboard. The letters are the same in every language.
guide-keys = Keys
guide-keys-text = Arrows pick a card and Enter plays it. D draws, keeps or takes, U calls UNO!, C catches, E opens the emotes, M switches the microphone, and Escape opens the menu.
