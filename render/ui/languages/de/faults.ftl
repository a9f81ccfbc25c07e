one-then-another = { $first }. { $second }
one-and-another = { $first }. { $second }
place-browser = Browserspeicher
place-in-browser = { $file } im Browserspeicher

refusal-round-over = Die Runde ist vorbei
refusal-no-such-seat = Diesen Platz gibt es nicht
refusal-seat-left = Wer dort saß, hat das Spiel verlassen
refusal-seat-away = Wer dort sitzt, ist abwesend
refusal-seat-here = Wer dort sitzt, ist schon da
refusal-not-your-turn = Du bist nicht dran
refusal-play-or-draw = Leg eine Karte oder zieh eine
refusal-play-or-keep = Leg die gezogene Karte oder behalte sie
refusal-answer-or-take = Kontere den Strafstapel mit einer passenden Pluskarte oder nimm ihn
refusal-name-color = Wähle zuerst eine Farbe
refusal-play-drawn = An diesem Tisch musst du eine gezogene Karte legen, wenn sie passt
refusal-not-held = Diese Karte hast du nicht
refusal-no-match = Diese Karte passt weder zur Farbe noch zur obersten Karte
refusal-holds-color = Einen Plus-Joker darfst du nicht legen, solange du die aktuelle Farbe hast
refusal-needs-color = Wähle eine der vier Farben im Spiel
refusal-needs-swap = Wähle jemand anderen, um die Hand zu tauschen
refusal-no-challenge = Es gibt nichts anzuzweifeln
refusal-too-many-to-call = Ruf UNO!, wenn du eine oder zwei Karten hast
refusal-already-called = Du hast schon UNO! gerufen
refusal-nobody-to-catch = Es gibt niemanden zu erwischen
refusal-catch-locked = Nach einem falschen „Erwischt!“ musst du 3 Sekunden warten

refusal-too-late = Zu spät: Das Spiel ist schon weiter
refusal-no-seat = Du hast noch keinen Platz in einem Spiel
refusal-spectating = Zuschauer können nicht mitspielen
refusal-emote-too-soon = Warte kurz bis zum nächsten Emote
refusal-no-hand-over = Der Tisch kann gerade nicht übergeben werden
refusal-successor-offline = Nur ein verbundener Gast kann übernehmen
refusal-successor-silent = Dieser Gast hat nicht geantwortet, also bleibst du Host
refusal-successor-unable = Der Server dieses Tischs fiele mit dir weg, und nur das native Programm kann einen neuen stellen
refusal-host-only = Das kann nur der Host
refusal-not-connected = Du bist nicht mit dem Host verbunden
refusal-dropped = Die Verbindung ist abgebrochen; bitte versuch es noch einmal
refusal-newer = Der Host hat das aus einem Grund abgelehnt, den diese Version nicht kennt

denial-full = Der Tisch ist voll
denial-started = Das Spiel hat schon begonnen
denial-locked = Der Host hat den Tisch gesperrt
denial-removed = Der Host hat dich vom Tisch entfernt
denial-replaced = Dein Platz wird jetzt in einem anderen Fenster oder auf einem anderen Gerät gespielt
denial-closed = Der Host hat den Tisch geschlossen
denial-no-spectators = Der Host hat das Zuschauen abgeschaltet
denial-too-many-spectators = Der Tisch ist voll: Mehr Zuschauer passen nicht
denial-watch-only = Mit einem Zuschauerlink bekommst du keinen Platz
denial-malformed = Der Host hat von diesem Programm eine fehlerhafte Nachricht erhalten
denial-flooding = Dieses Programm hat dem Host zu viele Nachrichten gesendet
denial-turned-away = Der Host hat dich nicht reingelassen
denial-old-invite = Diese Einladung wurde ersetzt
denial-handed-over = Der Tisch wurde übergeben
denial-newer = Der Host weist dich aus einem Grund ab, den diese Version nicht kennt
ending-left = Du hast den Tisch verlassen
ending-update = Bitte aktualisiere Wildstack: Der Host nutzt Protokoll { $theirs }, dieses Programm { $ours }
ending-update-host = Bitte aktualisiere Wildstack beim Host: Der Host nutzt Protokoll { $theirs }, dieses Programm { $ours }
ending-garbled = Der Host hat eine fehlerhafte Nachricht gesendet
ending-unknown-rule = Bitte aktualisiere Wildstack: An diesem Tisch gilt eine Regel, die diese Version nicht kennt ({ $rule })
ending-damaged-seat = { $denial }, und du bekommst deinen Platz dort nicht zurück, weil { $place } beschädigt ist
ending-probed = Der Tisch hat auf die Testanfrage geantwortet

