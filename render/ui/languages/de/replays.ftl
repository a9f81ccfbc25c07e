replays = Replays
replays-search = Replays durchsuchen
replays-search-hint = Suche: Name, Regeln, Datum
replays-found-so-far = Bisher { $found }…
replays-found = { $found } von { $all }
replays-count = { $count ->
        [one] { $count } Replay
       *[other] { $count } Replays
    }
replays-none = Jedes Spiel, das du spielst, wird aufgezeichnet und erscheint hier.
replays-no-match = Kein Replay enthält all diese Wörter. Probier einen Namen, „Flip“ oder einen Monat.
replays-more = Mehr Replays anzeigen
replays-may-be-cleared = Browser können Replays löschen, Safari nach einer Woche ohne Besuch.
replays-ways-in = Öffne eine .wsr-Datei oder zieh sie hierher, um sie anzusehen. Eine .zip-Datei fügt ihre Replays hinzu.
replays-open = Datei öffnen…
replays-save-all = Alle Replays sichern

replay-reading = Lädt…
replay-won = Sieg für { $name }
replay-practice = Training
replay-abandoned = Abgebrochen
replay-unfinished = Offen
replay-watched = Zugesehen
replay-length = Dauer { $time }
replay-watch = Replay { $number } ansehen
replay-save = Replay { $number } sichern
replay-save-copy = Kopie sichern
replay-delete = Replay { $number } löschen
replay-really-delete = Replay { $number } wirklich löschen
replay-keep = Replay { $number } behalten

replay = Replay
replay-share = Diesen Moment teilen
replay-share-meaning = Der Link enthält die ganze Runde, es wird also nichts hochgeladen.
replay-close = Replay schließen
replay-viewpoint = Perspektive
replay-see-as = Ansehen als
replay-play-as = Ab hier spielen als
replay-all-hands = Alle Hände
replay-public = Publikum
replay-seat = Platz { $number }: { $name }
replay-play-from-here = Ab hier spielen
replay-take-seat = Platz { $number } einnehmen: { $name }
replay-take-seat-meaning = Bots übernehmen die anderen Plätze, und der Ziehstapel wird neu gemischt.
replay-chances = Siegchance
replay-chance = { $percent } % { $name }

playback-timeline = Zeitleiste
playback-play = Abspielen
playback-pause = Pause
playback-back = Schritt zurück
playback-forward = Schritt vor
playback-speed = Tempo: { $speed }×
playback-speed-choice = Tempo { $speed }
playback-moves = Züge
playback-move = Zug { $number }: { $event }
playback-live = Live
playback-behind = { $seconds } s zurück
playback-to-live = Zum Live-Spiel
playback-to-live-short = Zu Live
playback-to-end = Zum Ende springen
playback-to-end-short = Zum Ende

file-kind-replays = Wildstack-Replays
file-kind-replay = Wildstack-Replay
file-kind-archive = Zip-Archiv
file-saved = Gesichert als { $path }
import-running = Replays aus dem Archiv werden hinzugefügt…
import-added = { $count ->
        [0] Keine Replays hinzugefügt
        [one] { $count } Replay hinzugefügt
       *[other] { $count } Replays hinzugefügt
    }
import-known = { $count ->
        [one] { $count } war schon da
       *[other] { $count } waren schon da
    }
import-unreadable = { $count } Dateien lassen sich nicht öffnen, etwa { $name }: { $cause }
import-stopped = Der Rest wird ausgelassen: { $cause }
export-lacks = { $count ->
        [one] Im Archiv fehlt { $count } Replay: { $cause }
       *[other] Im Archiv fehlen { $count } Replays: { $cause }
    }
replay-damaged = Dieses Replay ist beschädigt, und nur sein intakter Anfang wird gezeigt: { $cause }
replay-unknown-rule = Eine Regel dieses Spiels braucht eine neuere Version von Wildstack; du kannst es ansehen, aber nicht weiterspielen
replay-leave-table = Verlass erst den Tisch, um ein Replay zu öffnen
