someone = Quelqu’un
event-opened = La manche commence sur { $card }
event-played = { $name } joue { $card }
event-played-wild = { $name } joue { $card } et choisit { $color }
event-named = { $name } choisit { $color }
event-drew = { $count ->
        [one] { $name } pioche { $count } carte
       *[other] { $name } pioche { $count } cartes
    }
event-drew-these = { $count ->
        [one] { $name } pioche { $count } carte : { $cards }
       *[other] { $name } pioche { $count } cartes : { $cards }
    }
event-took = { $count ->
        [one] { $name } prend { $count } carte
       *[other] { $name } prend { $count } cartes
    }
event-took-these = { $count ->
        [one] { $name } prend { $count } carte : { $cards }
       *[other] { $name } prend { $count } cartes : { $cards }
    }
event-kept = { $name } la garde
event-passed = { $name } ne trouve aucune carte à piocher
event-skipped = { $name } passe son tour
event-reversed = Le jeu change de sens
event-reshuffled = La défausse est mélangée dans la pioche
event-flipped = Tout se retourne, et la carte du dessus est { $card }
event-swapped = { $name } échange sa main avec { $other }
event-rotated = Chaque main avance d’une place
event-challenged-bluff = { $name } défie { $other }, qui bluffait
event-challenged-fair = { $name } défie { $other }, qui ne bluffait pas
event-called = { $name } annonce UNO!
event-hinted = Quelqu’un a oublié d’annoncer ?
event-caught = { $name } a contré { $other }
event-timed-out = { $name } n’a plus de temps
event-went-away = { $name } s’absente
event-came-back = { $name } est de retour
event-left = { $name } quitte la partie
event-won = { $points ->
        [one] { $name } gagne avec { $points } point
       *[other] { $name } gagne avec { $points } points
    }
event-abandoned = La partie est abandonnée et ne compte pas
event-turn-passes = Le tour passe

callout-uno = UNO!
callout-skipped = Tour passé
callout-timed-out = Temps écoulé
callout-caught = Contré !
callout-bluff = Bluff !
callout-fair-play = Sans bluff
callout-winner = Victoire !
callout-abandoned = Abandon
callout-reverse = Inversion
callout-reshuffle = On mélange
callout-flip = Flip !
callout-swap = Échange !
callout-hint = Psst… un petit oubli ?

emotes = Émotes
emote-hello = Salut !
emote-nice = Joli !
emote-ouch = Aïe !
emote-hmm = Hmm…
emote-good-game = Belle partie
emote-say = Dire { $emote }
emote-said = { $name } dit : { $emote }

your-turn = À toi
prompt-stand-in = Un bot joue pour toi
prompt-out = Tu es hors de cette partie, et dans la suivante
prompt-their-turn = À { $name } de jouer
prompt-jump-in = À { $name } de jouer · tu peux intercepter
prompt-stack = Cumuler une carte + ou
prompt-bluff = C’était du bluff ?
prompt-drawn = La jouer ou
prompt-drawn-forced = Joue la carte piochée
prompt-play = À toi : jouer une carte ou
prompt-nothing-fits = À toi : rien à jouer
prompt-play-under-heading = Jouer une carte ou
prompt-nothing-fits-under-heading = Rien à jouer
prompt-color = Choisis une couleur
prompt-swap = Échanger ta main avec

action-back = Me revoilà
action-draw = Piocher
action-keep = Garder
action-take = Prendre
action-take-count = Prendre { $count }
action-challenge = Défier
action-uno = UNO!
action-catch = Contré !
action-play = Jouer { $card }
action-choose = Choisir { $color }
action-swap = Échanger avec { $name }

your-hand = Ta main : { $cards }
piles = { $count ->
        [one] Carte du dessus : { $card }. Couleur : { $color }. { $count } carte à piocher.
       *[other] Carte du dessus : { $card }. Couleur : { $color }. { $count } cartes à piocher.
    }
piles-without-color = { $count ->
        [one] Carte du dessus : { $card }. { $count } carte à piocher.
       *[other] Carte du dessus : { $card }. { $count } cartes à piocher.
    }
seat-called = a annoncé UNO!
seat-on-turn = doit jouer
voice-muted = { $name } est en sourdine
voice-speaking = { $name } parle
voice-open = { $name } a le micro ouvert

