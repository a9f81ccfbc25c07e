# A clip is a few seconds of a game, saved as an animated picture to send to friends.

## Picking one in the replay viewer.

clip-open = Make a clip
# These two put an end of the clip at the move that is on show. Each has a third of a phone's width.
clip-start-here = Start here
clip-end-here = End here
clip-save = Save clip
clip-close = Close the clip bar
# "s" is for seconds.
clip-stretch = Moves { $first } to { $last }: { $seconds } s of at most { $limit } s

## Buttons at the results. A stack is a pile of draw cards that one player has to take.

clip-last-stack = Save the last stack as a clip
# For a game that had no stack.
clip-finish = Save the last moves as a clip

## While it is made, and what comes of it.

clip-making = Making the clip: { $percent }%
clip-cancel = Cancel the clip
clip-begun = Making the clip…
clip-cancelled = The clip was cancelled.
clip-busy = Another clip is being made. Wait for it, or cancel it.
clip-too-long = That would take { $seconds } s, and a clip can be at most { $limit } s long. Pick fewer moves.
clip-empty = There is no move to make a clip of.
clip-failed = The clip could not be made, because the graphics failed.