connect-server = Der Server unter { $server } ist nicht erreichbar ({ $cause })
connect-no-room = Es gibt keinen Tisch mit diesem Code
connect-no-watch = Der Tisch zu diesem Zuschauerlink ist nicht geöffnet
connect-not-nearby = In diesem Netzwerk antwortet kein Tisch mit diesem Code
connect-no-route = Der Tisch wurde gefunden, aber kein Weg zu seinem Host
connect-no-fallback = Der Tisch wurde gefunden, aber kein Weg zu seinem Host, und sein Server bietet keinen Ausweichweg
connect-no-tunnel = WebRTC ist hier aus oder fehlt, und der Server bietet keinen Ausweichweg
connect-fallback-full = Das Spiel müsste über den Server laufen, doch der ist ausgelastet
connect-host-asleep = Der Tisch ist da, aber sein Host antwortet nicht
connect-no-answer = Der Host antwortet nicht
connect-other-table = Diesen Code hat jetzt ein anderer Tisch

net-silent = Er antwortet nicht
net-failed = Die Verbindung ist fehlgeschlagen
net-closed = Er hat die Verbindung beendet
net-too-large = Die Antwort ist zu groß
net-status = Er antwortet mit { $status }
net-bad-config = Seine config.json ist fehlerhaft: { $cause }
io-nothing-listens = Dort nimmt nichts Verbindungen an
io-no-space = Es ist kein Speicherplatz mehr frei
io-browser-forbids = Der Browser erlaubt das nicht
listen-failed = Auf { $address } können keine Verbindungen angenommen werden: { $cause }
listen-port-in-use = Der Port ist belegt
listen-no-address = Dieser Rechner hat keine solche Adresse

code-lookalike = Ein Tischcode enthält nie I, O, 0 oder 1, dieser aber { $letter }
code-foreign = Ein Tischcode enthält nur Buchstaben und Ziffern, dieser aber { $letter }
code-length = Ein Tischcode hat 4 Zeichen, dieser aber { $count }
address-no-table = Dieser Link nennt keinen Tisch: Eine Einladung enthält ?room=CODE
address-watch-id = Dieser Zuschauerlink ist unvollständig
address-server = Eine Serveradresse hat die Form ws://HOST:PORT/peerjs, { $text } aber nicht
address-site = Die Adresse eines Webclients hat die Form https://HOST/PATH/, { $text } aber nicht
address-ice = Gib stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT oder eine Zugangsdaten-URL an
wrong-relay = Das Relay in den Optionen ist falsch: { $cause }
wrong-stun = Der STUN-Server in den Optionen ist falsch: { $cause }
wrong-server = Der Signalisierungsserver in den Optionen ist falsch: { $cause }
wrong-web-client = Der Webclient in den Optionen ist falsch: { $cause }

address-transport = Für transport gilt auto, webrtc oder websocket, nicht { $text }
address-number = { $parameter }={ $text } in der Adresse ist keine passende Zahl
address-bots = Für solo= sind 1 bis 9 Bots möglich
address-preset = Für rules gilt einer der Werte { $presets }, nicht { $text }
address-quality = { $text } ist keine Qualitätsstufe; zur Wahl stehen auto, low, medium und high
address-language = Die Sprache { $text } gibt es nicht; zur Wahl stehen { $tags }
language-not-loaded = { $language } konnte nicht geladen werden; prüfe deine Verbindung und wähle die Sprache erneut
browser-no-download = Der Browser lädt die Datei nicht herunter
browser-no-window = Der Browser öffnet kein weiteres Fenster

store-read = { $place } lässt sich nicht lesen: { $cause }
store-write = { $place } lässt sich nicht schreiben: { $cause }
store-delete = { $place } lässt sich nicht löschen: { $cause }
store-write-replays = Replays lassen sich nicht speichern ({ $place }): { $cause }
store-save-table = Der Tisch lässt sich nicht speichern ({ $place }): { $cause }
store-newer = Der gespeicherte Tisch stammt aus einer neueren Version von Wildstack
store-damaged = Der gespeicherte Tisch ist beschädigt ({ $place })
store-no-table = { $place } enthält keinen Tisch zum Fortsetzen
store-in-use = Diesen Tisch hostet schon ein anderes laufendes Wildstack
store-not-saved = { $what ->
        [game] Dieses Spiel lässt sich nicht speichern ({ $place }): { $cause }
        [seat] Dein Platz lässt sich nicht speichern ({ $place }): { $cause }
        [replay] Das Replay lässt sich nicht speichern ({ $place }): { $cause }
        [game-seat] Dieses Spiel und dein Platz lassen sich nicht speichern ({ $place }): { $cause }
        [game-replay] Dieses Spiel und das Replay lassen sich nicht speichern ({ $place }): { $cause }
        [seat-replay] Dein Platz und das Replay lassen sich nicht speichern ({ $place }): { $cause }
       *[game-seat-replay] Dieses Spiel, dein Platz und das Replay lassen sich nicht speichern ({ $place }): { $cause }
    }
