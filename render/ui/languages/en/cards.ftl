### The names of colors and cards, and what each card does.
###
### $form says where a name goes:
###   title   it stands alone, or starts a sentence
###   object  it is what someone plays, draws or chooses
###   plain   anywhere else, such as in a list
### A language may leave $form out. Where a color must agree with its card, give `color` attributes
### such as `.feminine` and write { color.feminine }: they see the same $color and $form.

color = { $form ->
        [title] { $color ->
            [red] Red
            [yellow] Yellow
            [green] Green
            [blue] Blue
            [pink] Pink
            [teal] Teal
            [orange] Orange
           *[purple] Purple
        }
       *[plain] { $color ->
            [red] red
            [yellow] yellow
            [green] green
            [blue] blue
            [pink] pink
            [teal] teal
            [orange] orange
           *[purple] purple
        }
    }

card-number = { color } { $number }
card-draw = { color } +{ $count }
card-skip = { color } skip
card-skip-all = { color } skip all
card-reverse = { color } reverse
card-flip = { color } flip
card-wild = { $form ->
        [title] Wild
       *[plain] wild
    }
card-wild-draw = { card-wild } +{ $count }
# The wild after which the next player draws until the named color comes.
card-wild-color = { card-wild } color
# It takes all of a hand's other cards of its color with it.
card-discard-all = { color } discard all
card-wild-reverse-draw = { card-wild } reverse +{ $count }
card-wild-roulette = { card-wild } roulette
# The wild whose player swaps hands with someone.
card-wild-swap = { card-wild } swap
# The wild after which all hands are shuffled together.
card-wild-shuffle = { card-wild } shuffle

## $card is a card's name, in its title form.

effect-swap = { $card }: you swap hands with someone.
effect-rotate = { $card }: all hands move one seat on.
effect-skip = { $card }: the next player misses a turn.
effect-skip-all = { $card }: everyone is skipped, and you go again.
effect-reverse = { $card }: play turns the other way.
effect-draw = { $count ->
        [one] { $card }: the next player takes { $count } card.
       *[other] { $card }: the next player takes { $count } cards.
    }
effect-flip = { $card }: every card turns to its other side.
effect-wild = { $card }: it fits anything, and you name the color.
effect-wild-draw = { $count ->
        [one] { $card }: you name the color, and the next player takes { $count } card.
       *[other] { $card }: you name the color, and the next player takes { $count } cards.
    }
effect-wild-color = { $card }: you name a color, and the next player draws until it comes.
effect-number = { $card }: it goes on the same color or number.
effect-discard-all = { $card }: all your other cards of its color go with it.
effect-wild-reverse-draw = { $count ->
        [one] { $card }: you name the color, the direction turns, and the next player takes { $count } card.
       *[other] { $card }: you name the color, the direction turns, and the next player takes { $count } cards.
    }
effect-wild-roulette = { $card }: the next player names a color, and draws until it comes.
effect-wild-swap = { $card }: you name the color, and swap hands with someone.
effect-wild-shuffle = { $card }: you name the color, and all hands are mixed and dealt again.
# At a table where these cards can also answer a stack of + cards.
effect-skip-deflects = { $card }: the next player misses a turn, or gets your stack.
effect-reverse-deflects = { $card }: play turns the other way, and a stack goes back.
