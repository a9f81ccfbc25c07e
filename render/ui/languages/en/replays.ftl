### Recorded games: their list, and the viewer.

## The list

replays = Replays
replays-search = Search the replays
replays-search-hint = Search name, rules, date
replays-found-so-far = { $found } so far…
replays-found = { $found } of { $all }
replays-count = { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
replays-none = Every game that you play is recorded, and will be here.
# "flip" is the name of that preset, in your language.
replays-no-match = No replay has all of those words. Try a name, "flip" or a month.
replays-more = Show more replays
replays-may-be-cleared = Browsers can clear replays, Safari after a week without a visit.
replays-ways-in = Open or drop a .wsr file to watch it, or a .zip of replays to add them.
replays-open = Open a file…
replays-save-all = Save all replays

## One of its rows

replay-reading = Reading…
replay-won = { $name } won
replay-practice = Practice
replay-abandoned = Abandoned
replay-unfinished = Unfinished
# The player was a spectator.
replay-watched = Watched
# $time is its length, as in 4:30.
replay-length = { $time } long
replay-watch = Watch replay { $number }
replay-save = Save replay { $number }
replay-save-copy = Save a copy
replay-delete = Delete replay { $number }
replay-really-delete = Really delete replay { $number }
replay-keep = Keep replay { $number }

## The viewer

replay = Replay
replay-share = Share this moment
replay-share-meaning = The link holds this whole round, so nothing is uploaded.
replay-close = Close replay
replay-viewpoint = Viewpoint
# These two titles have the players' names under them.
replay-see-as = See it as
replay-play-as = Play from here as
replay-all-hands = All hands
# What a spectator sees.
replay-public = Public
replay-seat = Seat { $number }: { $name }
replay-play-from-here = Play from here
replay-take-seat = Take seat { $number }: { $name }
replay-take-seat-meaning = Bots take the other seats, and the draw pile is shuffled afresh.
replay-chances = Chance to win
replay-chance = { $percent }% { $name }

## The playback bar

playback-timeline = Timeline
playback-play = Play
playback-pause = Pause
playback-back = Step back
playback-forward = Step forward
playback-speed = Speed: { $speed }×
# $speed is like 2×.
playback-speed-choice = Speed { $speed }
playback-moves = Moves
playback-move = Move { $number }: { $event }
playback-live = Live
playback-behind = { $seconds } s behind
playback-to-live = Jump to live
playback-to-live-short = Go live
playback-to-end = Jump to the end
playback-to-end-short = The end

## Files

file-kind-replays = Wildstack replays
file-kind-replay = Wildstack replay
file-kind-archive = Zip archive
file-saved = Saved as { $path }
import-running = Adding the archive's replays…
import-added = { $count ->
        [0] No replays added
        [one] { $count } replay added
       *[other] { $count } replays added
    }
import-known = { $count ->
        [one] { $count } was here already
       *[other] { $count } were here already
    }
import-unreadable = Can't open { $count } files, such as { $name }: { $cause }
import-stopped = The rest are left out: { $cause }
export-lacks = { $count ->
        [one] The archive lacks { $count } replay: { $cause }
       *[other] The archive lacks { $count } replays: { $cause }
    }
replay-damaged = This replay is damaged, and only its intact start is shown: { $cause }
replay-unknown-rule = This game has a rule that needs a newer version of Wildstack; it can be watched, but not played on
replay-leave-table = Leave the table first to open a replay
