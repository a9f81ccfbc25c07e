record-title = Ton bilan
record-reading = Lecture de tes replays : { $read } sur { $total }…
record-empty = Termine une partie, et tes résultats seront ici. Ils sont calculés à partir des replays de cet appareil.

record-games = Parties
record-games-won = { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
record-win-rate = % victoires
record-by-chance = { $percent } % au hasard
record-won-in-a-row = Série gagnante
record-lost-in-a-row = Série perdante
record-longest-run = record : { $count }
record-best-streak = Meilleure série
record-best-streak-detail = victoires de suite
record-tile = { $title } : { $figure } ({ $detail })

record-chart = Victoires hors hasard
record-chart-start = Début
record-chart-end = Partie { $game }
record-chart-words =
    { $games ->
        [one] Graphique de tes victoires au-delà du hasard sur { $games } partie.
       *[other] Graphique de tes victoires au-delà du hasard sur { $games } parties.
    } Il est maintenant à { $now }. Son maximum est { $high }, après la partie { $best }, et son minimum { $low }, après la partie { $worst }.

record-friends = Contre tes amis
record-more-friends = Voir plus d’amis
record-against-friend =
    { $games ->
        [one] { $games } partie : { $wins } pour toi, { $theirs } pour l’autre
       *[other] { $games } parties : { $wins } pour toi, { $theirs } pour l’autre
    }
record-bots = Contre les bots
record-against-bots =
    { $games ->
        [one] { $games } partie : { $wins } pour toi, { $theirs } pour ces bots
       *[other] { $games } parties : { $wins } pour toi, { $theirs } pour ces bots
    }
record-bots-random = Bots au hasard
record-bots-easy = Bots faciles
record-bots-normal = Bots normaux
record-bots-hard = Bots difficiles
record-bots-unknown = Niveau non enregistré
record-bots-other = Niveau : { $level }
record-rival = { $name }. { $detail }. Ton taux de victoires est de { $rate } %, et le hasard donnerait { $chance } %.

record-unfinished =
    { $count ->
        [one] { $count } partie inachevée n’est pas comptée.
       *[other] { $count } parties inachevées ne sont pas comptées.
    }
record-abandoned =
    { $count ->
        [one] { $count } partie abandonnée n’est pas comptée.
       *[other] { $count } parties abandonnées ne sont pas comptées.
    }
record-practice =
    { $count ->
        [one] { $count } partie d’essai n’est pas comptée.
       *[other] { $count } parties d’essai ne sont pas comptées.
    }
record-watched =
    { $count ->
        [one] { $count } partie où tu n’as pas joué n’est pas comptée.
       *[other] { $count } parties où tu n’as pas joué ne sont pas comptées.
    }
record-unreadable =
    { $count ->
        [one] { $count } replay ne peut pas être lu jusqu’au bout.
       *[other] { $count } replays ne peuvent pas être lus jusqu’au bout.
    }

record-bots-expert = Bots experts
