## Why a card that the player has tried can't be played. $card starts a sentence, $top is the card that it would
## go on, and $color is the color to match, as a bare name.

why-not-match = { $card } doesn't fit on { $top }. You need the color { $color }, the same number or symbol, or a wild.
why-not-named-color = { $card } doesn't fit. The color that was chosen is { $color }.
why-not-bluff = { $card } fits only if you hold no card of the color { $color }.
why-not-drawn = After drawing, you can play only the card that you drew.
why-not-jump-in = It isn't your turn. You can jump in only with the exact twin of the top card, between two turns.
why-not-unanswerable = Nothing answers { $top }.
why-not-no-stacking = At this table a + card can't be answered.
why-not-only-deflect = At this table only a skip or a reverse of the color { $color } answers a + card.
why-not-rising = At this table an answer must be +{ $count } or higher.
why-not-mixed = At this table only a +{ $count } or a wild + card answers that.
why-not-same = At this table only another +{ $count } answers that.
why-not-same-wild = At this table only the same card answers { $top }.
# $rule is one of the last four sentences.
why-not-or-deflect = { $rule } A skip or a reverse of the color { $color } deflects it.

## A hint in a game against bots. $color is a bare name.

# A button.
coach-ask = Hint
# Two whole sentences: the move, and why.
coach-hint = { $what } { $why }
# $card may be a list of several.
coach-play = Play { $card }.
coach-play-wild = Play { $card } and choose { $color }.
coach-play-swap = Play { $card } and swap with { $name }.
coach-play-wild-swap = Play { $card }, choose { $color } and swap with { $name }.
coach-choose = Choose { $color }.
coach-draw = Draw a card.
coach-keep = Keep the card.
coach-take = Take the cards.
# As in action-challenge.
coach-challenge = Challenge it.
coach-why-only = It is your only move.
coach-why-wins = That wins the round.
coach-why-puts-out = Without an answer, { $name } is out.
coach-why-passes-stack = { $count ->
    [one] That hands on a stack of { $count } card.
   *[other] That hands on a stack of { $count } cards.
}
coach-why-swaps-down = { $count ->
    [one] { $name } holds only { $count } card.
   *[other] { $name } holds only { $count } cards.
}
coach-why-holds-up = { $count ->
    [one] That holds up { $name }, who has only { $count } card.
   *[other] That holds up { $name }, who has only { $count } cards.
}
coach-why-sheds = { $count ->
    [one] You are rid of { $count } card at once.
   *[other] You are rid of { $count } cards at once.
}
coach-why-next-lacks = { $name } is next and drew on { $color }, so probably has none.
coach-why-partner = Your partner { $name } can follow on { $color }.
coach-why-most-held = That sets the color to { $color }, of which you keep the most: { $count }.
coach-why-saves-wild = That saves your wild for when nothing else fits.
coach-why-last-of-color = It is your only card of the color { $color }, and may not fit again soon.
coach-why-scarce = Of all colors, { $color } has the fewest cards left for the others.
coach-why-holds-back = What you could play now is worth more later.
coach-why-may-bluff = { $count ->
    [one] { $name } kept { $count } card, and may well have had the color { $color }.
   *[other] { $name } kept { $count } cards, and may well have had the color { $color }.
}
# $chance is a percentage.
coach-why-odds = It won the most of the games played out from here: { $chance }.
