## The daily deal: one game a day against bots, with the same cards for everyone.

# A button on the first screen, half as wide as a phone, and the game's name in the top bar.
daily = Daily deal
daily-meaning = Everyone gets the same cards and the same bots today. Your first game counts.
# These two don't say "today", as a game can end after midnight.
daily-deal-won = { $turns ->
    [one] You won the daily deal in { $turns } turn.
   *[other] You won the daily deal in { $turns } turns.
}
daily-deal-lost = { $count ->
    [one] You ended the daily deal with { $count } card left.
   *[other] You ended the daily deal with { $count } cards left.
}
daily-streak = { $count ->
    [one] { $count } day in a row
   *[other] { $count } days in a row
}
daily-best = { $count ->
    [one] Longest streak: { $count } day
   *[other] Longest streak: { $count } days
}
daily-share = Share your result
daily-again = Play it again
daily-copied = Your result is copied. It gives no card away.

## The line that a player sends to friends. $day is like 2026-12-31, and $streak is daily-streak.

daily-line-won = { $turns ->
    [one] Wildstack daily deal { $day }: won in { $turns } turn · { $streak }
   *[other] Wildstack daily deal { $day }: won in { $turns } turns · { $streak }
}
daily-line-lost = { $count ->
    [one] Wildstack daily deal { $day }: { $count } card left · { $streak }
   *[other] Wildstack daily deal { $day }: { $count } cards left · { $streak }
}
