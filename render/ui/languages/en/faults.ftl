### What has been refused, or has gone wrong.
###
### Each message is a whole sentence with no full stop. A $cause or an $advice is another of them, or the
### system's own words; only English has its first letter lowered. A $place is a file or a folder.
### Leave what is in `backticks`, flags such as --listen, and patterns such as HOST:PORT as they are.

# Two of these sentences in a row, mostly a fault and its advice.
one-then-another = { $first }; { $second }
# The same, for two faults that have nothing to do with each other.
one-and-another = { $first }. { $second }
place-browser = the browser's storage
place-in-browser = { $file } in the browser's storage

## Moves that the rules refuse

refusal-round-over = The round is over
refusal-no-such-seat = There is no such seat
refusal-seat-left = That seat has left the game
refusal-seat-away = That seat is away
refusal-seat-here = That seat is here already
refusal-not-your-turn = It is not your turn
refusal-play-or-draw = Play a card or draw one
refusal-play-or-keep = Play the card you drew, or keep it
refusal-answer-or-take = Answer the stack with a draw card that fits, or take it
refusal-name-color = Name a color first
refusal-play-drawn = At this table you must play a drawn card that fits
refusal-not-held = You don't hold that card
refusal-no-match = That card matches neither the color nor the top card
refusal-holds-color = A wild draw card can't be played while you hold the current color
refusal-needs-color = Name one of the four colors in play
refusal-needs-swap = Name another seat to swap hands with
refusal-no-challenge = There is nothing to challenge
refusal-too-many-to-call = Call UNO! when you hold one or two cards
refusal-already-called = You have called UNO! already
refusal-nobody-to-catch = There is nobody to catch
refusal-catch-locked = After a wrong catch you must wait 3 seconds

## What the table refuses. To "hand over" is to make a guest the host.

refusal-too-late = Too late: the game has moved on
refusal-no-seat = You have no seat in a game yet
refusal-spectating = Spectators can't act
refusal-emote-too-soon = Wait a moment before the next emote
refusal-no-hand-over = The table can't be handed over just now
refusal-successor-offline = Only a guest who is connected can take over
refusal-successor-silent = That guest did not answer, so you are still the host
refusal-successor-unable = This table's server would go with you, and only the native program can offer another
refusal-host-only = Only the host can do that
refusal-not-connected = You are not connected to the host
refusal-dropped = The connection dropped; please try again
refusal-newer = The host has refused that, for a reason that this version lacks

## Why a player isn't at the table

denial-full = The table is full
denial-started = The game has already started
denial-locked = The host has locked the table
denial-removed = The host has removed you from the table
denial-replaced = Your seat is now played from another window or device
denial-closed = The host has closed the table
denial-no-spectators = The host has turned spectating off
denial-too-many-spectators = The table is full: it has room for no more spectators
denial-watch-only = A watch link leads to no seat
denial-malformed = The host got a malformed message from this program
denial-flooding = This program sent the host too many messages
denial-turned-away = The host has not let you in
denial-old-invite = This invite has been replaced
denial-handed-over = The table has been handed over
denial-newer = The host has a reason to turn you away that this version lacks
ending-left = You have left the table
ending-update = Please update Wildstack: the host speaks protocol { $theirs }, and this program { $ours }
ending-update-host = Please update the host's Wildstack: the host speaks protocol { $theirs }, and this program { $ours }
ending-garbled = The host sent a malformed message
ending-unknown-rule = Please update Wildstack: this table plays by a rule that this version lacks ({ $rule })
# $denial is one of the sentences above.
ending-damaged-seat = { $denial }, and your seat there can't be taken back, as { $place } is damaged
ending-probed = The table has answered the probe

## Why a table can't be reached. The "fallback" sends the game through the server.

connect-server = Can't reach the server at { $server } ({ $cause })
connect-no-room = There is no table with that code
connect-no-watch = The table of that watch link is not open
connect-not-nearby = No table with that code answers on this network
connect-no-route = Found the table, but no route to its host
connect-no-fallback = Found the table, but no route to its host, and its server has no fallback
connect-no-tunnel = WebRTC is off or missing here, and the server has no fallback
connect-fallback-full = The game would have to go through the server, which has no room for more
connect-host-asleep = The table is there, but its host does not answer
connect-no-answer = The host does not answer
connect-other-table = Another table has that code now

## Causes. "It" is a server.

net-silent = It does not answer
net-failed = The connection failed
net-closed = It closed the connection
net-too-large = The answer is too large
net-status = It answers with { $status }
net-bad-config = Its config.json is wrong: { $cause }
io-nothing-listens = Nothing is listening there
io-no-space = There is no space left
io-browser-forbids = The browser doesn't allow it
listen-failed = Can't listen on { $address }: { $cause }
listen-port-in-use = The port is in use
listen-no-address = This machine has no such address

