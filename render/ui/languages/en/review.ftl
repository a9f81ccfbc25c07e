## The review, in which a coach judges each choice that a player had in a round.

# A noun: the panel's title, and a button of about 12 letters.
review = Review
review-close = Close the review
review-previous-player = Previous player
review-next-player = Next player
review-previous-round = Previous round
review-next-round = Next round
# Three tabs, of about 12 letters each. A choice is a turn with more than one possible move.
review-tab-summary = Summary
review-tab-choices = Choices
review-tab-cards = Cards
review-starting = Weighing the choices…
review-progress = Weighing the choices: { $done } of { $total }…
review-no-cards = This replay doesn't hold the cards that { $name } had in this round, so there is nothing to judge.
review-sat-out = { $name } was not dealt into this round.
review-unknown-rule = This game has a rule that needs a newer version of Wildstack, so its moves can't be judged.
review-no-choices = { $name } had no choice to make in this round.

## The summary. These three stand under a large figure, and have about 12 letters each.

review-accuracy = Accuracy
review-mistakes = Mistakes
# The share of the result that was luck.
review-luck = Luck
review-skill-raised = Compared with a normal bot's, these choices added { $percent }% to the chance of winning.
review-skill-lowered = Compared with a normal bot's, these choices took { $percent }% off the chance of winning.
review-skill-even = These choices were as good as a normal bot's.
review-luck-good = The deal, the draws and the others' play added { $percent }%.
review-luck-bad = The deal, the draws and the others' play took off { $percent }%.
review-moments = Moments that mattered most
# Spoken. $action is a card or an action, and $verdict one of the verdicts below.
review-moment = Moment { $number }, at { $time }: { $action }. { $verdict }
# The same moment in the list under the chart.
review-moment-listed = { $number }. { $action }, at { $time }. { $verdict }
review-everyone = Everyone's accuracy
review-method-title = How it is worked out
review-method = Each move is played out hundreds of times, with the unseen cards dealt at random. It is a mistake only if it trails the best move by more than the margin of error. A choice scores 100%, less 10 points for each 1% of the chance to win that it gave up.

## One choice.

review-previous-choice = Previous choice
review-next-choice = Next choice
review-choice = Choice { $number } of { $total }
# Captions over pictures of cards. The first has about 10 letters.
review-top-card = Top card
review-hand = In hand
# Short verdicts on a move.
review-verdict-best = Best move
review-verdict-close = Close enough
review-verdict-mistake = Mistake: −{ $loss }%
review-was-best = No other move won more often.
review-was-close = It trails the best move by { $loss }%, which is within the margin of { $margin }%.
review-was-mistake = It trails the best move by { $loss }%, which is beyond the margin of { $margin }%.
# A move's chance of winning, with its margin of error.
review-chance = { $percent }% ± { $margin }
# Tags on moves, of about 10 letters.
review-played = Played
review-best = Best
# Spoken. $chance is as in review-chance.
review-move = { $action }: wins { $chance }
review-move-color = { $card }, naming { $color }
review-move-swap = { $action }, swapping with { $name }
# Plays the game on from this choice, against bots.
review-try-again = Try it again
review-try-at-table = Leave the table to try this again.
review-try-needs-cards = Only a round with every hand in it can be tried again.

## The cards.

review-open-hands = Show all hands
review-unseen = { $count ->
        [one] { $count } card is unseen
       *[other] { $count } cards are unseen
    }
review-discards = { $count ->
        [one] { $count } card is in the discards
       *[other] { $count } cards are in the discards
    }
# Spoken: how many of one card are unseen.
review-copies = { $card }: { $count }

## The chart of each player's chance to win.

# Spoken. $event is a sentence, such as "Ana plays red 5".
chart-turning-point = Turning point at { $time }: { $event }
