groups = Groupes
groups-all = Tes groupes
groups-offer = Groupes : le même lien chaque semaine
groups-meaning = Un groupe garde son lien, ses règles et son classement général d’une soirée à l’autre.
group-name = Nom du groupe
group-start = Créer un groupe
group-open = Ouvrir { $group }
group-join = Rejoindre { $group }
group-resume = Continuer avec { $group }
group-details = Détails sur { $group }
group-evenings =
    { $count ->
        [0] Pas encore de soirée
        [one] { $count } soirée
       *[other] { $count } soirées
    }
group-leader = { $name } mène
group-open-new = Ouvrir une nouvelle soirée
group-join-as-guest = Entrer comme invité
group-copy-link = Copier le lien du groupe
group-rename = Renommer
group-forget = Oublier ce groupe
group-forget-question = Oublier { $group } ?
group-forget-as-host = Son lien et son classement général sont effacés de cet appareil, et tu ne pourras plus ouvrir sa table.
group-forget-as-guest = Le groupe reste pour les autres. Si tu reviens, il te prendra pour quelqu’un de nouveau.
group-forget-confirm = Oublier
group-standings = Classement général
group-no-games = Aucune partie n’a encore été terminée.
group-label = Groupe
group-label-spoken = Groupe { $group }
group-table = Table d’un groupe
group-invited = On t’invite à la table d’un groupe.
group-keep = Garder cette table comme groupe
group-keep-consequence = La table reçoit un nouveau lien, plus long, qui ne changera plus. Tout le monde ici garde sa place.
group-keep-confirm = Garder comme groupe
group-is-local = Ce groupe se retrouve sur le réseau de cet ordinateur. Un navigateur ne peut ouvrir son lien que pendant que tu héberges.
group-namesake = { $name } arrive avec un appareil que le groupe ne connaît pas.
group-merge = C’est bien { $name }

group-early = L’hôte n’a pas encore ouvert la table
group-early-wait = Reste ici, et tu entreras dès son ouverture.
group-early-no-server = Son serveur ne répond pas, ce qui est normal quand l’ordinateur de l’hôte est éteint.
group-early-stranger = Quelqu’un qui n’a pas le lien du groupe répond à sa place, et n’a rien appris sur toi. Si cela dure, demande un nouveau lien à l’hôte.
group-link-incomplete = Ce lien de groupe est incomplet
group-link-taken = Le lien du groupe est pris sur le serveur ; attends qu’il se libère, ou remplace l’invitation
group-caught-up = { $name } a ajouté au classement des parties que le groupe a jouées avec un autre hôte

saved-rules = Mes règles
saved-rules-tile = Favoris
saved-rules-meaning = Enregistre ces règles, partage-les ou choisis les tiennes
saved-rules-current = Ces règles
saved-rules-name = Nom de ces règles
saved-rules-save = Ajouter
saved-rules-replace = Remplacer
saved-rules-copy = Copier un lien vers ces règles
saved-rules-share = Partager un lien vers ces règles
saved-rules-none = Rien n’est encore enregistré.
saved-rules-full =
    { $count ->
        [one] Il y a de la place pour { $count } ensemble de règles. Efface-le d’abord.
       *[other] Il y a de la place pour { $count } ensembles de règles. Effaces-en un d’abord.
    }
saved-rules-pick = Jouer avec { $rules }
saved-rules-link = Lien vers { $rules }
saved-rules-delete = Effacer { $rules }
saved-rules-really-delete = Vraiment effacer { $rules }
saved-rules-keep = Garder { $rules }
saved-rules-copied = Lien vers les règles copié
saved-rules-arrived = Ta prochaine partie suivra les règles de ce lien
saved-rules-incomplete = Ce lien de règles est incomplet
saved-rules-unknown-option = Ces règles ont une option inconnue de cette version : { $option }
saved-rules-unknown-value = Ces règles mettent { $option } sur { $value }, ce que cette version ne sait pas faire
saved-rules-update = Mets Wildstack à jour ou, dans un navigateur, recharge la page
