evening-tab-game = Cette partie
evening-tab-evening = La soirée

evening-standings = Classement de la soirée
evening-games = Parties
evening-wins = Vict.
evening-points = Points
evening-row = Rang { $place }, { $name } : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

evening-again = Encore !
evening-want-again = { $count ->
        [one] { $names } veut rejouer.
       *[other] { $names } veulent rejouer.
    }

evening-awards = Trophées
evening-award-stack = Plus gros cumul pris
evening-award-stack-why = { $count ->
        [one] { $name } a pris { $count } carte d’un coup
       *[other] { $name } a pris { $count } cartes d’un coup
    }
evening-award-comeback = Remontada
evening-award-comeback-why = { $count ->
        [one] { $name } a gagné une manche après avoir eu { $count } carte
       *[other] { $name } a gagné une manche après avoir eu { $count } cartes
    }
evening-award-catcher = Œil de lynx
evening-award-catcher-why = { $count ->
        [one] { $name } a contré { $count } annonce oubliée
       *[other] { $name } a contré { $count } annonces oubliées
    }
evening-award-attacker = Sans pitié
evening-award-attacker-why = { $count ->
        [one] { $name } a joué { $count } carte +
       *[other] { $name } a joué { $count } cartes +
    }
evening-award-collector = Collection
evening-award-collector-why = { $count ->
        [one] { $name } a eu { $count } carte en main
       *[other] { $name } a eu { $count } cartes en main
    }
evening-award-skipped = Patience d’ange
evening-award-skipped-why = { $name } a passé son tour { $count } fois
evening-award = { $title } : { $why }

evening-blitz = Blitz
evening-blitz-meaning = À la fin du temps d’une manche, la main la plus basse gagne.
evening-blitz-off = Non
evening-blitz-minutes = { $count } min
evening-blitz-seconds = { $count } s
evening-blitz-effect = Une manche s’arrête après { $time }, et la main qui vaut le moins de points la gagne. En cas d’égalité, celle qui a le moins de cartes l’emporte, puis la place qui vient en premier.
evening-blitz-clock = Blitz : encore { $time }
evening-time-up-callout = Fini !
evening-time-up = Le temps est écoulé, et la main la plus basse gagne

evening-knockout = Élimination
evening-knockout-meaning = Après chaque manche, la main la plus haute est éliminée.
evening-knockout-effect = Après chaque manche, la main qui vaut le plus de points est éliminée et regarde. En cas d’égalité, c’est celle qui a le plus de cartes, puis la place qui vient en dernier. La dernière personne en jeu gagne.
evening-knocked-out-callout = Hors jeu !
evening-knocked-out = { $points ->
        [one] { $name } est hors jeu avec la main la plus haute, à { $points } point
       *[other] { $name } est hors jeu avec la main la plus haute, à { $points } points
    }
evening-you-are-knocked-out = { $points ->
        [one] Tu es hors jeu : ta main était la plus haute, à { $points } point.
       *[other] Tu es hors jeu : ta main était la plus haute, à { $points } points.
    }
evening-you-watch = Ta main était la plus haute, alors tu regardes
evening-seat-knocked-out = hors jeu
evening-still-in = { $points ->
        [one] { $points } point
       *[other] { $points } points
    } · { $count ->
        [one] { $count } joueur encore en jeu
       *[other] { $count } joueurs encore en jeu
    }
evening-last-one-in = Dernière personne en jeu
evening-successor-too-old = Le Wildstack de cet invité est trop ancien pour les règles de cette table

evening-last-team-in = Dernière équipe en jeu
