### The web page around the game. A script reads these before the game has loaded, so each must be one
### line, with no selector and no placeable other than the one that English has.

page-loading = Loading the game…
page-progress = Loading
page-failed = The game could not be loaded ({ $cause }). Check your connection and reload the page.
page-name = Your name
page-join = Join
page-table = The table
page-no-gpu = This browser can't draw the table, so here are plain buttons.
page-no-gpu-advice = Turning on hardware acceleration may help.
page-retry-gpu = Retry graphics
page-bug = Wildstack hit a bug; reloading gets your seat back ({ $cause })
