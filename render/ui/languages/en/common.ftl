### What every screen may use. docs/languages.md tells how to translate these files.

## The language itself. These two must each be one plain line.

# The language's name in that language, as the picker lists it.
language-name = English
# Not a word to translate: ltr, or rtl for a language that is written from right to left.
language-direction = ltr

## Buttons and titles

close = Close
cancel = Cancel
done = Done
menu = Menu
back-to-menu = Back to the menu
# The button that takes a seat at a table.
join = Join
rules = Rules
settings = Settings
your-name = Your name
# The state of a switch.
on = On
off = Off
# Whether codes and links are on the screen.
shown = Shown
hidden = Hidden
# Asks whether a replay or a saved game is really to go. Very short.
really-delete = Delete?
# The window's title while the table waits for this player.
window-your-turn = Your turn · Wildstack

## Punctuation and numbers

# Something and its state, as in "Quality: Low".
labelled = { $label }: { $value }
# A setting's name and its line of explanation, for a screen reader.
explained = { $name }. { $meaning }
# What stands between the items of a list.
list-separator = { ", " }
percent = { $number }%
seconds = { $seconds } s
# $month is 1 to 12, and $time is on a 24-hour clock, as in 19:05. Put them in your language's order.
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $time }
card-count = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
# A score. Very short.
points-short = { $points } pts
round-number = Round { $number }

## How well bots play

level-random = Random
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-expert = Expert
level-easier = Easier bots
level-harder = Harder bots
