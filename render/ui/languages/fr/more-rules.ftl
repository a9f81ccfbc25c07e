event-discarded = { $count ->
        [one] { $name } défausse { $count } carte de plus : { $cards }
       *[other] { $name } défausse { $count } cartes de plus : { $cards }
    }
event-redealt = Toutes les mains sont mélangées et redistribuées
event-turned-up = { $count ->
        [one] { $name } pioche { $count } carte face visible : { $cards }
       *[other] { $name } pioche { $count } cartes face visible : { $cards }
    }
event-went-out = { $points ->
        [one] { $name } atteint la limite de cartes et sort de la manche, ce qui vaut { $points } point
       *[other] { $name } atteint la limite de cartes et sort de la manche, ce qui vaut { $points } points
    }
upshot-several = { $count ->
        [one] { $name } a joué { $count } carte, et la couleur est { $color }
       *[other] { $name } a joué { $count } cartes d’un coup, et la couleur est { $color }
    }
upshot-deflected = { $name } dévie le cumul de { $count } vers { $other }
upshot-roulette = { $name } doit choisir une couleur et piocher jusqu’à la trouver
upshot-team-won = La victoire revient à l’équipe formée par { $name } et { $other }
news-team-won-match = { $points ->
        [one] { $name } et { $other } remportent le match avec { $points } point
       *[other] { $name } et { $other } remportent le match avec { $points } points
    }
replay-team-won = { $name } et { $other } ont gagné

callout-out = Hors jeu !
callout-deflected = Dévié !
callout-roulette = Roulette !
callout-discard-all = Défausse !
callout-shuffle = Mélange !

refusal-seat-out = Cette place est hors jeu pour cette manche
refusal-must-play = À cette table, tu dois jouer si une carte est jouable
refusal-finish-on-number = À cette table, on ne peut finir que sur un chiffre
refusal-one-at-a-time = À cette table, les cartes se jouent une par une
refusal-one-card-now = Tu ne peux jouer plusieurs cartes qu’à ton tour, avant de piocher
refusal-one-number = Seules des cartes du même chiffre se jouent ensemble

prompt-stack-rising = Cumuler +{ $count } ou plus, ou
prompt-stack-rising-or-deflect = Cumuler +{ $count } ou plus, dévier ou
prompt-stack-or-deflect = Cumuler une carte +, dévier ou
prompt-deflect = Dévier (passe-tour, inversion) ou
prompt-must-play = À toi : joue une carte
prompt-finish-on-number = Tu dois finir sur un chiffre

action-add = Ajouter { $card }
action-put-back = Reprendre { $card }
action-play-these = Jouer { $cards }
action-play-count = { $count ->
        [one] Jouer { $count } carte
       *[other] Jouer { $count } cartes
    }
several-picked = Choisies, dans cet ordre : { $cards }

several-add-more = Ajoute des cartes de ce chiffre, ou joue. La dernière fixe la couleur : { $color }.
several-complete = La dernière fixe la couleur : { $color }. Rechoisis une carte pour la reprendre.
roulette-victim = Roulette ! Choisis une couleur. Tu pioches jusqu’à la trouver.
mercy-near = { $held }/{ $limit } cartes : encore { $count } et tu sors de la manche.
mercy-stack = { $held }/{ $limit } cartes : si tu prends ce cumul, tu sors de la manche.
hint-deflect = Un passe-tour de cette couleur fait suivre le cumul, et une inversion le renvoie.
hint-early-uno = S’il va te rester une carte, appuie d’abord sur UNO! L’annonce part quand tu joues.
hint-partner = Tu joues avec { $name }. Si l’un de vous gagne, l’autre aussi.

mercy-you-are-out = Tu es hors de cette manche
mercy-you-are-out-why = { $limit ->
        [one] Ta main a atteint la limite de { $limit } carte. Tu peux regarder la suite.
       *[other] Ta main a atteint la limite de { $limit } cartes. Tu peux regarder la suite.
    }

seat-out = hors jeu
seat-limit = limite { $limit }
seat-partner = ton binôme
bar-partner = avec { $name }

seat-near-limit = proche de la limite de { $limit }
seat-team = équipe { $number } avec { $name }
seat-team-with-you = équipe { $number } avec toi
partner-hand = Ton binôme { $name } a en main : { $cards }

partner-holds = { $name } a en main

results-your-team-wins = Tu gagnes avec { $name } !
results-their-team-wins = { $name } et { $other } gagnent !
results-your-team-wins-round = Tu gagnes la manche avec { $name }
results-their-team-wins-round = { $name } et { $other } gagnent la manche
results-your-team-wins-match = Tu gagnes le match avec { $name } !
results-their-team-wins-match = { $name } et { $other } gagnent le match !
results-team = { $points ->
        [one] Équipe { $number } : { $points } point
       *[other] Équipe { $number } : { $points } points
    }
results-at-the-limit = limite atteinte
results-mercy = Une main qui atteint { $limit } { $limit ->
        [one] carte
       *[other] cartes
    } est hors jeu, et donne { $points } { $points ->
        [one] point
       *[other] points
    } à l’adversaire qui gagne.
results-last-in = Il ne restait aucun adversaire dans la manche.
