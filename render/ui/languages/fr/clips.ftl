clip-open = Créer un clip
clip-start-here = Début ici
clip-end-here = Fin ici
clip-save = Enregistrer
clip-close = Fermer la barre du clip
clip-stretch = Coups { $first } à { $last } : { $seconds } s sur { $limit } s au plus

clip-last-stack = Faire un clip du dernier cumul
clip-finish = Faire un clip des derniers coups

clip-making = Création du clip : { $percent } %
clip-cancel = Annuler le clip
clip-begun = Création du clip…
clip-cancelled = Le clip a été annulé.
clip-busy = Un autre clip est en cours de création. Attends la fin ou annule-le.
clip-too-long = Cela durerait { $seconds } s, et un clip peut durer { $limit } s au plus. Choisis moins de coups.
clip-empty = Il n’y a aucun coup pour créer un clip.
clip-failed = Le clip n’a pas pu être créé à cause d’une erreur graphique.
