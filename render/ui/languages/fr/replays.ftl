replays = Replays
replays-search = Chercher dans les replays
replays-search-hint = Cherche nom, règles, date
replays-found-so-far = Déjà { $found }…
replays-found = { $found } sur { $all }
replays-count = { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
replays-none = Chaque partie que tu joues est enregistrée et apparaîtra ici.
replays-no-match = Aucun replay ne contient tous ces mots. Essaie un nom, « flip » ou un mois.
replays-more = Voir plus de replays
replays-may-be-cleared = Les navigateurs peuvent effacer les replays ; Safari le fait après une semaine sans visite.
replays-ways-in = Ouvre ou dépose un fichier .wsr pour le regarder, ou un .zip de replays pour les ajouter.
replays-open = Ouvrir un fichier…
replays-save-all = Tout enregistrer

replay-reading = Lecture…
replay-won = { $name } a gagné
replay-practice = Essai
replay-abandoned = Abandonnée
replay-unfinished = Inachevée
replay-watched = Regardée
replay-length = Durée { $time }
replay-watch = Voir le replay { $number }
replay-save = Enregistrer le replay { $number }
replay-save-copy = Exporter
replay-delete = Effacer le replay { $number }
replay-really-delete = Vraiment effacer le replay { $number }
replay-keep = Garder le replay { $number }

replay = Replay
replay-share = Partager ce moment
replay-share-meaning = Le lien contient toute cette manche, donc rien n’est mis en ligne.
replay-close = Fermer le replay
replay-viewpoint = Point de vue
replay-see-as = Voir comme
replay-play-as = Jouer d’ici comme
replay-all-hands = Tout voir
replay-public = Public
replay-seat = Place { $number } : { $name }
replay-play-from-here = Jouer d’ici
replay-take-seat = Prendre la place { $number } : { $name }
replay-take-seat-meaning = Des bots prennent les autres places, et la pioche est remélangée.
replay-chances = Chances de gagner
replay-chance = { $percent } % { $name }

playback-timeline = Chronologie
playback-play = Lire
playback-pause = Pause
playback-back = Reculer
playback-forward = Avancer
playback-speed = Vitesse : { $speed }×
playback-speed-choice = Vitesse { $speed }
playback-moves = Coups
playback-move = Coup { $number } : { $event }
playback-live = Direct
playback-behind = { $seconds } s de retard
playback-to-live = Aller au direct
playback-to-live-short = Au direct
playback-to-end = Aller à la fin
playback-to-end-short = La fin

file-kind-replays = Replays Wildstack
file-kind-replay = Replay Wildstack
file-kind-archive = Archive zip
file-saved = Enregistré sous { $path }
import-running = Ajout des replays de l’archive…
import-added = { $count ->
        [0] Aucun replay ajouté
        [one] { $count } replay ajouté
       *[other] { $count } replays ajoutés
    }
import-known = { $count ->
        [one] { $count } était déjà là
       *[other] { $count } étaient déjà là
    }
import-unreadable = Impossible d’ouvrir { $count } fichiers, dont { $name } : { $cause }
import-stopped = Les autres sont ignorés : { $cause }
export-lacks = { $count ->
        [one] Il manque { $count } replay dans l’archive : { $cause }
       *[other] Il manque { $count } replays dans l’archive : { $cause }
    }
replay-damaged = Ce replay est endommagé, et seul son début intact est affiché : { $cause }
replay-unknown-rule = Cette partie a une règle qui demande une version plus récente de Wildstack ; tu peux la regarder, mais pas la reprendre
replay-leave-table = Quitte d’abord la table pour ouvrir un replay
