chat-show = Afficher le chat
chat-show-unread =
    { $count ->
        [one] Afficher le chat, { $count } message non lu
       *[other] Afficher le chat, { $count } messages non lus
    }
chat-hide = Masquer le chat
chat-show-moves = Afficher l’historique
chat-hide-moves = Masquer l’historique
chat-close = Fermer le panneau

chat-tab = Chat
chat-tab-moves = Historique
chat-field = Chat
chat-field-hint = Écris un message
chat-send = Envoyer
chat-messages = Messages
chat-line = { $name } : { $text }
chat-none-yet = Pas encore de messages. Seuls les joueurs peuvent les lire, et tu peux mettre n’importe qui en sourdine dans la liste des joueurs.
chat-length = { $length } / { $limit }
chat-no-moves-yet = Pas encore de coups.
chat-earlier-moves = Voir les coups précédents
chat-round = Manche { $number }
chat-switched-on = L’hôte a activé le chat.
chat-keys = T ouvre le chat et l’historique, Entrée envoie un message et Échap les ferme.

chat-setting = Chat écrit
chat-setting-meaning = Les joueurs peuvent s’écrire.

chat-too-long = C’est trop long : un message peut avoir { $limit } caractères au plus.
chat-too-fast = Pas si vite : tu peux envoyer { $count } messages en { $seconds } secondes.
chat-off = L’hôte a désactivé le chat.
chat-empty = Ce message est vide.
chat-no-seat = Les spectateurs n’ont pas accès au chat.
chat-not-connected = Non envoyé : tu n’as pas de connexion avec l’hôte.
chat-older-host = La version de Wildstack de l’hôte n’a pas de chat.
chat-refused = L’hôte a refusé ce message.

chat-phrases = Phrases rapides
chat-say = Dire « { $phrase } »
chat-phrase-good-luck = Bonne chance !
chat-phrase-well-played = Bien joué !
chat-phrase-thanks = Merci !
chat-phrase-sorry = Pardon !
chat-phrase-yes = Oui
chat-phrase-no = Non
chat-phrase-one-moment = Un instant, merci
chat-phrase-your-turn = C’est à toi
chat-phrase-one-more = Encore une partie ?
chat-phrase-must-go = Je dois y aller
chat-phrase-unknown = (une phrase inconnue de cette version)
