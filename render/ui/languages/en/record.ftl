# The page with the player's results over all their games.

# "Record" as in a win-loss record. It is also a small button of the menu, so keep it short.
record-title = Your record
record-reading = Reading your replays: { $read } of { $total }…
record-empty = Finish a game, and your results will be here. They are worked out from the replays on this device.

## Four tiles, each with a large figure, a title and a line of small print.

record-games = Games
record-games-won = { $count } won
record-win-rate = Win rate
# The win rate that pure luck would give.
record-by-chance = { $percent }% by chance
# These two title the run of games that is going on now.
record-won-in-a-row = Won in a row
record-lost-in-a-row = Lost in a row
record-longest-run = longest: { $count }
record-best-streak = Best streak
record-best-streak-detail = wins in a row
# A whole tile, for a screen reader.
record-tile = { $title }: { $figure } ({ $detail })

## The chart: the player's wins minus those that pure luck would give, game by game.

record-chart = Wins above chance
# The two ends of its time axis.
record-chart-start = Start
record-chart-end = Game { $game }
# For a screen reader. $now, $high and $low may be negative; $best and $worst number a game.
record-chart-words =
    { $games ->
        [one] Chart of your wins above chance over { $games } game.
       *[other] Chart of your wins above chance over { $games } games.
    } It now stands at { $now }. Its highest point is { $high }, after game { $best }, and its lowest is { $low }, after game { $worst }.

## A row for each friend and each level of bots.

record-friends = Against friends
record-more-friends = Show more friends
record-against-friend =
    { $games ->
        [one] { $games } game: you won { $wins }, they won { $theirs }
       *[other] { $games } games: you won { $wins }, they won { $theirs }
    }
record-bots = Against bots
record-against-bots =
    { $games ->
        [one] { $games } game: you won { $wins }, these bots won { $theirs }
       *[other] { $games } games: you won { $wins }, these bots won { $theirs }
    }
record-bots-random = Random bots
record-bots-easy = Easy bots
record-bots-normal = Normal bots
record-bots-hard = Hard bots
record-bots-expert = Expert bots
record-bots-unknown = Level not recorded
# For a level that only a newer version has.
record-bots-other = Level: { $level }
# A whole row, for a screen reader. $detail is one of the two "games:" lines above.
record-rival = { $name }. { $detail }. Your win rate is { $rate }%, and chance would give { $chance }%.

## What is left out.

record-unfinished =
    { $count ->
        [one] { $count } unfinished game is not counted.
       *[other] { $count } unfinished games are not counted.
    }
record-abandoned =
    { $count ->
        [one] { $count } abandoned game is not counted.
       *[other] { $count } abandoned games are not counted.
    }
record-practice =
    { $count ->
        [one] { $count } practice game is not counted.
       *[other] { $count } practice games are not counted.
    }
record-watched =
    { $count ->
        [one] { $count } game that you did not play in is not counted.
       *[other] { $count } games that you did not play in are not counted.
    }
record-unreadable =
    { $count ->
        [one] { $count } replay can't be read to its end.
       *[other] { $count } replays can't be read to their end.
    }
