someone = Jemand
event-opened = Die Runde beginnt mit { $card }
event-played = { $name } legt { $card }
event-played-wild = { $name } legt { $card } und wählt { $color }
event-named = { $name } wählt { $color }
event-drew = { $count ->
        [one] { $name } zieht { $count } Karte
       *[other] { $name } zieht { $count } Karten
    }
event-drew-these = { $count ->
        [one] { $name } zieht { $count } Karte: { $cards }
       *[other] { $name } zieht { $count } Karten: { $cards }
    }
event-took = { $count ->
        [one] { $name } nimmt { $count } Karte
       *[other] { $name } nimmt { $count } Karten
    }
event-took-these = { $count ->
        [one] { $name } nimmt { $count } Karte: { $cards }
       *[other] { $name } nimmt { $count } Karten: { $cards }
    }
event-kept = { $name } behält sie
event-passed = { $name } findet keine Karte zum Ziehen
event-skipped = { $name } setzt aus
event-reversed = Die Richtung wechselt
event-reshuffled = Die Ablage wird in den Ziehstapel gemischt
event-flipped = Alles wird umgedreht, und oben liegt { $card }
event-swapped = { $name } tauscht die Hand mit { $other }
event-rotated = Jede Hand wandert einen Platz weiter
event-challenged-bluff = { $name } zweifelt an: { $other } hat geblufft
event-challenged-fair = { $name } zweifelt an: { $other } hat ehrlich gespielt
event-called = { $name } ruft UNO!
event-hinted = Hat da jemand vergessen zu rufen?
event-caught = { $name } erwischt { $other }
event-timed-out = Die Zeit für { $name } ist um
event-went-away = { $name } ist abwesend
event-came-back = { $name } ist zurück
event-left = { $name } verlässt das Spiel
event-won = { $points ->
        [one] { $name } gewinnt mit { $points } Punkt
       *[other] { $name } gewinnt mit { $points } Punkten
    }
event-abandoned = Das Spiel wird abgebrochen und zählt nicht
event-turn-passes = Die nächste Person ist dran

callout-uno = UNO!
callout-skipped = Aussetzen
callout-timed-out = Zeit um
callout-caught = Erwischt!
callout-bluff = Bluff!
callout-fair-play = Kein Bluff
callout-winner = Gewonnen!
callout-abandoned = Abgebrochen
callout-reverse = Retour
callout-reshuffle = Neu gemischt
callout-flip = Flip!
callout-swap = Tausch!
callout-hint = Psst… was vergessen?

emotes = Emotes
emote-hello = Hallo!
emote-nice = Stark!
emote-ouch = Autsch!
emote-hmm = Hmm…
emote-good-game = Gutes Spiel
emote-say = „{ $emote }“ sagen
emote-said = { $name } sagt: { $emote }

your-turn = Du bist dran
prompt-stand-in = Ein Bot spielt für dich
prompt-out = Du bist raus, im nächsten Spiel wieder dabei
prompt-their-turn = { $name } ist dran
prompt-jump-in = { $name } ist dran · du kannst einwerfen
prompt-stack = Pluskarte stapeln oder
prompt-bluff = War das ein Bluff?
prompt-drawn = Legen oder
prompt-drawn-forced = Leg die gezogene Karte
prompt-play = Du bist dran: Karte legen oder
prompt-nothing-fits = Du bist dran: Nichts passt
prompt-play-under-heading = Karte legen oder
prompt-nothing-fits-under-heading = Nichts passt
prompt-color = Wähle eine Farbe
prompt-swap = Hand tauschen mit

action-back = Wieder da
action-draw = Ziehen
action-keep = Behalten
action-take = Nehmen
action-take-count = { $count } nehmen
action-challenge = Anzweifeln
action-uno = UNO!
action-catch = Erwischt!
action-play = { $card } legen
action-choose = { $color } wählen
action-swap = Mit { $name } tauschen

your-hand = Deine Hand: { $cards }
piles = { $count ->
        [one] Oben liegt { $card }, die Farbe ist { $color }. { $count } Karte im Ziehstapel.
       *[other] Oben liegt { $card }, die Farbe ist { $color }. { $count } Karten im Ziehstapel.
    }
piles-without-color = { $count ->
        [one] Oben liegt { $card }. { $count } Karte im Ziehstapel.
       *[other] Oben liegt { $card }. { $count } Karten im Ziehstapel.
    }
seat-called = hat UNO! gerufen
seat-on-turn = ist dran
voice-muted = { $name } ist stummgeschaltet
voice-speaking = { $name } spricht
voice-open = { $name } hat das Mikrofon an

