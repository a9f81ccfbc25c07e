one-then-another = { $first }. { $second }
one-and-another = { $first }. { $second }
place-browser = le stockage du navigateur
place-in-browser = { $file } dans le stockage du navigateur

refusal-round-over = La manche est terminée
refusal-no-such-seat = Cette place n’existe pas
refusal-seat-left = La personne à cette place a quitté la partie
refusal-seat-away = La personne à cette place est absente
refusal-seat-here = La personne à cette place est déjà là
refusal-not-your-turn = Ce n’est pas ton tour
refusal-play-or-draw = Joue une carte ou pioche
refusal-play-or-keep = Joue la carte piochée ou garde-la
refusal-answer-or-take = Réponds au cumul avec une carte + jouable, ou prends-le
refusal-name-color = Choisis d’abord une couleur
refusal-play-drawn = À cette table, tu dois jouer la carte piochée si elle est jouable
refusal-not-held = Tu n’as pas cette carte
refusal-no-match = Cette carte ne correspond ni à la couleur ni à la carte du dessus
refusal-holds-color = Tu ne peux pas jouer un joker + tant que tu as la couleur en cours
refusal-needs-color = Choisis une des quatre couleurs en jeu
refusal-needs-swap = Choisis une autre personne avec qui échanger ta main
refusal-no-challenge = Il n’y a aucun défi à lancer
refusal-too-many-to-call = Annonce UNO! quand tu as une ou deux cartes
refusal-already-called = Tu as déjà annoncé UNO!
refusal-nobody-to-catch = Il n’y a personne à contrer
refusal-catch-locked = Après un contre à tort, tu dois attendre 3 secondes

refusal-too-late = Trop tard : la partie a déjà avancé
refusal-no-seat = Tu n’as pas encore de place dans une partie
refusal-spectating = Les spectateurs ne peuvent pas jouer
refusal-emote-too-soon = Attends un peu avant la prochaine émote
refusal-no-hand-over = La table ne peut pas être cédée pour l’instant
refusal-successor-offline = Seul un invité connecté peut prendre la suite
refusal-successor-silent = Cet invité n’a pas répondu, donc tu restes l’hôte
refusal-successor-unable = Le serveur de cette table partirait avec toi, et seul le programme natif peut en fournir un autre
refusal-host-only = Seul l’hôte peut faire cela
refusal-not-connected = Tu n’as pas de connexion avec l’hôte
refusal-dropped = La connexion a été coupée ; réessaie
refusal-newer = L’hôte a refusé, pour une raison inconnue de cette version

denial-full = La table est complète
denial-started = La partie a déjà commencé
denial-locked = L’hôte a verrouillé la table
denial-removed = L’hôte t’a fait quitter la table
denial-replaced = Ta place est maintenant jouée depuis une autre fenêtre ou un autre appareil
denial-closed = L’hôte a fermé la table
denial-no-spectators = L’hôte n’accepte pas les spectateurs
denial-too-many-spectators = La table est complète : elle ne peut plus accueillir de spectateurs
denial-watch-only = Un lien spectateur ne donne pas de place
denial-malformed = L’hôte a reçu de ce programme un message mal formé
denial-flooding = Ce programme a envoyé trop de messages à l’hôte
denial-turned-away = L’hôte t’a refusé l’entrée
denial-old-invite = Cette invitation a été remplacée
denial-handed-over = La table a été cédée
denial-newer = L’hôte te refuse l’entrée pour une raison inconnue de cette version
ending-left = Tu as quitté la table
ending-update = Mets Wildstack à jour : l’hôte utilise le protocole { $theirs }, et ce programme le { $ours }
ending-update-host = Il faut mettre à jour le Wildstack de l’hôte : il utilise le protocole { $theirs }, et ce programme le { $ours }
ending-garbled = L’hôte a envoyé un message mal formé
ending-unknown-rule = Mets Wildstack à jour : cette table suit une règle inconnue de cette version ({ $rule })
ending-damaged-seat = { $denial }, et tu ne peux pas y reprendre ta place, car { $place } est endommagé
ending-probed = La table a répondu au test

