someone = Qualcuno
event-opened = Il round si apre con { $card }
event-played = { $name } gioca { $card }
event-played-wild = { $name } gioca { $card } e sceglie { $color }
event-named = { $name } sceglie { $color }
event-drew = { $count ->
        [one] { $name } pesca { $count } carta
       *[other] { $name } pesca { $count } carte
    }
event-drew-these = { $count ->
        [one] { $name } pesca { $count } carta: { $cards }
       *[other] { $name } pesca { $count } carte: { $cards }
    }
event-took = { $count ->
        [one] { $name } prende { $count } carta
       *[other] { $name } prende { $count } carte
    }
event-took-these = { $count ->
        [one] { $name } prende { $count } carta: { $cards }
       *[other] { $name } prende { $count } carte: { $cards }
    }
event-kept = { $name } la tiene
event-passed = { $name } non trova carte da pescare
event-skipped = { $name } salta il turno
event-reversed = Il giro cambia verso
event-reshuffled = Gli scarti vengono rimescolati nel mazzo
event-flipped = Tutte le carte si girano e in cima c’è { $card }
event-swapped = { $name } scambia la mano con { $other }
event-rotated = Tutte le mani avanzano di un posto
event-challenged-bluff = { $name } sfida { $other }, che bluffava
event-challenged-fair = { $name } sfida { $other }, che non bluffava
event-called = { $name } dice UNO!
event-hinted = Qualcuno ha dimenticato di dirlo?
event-caught = { $name } fa tana a { $other }
event-timed-out = { $name } esaurisce il tempo
event-went-away = { $name } è assente
event-came-back = { $name } è di nuovo qui
event-left = { $name } lascia la partita
event-won = { $name } vince con { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
event-abandoned = La partita è abbandonata e non conta
event-turn-passes = Il turno passa

callout-uno = UNO!
callout-skipped = Salta!
callout-timed-out = Fine tempo
callout-caught = Tana!
callout-bluff = Bluff!
callout-fair-play = In regola
callout-winner = Vittoria!
callout-abandoned = Abbandonata
callout-reverse = Cambio giro
callout-reshuffle = Si rimescola
callout-flip = Flip!
callout-swap = Scambio!
callout-hint = Psst… una dimenticanza?

emotes = Emote
emote-hello = Ciao!
emote-nice = Grande!
emote-ouch = Ahi!
emote-hmm = Mmm…
emote-good-game = Bella partita
emote-say = Di’ { $emote }
emote-said = { $name } dice: { $emote }

your-turn = Tocca a te
prompt-stand-in = Un bot gioca per te
prompt-out = Sei fuori da questa partita, ma giochi la prossima
prompt-their-turn = Tocca a { $name }
prompt-jump-in = Tocca a { $name } · puoi inserirti
prompt-stack = Cumula una carta + o
prompt-bluff = Era un bluff?
prompt-drawn = Giocala o
prompt-drawn-forced = Gioca la carta pescata
prompt-play = Tocca a te: gioca una carta o
prompt-nothing-fits = Tocca a te: niente da giocare
prompt-play-under-heading = Gioca una carta o
prompt-nothing-fits-under-heading = Niente da giocare
prompt-color = Scegli un colore
prompt-swap = Scambia la mano con

action-back = Eccomi
action-draw = Pesca
action-keep = Tieni
action-take = Prendi
action-take-count = Prendi { $count }
action-challenge = Sfida
action-uno = UNO!
action-catch = Tana!
action-play = Gioca { $card }
action-choose = Scegli { $color }
action-swap = Scambia con { $name }

your-hand = La tua mano: { $cards }
piles = { $count ->
        [one] In cima c’è { $card }, il colore è { $color }. { $count } carta da pescare.
       *[other] In cima c’è { $card }, il colore è { $color }. { $count } carte da pescare.
    }
piles-without-color = { $count ->
        [one] In cima c’è { $card }. { $count } carta da pescare.
       *[other] In cima c’è { $card }. { $count } carte da pescare.
    }
seat-called = ha detto UNO!
seat-on-turn = di turno
voice-muted = { $name } ha l’audio silenziato
voice-speaking = { $name } sta parlando
voice-open = { $name } ha il microfono acceso

seat-holds = in mano { $points }
seat-stand-in = gioca un bot
seat-skip-in = salta tra { $time }
seat-away = assente
seat-away-for = assente { $time }
seat-offline = offline
seat-auto-uno = UNO! auto
seat-left = ha lasciato
seat-count-called = { $count } UNO!

hint-play-plain = Abbina il colore o il simbolo. Ogni carta giocabile ha un pulsante.
hint-play-touch = Abbina il colore o il simbolo. Tocca due volte una carta sollevata o trascinala in su.
hint-play = Abbina il colore o il simbolo. Le carte sollevate sono giocabili.
hint-uno = Premi UNO! prima di giocare la penultima carta, o potrebbero farti tana.
hint-stack = Passa il cumulo con una tua carta +, oppure prendilo.
hint-challenge = Sfida se pensi che avesse il colore di prima. Se non lo aveva, peschi 2 carte in più.
hint-catch = Se qualcuno resta con una carta senza dirlo, premi subito Tana!
hint-dismiss = Chiudi il consiglio

bar-solo = Solo
bar-awaits-seat = In attesa di un posto
bar-watching = Assisti
bar-score = { $points } su { $goal } pt
bar-round = round { $number }
bar-closed = chiuso
bar-host-lost = in attesa dell’host
bar-practice = allenamento
bar-relaxed = relax
bar-seeded = con seed
bar-spectators = { $count ->
        [one] { $count } spettatore
       *[other] { $count } spettatori
    }
bar-damaged = danneggiato

camera = Visuale
camera-director = Segui il gioco
camera-orbit = Orbita libera
camera-top = Dall’alto

results = Risultati
results-none = Senza esito
results-abandoned = La partita è stata abbandonata e non conta.
results-you-win = Hai vinto!
results-they-win = Vince { $name }!
results-you-win-round = Hai vinto il round
results-they-win-round = { $name } vince il round
results-you-win-match = Hai vinto il match!
results-they-win-match = { $name } vince il match!
results-you-win-try = Hai vinto questa prova
results-they-win-try = { $name } vince questa prova
results-practice = La partita è ripresa da un replay, quindi non conta.
results-points = { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
results-points-to-goal = { results-points } · si gioca a { $goal }
results-points-in-all = { results-points } in tutto
results-out = chiude
results-takes = prende { $points }
results-gives = dà { $points }
results-wins = { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
results-is-ready = ci sta
results-cards-played = Carte giocate
results-time-and-catches = { $catches ->
        [0] in { $time }, nessuna tana
        [one] in { $time }, { $catches } tana
       *[other] in { $time }, { $catches } tane
    }
results-biggest-stack = Cumulo massimo
results-stack-on = a { $name }
results-facts = { $cards ->
        [one] { $cards } carta
       *[other] { $cards } carte
    } e { $catches ->
        [0] nessuna tana
        [one] { $catches } tana
       *[other] { $catches } tane
    } in { $time }.
results-facts-with-stack = { results-facts } Il cumulo massimo è stato +{ $size }, toccato a { $name }.
results-watch-replay = Guarda il replay
results-lobby = Lobby
results-play-again = Gioca ancora
results-next-round = Prossimo round
results-ready = Ci sto
results-readiness = Pronti: { $ready } su { $all }
results-table-closed = L’host ha chiuso il tavolo.
results-await-game = In attesa che l’host avvii la prossima partita.
results-await-game-with = In attesa che l’host avvii la prossima partita. Pronti: { $ready } su { $all }.
results-await-round = In attesa del prossimo round.
results-await-round-with = In attesa del prossimo round. Pronti: { $ready } su { $all }.

news-match-won = { $name } vince il match con { results-points }
news-missed-win = { $name } ha vinto l’ultima partita; la trovi nei tuoi replay
news-missed-abandoned = L’ultima partita è stata abbandonata; la trovi nei tuoi replay
news-joined = { $name } si siede al tavolo
news-departed = { $name } non è più al tavolo
news-new-host = Ora { $name } fa da host e tiene le carte
news-resumed = La partita riprende
news-delay = L’host mostra la partita agli spettatori con { $seconds } s di ritardo
news-live = Vedi la partita in diretta
news-invite-replaced = Il vecchio invito non fa più entrare nuove persone
copied-invite = Link d’invito copiato
copied-watch-link = Link spettatori copiato
copied-diagnostics = Diagnostica copiata
copied-link = Link copiato
copied-details = Dettagli copiati