## Codes, links and addresses. $text and $letter are what was typed, in quotes.

code-lookalike = A room code never has I, O, 0 or 1, and this one has { $letter }
code-foreign = A room code has only letters and digits, and this one has { $letter }
code-length = A room code has 4 characters, and this one has { $count }
address-no-table = That link names no table: an invite has ?room=CODE in it
address-watch-id = That watch link is incomplete
address-server = A server's address looks like ws://HOST:PORT/peerjs, and { $text } doesn't
address-site = A web client's address looks like https://HOST/PATH/, and { $text } doesn't
address-ice = Write stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT, or a credentials URL
wrong-relay = The relay in the settings is wrong: { $cause }
wrong-stun = The STUN server in the settings is wrong: { $cause }
wrong-server = The signalling server in the settings is wrong: { $cause }
wrong-web-client = The web client in the settings is wrong: { $cause }

## Mistakes in the page's address. Its parameters and their values are typed in English, so leave them.

address-transport = The transport is auto, webrtc or websocket, and not { $text }
address-number = { $parameter }={ $text } in the address is not a fitting number
address-bots = Solo= takes 1 to 9 bots
address-preset = Rules must be one of { $presets }, not { $text }
address-unknown-level = { $text } is not a bot level (random, easy, normal, hard or expert)
address-quality = { $text } is no quality; the choices are auto, low, medium and high
address-language = There is no language { $text }; the choices are { $tags }
language-not-loaded = { $language } could not be loaded; check your connection and choose it again
browser-no-download = The browser won't download the file
browser-no-window = The browser won't open another window

## Storage

store-read = Can't read { $place }: { $cause }
store-write = Can't write { $place }: { $cause }
store-delete = Can't delete { $place }: { $cause }
store-write-replays = Can't write replays to { $place }: { $cause }
store-save-table = Can't save the table to { $place }: { $cause }
store-newer = The saved table is from a newer version of Wildstack
store-damaged = The saved table is damaged ({ $place })
store-no-table = There is no table to resume in { $place }
store-in-use = That table is already being hosted by another running Wildstack
# $what names the things that can't be saved.
store-not-saved = { $what ->
        [game] Can't save this game in { $place }: { $cause }
        [seat] Can't save your seat in { $place }: { $cause }
        [replay] Can't save the replay in { $place }: { $cause }
        [game-seat] Can't save this game or your seat in { $place }: { $cause }
        [game-replay] Can't save this game or the replay in { $place }: { $cause }
        [seat-replay] Can't save your seat or the replay in { $place }: { $cause }
       *[game-seat-replay] Can't save this game or your seat or the replay in { $place }: { $cause }
    }
store-play-goes-on = Play goes on
store-keep-open = Play goes on, but keep this window open
# "It" is the settings' file.
prefs-kept = It is kept as it is, and the defaults stand in until it is mended
prefs-unsaved = This change is not saved: { $cause }
prefs-ignored = In { $place }, "{ $field }" is ignored: { $cause }
prefs-range = In { $place }, "{ $field }" must be from { $least } to { $most }
prefs-unknown-level = In { $place }, "level" must be random, easy, normal, hard or expert

## Replays. "It" is a file.

file-unopened = Can't open { $place }: { $cause }
file-unopened-link = Can't open the replay in that link: { $cause }
file-unplayable = This replay's cards don't fit its deck, so it can't be played on
file-wrong-kind = It is not a Wildstack replay
file-newer = It is from a newer version of Wildstack (format { $format })
file-too-large = It is too large: the limit is 8 MiB, and 4 MiB of events once expanded
file-damaged = It is damaged: { $cause }
file-cut-off = The recording is cut off
file-corrupt = A part of it fails its check
# $detail is for a bug report, and in English.
file-inconsistent = The events don't fit together: { $detail }
file-incomplete-link = The link is incomplete
file-missing = There is no such file
file-browser-refuses = The browser can't read it
archive-not-zip = It is not a zip archive
archive-damaged = The archive is damaged or cut off
archive-too-large = The archive is too large: the limit is 64 MiB, packed or unpacked
archive-encrypted = The archive has a password
archive-no-replays = The archive holds no Wildstack replays (.wsr files)
archive-damaged-entry = The archive is damaged there
archive-compression = Its kind of compression is unknown

## Advice, which follows a fault