connect-server = Impossible de joindre le serveur à l’adresse { $server } ({ $cause })
connect-no-room = Aucune table n’a ce code
connect-no-watch = La table de ce lien spectateur n’est pas ouverte
connect-not-nearby = Aucune table avec ce code ne répond sur ce réseau
connect-no-route = La table a été trouvée, mais aucune route ne mène à son hôte
connect-no-fallback = La table a été trouvée, mais aucune route ne mène à son hôte, et son serveur n’a pas de voie de secours
connect-no-tunnel = WebRTC est désactivé ou absent ici, et le serveur n’a pas de voie de secours
connect-fallback-full = La partie devrait passer par le serveur, qui est saturé
connect-host-asleep = La table est là, mais son hôte ne répond pas
connect-no-answer = L’hôte ne répond pas
connect-other-table = Ce code est maintenant celui d’une autre table

net-silent = Il ne répond pas
net-failed = La connexion a échoué
net-closed = Il a fermé la connexion
net-too-large = La réponse est trop volumineuse
net-status = Il répond par { $status }
net-bad-config = Son config.json est incorrect : { $cause }
io-nothing-listens = Rien n’écoute à cette adresse
io-no-space = Il ne reste plus d’espace
io-browser-forbids = Le navigateur ne l’autorise pas
listen-failed = Impossible d’écouter sur { $address } : { $cause }
listen-port-in-use = Le port est déjà utilisé
listen-no-address = Cette machine n’a pas cette adresse

code-lookalike = Un code de table ne contient jamais I, O, 0 ou 1, et celui-ci contient { $letter }
code-foreign = Un code de table ne contient que des lettres et des chiffres, et celui-ci contient { $letter }
code-length = Un code de table a 4 caractères, et celui-ci en a { $count }
address-no-table = Ce lien ne désigne aucune table : une invitation contient ?room=CODE
address-watch-id = Ce lien spectateur est incomplet
address-server = L’adresse d’un serveur a la forme ws://HOST:PORT/peerjs, mais pas { $text }
address-site = L’adresse d’un client web a la forme https://HOST/PATH/, mais pas { $text }
address-ice = Écris stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT ou une URL d’identifiants
wrong-relay = Le relais indiqué dans les réglages est incorrect : { $cause }
wrong-stun = Le serveur STUN indiqué dans les réglages est incorrect : { $cause }
wrong-server = Le serveur de signalisation indiqué dans les réglages est incorrect : { $cause }
wrong-web-client = Le client web indiqué dans les réglages est incorrect : { $cause }

address-transport = Le paramètre transport vaut auto, webrtc ou websocket, et non { $text }
address-number = { $parameter }={ $text } dans l’adresse n’est pas un nombre valable
address-bots = Le paramètre solo= accepte de 1 à 9 bots
address-preset = Le paramètre rules doit être une valeur parmi { $presets }, et non { $text }
address-quality = { $text } n’est pas une qualité ; les choix sont auto, low, medium et high
address-language = La langue { $text } n’existe pas ; les choix sont { $tags }
language-not-loaded = Impossible de charger la langue { $language } ; vérifie ta connexion et choisis-la de nouveau
browser-no-download = Le navigateur refuse de télécharger le fichier
browser-no-window = Le navigateur refuse d’ouvrir une autre fenêtre

store-read = Impossible de lire { $place } : { $cause }
store-write = Impossible d’écrire dans { $place } : { $cause }
store-delete = Impossible d’effacer { $place } : { $cause }
store-write-replays = Impossible d’écrire les replays dans { $place } : { $cause }
store-save-table = Impossible d’enregistrer la table dans { $place } : { $cause }
store-newer = La table enregistrée vient d’une version plus récente de Wildstack
store-damaged = La table enregistrée est endommagée ({ $place })
store-no-table = Il n’y a aucune table à reprendre dans { $place }
store-in-use = Un autre Wildstack en cours d’exécution héberge déjà cette table
store-not-saved = { $what ->
        [game] Impossible d’enregistrer cette partie dans { $place } : { $cause }
        [seat] Impossible d’enregistrer ta place dans { $place } : { $cause }
        [replay] Impossible d’enregistrer le replay dans { $place } : { $cause }
        [game-seat] Impossible d’enregistrer cette partie et ta place dans { $place } : { $cause }
        [game-replay] Impossible d’enregistrer cette partie et le replay dans { $place } : { $cause }
        [seat-replay] Impossible d’enregistrer ta place et le replay dans { $place } : { $cause }
       *[game-seat-replay] Impossible d’enregistrer cette partie, ta place et le replay dans { $place } : { $cause }
    }