seat-holds = main : { $points }
seat-stand-in = un bot joue
seat-skip-in = passe : { $time }
seat-away = pas là
seat-away-for = pas là { $time }
seat-offline = hors ligne
seat-auto-uno = UNO! auto
seat-left = a quitté
seat-count-called = { $count } UNO!

hint-play-plain = Suis la couleur ou le symbole. Chaque carte jouable a un bouton.
hint-play-touch = Suis la couleur ou le symbole. Touche deux fois une carte surélevée, ou glisse-la vers le haut.
hint-play = Suis la couleur ou le symbole. Les cartes surélevées sont jouables.
hint-uno = Appuie sur UNO! avant de jouer ton avant-dernière carte, sinon on peut te contrer.
hint-stack = Fais suivre le cumul avec une de tes cartes +, ou prends-le.
hint-challenge = Défie si tu penses que l’autre avait la couleur d’avant. Si tu te trompes, tu pioches 2 cartes de plus.
hint-catch = Si quelqu’un n’a plus qu’une carte sans l’avoir annoncé, appuie vite sur « Contré ! »
hint-dismiss = Fermer l’astuce

bar-solo = Solo
bar-awaits-seat = En attente d’une place
bar-watching = Spectateur
bar-score = { $points } sur { $goal } pts
bar-round = manche { $number }
bar-closed = fermée
bar-host-lost = en attente de l’hôte
bar-practice = essai
bar-relaxed = détente
bar-seeded = donne fixée
bar-spectators = public : { $count }
bar-damaged = endommagé

camera = Caméra
camera-director = Suivre le jeu
camera-orbit = Orbite libre
camera-top = De dessus

results = Résultats
results-none = Sans résultat
results-abandoned = La partie a été abandonnée et ne compte pas.
results-you-win = Tu gagnes !
results-they-win = { $name } gagne !
results-you-win-round = Tu gagnes la manche
results-they-win-round = { $name } gagne la manche
results-you-win-match = Tu gagnes le match !
results-they-win-match = { $name } gagne le match !
results-you-win-try = Tu gagnes cet essai
results-they-win-try = { $name } gagne cet essai
results-practice = La partie a été reprise d’un replay, donc elle ne compte pas.
results-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
results-points-to-goal = { results-points } · objectif : { $goal }
results-points-in-all = { results-points } au total
results-out = fini
results-takes = prend { $points }
results-gives = donne { $points }
results-wins = { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
results-is-ready = OK
results-cards-played = Cartes jouées
results-time-and-catches = { $catches ->
        [0] en { $time }, aucun contre
        [one] en { $time }, { $catches } contre
       *[other] en { $time }, { $catches } contres
    }
results-biggest-stack = Plus gros cumul
results-stack-on = pour { $name }
results-facts = { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } et { $catches ->
        [0] aucun contre
        [one] { $catches } contre
       *[other] { $catches } contres
    } en { $time }.
results-facts-with-stack = { results-facts } Le plus gros cumul était de +{ $size }, pour { $name }.
results-watch-replay = Voir le replay
results-lobby = Salon
results-play-again = Rejouer
results-next-round = Manche suivante
results-ready = On y va
results-readiness = Prêts : { $ready } sur { $all }
results-table-closed = L’hôte a fermé la table.
results-await-game = On attend que l’hôte lance la partie suivante.
results-await-game-with = On attend que l’hôte lance la partie suivante. Prêts : { $ready } sur { $all }.
results-await-round = On attend la manche suivante.
results-await-round-with = On attend la manche suivante. Prêts : { $ready } sur { $all }.

news-match-won = { $name } remporte le match avec { $points } points
news-missed-win = { $name } a gagné la dernière partie ; elle est dans tes replays
news-missed-abandoned = La dernière partie a été abandonnée ; elle est dans tes replays
news-joined = { $name } rejoint la table
news-departed = { $name } n’est plus à la table
news-new-host = { $name } est maintenant l’hôte et détient les cartes
news-resumed = La partie reprend
news-delay = L’hôte montre la partie aux spectateurs avec { $seconds } s de différé
news-live = Tu vois la partie en direct
news-invite-replaced = L’ancienne invitation ne laisse plus entrer de nouveaux venus
copied-invite = Lien d’invitation copié
copied-watch-link = Lien spectateur copié
copied-diagnostics = Diagnostic copié
copied-link = Lien copié
copied-details = Détails copiés
