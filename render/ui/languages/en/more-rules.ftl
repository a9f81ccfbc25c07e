### At the table under the mercy limit, in teams, and with several cards at once. A "stack" is the run
### of + cards that the next player must add to, or take. No player's gender is known.

## Narration. $cards and $color are in their object form.

# They follow a "discard all" card out of the hand.
event-discarded = { $count ->
        [one] { $name } discards { $count } more card: { $cards }
       *[other] { $name } discards { $count } more cards: { $cards }
    }
event-redealt = All hands are shuffled together and dealt again
event-turned-up = { $count ->
        [one] { $name } draws { $count } card face up: { $cards }
       *[other] { $name } draws { $count } cards face up: { $cards }
    }
# Their hand has grown too large. An opponent who wins the round scores $points for it.
event-went-out = { $name } hits the mercy limit and is out, worth { $points } points
upshot-several = { $count ->
        [one] { $name } has played { $count } card, and the color is { $color }
       *[other] { $name } has played { $count } cards at once, and the color is { $color }
    }
upshot-deflected = { $name } deflects the stack of { $count } to { $other }
upshot-roulette = { $name } must name a color, and draw until it comes
upshot-team-won = The win goes to the team of { $name } and { $other }
news-team-won-match = { $name } and { $other } take the match with { $points } points
replay-team-won = { $name } and { $other } won

## What pops up over the table, in large letters. One or two words.

callout-out = Out!
callout-deflected = Deflected!
callout-roulette = Roulette!
callout-discard-all = Discard all!
# All hands are shuffled together.
callout-shuffle = Shuffle!

## Why a move is turned down

refusal-seat-out = That seat is out of this round
refusal-must-play = At this table you must play when a card fits
refusal-finish-on-number = At this table only a number can empty a hand
refusal-one-at-a-time = At this table cards are played one at a time
refusal-one-card-now = Several cards can be played only on your turn, before you draw
refusal-one-number = Only cards of one number can be played together

## The panel by the hand, with room for two lines of about 28 letters. A line that ends in "or" has a
## button after it. To deflect is to pass the stack on with a skip or a reverse.

prompt-stack-rising = Stack +{ $count } or higher, or
prompt-stack-rising-or-deflect = Stack +{ $count } or higher, deflect, or
prompt-stack-or-deflect = Stack a + card, deflect, or
prompt-deflect = Deflect with a skip or reverse, or
prompt-must-play = Your turn: play a card
prompt-finish-on-number = You must finish on a number

## Picking several cards of one number. $card and $color are in their object form, and so are the
## $cards of a button.

action-add = Add { $card }
action-put-back = Put back { $card }
# For screen readers; the button shows the next message.
action-play-these = Play { $cards }
action-play-count = { $count ->
        [one] Play { $count } card
       *[other] Play { $count } cards
    }
several-picked = Picked, in this order: { $cards }

## Notes by the hand, with room for about 90 letters

several-add-more = Add more of this number, or play. The last card sets the color: { $color }.
several-complete = The last card sets the color: { $color }. Pick a card again to put it back.
roulette-victim = Roulette! Name a color. You draw until a card of it comes.
mercy-near = { $count ->
        [one] { $held }/{ $limit } cards: { $count } more puts you out of the round.
       *[other] { $held }/{ $limit } cards: { $count } more put you out of the round.
    }
mercy-stack = { $held }/{ $limit } cards: taking this stack puts you out of the round.
hint-deflect = A skip of this color passes the stack on, and a reverse sends it back.
hint-early-uno = If your play will leave one card, press UNO! first. It is called as you play.
hint-partner = You play with { $name }. If either of you wins, you both do.

## In place of the hand of a player who is out

mercy-you-are-out = You are out of this round
mercy-you-are-out-why = { $limit ->
        [one] Your hand reached the mercy limit of { $limit } card. You can watch the rest.
       *[other] Your hand reached the mercy limit of { $limit } cards. You can watch the rest.
    }

## The small print under a player's name, with room for about 12 letters

# Of the round, at the mercy limit.
seat-out = out
# Beside the count of a hand that nears the mercy limit.
seat-limit = limit { $limit }
# The viewer's own.
seat-partner = partner
# In the bar over the table: who the viewer's partner is.
bar-partner = with { $name }

## For screen readers

seat-near-limit = near the limit of { $limit }
seat-team = team { $number } with { $name }
seat-team-with-you = team { $number } with you
# $cards are in their plain form.
partner-hand = Your partner { $name } holds: { $cards }

## Over the partner's cards

partner-holds = { $name } holds

## Results

results-your-team-wins = You and { $name } win!
results-their-team-wins = { $name } and { $other } win!
results-your-team-wins-round = You and { $name } win the round
results-their-team-wins-round = { $name } and { $other } win the round
results-your-team-wins-match = You and { $name } win the match!
results-their-team-wins-match = { $name } and { $other } win the match!
# For screen readers, before the team's players.
results-team = Team { $number }: { $points } points
# Under the name of a player who is out.
results-at-the-limit = hit the limit
results-mercy = { $limit ->
        [one] A hand that reaches { $limit } card is out, and gives an opponent who wins { $points } points.
       *[other] A hand that reaches { $limit } cards is out, and gives an opponent who wins { $points } points.
    }
results-last-in = No opponent was left in the round.
