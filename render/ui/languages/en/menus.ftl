### The first screen, the character's look, and the settings.

## The first screen

title-tagline = Cards with friends. No accounts.
title-solo = Play against bots
title-bots = { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
title-fewer-bots = Fewer bots
title-more-bots = More bots
title-host = Host a table
title-shared-screen = Host on a shared screen
title-shared-screen-hint = For a TV: the others play on their phones
title-internet-play = Internet play
# Beside a switch, with room for about 8 letters.
title-internet = Internet
title-code = Room code or link
title-code-hint = Code or link
title-join-nearby = Join { $name }'s table, { $code }
title-join-nameless = Join the table, { $code }
# $preset is the name of a set of rules, such as Party.
title-preset = { $preset } rules
title-invited = You are invited to table { $code }.

## Games that can be gone on with

unfinished = Unfinished games
unfinished-all = All unfinished games
unfinished-continue = Continue game
unfinished-reopen = Reopen { $code }
unfinished-rejoin = Rejoin { $code }
# The name that the player had at that table.
unfinished-as = as { $name }
unfinished-go-on = Go on with game { $number }
unfinished-delete = Delete game { $number }
unfinished-really-delete = Really delete game { $number }
unfinished-keep = Keep game { $number }

## The player's character

look = Your look
look-change = Change your look
look-shape = Shape
look-color = Color
look-hat = Hat
shape-egg = Egg
shape-round = Round
shape-pear = Pear
shape-block = Block
skin-sky = Sky
skin-coral = Coral
skin-mint = Mint
skin-lilac = Lilac
skin-butter = Butter
skin-rose = Rose
skin-lagoon = Lagoon
skin-lime = Lime
skin-toffee = Toffee
skin-cloud = Cloud
hat-none = None
hat-beanie = Beanie
hat-sprout = Sprout
hat-ears = Ears
hat-headphones = Headphones
hat-party = Party hat
hat-topper = Top hat
hat-cap = Cap
# A ribbon.
hat-bow = Bow
hat-antenna = Antenna

## The tabs of the settings. Four share a phone's width.

settings-display = Display
settings-sound = Sound
settings-game = Game
settings-internet = Internet

## Each setting has a name, and a line that says what it means.

language = Language
# Follows the device's language.
language-system = As the system
# The 3D room that the table stands in.
room = Room
room-loft = Loft
room-cabin = Cabin
room-terrace = Terrace
quality = Quality
quality-meaning = Auto goes by how fast frames are.
quality-auto = Auto
quality-low = Low
quality-medium = Medium
quality-high = High
motion = Motion
motion-meaning = Reduced stills the camera and the room.
motion-system = System
motion-full = Full
motion-reduced = Reduced
size = Interface size
size-meaning = Menus and your cards.
size-smaller = Smaller interface
size-larger = Larger interface
full-screen = Full screen
full-screen-meaning = Nothing but the game.

sounds = Sounds
sounds-meaning = Music and effects. Voices stay on.
music = Music
music-meaning = It dips under speech.
effects = Effects
effects-meaning = Cards and calls.
voices = Voices
voices-meaning = The other players.
microphone = Microphone
microphone-meaning = What you speak into.
microphone-previous = Previous microphone
microphone-next = Next microphone
speakers = Speakers
speakers-meaning = Where the sound goes.
speakers-previous = Previous speakers
speakers-next = Next speakers
device-system = As the system
device-gone = Not connected

game-speed = Game speed
game-speed-meaning = Cards, and your bots.
hints = Hints
hints-meaning = Tips for your first games.
emotes-meaning = Send them, and see the others'.
vibration = Vibration
vibration-meaning = A short buzz on your turn.
streaming = Codes and links
streaming-meaning = Turn them off while you stream.

relay = TURN relay
relay-hint = Its URL
relay-test = Test the relay
# On a button with room for about 6 letters.
relay-test-short = Test
relay-testing = Asking the relay for an address…
relay-bad-url = That is no relay's URL; { $advice }
# Leave turn:USER:PASSWORD@HOST:PORT as it is.
relay-meaning = It lets friends behind strict NATs in: turn:USER:PASSWORD@HOST:PORT, or a provider's credentials URL.
web-client = Web client
web-client-hint = https://… for links to open
server = Server
internet-next-table = These count from the next table that you open.
diagnostics-copy = Copy diagnostics
diagnostics-meaning = For a bug report: your version, device and last errors, with no code or address.

## Help with connecting

help = Can't connect?
help-host = Is the host still there?
help-host-answer = A phone holds its table only while the game's tab is in front. Ask the host to return to it, and to send the link again.
help-browser = Open the link in your browser
help-browser-answer = A chat app's own browser may block the game. Choose "Open in browser" there, or copy the link to Safari or Chrome.
help-network = Try another network
help-network-answer = School, office and hotel Wi-Fi often block games, and so do VPNs. Mobile data usually works.
help-local = Does the link start with 192.168 or 10?
help-local-answer = Then it works only on the host's own Wi-Fi, and not on its guest network. For friends elsewhere, the host chooses "Internet".
help-route = Still no route?
help-route-answer = The host can paste a TURN relay into Settings and open the table again. Guests set nothing.

## What can be done when something has gone wrong

problem = That didn't work
remedy-wait = Watch, and play the next game
remedy-watch = Just watch
remedy-play-here = Play here instead
remedy-change-name = Join under another name
remedy-come-back = Ask to come back
remedy-rejoin = Rejoin
remedy-change-code = Change the code
remedy-retry = Try again