seat-holds = hält { $points }
seat-stand-in = Bot spielt
seat-skip-in = noch { $time }
seat-away = abwesend
seat-away-for = weg { $time }
seat-offline = offline
seat-auto-uno = Auto-UNO!
seat-left = gegangen
seat-count-called = { $count } UNO!

hint-play-plain = Farbe oder Symbol muss passen. Jede passende Karte hat einen Button.
hint-play-touch = Farbe oder Symbol muss passen. Tippe zweimal auf eine angehobene Karte oder schieb sie hoch.
hint-play = Farbe oder Symbol muss passen. Die angehobenen Karten passen.
hint-uno = Drück UNO!, bevor du deine vorletzte Karte legst, sonst kann man dich erwischen.
hint-stack = Gib den Strafstapel mit einer eigenen Pluskarte weiter oder nimm ihn.
hint-challenge = Zweifle an, wenn du glaubst, dass die vorige Farbe auf der Hand war. Irrst du dich, ziehst du 2 mehr.
hint-catch = Hat jemand nur noch eine Karte und nicht gerufen, drück schnell auf „Erwischt!“
hint-dismiss = Tipp schließen

bar-solo = Solo
bar-awaits-seat = Warten auf Platz
bar-watching = Zuschauen
bar-score = { $points } von { $goal } Pkt.
bar-round = Runde { $number }
bar-closed = geschlossen
bar-host-lost = warten auf den Host
bar-practice = Training
bar-relaxed = entspannt
bar-seeded = mit Seed
bar-spectators = { $count } Zuschauer
bar-damaged = beschädigt

camera = Kamera
camera-director = Dem Spiel folgen
camera-orbit = Frei drehen
camera-top = Von oben

results = Ergebnis
results-none = Kein Ergebnis
results-abandoned = Das Spiel wurde abgebrochen und zählt nicht.
results-you-win = Du gewinnst!
results-they-win = { $name } gewinnt!
results-you-win-round = Du gewinnst die Runde
results-they-win-round = { $name } gewinnt die Runde
results-you-win-match = Du gewinnst das Match!
results-they-win-match = { $name } gewinnt das Match!
results-you-win-try = Du gewinnst den Versuch
results-they-win-try = { $name } gewinnt den Versuch
results-practice = Das wurde aus einem Replay weitergespielt und zählt daher nicht.
results-points = { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
results-points-to-goal = { results-points } · Ziel: { $goal }
results-points-in-all = { results-points } insgesamt
results-out = fertig
results-takes = erhält { $points }
results-gives = gibt { $points }
results-wins = { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
results-is-ready = bereit
results-cards-played = Gelegte Karten
results-time-and-catches = { $catches ->
        [0] in { $time }, niemand erwischt
       *[other] in { $time }, { $catches }-mal erwischt
    }
results-biggest-stack = Größter Stapel
results-stack-on = für { $name }
results-facts = { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } in { $time }, { $catches ->
        [0] niemand wurde erwischt
       *[other] { $catches }-mal wurde jemand erwischt
    }.
results-facts-with-stack = { results-facts } Der größte Strafstapel war +{ $size }, für { $name }.
results-watch-replay = Replay ansehen
results-lobby = Lobby
results-play-again = Neues Spiel
results-next-round = Nächste Runde
results-ready = Bereit
results-readiness = { $ready } von { $all } bereit
results-table-closed = Der Host hat den Tisch geschlossen.
results-await-game = Warten, bis der Host das nächste Spiel startet.
results-await-game-with = Warten, bis der Host das nächste Spiel startet: { $ready } von { $all } bereit.
results-await-round = Warten auf die nächste Runde.
results-await-round-with = Warten auf die nächste Runde: { $ready } von { $all } bereit.

news-match-won = { $name } holt das Match mit { $points } Punkten
news-missed-win = { $name } hat das letzte Spiel gewonnen; du findest es in deinen Replays
news-missed-abandoned = Das letzte Spiel wurde abgebrochen; du findest es in deinen Replays
news-joined = { $name } kommt an den Tisch
news-departed = { $name } ist nicht mehr am Tisch
news-new-host = { $name } ist jetzt Host und verwaltet die Karten
news-resumed = Das Spiel geht weiter
news-delay = Der Host zeigt Zuschauern das Spiel { $seconds } s verzögert
news-live = Du siehst das Spiel live
news-invite-replaced = Mit der alten Einladung kommt niemand Neues mehr rein
copied-invite = Einladungslink kopiert
copied-watch-link = Zuschauerlink kopiert
copied-diagnostics = Diagnose kopiert
copied-link = Link kopiert
copied-details = Details kopiert
