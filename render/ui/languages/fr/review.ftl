review = Analyse
review-close = Fermer l’analyse
review-previous-player = Joueur précédent
review-next-player = Joueur suivant
review-previous-round = Manche précédente
review-next-round = Manche suivante
review-tab-summary = Résumé
review-tab-choices = Choix
review-tab-cards = Cartes
review-starting = Évaluation des choix…
review-progress = Évaluation des choix : { $done } sur { $total }…
review-no-cards = Ce replay ne contient pas les cartes que tenait { $name } dans cette manche, donc il n’y a rien à évaluer.
review-unknown-rule = Cette partie a une règle qui demande une version plus récente de Wildstack, donc ses coups ne peuvent pas être évalués.
review-no-choices = { $name } n’a eu aucun choix à faire dans cette manche.

review-accuracy = Précision
review-mistakes = Erreurs
review-luck = Chance
review-skill-raised = Par rapport à ceux d’un bot normal, ces choix ont ajouté { $percent } % aux chances de gagner.
review-skill-lowered = Par rapport à ceux d’un bot normal, ces choix ont retiré { $percent } % aux chances de gagner.
review-skill-even = Ces choix valaient ceux d’un bot normal.
review-luck-good = La donne, la pioche et le jeu des autres ont ajouté { $percent } %.
review-luck-bad = La donne, la pioche et le jeu des autres ont retiré { $percent } %.
review-moments = Moments décisifs
review-moment = Moment { $number }, à { $time } : { $action }. { $verdict }
review-moment-listed = { $number }. { $action }, à { $time }. { $verdict }
review-everyone = Précision de chacun
review-method-title = Méthode de calcul
review-method = Chaque coup est simulé des centaines de fois, avec les cartes non vues distribuées au hasard. Ce n’est une erreur que si l’écart avec le meilleur coup dépasse la marge d’erreur. Un choix vaut 100 %, moins 10 pour chaque 1 % de chances de gagner perdu.

review-previous-choice = Choix précédent
review-next-choice = Choix suivant
review-choice = Choix { $number } sur { $total }
review-top-card = Dessus
review-hand = En main
review-verdict-best = Meilleur coup
review-verdict-close = Assez proche
review-verdict-mistake = Erreur : −{ $loss } %
review-was-best = Aucun autre coup n’a gagné plus souvent.
review-was-close = L’écart avec le meilleur coup est de { $loss } %, dans la marge de { $margin } %.
review-was-mistake = L’écart avec le meilleur coup est de { $loss } %, au-delà de la marge de { $margin } %.
review-chance = { $percent } % ± { $margin }
review-played = Joué
review-best = Meilleur
review-move = { $action } : gagne à { $chance }
review-move-color = { $card }, en choisissant { $color }
review-move-swap = { $action }, en échangeant avec { $name }
review-try-again = Réessayer
review-try-at-table = Quitte la table pour réessayer.
review-try-needs-cards = On ne peut réessayer qu’une manche dont toutes les mains sont connues.

review-open-hands = Voir toutes les mains
review-unseen = { $count ->
        [one] { $count } carte non vue
       *[other] { $count } cartes non vues
    }
review-discards = { $count ->
        [one] { $count } carte dans la défausse
       *[other] { $count } cartes dans la défausse
    }
review-copies = { $card } : { $count }

chart-turning-point = Tournant à { $time } : { $event }

review-sat-out = { $name } n’a pas participé à cette manche.