store-play-goes-on = Das Spiel geht weiter
store-keep-open = Das Spiel geht weiter, aber lass dieses Fenster offen
prefs-kept = Die Datei bleibt, wie sie ist, und bis sie repariert ist, gelten die Standardwerte
prefs-unsaved = Diese Änderung wird nicht gespeichert: { $cause }
prefs-ignored = In { $place } wird „{ $field }“ ignoriert: { $cause }
prefs-range = In { $place } muss „{ $field }“ zwischen { $least } und { $most } liegen

file-unopened = { $place } lässt sich nicht öffnen: { $cause }
file-unopened-link = Das Replay in diesem Link lässt sich nicht öffnen: { $cause }
file-unplayable = Die Karten dieses Replays passen nicht zu seinem Deck, daher lässt es sich nicht weiterspielen
file-wrong-kind = Die Datei ist kein Wildstack-Replay
file-newer = Die Datei stammt aus einer neueren Version von Wildstack (Format { $format })
file-too-large = Die Datei ist zu groß: Erlaubt sind 8 MiB und entpackt 4 MiB an Ereignissen
file-damaged = Die Datei ist beschädigt: { $cause }
file-cut-off = Die Aufzeichnung bricht ab
file-corrupt = Ein Teil davon besteht die Prüfung nicht
file-inconsistent = Die Ereignisse passen nicht zusammen: { $detail }
file-incomplete-link = Der Link ist unvollständig
file-missing = Diese Datei gibt es nicht
file-browser-refuses = Der Browser kann die Datei nicht lesen
archive-not-zip = Die Datei ist kein Zip-Archiv
archive-damaged = Das Archiv ist beschädigt oder unvollständig
archive-too-large = Das Archiv ist zu groß: Erlaubt sind 64 MiB, gepackt wie entpackt
archive-encrypted = Das Archiv hat ein Passwort
archive-no-replays = Das Archiv enthält keine Wildstack-Replays (.wsr-Dateien)
archive-damaged-entry = Das Archiv ist an dieser Stelle beschädigt
archive-compression = Die Art der Komprimierung ist unbekannt

advice-update = Bitte aktualisiere das Programm
advice-update-wildstack = Bitte aktualisiere Wildstack
advice-update-for = Bitte aktualisiere das Programm ({ $place })
advice-reload = Lade im Browser die Seite neu
advice-new-invite = Bitte den Host um die neue
advice-spectator-relay = Bitte den Host um den Link zu einem Relay, das `wildstack relay` öffnet
advice-remove-seat = Bitte den Host, diesen Platz zu entfernen
advice-check-link = Prüfe den Link und ob das Spiel beim Host noch läuft
advice-check-code = Gleich den Code mit dem Host ab
advice-new-link = Bitte den Host um einen neuen Link
advice-whole-link = Nutze den ganzen Link des Hosts oder wähle das Spiel übers Internet
advice-no-route = Versuch es im WLAN des Hosts oder mit mobilen Daten, oder bitte den Host, ein TURN-Relay einzutragen
advice-no-fallback = Versuch es im WLAN des Hosts oder mit mobilen Daten, oder bitte den Host, ein TURN-Relay einzutragen oder `wildstack serve` als Treffpunkt zu nutzen
advice-no-tunnel = Schalte WebRTC ein, nimm einen anderen Browser oder bitte den Host, `wildstack serve` als Treffpunkt zu nutzen
advice-fallback-full = Versuch es im WLAN des Hosts, mit mobilen Daten oder später noch einmal
advice-host-asleep = Läuft der Tisch auf einem Handy, bitte den Host, zum Tab des Spiels zurückzukehren
advice-free-port = Beende, was ihn belegt, oder wähle mit --listen einen anderen
advice-copy-all = Kopiere ihn vollständig
advice-check-it = Gleich ihn mit dem Host ab
advice-zip = Packe die .wsr-Dateien in eines
advice-copy-again = Kopiere es noch einmal
advice-split = Teile es auf
advice-no-password = Packe die Replays ohne Passwort
advice-deflate = Packe es neu mit Deflate, dem üblichen Verfahren

