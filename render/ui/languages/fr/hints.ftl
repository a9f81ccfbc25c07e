why-not-match = { $card } ne va pas sur { $top }. Il te faut une carte en { $color }, le même chiffre ou symbole, ou un joker.
why-not-named-color = { $card } ne va pas. Couleur choisie : { $color }.
why-not-bluff = { $card } n’est jouable que si tu n’as aucune carte en { $color }.
why-not-drawn = Après avoir pioché, tu ne peux jouer que la carte piochée.
why-not-jump-in = Ce n’est pas à toi. Tu ne peux intercepter qu’avec la jumelle exacte de la carte du dessus, entre deux tours.
why-not-unanswerable = Rien ne répond à { $top }.
why-not-no-stacking = À cette table, on ne peut pas répondre à une carte +.
why-not-only-deflect = À cette table, on ne répond à une carte + que par un passe-tour ou une inversion en { $color }.
why-not-rising = À cette table, il faut répondre par +{ $count } ou plus.
why-not-mixed = À cette table, on n’y répond que par un +{ $count } ou un joker +.
why-not-same = À cette table, on n’y répond que par un autre +{ $count }.
why-not-same-wild = À cette table, seule la même carte répond à { $top }.
why-not-or-deflect = { $rule } Un passe-tour ou une inversion en { $color } dévie le cumul.

coach-ask = Conseil
coach-hint = { $what } { $why }
coach-play = Joue { $card }.
coach-play-wild = Joue { $card } et choisis { $color }.
coach-play-swap = Joue { $card } et échange avec { $name }.
coach-play-wild-swap = Joue { $card }, choisis { $color } et échange avec { $name }.
coach-choose = Choisis { $color }.
coach-draw = Pioche une carte.
coach-keep = Garde la carte.
coach-take = Prends les cartes.
coach-why-only = C’est ton seul coup possible.
coach-why-wins = Ça te fait gagner la manche.
coach-why-puts-out = Sans réponse, { $name } est hors jeu.
coach-why-passes-stack = { $count ->
        [one] Ça fait suivre un cumul de { $count } carte.
       *[other] Ça fait suivre un cumul de { $count } cartes.
    }
coach-why-swaps-down = { $count ->
        [one] { $name } n’a que { $count } carte.
       *[other] { $name } n’a que { $count } cartes.
    }
coach-why-holds-up = { $count ->
        [one] Ça freine { $name }, qui n’a que { $count } carte.
       *[other] Ça freine { $name }, qui n’a que { $count } cartes.
    }
coach-why-sheds = { $count ->
        [one] Tu te débarrasses de { $count } carte d’un coup.
       *[other] Tu te débarrasses de { $count } cartes d’un coup.
    }
coach-why-next-lacks = { $name } joue ensuite et a pioché sur { $color }, donc n’en a sans doute pas.
coach-why-partner = Ton binôme { $name } peut suivre en { $color }.
coach-why-most-held = Le jeu continue en { $color }, la couleur dont il te reste le plus de cartes : { $count }.
coach-why-saves-wild = Tu gardes ainsi ton joker pour quand rien d’autre n’ira.
coach-why-last-of-color = C’est ta seule carte en { $color }, et elle ne sera peut-être pas jouable de sitôt.
coach-why-scarce = C’est en { $color } qu’il reste le moins de cartes pour les autres.
coach-why-holds-back = Ce que tu pourrais jouer maintenant servira mieux plus tard.
coach-why-odds = Ce coup a gagné le plus de parties simulées à partir d’ici : { $chance }.

coach-challenge = Défie.
coach-why-may-bluff = { $count ->
        [one] { $name } a gardé { $count } carte et pouvait très bien avoir une carte en { $color }.
       *[other] { $name } a gardé { $count } cartes et pouvait très bien en avoir une en { $color }.
    }
