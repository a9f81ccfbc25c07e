preset-mercy = Sans pitié
preset-mercy-meaning = D’énormes cartes +, et tu es hors jeu à 25 cartes

option-decks-meaning = Moderne ajoute deux jokers, Flip a deux faces, et Sans pitié frappe le plus fort.
option-stackings-meaning = Fais suivre une carte + avec le même type, aussi avec un joker + (Mixte), ou avec une au moins aussi forte (Croissant).
option-teams = Équipes
option-teams-meaning = À 4, 6, 8 ou 10 joueurs. En Ouvert, tu vois les cartes de ton binôme.
option-deflect = Déviation
option-deflect-meaning = Un passe-tour ou une inversion dévie une carte +.
option-multi-play = Pose multiple
option-multi-play-meaning = Joue ensemble des cartes du même chiffre.
option-must-play = Pose obligatoire
option-must-play-meaning = Pas de pioche si une carte est jouable.
option-hand-size = Main de départ
option-hand-size-meaning = Ce que reçoit chaque joueur.
option-mercy = Limite de cartes
option-mercy-meaning = Trop de cartes, et tu sors de la manche.
option-mercy-size = Hors jeu à
option-finish = Dernière carte
option-finish-meaning = Ce qui peut vider une main.
option-catch-penalty = Pénalité
option-catch-penalty-meaning = Ce que coûte un UNO! oublié.

value-modern = Moderne
value-mercy = Sans pitié
value-rising = Croissant
value-pairs = Binômes
value-open = Ouvert
news-many-rules = Règles de la prochaine partie : { $preset }. La page Règles dit ce qui change.

mix-title = Donne impossible avec ces règles
mix-reaches-mercy = { $hand ->
        [one] Une main de départ de { $hand } carte atteint déjà la limite de { $mercy }.
       *[other] Une main de départ de { $hand } cartes atteint déjà la limite de { $mercy }.
    }
mix-too-large = { $seats ->
        [one] Le paquet est trop petit pour distribuer { $seats } main de { $hand }.
       *[other] Le paquet est trop petit pour distribuer { $seats } mains de { $hand }.
    }
mix-uneven = En équipes, il faut 4, 6, 8 ou 10 joueurs, pas { $count }.
mix-other = La donne est impossible avec ces règles.
mend-add-bots = { $count ->
        [one] Ajouter { $count } bot
       *[other] Ajouter { $count } bots
    }
mend-no-teams = Jouer sans équipes
mend-hand-size = { $count ->
        [one] Donner { $count } carte par main
       *[other] Donner { $count } cartes par main
    }
mend-mercy = Monter la limite à { $count }

pairs-team = Équipe { $number } : { $one } et { $other }
pairs-how = Pour associer deux joueurs, appuie sur le maillon à côté de l’un, puis de l’autre.
pairs-next = Appuie maintenant sur le maillon à côté de qui jouera avec { $name }.
pairs-pick = Choisir un binôme pour { $name }
pairs-cancel = Ne plus choisir pour { $name }
pairs-join = Associer { $one } et { $other }
pairs-draw = Équipes au hasard
pairs-yours = Ton binôme est { $name }
pairs-solo = Ton binôme est le bot d’en face.

guide-tab-different = Ce qui change
guide-tab-cards = Les cartes
guide-tab-basics = Les bases
guide-open = Voir les règles
guide-open-changed = Voir les nouvelles règles
guide-points-meaning = Qui gagne une manche marque les points des cartes qui restent à ses adversaires.
guide-points-number = Vaut son chiffre
guide-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
guide-light-side = La face claire
guide-dark-side = La face sombre
guide-special-cards = Spéciales à cette table
guide-usual-cards = Comme d’habitude
guide-calls-cost = { $count ->
        [one] Annonce UNO! avant de jouer ton avant-dernière carte, ou juste après. Si on te contre avant, tu pioches { $count } carte. Un contre à tort bloque ton bouton pendant 3 secondes.
       *[other] Annonce UNO! avant de jouer ton avant-dernière carte, ou juste après. Si on te contre avant, tu pioches { $count } cartes. Un contre à tort bloque ton bouton pendant 3 secondes.
    }
guide-calls-free = Tu peux annoncer UNO! en arrivant à une carte, mais on ne peut contrer personne pour un oubli.
guide-modern-deck = Le paquet moderne
guide-modern-text = Deux sortes de jokers en plus : l’une échange deux mains, l’autre les mélange toutes.
guide-mercy-deck = Le paquet Sans pitié
guide-mercy-deck-text = Ses cartes + vont jusqu’à +10. Tu peux toujours jouer ses jokers, et personne ne peut te défier.
guide-flip-deck = Le paquet Flip
guide-stacks-off = On ne peut pas répondre à une carte + par une autre carte +.
guide-stacks-rising = Réponds à une carte + par une autre au moins aussi forte que la dernière, et le cumul passe plus loin. Qui ne répond pas prend tout.
guide-deflect-text = Réponds à une carte + par un passe-tour de la couleur en cours pour faire suivre le cumul, ou par une inversion de cette couleur pour le renvoyer.
guide-multi-play-text = À ton tour, ajoute à un chiffre jouable d’autres cartes du même chiffre. La dernière fixe la couleur.
guide-must-play-text = Tu ne peux pas piocher si tu as une carte jouable. Tu peux quand même prendre un cumul.
guide-mercy-text = { $count ->
        [one] Avec { $count } carte en main, tu sors de la manche. La dernière personne en jeu la remporte, et qui gagne marque 250 points de plus par adversaire hors jeu.
       *[other] Avec { $count } cartes en main, tu sors de la manche. La dernière personne en jeu la remporte, et qui gagne marque 250 points de plus par adversaire hors jeu.
    }
guide-pairs-text = Ton binôme est en face de toi. Si l’un de vous gagne, l’autre aussi, et votre score est commun. Tes cartes peuvent quand même toucher ton binôme.
guide-open-text = Ton binôme est en face de toi, et chacun voit les cartes de l’autre. Si l’un de vous gagne, l’autre aussi, et votre score est commun.
guide-finish-text = Ta dernière carte doit être un chiffre.
guide-hand-size-text = { $count ->
        [one] Tout le monde commence avec { $count } carte.
       *[other] Tout le monde commence avec { $count } cartes.
    }
guide-penalty-text = { $count ->
        [one] Se faire contrer sans avoir annoncé UNO! coûte { $count } carte.
       *[other] Se faire contrer sans avoir annoncé UNO! coûte { $count } cartes.
    }
guide-nudges-never = Rien ne signale que quelqu’un a oublié d’annoncer UNO!
guide-nudges-always = Quand quelqu’un oublie d’annoncer UNO!, les autres ont toujours un rappel.
guide-nudges-chance = Quand quelqu’un oublie d’annoncer UNO!, les autres ont { $percent } de chances d’avoir un rappel.