store-play-goes-on = Le jeu continue
store-keep-open = Le jeu continue, mais garde cette fenêtre ouverte
prefs-kept = Le fichier reste tel quel, et les valeurs par défaut s’appliquent jusqu’à sa réparation
prefs-unsaved = Cette modification n’est pas enregistrée : { $cause }
prefs-ignored = Dans { $place }, « { $field } » est ignoré : { $cause }
prefs-range = Dans { $place }, « { $field } » doit être compris entre { $least } et { $most }

file-unopened = Impossible d’ouvrir { $place } : { $cause }
file-unopened-link = Impossible d’ouvrir le replay de ce lien : { $cause }
file-unplayable = Les cartes de ce replay ne correspondent pas à son paquet, donc la partie ne peut pas être reprise
file-wrong-kind = Ce n’est pas un replay Wildstack
file-newer = Il vient d’une version plus récente de Wildstack (format { $format })
file-too-large = Il est trop volumineux : la limite est de 8 Mio, et de 4 Mio d’événements une fois décompressé
file-damaged = Il est endommagé : { $cause }
file-cut-off = L’enregistrement est tronqué
file-corrupt = Un de ses blocs échoue à la vérification
file-inconsistent = Les événements ne concordent pas : { $detail }
file-incomplete-link = Le lien est incomplet
file-missing = Ce fichier n’existe pas
file-browser-refuses = Le navigateur ne peut pas le lire
archive-not-zip = Ce n’est pas une archive zip
archive-damaged = L’archive est endommagée ou tronquée
archive-too-large = L’archive est trop volumineuse : la limite est de 64 Mio, compressée ou non
archive-encrypted = L’archive a un mot de passe
archive-no-replays = L’archive ne contient aucun replay Wildstack (fichiers .wsr)
archive-damaged-entry = L’archive est endommagée à cet endroit
archive-compression = Son type de compression est inconnu

advice-update = Fais la mise à jour
advice-update-wildstack = Mets Wildstack à jour
advice-update-for = Fais la mise à jour ({ $place })
advice-reload = Dans un navigateur, recharge la page
advice-new-invite = Demande la nouvelle à l’hôte
advice-spectator-relay = Demande à l’hôte le lien d’un relais, qui s’ouvre avec `wildstack relay`
advice-remove-seat = Demande à l’hôte de retirer cette place
advice-check-link = Vérifie le lien, et que le jeu tourne encore chez l’hôte
advice-check-code = Vérifie le code auprès de l’hôte
advice-new-link = Demande un nouveau lien à l’hôte
advice-whole-link = Utilise le lien complet de l’hôte, ou choisis le jeu par Internet
advice-no-route = Essaie le même Wi-Fi que l’hôte ou les données mobiles, ou demande-lui de configurer un relais TURN
advice-no-fallback = Essaie le même Wi-Fi que l’hôte ou les données mobiles, ou demande-lui de configurer un relais TURN ou de passer par `wildstack serve`
advice-no-tunnel = Active WebRTC ou change de navigateur, ou demande à l’hôte de passer par `wildstack serve`
advice-fallback-full = Essaie le même Wi-Fi que l’hôte ou les données mobiles, ou réessaie plus tard
advice-host-asleep = Si l’hôte est sur un téléphone, demande-lui de revenir sur l’onglet du jeu
advice-free-port = Arrête ce qui l’utilise, ou choisis-en un autre avec --listen
advice-copy-all = Copie-le en entier
advice-check-it = Vérifie-le auprès de l’hôte
advice-zip = Mets les fichiers .wsr dans une archive zip
advice-copy-again = Copie-la de nouveau
advice-split = Divise-la
advice-no-password = Compresse les replays sans mot de passe
advice-deflate = Compresse-la de nouveau avec Deflate, le type habituel

