# Standings over a table's games, awards, and the two ways to play: blitz and knockout.

## The results' two tabs

evening-tab-game = This game
# All the games that have been played at this table.
evening-tab-evening = The evening

## The standings

evening-standings = The evening's standings
# The headings of three narrow columns.
evening-games = Games
evening-wins = Wins
evening-points = Points
# One row, for a screen reader. $place is the rank, from 1.
evening-row = Place { $place }, { $name }: { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Playing again

# A guest's button after a game, which tells the host that they want another.
evening-again = Again!
# $names is a list of $count names.
evening-want-again = { $count ->
        [one] { $names } wants to play again.
       *[other] { $names } want to play again.
    }

## Awards. Each has a playful title, and a line on who has earned it and how.

evening-awards = Awards
evening-award-stack = Biggest stack taken
evening-award-stack-why = { $count ->
        [one] { $name } took { $count } card at once
       *[other] { $name } took { $count } cards at once
    }
evening-award-comeback = Comeback
evening-award-comeback-why = { $count ->
        [one] { $name } won a round after holding { $count } card
       *[other] { $name } won a round after holding { $count } cards
    }
evening-award-catcher = Sharpest eye
evening-award-catcher-why = { $count ->
        [one] { $name } caught { $count } forgotten call
       *[other] { $name } caught { $count } forgotten calls
    }
evening-award-attacker = No mercy
evening-award-attacker-why = { $count ->
        [one] { $name } played { $count } + card
       *[other] { $name } played { $count } + cards
    }
# For the largest hand.
evening-award-collector = Collector
evening-award-collector-why = { $count ->
        [one] { $name } held { $count } card
       *[other] { $name } held { $count } cards
    }
# For the player who lost the most turns to skips.
evening-award-skipped = Most patient
evening-award-skipped-why = { $count ->
        [one] { $name } was skipped { $count } time
       *[other] { $name } was skipped { $count } times
    }
# One award, for a screen reader.
evening-award = { $title }: { $why }

## Blitz: each round has a time limit

evening-blitz = Blitz
evening-blitz-meaning = When a round's time is up, the lowest hand wins.
evening-blitz-off = Off
evening-blitz-minutes = { $count } min
evening-blitz-seconds = { $count } s
# $time is as 2:00.
evening-blitz-effect = A round ends after { $time }, and the hand with the fewest points wins it. On a tie, fewer cards win, and then the earlier seat.
# The round's clock, for a screen reader. $time is as 1:05.
evening-blitz-clock = Blitz: { $time } left
# Pops up over the table.
evening-time-up-callout = Time!
evening-time-up = Time is up, and the lowest hand wins

## Knockout: one player drops out after each round

evening-knockout = Knockout
evening-knockout-meaning = After each round, the highest hand drops out.
evening-knockout-effect = After each round, the hand with the most points drops out and watches. On a tie, more cards drop out, and then the later seat. The last player left wins.
# Pops up over a player.
evening-knocked-out-callout = Knocked out!
evening-knocked-out = { $points ->
        [one] { $name } is knocked out with the highest hand, worth { $points } point
       *[other] { $name } is knocked out with the highest hand, worth { $points } points
    }
evening-you-are-knocked-out = { $points ->
        [one] You are knocked out: your hand was the highest, worth { $points } point.
       *[other] You are knocked out: your hand was the highest, worth { $points } points.
    }
# Stays in sight for a player who is knocked out, while the others play on.
evening-you-watch = Your hand was the highest, so you watch
# Under a player's name, in very little room.
evening-seat-knocked-out = knocked out
# Under a round's winner: what they have scored, and how many players go on.
evening-still-in = { $points ->
        [one] { $points } point
       *[other] { $points } points
    } · { $count ->
        [one] { $count } player is still in
       *[other] { $count } players are still in
    }
# Why the winner of a knockout has won, whatever the scores.
evening-last-one-in = The last player left
evening-last-team-in = The last team left
evening-successor-too-old = That guest's Wildstack is too old for this table's rules