notice-server-lost = Der Server unter { $server } ist nicht erreichbar; das Spiel geht weiter, aber bis er zurück ist, kann niemand beitreten
notice-code-taken = Der Code { $code } ist auf dem Server noch belegt; es wird gewartet, bis er frei ist
notice-damaged-seat = { $place } ist beschädigt, daher ist der dort gespeicherte Platz verloren
notice-save-damaged = Der gespeicherte Tisch ist beschädigt: { $outcome }
notice-save-unwritten = Der gespeicherte Tisch ist veraltet, weil er nicht geschrieben werden konnte: { $outcome }
notice-from-lobby = Es geht in der Lobby weiter, und spätere Züge sind verloren
notice-from-move = Es geht bei Zug { $moves } in Runde { $round } von Spiel { $game } weiter, und spätere Züge sind verloren
notice-behind-games = Der gespeicherte Tisch war veraltet: { $name } war schon bei Spiel { $game }, und die fehlenden Spiele sind verloren; die Spieler behalten ihre Replays davon
notice-behind-moves = Der gespeicherte Tisch war veraltet: { $name } hatte dieses Spiel bis Zug { $moves } gesehen, und die fehlenden Züge sind verloren; die Spieler behalten ihre Replays davon
notice-host-lost-moves = Der Host hat Züge dieses Spiels verloren und ist zurückgesprungen; in deinem Replay { $replay } bleiben sie erhalten
notice-still-listen = Du kannst trotzdem zuhören
notice-no-voice-route = Der Sprachchat erreicht { $name } nicht; es wird weiter versucht, und ein TURN-Relay würde helfen

sound-forbidden = { $device ->
        [speakers] Das System sperrt die Lautsprecher; erlaube sie in den Datenschutzeinstellungen
       *[microphone] Das System sperrt das Mikrofon; erlaube es in den Datenschutzeinstellungen
    }
sound-busy = { $device ->
        [speakers] Ein anderes Programm belegt die Lautsprecher
       *[microphone] Ein anderes Programm belegt das Mikrofon
    }
sound-missing = { $device ->
        [speakers] Es wurden keine funktionierenden Lautsprecher gefunden; prüfe die Toneinstellungen des Systems
       *[microphone] Es wurde kein funktionierendes Mikrofon gefunden; prüfe die Toneinstellungen des Systems
    }
sound-site-forbidden = Der Browser darf das Mikrofon nicht nutzen; erlaube es in den Berechtigungen dieser Website
sound-no-microphone = Es wurde kein Mikrofon gefunden; schließ eines an und drück noch einmal
sound-unreadable = Das Mikrofon lässt sich nicht öffnen, vielleicht weil ein anderes Programm es belegt
sound-needs-https = Ein Browser gibt das Mikrofon nur für Seiten mit HTTPS frei
sound-unplugged = Das Mikrofon ist nicht mehr da
sound-needs-gesture = Tippe irgendwohin, um die anderen zu hören

fair-verified = Verteilung geprüft
fair-seeded = Mit Seed: Der Host hat diese Verteilung gewählt
fair-unchecked = Verteilung nicht geprüft: Dieses Programm war am Mischen nicht beteiligt
fair-doubted = Warnung: { $cause }
doubt-log-differs = Der Verlauf des Hosts weicht von dem ab, was du gesehen hast
doubt-no-shares = Der Host hat ohne die Anteile der Spieler ausgeteilt
doubt-share-left-out = Dein Anteil kam zu spät fürs Austeilen oder wurde weggelassen
doubt-unknown-share = Kein Anteil, den dieses Programm kennt, ging in die Verteilung ein, also kann der Host sie ausgesucht haben
doubt-commitment-changed = Der Host hat seine Festlegung geändert, nachdem er deinen Anteil gesehen hatte
doubt-shares-dropped = Der Anteil von { $names } wurde verworfen, was etwas Einfluss erlaubt
doubt-two-names = { $first } und { $second }
doubt-shuffled-twice = Der Host hat zweimal gemischt, was etwas Einfluss erlaubt
foul-unrevealed = Die Anteile wurden nie offengelegt
foul-hosts-share = Der Anteil des Hosts, die Regeln oder die Plätze weichen von seiner Festlegung ab
foul-seats-share = Der Anteil von Platz { $seat } weicht von dessen Festlegung ab
foul-deal = Die Verteilung ergibt sich nicht aus dem Mischen
foul-move = Zug { $number } ergibt sich nicht aus dem Mischen und den Regeln
foul-unknown-rules = Das Spiel hat eine Regel, die diese Version nicht kennt; zum Prüfen ist eine neuere Version von Wildstack nötig

address-unknown-level = { $text } ist keine Bot-Stufe (random, easy, normal, hard oder expert)
prefs-unknown-level = In { $place } muss "level" random, easy, normal, hard oder expert sein
notice-bot-exited = Das Programm, das für { $name } gespielt hat, wurde beendet, daher spielt ein eingebauter Bot weiter
notice-bot-silent = Das Programm, das für { $name } gespielt hat, antwortet nicht mehr, daher spielt ein eingebauter Bot weiter
notice-bot-refused = Das Programm, das für { $name } gespielt hat, macht immer wieder ungültige Züge, daher spielt ein eingebauter Bot weiter