notice-server-lost = Impossible de joindre le serveur à l’adresse { $server } ; la partie continue, mais personne ne peut entrer avant son retour
notice-code-taken = Le code { $code } est encore pris sur le serveur ; on attend qu’il se libère
notice-damaged-seat = La place enregistrée dans { $place } est perdue, car les données sont endommagées
notice-save-damaged = La table enregistrée est endommagée : { $outcome }
notice-save-unwritten = La table enregistrée n’est pas à jour, car son écriture a échoué : { $outcome }
notice-from-lobby = Elle reprend au salon, et les coups suivants sont perdus
notice-from-move = Elle reprend au coup { $moves } de la manche { $round } de la partie { $game }, et les coups suivants sont perdus
notice-behind-games = La table enregistrée n’était pas à jour : { $name } avait joué jusqu’à la partie { $game }, et les parties manquantes sont perdues ; les joueurs en gardent les replays
notice-behind-moves = La table enregistrée n’était pas à jour : { $name } avait vu cette partie jusqu’au coup { $moves }, et les coups manquants sont perdus ; les joueurs en gardent les replays
notice-host-lost-moves = L’hôte a perdu des coups de cette partie et revient en arrière ; ton replay { $replay } les conserve
notice-still-listen = Tu peux quand même écouter
notice-no-voice-route = La voix ne trouve pas de route vers { $name } ; les tentatives continuent, et un relais TURN aiderait

sound-forbidden = { $device ->
        [speakers] Le système bloque les haut-parleurs ; autorise-les dans les réglages de confidentialité
       *[microphone] Le système bloque le micro ; autorise-le dans les réglages de confidentialité
    }
sound-busy = { $device ->
        [speakers] Un autre programme utilise les haut-parleurs
       *[microphone] Un autre programme utilise le micro
    }
sound-missing = { $device ->
        [speakers] Aucun haut-parleur ne fonctionne ; vérifie les réglages audio du système
       *[microphone] Aucun micro ne fonctionne ; vérifie les réglages audio du système
    }
sound-site-forbidden = Le micro a été refusé au navigateur ; active-le dans les autorisations de ce site
sound-no-microphone = Aucun micro n’a été trouvé ; branches-en un et appuie de nouveau
sound-unreadable = Impossible d’ouvrir le micro, peut-être parce qu’un autre programme l’utilise
sound-needs-https = Un navigateur ne donne le micro qu’aux pages en HTTPS
sound-unplugged = Le micro a été débranché
sound-needs-gesture = Touche l’écran n’importe où pour entendre les autres

fair-verified = Donne vérifiée
fair-seeded = Donne fixée : l’hôte l’a choisie
fair-unchecked = Donne non vérifiée : ce programme n’a pas participé au mélange
fair-doubted = Attention : { $cause }
doubt-log-differs = L’historique de l’hôte diffère de ce que tu as vu
doubt-no-shares = L’hôte a distribué sans les parts des joueurs
doubt-share-left-out = Ta part est arrivée trop tard pour la donne, ou a été omise
doubt-unknown-share = La donne ne contient aucune part connue de ce programme, donc l’hôte a pu la choisir
doubt-commitment-changed = L’hôte a changé son engagement après avoir vu ta part
doubt-shares-dropped = La part fournie par { $names } a été écartée, ce qui permet un certain biais
doubt-two-names = { $first } et { $second }
doubt-shuffled-twice = L’hôte a mélangé deux fois, ce qui permet un certain biais
foul-unrevealed = Les parts n’ont jamais été révélées
foul-hosts-share = La part de l’hôte, les règles ou les places ne correspondent pas à son engagement
foul-seats-share = La part de la place { $seat } ne correspond pas à son engagement
foul-deal = La donne ne découle pas du mélange
foul-move = Le coup { $number } ne découle pas du mélange et des règles
foul-unknown-rules = La partie a une règle inconnue de cette version ; il faut une version plus récente de Wildstack pour la vérifier

address-unknown-level = { $text } n’est pas un niveau de bot (random, easy, normal, hard ou expert)

prefs-unknown-level = Dans { $place }, « level » doit être random, easy, normal, hard ou expert

notice-bot-exited = Le programme qui jouait pour { $name } s’est arrêté, donc un bot du jeu prend le relais
notice-bot-silent = Le programme qui jouait pour { $name } ne répond plus, donc un bot du jeu prend le relais
notice-bot-refused = Le programme qui jouait pour { $name } enchaîne les coups refusés, donc un bot du jeu prend le relais
