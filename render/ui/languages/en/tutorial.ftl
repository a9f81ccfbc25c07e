## The tutorial. The player's opponent in it is a bot called Pip.

# A button on the first screen, half as wide as a phone.
tutorial = Learn to play
# Offered once to a new player, on one line of a phone.
tutorial-offer = New? Learn in two minutes
tutorial-decline = No, thanks
course-basics = The basics
course-flip = The flip deck
course-modern = The modern deck
course-mercy = The mercy deck
# Which lesson of how many.
tutorial-progress = { $number } of { $count }
tutorial-skip = Skip the tutorial
tutorial-next = Next
# The title of the dialog at the end.
tutorial-finished = You're ready to play
tutorial-more = Each other deck has a short lesson of its own.
# After a move that is allowed, but isn't the one that the lesson asks for. $task is a whole lesson-… message.
tutorial-not-that = Not this time. { $task }
address-tutorial = There is no tutorial for the deck { $text }. The decks are classic, flip, modern and mercy.

## How to make the move that is asked for.

tutorial-how-touch = Tap it twice, or drag it up.
tutorial-how-card = Click it, or pick it with the arrows and Enter.
# $key is a letter of the keyboard.
tutorial-how-key = Click the button, or press { $key }.

## What the teacher says, each in up to three lines of a phone. Name cards and buttons as the game does.

lesson-match-color = Be the first to empty your hand. A card fits if its color matches: play your red 8.
lesson-match-number = The same number or symbol fits too: play your blue 4 on the red 4.
lesson-draw = Nothing of yours fits the blue 6, so draw a card.
lesson-play-drawn = The card you drew fits, and you may play it at once.
lesson-matched = Match the color or the number, or else draw. That is most of the game.
lesson-wild = A wild fits on anything. Play it and choose green, the color that you hold most of.
lesson-stack = A +2 makes you draw two, unless you answer it. Stack your yellow +2 on it.
lesson-stacked = Pip had no answer, and took all four cards.
lesson-uno = You are down to two cards. Press UNO! before you play one.
lesson-play-after-uno = Now nobody can catch you. Play your red 1.
lesson-catch = Pip has one card left and didn't call. Press Caught! In a game you have under two seconds.
lesson-last-card = That cost Pip two cards. Now play your last one.
lesson-won = You win! The cards that the others still hold are your points.
lesson-flip = Every card has a second face, which only the others can see. Play your flip card to turn them all over.
lesson-skip-all = The dark side hits harder. Play skip all, and it's your turn again.
lesson-draw-five = Now play your +5.
lesson-flipped = Watch the backs of the others' cards: they are what those players will hold after the next flip.
lesson-swap = Pip holds far fewer cards than you. Play your swap wild, choose red, and take that hand.
lesson-shuffle = A shuffle wild gathers all hands and deals them out evenly. Try it.
lesson-swapped = That cost you your lead. Keep both wilds for when you are behind.
lesson-discard-all = Discard all takes every card of its color with it. Play it now.
lesson-roulette = Play the roulette. Pip must name a color, and draw until it comes.
lesson-begin-stack = Begin a stack with your yellow +2.
lesson-rise = Here a stack only rises: an answer must be worth at least the last card. Play your +10.
lesson-knocked-out = A hand of 25 cards is out of the round, and the last player in wins.
