### A table's lobby, its menus and its connection. The "host" is the player whose device runs the table.

## The lobby

# The host's options for the whole table.
table = Table
table-close = Close table
table-leave = Leave table
lobby-players = Players
lobby-count = Players: { $count } of { $capacity }
lobby-add-bot = Add a bot
lobby-alone = Waiting for a friend to join. Or add a bot.
lobby-delayed = You see this table { $seconds } s late, as its host has chosen.
lobby-waiting = { $preset } rules. Waiting for the host to start the game.
lobby-start = Start game

## Invites

invite = Invite
invite-registering = Registering the table, and checking the connection…
invite-show-qr = Show the QR code
invite-scan = or scan to join
invite-code = Table code
invite-code-spoken = Room code { $code }
invite-share = Share invite
invite-copy = Copy invite
invite-copy-watch-link = Copy watch link
invite-come-back = Come back here once it is sent: friends get in only while this tab is in front.
request = { $name } asks to join
request-admit = Let { $name } in
request-admit-short = Let in
request-refuse = Turn { $name } away

## The list of players

player-you = you
player-host = host
# $level is random, easy, normal, hard or expert, or one from a newer version.
player-bot = { $level ->
        [random] random bot
        [easy] easy bot
        [normal] normal bot
        [hard] hard bot
        [expert] expert bot
       *[other] { $level } bot
    }
player-stand-in = a bot plays
player-options = Options for { $name }
player-move-up = Move { $name } up
player-remove = Remove { $name }
player-remove-question = Remove { $name }?
player-remove-bot = It leaves this game for good.
player-remove-person = They lose their seat, and can come back only if you let them.
player-remove-confirm = Remove
player-auto-uno = Automatic UNO!
player-auto-uno-meaning = The table calls it for them, which everyone sees.
player-cover = Let a bot play for { $name }
player-successor = { $name } can take over as host, and will then hold all the cards.
player-hand-over = Hand over and leave
player-hand-over-to-bot = Hand over, and let a bot take my seat
player-mute = Mute { $name }
player-unmute = Unmute { $name }
mic-turn-on = Turn microphone on
mic-turn-off = Turn microphone off
mic-opening = Waiting for the microphone

## The host's options

host-next-rules = Next game's rules
host-rules-meaning = Preset or your own.
host-relaxed = Relaxed
host-relaxed-meaning = No timer, and nobody is passed over or removed for being away.
host-timer = Turn timer
host-timer-meaning = The time for a turn.
host-timer-shorter = Shorter turns
host-timer-longer = Longer turns
host-spectators = Spectators
host-spectators-meaning = They watch, and see no hand.
# Spectators or new players may come in.
host-welcome = Welcome
host-no-delay = No delay
host-delay = { $seconds } s delay
host-no-spectators-question = Turn spectators away?
host-no-spectators-meaning = Everyone who is watching now is put out.
host-no-spectators-confirm = Turn away
host-admission = New players
host-admission-meaning = Who gets in with the invite.
host-ask-me = Ask me
host-locked = Locked out
host-replace-invite = Replace the invite
host-public-view = Open the public view in a window

## The menu of a game

game-back = Back to the game
game-save-watched = Save what I saw
game-save-and-quit = Save and quit
game-pause = Pause
game-back-soon = Back soon
game-back-soon-hint = A bot plays your seat until you are back
game-restart = Restart
game-restart-question = Start again?
game-restart-meaning = This game is given up for a new one, with the same bots and rules.
game-close-question = Close the table?
game-close-meaning = It ends for everyone. To let it go on, hand over from a player's options.
game-leave-question = Leave the game?
game-leave-meaning = Your cards go under the pile, and you can't come back to them.
game-leave = Leave

## A table that stands still

halt-paused = The host has paused the table
halt-handing-over = The table is being handed over
halt-awaiting-guests = The table waits for at least half of its guests
halt-heading-paused = Paused
halt-heading = One moment
# $reason is one of the first three above.
halt-no-timer = { $reason }. No timer is running.
halt-guests-elsewhere = They may be playing on under another host. If they aren't, bots can hold their seats.
halt-cover = Let bots play for them
halt-resume = Resume

## While there is no link to the host

joining = Joining…
joining-code = Joining { $code }…
joining-approval = Waiting for the host to let you in.
joining-finding = Finding the host and setting up a connection.
joining-check-code = Check the code with the host.
joining-keeps-trying = If they host on a phone, ask them to return to the game's tab. This keeps trying for a minute.
lost = Waiting for the host
# $time counts down, as in 1:30.
lost-trying = The connection is lost. Trying to get back for { $time } more.
lost-for-good = The host has not come back.
lost-look-back = Look back meanwhile
lost-wait = Wait 2 more minutes
failover-agreed = Waiting for most of the guests to agree to go on.
failover-offer = Go on without the host
failover-offer-named = Go on with { $name } as host
failover-meaning = Seats and scores stay, and this round is dealt afresh. It takes most of the guests.

## The connection. Leave what is in `backticks` as it is, and so TURN, STUN, ICE, NAT and the like.

connection = Connection
connection-details = Connection details
connection-copy = Copy connection details
connection-private = They have IP addresses in them, and no tokens or passwords.
connection-nothing = Nothing yet
connection-in-use = In use
connection-round-trips = Round trips to the host
connection-candidates = Candidates gathered
connection-log = ICE log
connection-host = The host
connection-round-trip = { $name }: { $milliseconds } ms
connection-own-round-trip = This program: { $milliseconds } ms
# $local and $remote are network addresses.
connection-direct = { $name }: direct, from { $local } to { $remote }
connection-relayed = { $name }: relayed, from { $local } to { $remote }
connection-tunnel = { $name }: through the server, encrypted; this route carries no voice
connection-no-web-client = Browsers can't join, as this build has no web client; build one with `cargo xtask web` and add `--web target/web`
connection-relay-works = The relay works, so a strict NAT keeps nobody out.
connection-local-only = For friends on this network: there is no relay.
connection-no-relay = No relay: friends behind strict NATs can't join, unless the server is Wildstack's own. Set a TURN relay in Settings.
connection-needs-program = Only the Wildstack program opens this link. For browsers, set a web client in Settings.
connection-plain-http = Plain HTTP: with HTTPS, browsers would also get the microphone and WebGPU.
ice-works = { $url } works, and gives { $address }
ice-relay-silent = { $url } does not answer, or refuses the login
ice-silent = { $url } does not answer
ice-not-native = { $url } needs TCP or TLS, so browsers can use it and the native build can't
ice-bad-server = An ICE server is wrong: { $advice }
# Stands for $host in the next three.
ice-this-site = this site
ice-no-servers = The credentials URL at { $host } answers with no list of ICE servers
ice-refused = The credentials URL at { $host } refuses; check its key
ice-credentials-silent = The credentials URL at { $host } does not answer
ice-config-field = In the site's config.json, "{ $field }" is ignored: { $cause }
