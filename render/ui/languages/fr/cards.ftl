color = { $form ->
        [title] { $color ->
            [red] Rouge
            [yellow] Jaune
            [green] Vert
            [blue] Bleu
            [pink] Rose
            [teal] Turquoise
            [orange] Orange
           *[purple] Violet
        }
       *[plain] { color.masculine }
    }
    .masculine = { $color ->
        [red] rouge
        [yellow] jaune
        [green] vert
        [blue] bleu
        [pink] rose
        [teal] turquoise
        [orange] orange
       *[purple] violet
    }
    .feminine = { $color ->
        [red] rouge
        [yellow] jaune
        [green] verte
        [blue] bleue
        [pink] rose
        [teal] turquoise
        [orange] orange
       *[purple] violette
    }

card-number = { $number } { color.masculine }
card-draw = +{ $count } { color.masculine }
card-skip = { $form ->
        [title] Passe-tour { color.masculine }
       *[plain] passe-tour { color.masculine }
    }
card-skip-all = { $form ->
        [title] Passe-tour général { color.masculine }
       *[plain] passe-tour général { color.masculine }
    }
card-reverse = { $form ->
        [title] Inversion { color.feminine }
       *[plain] inversion { color.feminine }
    }
card-flip = { $form ->
        [title] Flip { color.masculine }
       *[plain] flip { color.masculine }
    }
card-wild = { $form ->
        [title] Joker
       *[plain] joker
    }
card-wild-draw = { card-wild } +{ $count }
card-wild-color = { card-wild } pioche couleur

effect-swap = { $card } : tu échanges ta main avec quelqu’un.
effect-rotate = { $card } : toutes les mains avancent d’une place.
effect-skip = { $card } : la personne suivante passe son tour.
effect-skip-all = { $card } : tout le monde passe son tour, et tu rejoues.
effect-reverse = { $card } : le jeu change de sens.
effect-draw = { $count ->
        [one] { $card } : la personne suivante prend { $count } carte.
       *[other] { $card } : la personne suivante prend { $count } cartes.
    }
effect-flip = { $card } : toutes les cartes se retournent.
effect-wild = { $card } : il va sur tout, et tu choisis la couleur.
effect-wild-draw = { $count ->
        [one] { $card } : tu choisis la couleur, et la personne suivante prend { $count } carte.
       *[other] { $card } : tu choisis la couleur, et la personne suivante prend { $count } cartes.
    }
effect-wild-color = { $card } : tu choisis une couleur, et la personne suivante pioche jusqu’à la trouver.
effect-number = { $card } : il va sur la même couleur ou le même chiffre.

card-discard-all = { $form ->
        [title] Défausse totale { color.feminine }
       *[plain] défausse totale { color.feminine }
    }
card-wild-reverse-draw = { card-wild } inversion +{ $count }
card-wild-roulette = { card-wild } roulette
card-wild-swap = { card-wild } échange
card-wild-shuffle = { card-wild } mélange

effect-discard-all = { $card } : toutes tes autres cartes de sa couleur partent avec elle.
effect-wild-reverse-draw = { $count ->
        [one] { $card } : tu choisis la couleur, le jeu change de sens, et la personne suivante prend { $count } carte.
       *[other] { $card } : tu choisis la couleur, le jeu change de sens, et la personne suivante prend { $count } cartes.
    }
effect-wild-roulette = { $card } : la personne suivante choisit une couleur et pioche jusqu’à la trouver.
effect-wild-swap = { $card } : tu choisis la couleur, et tu échanges ta main avec quelqu’un.
effect-wild-shuffle = { $card } : tu choisis la couleur, et toutes les mains sont mélangées et redistribuées.
effect-skip-deflects = { $card } : la personne suivante passe son tour, ou reçoit ton cumul.
effect-reverse-deflects = { $card } : le jeu change de sens, et le cumul est renvoyé.
