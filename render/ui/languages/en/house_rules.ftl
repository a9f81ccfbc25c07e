### The mercy and modern decks, teams and more house rules, in the menus.
###
### A "+ card" makes the next player draw. The "stack" is the cards that + cards have added up to.

# The preset and the deck. It is the harshest way to play; "mercy" is being let out of a round with too many cards.
preset-mercy = Mercy
preset-mercy-meaning = Huge + cards, and you are out at 25 cards

## Options

option-decks-meaning = Modern adds two wilds, Flip is two-sided, and Mercy hits hardest.
option-stackings-meaning = Pass a + card on with its kind, also with a wild + (Mixed), or with any as large (Rising).
option-teams = Teams
option-teams-meaning = For 4, 6, 8 or 10 players. In Open, partners see each other's cards.
option-deflect = Deflect
option-deflect-meaning = A skip or a reverse passes a + card on.
option-multi-play = Several at once
option-multi-play-meaning = Play cards of one number together.
option-must-play = Must play
option-must-play-meaning = No drawing while a card fits.
option-hand-size = Starting hand
option-hand-size-meaning = What each player is dealt.
option-mercy = Mercy limit
option-mercy-meaning = Too many cards, and you are out of the round.
# Beside a number of cards, under "Mercy limit".
option-mercy-size = Out at
option-finish = Last card
option-finish-meaning = What may empty a hand.
option-catch-penalty = Catch penalty
option-catch-penalty-meaning = What a forgotten UNO! costs.

## Their values, on small buttons, of which four share a phone's width

# A deck.
value-modern = Modern
value-mercy = Mercy
# Of stacking: each + card must be at least as large as the last.
value-rising = Rising
# Teams of two.
value-pairs = Pairs
# Teams of two, who see each other's cards.
value-open = Open
# In place of a list of six or more options. $preset is a name such as Mercy, or Custom.
news-many-rules = The next game has { $preset } rules. The Rules page says what is different.

## Rules that can't be dealt, and buttons that mend them

mix-title = These rules can't be dealt
mix-reaches-mercy = { $hand ->
        [one] A starting hand of { $hand } card already reaches the mercy limit of { $mercy }.
       *[other] A starting hand of { $hand } cards already reaches the mercy limit of { $mercy }.
    }
mix-too-large = { $seats ->
        [one] The deck is too small to deal { $seats } hand of { $hand }.
       *[other] The deck is too small to deal { $seats } hands of { $hand }.
    }
mix-uneven = Teams need 4, 6, 8 or 10 players, not { $count }.
mix-other = These rules can't be dealt.
mend-add-bots = { $count ->
        [one] Add { $count } bot
       *[other] Add { $count } bots
    }
mend-no-teams = Turn teams off
mend-hand-size = { $count ->
        [one] Deal { $count } card each
       *[other] Deal { $count } cards each
    }
mend-mercy = Raise the limit to { $count }

## Picking partners

# $number counts from 1.
pairs-team = Team { $number }: { $one } and { $other }
pairs-how = To pair two players, press the chain beside one and then the other.
pairs-next = Now press the chain beside the partner for { $name }.
# These three name a button with a picture of a link.
pairs-pick = Pick a partner for { $name }
pairs-cancel = Stop picking for { $name }
pairs-join = Pair { $one } with { $other }
# At random.
pairs-draw = Draw new teams
pairs-yours = Your partner is { $name }
pairs-solo = Your partner is the bot opposite.

## The rules page

# Three tabs, which share a phone's width.
guide-tab-different = What's different
guide-tab-cards = The cards
guide-tab-basics = How to play
# Buttons that open it.
guide-open = See the rules
guide-open-changed = See the new rules
guide-points-meaning = A round's winner scores the points of the cards that the opponents still hold.
# Under a card, with a number from 0 to 9 on it.
guide-points-number = Worth its number
guide-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# Of the flip deck.
guide-light-side = The light side
guide-dark-side = The dark side
# Headings over cards.
guide-special-cards = Special at this table
guide-usual-cards = As usual
guide-calls-cost = { $count ->
        [one] Call UNO! before you play your second-last card, or just after. If someone catches you first, you draw { $count } card. A wrong catch locks your button for 3 seconds.
       *[other] Call UNO! before you play your second-last card, or just after. If someone catches you first, you draw { $count } cards. A wrong catch locks your button for 3 seconds.
    }
guide-calls-free = You may call UNO! as you come down to one card, but nobody can be caught for forgetting.
guide-modern-deck = The modern deck
guide-modern-text = Two more kinds of wild swap two hands, or shuffle them all.
guide-mercy-deck = The mercy deck
guide-mercy-deck-text = Its + cards go up to +10. You can play its wilds at any time, and nobody can challenge them.
guide-flip-deck = The flip deck
guide-stacks-off = A + card can't be answered with another + card.
guide-stacks-rising = Answer a + card with any that is at least as large as the last, and the pile moves on. Whoever doesn't answer takes it all.
guide-deflect-text = Answer a + card with a skip of the current color to pass the pile on, or with such a reverse to send it back.
guide-multi-play-text = On your turn, add other cards of the same number to a number that fits. The last one sets the color.
guide-must-play-text = You can't draw while you hold a card that fits. You can still take a stack.
guide-mercy-text = { $count ->
        [one] With { $count } card in your hand, you are out of the round. The last player in wins it, and a winner scores 250 more for each opponent who is out.
       *[other] With { $count } cards in your hand, you are out of the round. The last player in wins it, and a winner scores 250 more for each opponent who is out.
    }
guide-pairs-text = Your partner sits opposite. When either of you wins, both do, and you share one score. Your cards can still hit your partner.
guide-open-text = Your partner sits opposite, and you see each other's cards. When either of you wins, both do, and you share one score.
guide-finish-text = Your last card must be a number.
guide-hand-size-text = { $count ->
        [one] Everyone starts with { $count } card.
       *[other] Everyone starts with { $count } cards.
    }
guide-penalty-text = { $count ->
        [one] Being caught without calling UNO! costs { $count } card.
       *[other] Being caught without calling UNO! costs { $count } cards.
    }
guide-nudges-never = Nothing hints that someone has forgotten to call UNO!
guide-nudges-always = When someone forgets to call UNO!, the others always get a hint.
guide-nudges-chance = When someone forgets to call UNO!, the chance that the others get a hint is { $percent }.