advice-update = Please update
advice-update-wildstack = Please update Wildstack
advice-update-for = Please update ({ $place })
advice-reload = In a browser, reload the page
# An invite.
advice-new-invite = Ask the host for the new one
advice-spectator-relay = Ask the host for the link of a relay, which `wildstack relay` opens
advice-remove-seat = Ask the host to remove that seat
advice-check-link = Check the link, and that the host is still running
advice-check-code = Check the code with the host
advice-new-link = Ask the host for a new link
advice-whole-link = Use the host's whole link, or choose internet play
advice-no-route = Try the same Wi-Fi as the host or mobile data, or ask the host to set a TURN relay
advice-no-fallback = Try the same Wi-Fi as the host or mobile data, or ask the host to set a TURN relay or to meet through `wildstack serve`
advice-no-tunnel = Turn WebRTC on or use another browser, or ask the host to meet through `wildstack serve`
advice-fallback-full = Try the same Wi-Fi as the host or mobile data, or try again later
advice-host-asleep = If they host on a phone, ask them to return to the game's tab
advice-free-port = Stop what uses it, or pick another with --listen
# A link.
advice-copy-all = Copy all of it
# A room code.
advice-check-it = Check it with the host
# These five are about a zip archive.
advice-zip = Put the .wsr files in one
advice-copy-again = Copy it again
advice-split = Split it up
advice-no-password = Zip the replays without one
advice-deflate = Zip it again with Deflate, the usual kind

## Notices

notice-server-lost = Can't reach the server at { $server }; the game goes on, but nobody can join until it is back
notice-code-taken = The code { $code } is still taken on the server; waiting for it
notice-damaged-seat = { $place } is damaged, so the seat kept there is lost
notice-save-damaged = The saved table is damaged: { $outcome }
notice-save-unwritten = The saved table is out of date, as it could not be written: { $outcome }
# These two are that $outcome.
notice-from-lobby = It goes on from the lobby, and any later moves are lost
notice-from-move = It goes on from move { $moves } of round { $round } of game { $game }, and any later moves are lost
notice-behind-games = The saved table was out of date: { $name } had played on to game { $game }, and those that it lacked are lost; the players keep their replays of them
notice-behind-moves = The saved table was out of date: { $name } had seen { $moves } moves of this game, and those that it lacked are lost; the players keep their replays of them
notice-host-lost-moves = The host has lost moves of this game, and gone back; your replay { $replay } keeps them
# $name is a bot's seat that the player had given to a computer program of their own.
notice-bot-exited = The program that played { $name } has exited, so a built-in bot plays on
notice-bot-silent = The program that played { $name } has stopped answering, so a built-in bot plays on
notice-bot-refused = The program that played { $name } keeps making moves that are refused, so a built-in bot plays on
notice-still-listen = You can still listen
notice-no-voice-route = Voice has no route to { $name }; still trying, and a TURN relay would help

## Sound

sound-forbidden = { $device ->
        [speakers] The system refuses the speakers, so allow it in the privacy settings
       *[microphone] The system refuses the microphone, so allow it in the privacy settings
    }
sound-busy = { $device ->
        [speakers] Another program has the speakers
       *[microphone] Another program has the microphone
    }
sound-missing = { $device ->
        [speakers] No working speakers can be found, so check the system's sound settings
       *[microphone] No working microphone can be found, so check the system's sound settings
    }
sound-site-forbidden = The browser was refused the microphone, so allow it in this site's permissions
sound-no-microphone = No microphone was found, so plug one in and press again
sound-unreadable = The microphone can't be opened, maybe because another program has it
sound-needs-https = A browser gives the microphone only to a page on HTTPS
sound-unplugged = The microphone has gone
sound-needs-gesture = Tap anywhere to hear the others

## Whether a deal was fair. Each player adds a random "share" to the shuffle, and the host "commits" to
## its own before it sees theirs.

fair-verified = Deal verified
fair-seeded = Seeded: the host chose this deal
fair-unchecked = Deal not checked: this program had no part in the shuffle
fair-doubted = Warning: { $cause }
doubt-log-differs = The host's log differs from what you saw
doubt-no-shares = The host dealt without the players' shares
doubt-share-left-out = Your share came too late for the deal, or was left out
doubt-unknown-share = No share that this program knows of was in the deal, so the host may have picked it
doubt-commitment-changed = The host changed its commitment after it had seen your share
doubt-shares-dropped = The share of { $names } was dropped, which allows some bias
# Joins those names.
doubt-two-names = { $first } and { $second }
doubt-shuffled-twice = The host shuffled twice, which allows some bias
foul-unrevealed = The shares were never revealed
foul-hosts-share = The host's share, the rules or the seats are not those that the host committed to
foul-seats-share = The share of seat { $seat } is not the one that it committed to
foul-deal = The deal doesn't follow from the shuffle
foul-move = Move { $number } doesn't follow from the shuffle and the rules
foul-unknown-rules = It has a rule that this version lacks; a newer version of Wildstack is needed to check it
