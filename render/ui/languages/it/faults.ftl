one-then-another = { $first }. { $second }
one-and-another = { $first }. { $second }
place-browser = memoria del browser
place-in-browser = { $file } nella memoria del browser

refusal-round-over = Il round è finito
refusal-no-such-seat = Quel posto non esiste
refusal-seat-left = Chi era a quel posto ha lasciato la partita
refusal-seat-away = Chi occupa quel posto è assente
refusal-seat-here = Chi occupa quel posto è già qui
refusal-not-your-turn = Non tocca a te
refusal-play-or-draw = Gioca una carta o pescane una
refusal-play-or-keep = Gioca la carta pescata o tienila
refusal-answer-or-take = Rispondi al cumulo con una carta + giocabile, oppure prendilo
refusal-name-color = Prima scegli un colore
refusal-play-drawn = A questo tavolo devi giocare la carta pescata, se è giocabile
refusal-not-held = Non hai quella carta
refusal-no-match = Quella carta non si abbina né al colore né alla carta in cima
refusal-holds-color = Non puoi giocare un jolly + se hai il colore attuale
refusal-needs-color = Scegli uno dei quattro colori in gioco
refusal-needs-swap = Scegli un altro giocatore con cui scambiare la mano
refusal-no-challenge = Non c’è nessuna sfida da lanciare
refusal-too-many-to-call = Di’ UNO! quando hai una o due carte
refusal-already-called = Hai già detto UNO!
refusal-nobody-to-catch = Non c’è nessuno a cui fare tana
refusal-catch-locked = Dopo una tana sbagliata devi aspettare 3 secondi

refusal-too-late = Troppo tardi: la partita è andata avanti
refusal-no-seat = Non hai ancora un posto in una partita
refusal-spectating = Gli spettatori non possono giocare
refusal-emote-too-soon = Aspetta un attimo prima della prossima emote
refusal-no-hand-over = Al momento non si può cedere il tavolo
refusal-successor-offline = Può subentrare solo un ospite connesso
refusal-successor-silent = Quell’ospite non ha risposto, quindi l’host sei ancora tu
refusal-successor-unable = Il server di questo tavolo se ne andrebbe con te, e solo il programma nativo può offrirne un altro
refusal-host-only = Può farlo solo l’host
refusal-not-connected = Manca la connessione con l’host
refusal-dropped = La connessione è caduta; riprova
refusal-newer = L’host ha rifiutato, per un motivo che questa versione non conosce

denial-full = Il tavolo è al completo
denial-started = La partita è già iniziata
denial-locked = L’host ha bloccato l’ingresso al tavolo
denial-removed = L’host ti ha tolto il posto al tavolo
denial-replaced = Ora il tuo posto è usato da un’altra finestra o da un altro dispositivo
denial-closed = L’host ha chiuso il tavolo
denial-no-spectators = L’host non ammette spettatori
denial-too-many-spectators = Il tavolo è al completo: non c’è spazio per altri spettatori
denial-watch-only = Un link spettatori non dà un posto al tavolo
denial-malformed = L’host ha ricevuto un messaggio non valido da questo programma
denial-flooding = Questo programma ha inviato troppi messaggi all’host
denial-turned-away = L’host ha rifiutato la tua richiesta di entrare
denial-old-invite = Questo invito è stato sostituito
denial-handed-over = Il tavolo è stato ceduto
denial-newer = L’host non ti fa entrare, per un motivo che questa versione non conosce
ending-left = Hai lasciato il tavolo
ending-update = Aggiorna Wildstack: l’host usa il protocollo { $theirs } e questo programma il protocollo { $ours }
ending-update-host = L’host deve aggiornare Wildstack: usa il protocollo { $theirs } e questo programma il protocollo { $ours }
ending-garbled = L’host ha inviato un messaggio non valido
ending-unknown-rule = Aggiorna Wildstack: questo tavolo usa una regola che manca in questa versione ({ $rule })
ending-damaged-seat = { $denial }, e non puoi riprendere il tuo posto perché i dati sono danneggiati ({ $place })
ending-probed = Il tavolo ha risposto alla verifica

connect-server = Impossibile raggiungere il server { $server } ({ $cause })
connect-no-room = Non c’è nessun tavolo con quel codice
connect-no-watch = Il tavolo di quel link spettatori non è aperto
connect-not-nearby = Su questa rete non risponde nessun tavolo con quel codice
connect-no-route = Tavolo trovato, ma manca un percorso verso il suo host
connect-no-fallback = Tavolo trovato, ma manca un percorso verso il suo host e il suo server non fa da tramite
connect-no-tunnel = Qui WebRTC è disattivato o assente, e il server non fa da tramite
connect-fallback-full = La partita dovrebbe passare dal server, che non ha più spazio
connect-host-asleep = Il tavolo c’è, ma il suo host non risponde
connect-no-answer = L’host non risponde
connect-other-table = Ora quel codice è di un altro tavolo

net-silent = Non risponde
net-failed = La connessione non è riuscita
net-closed = Ha chiuso la connessione
net-too-large = La risposta è troppo grande
net-status = Risponde con { $status }
net-bad-config = Il suo config.json è errato: { $cause }
io-nothing-listens = Lì non c’è niente in ascolto
io-no-space = Lo spazio è esaurito
io-browser-forbids = Il browser non lo consente
listen-failed = Impossibile mettersi in ascolto su { $address }: { $cause }
listen-port-in-use = La porta è in uso
listen-no-address = Questo computer non ha quell’indirizzo

code-lookalike = Un codice tavolo non contiene mai I, O, 0 o 1, e questo contiene { $letter }
code-foreign = Un codice tavolo contiene solo lettere e cifre, e questo contiene { $letter }
code-length = Un codice tavolo ha 4 caratteri, e questo ne ha { $count }
address-no-table = Quel link non indica nessun tavolo: un invito contiene ?room=CODE
address-watch-id = Quel link spettatori è incompleto
address-server = L’indirizzo di un server ha la forma ws://HOST:PORT/peerjs, ma { $text } no
address-site = L’indirizzo di un client web ha la forma https://HOST/PATH/, ma { $text } no
address-ice = Scrivi stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT o un URL di credenziali
wrong-relay = Il relay nelle opzioni è errato: { $cause }
wrong-stun = Il server STUN nelle opzioni è errato: { $cause }
wrong-server = Il server di segnalazione nelle opzioni è errato: { $cause }
wrong-web-client = Il client web nelle opzioni è errato: { $cause }

address-transport = Il valore di transport può essere auto, webrtc o websocket, non { $text }
address-number = { $parameter }={ $text } nell’indirizzo non è un numero valido
address-bots = Il parametro solo= accetta da 1 a 9 bot
address-preset = Il valore di rules deve essere uno tra { $presets }, non { $text }
address-quality = { $text } non è una qualità; le scelte sono auto, low, medium e high
address-language = La lingua { $text } non c’è; le scelte sono { $tags }
language-not-loaded = Impossibile caricare la lingua { $language }; controlla la connessione e sceglila di nuovo
browser-no-download = Il browser non scarica il file
browser-no-window = Il browser non apre un’altra finestra

store-read = Impossibile leggere i dati ({ $place }): { $cause }
store-write = Impossibile scrivere i dati ({ $place }): { $cause }
store-delete = Impossibile eliminare i dati ({ $place }): { $cause }
store-write-replays = Impossibile scrivere i replay ({ $place }): { $cause }
store-save-table = Impossibile salvare il tavolo ({ $place }): { $cause }
store-newer = Il tavolo salvato viene da una versione più recente di Wildstack
store-damaged = Il tavolo salvato è danneggiato ({ $place })
store-no-table = Non c’è nessun tavolo da riprendere ({ $place })
store-in-use = Quel tavolo è già ospitato da un altro Wildstack in esecuzione
store-not-saved = { $what ->
        [game] Impossibile salvare questa partita ({ $place }): { $cause }
        [seat] Impossibile salvare il tuo posto ({ $place }): { $cause }
        [replay] Impossibile salvare il replay ({ $place }): { $cause }
        [game-seat] Impossibile salvare questa partita e il tuo posto ({ $place }): { $cause }
        [game-replay] Impossibile salvare questa partita e il replay ({ $place }): { $cause }
        [seat-replay] Impossibile salvare il tuo posto e il replay ({ $place }): { $cause }
       *[game-seat-replay] Impossibile salvare questa partita, il tuo posto e il replay ({ $place }): { $cause }
    }
store-play-goes-on = Il gioco continua
store-keep-open = Il gioco continua, ma tieni aperta questa finestra
prefs-kept = Il file resta com’è e, finché non viene corretto, valgono i valori predefiniti
prefs-unsaved = Questa modifica non è salvata: { $cause }
prefs-ignored = In { $place }, il campo «{ $field }» viene ignorato: { $cause }
prefs-range = In { $place }, «{ $field }» deve essere tra { $least } e { $most }

file-unopened = Impossibile aprire { $place }: { $cause }
file-unopened-link = Impossibile aprire il replay di quel link: { $cause }
file-unplayable = Le carte di questo replay non corrispondono al suo mazzo, quindi non si può continuare a giocarlo
file-wrong-kind = Non è un replay di Wildstack
file-newer = Viene da una versione più recente di Wildstack (formato { $format })
file-too-large = È troppo grande: il limite è di 8 MiB, e di 4 MiB di eventi una volta decompresso
file-damaged = È danneggiato: { $cause }
file-cut-off = La registrazione è troncata
file-corrupt = Una sua parte non supera il controllo
file-inconsistent = Gli eventi non sono coerenti: { $detail }
file-incomplete-link = Il link è incompleto
file-missing = Il file non esiste
file-browser-refuses = Il browser non riesce a leggerlo
archive-not-zip = Non è un archivio zip
archive-damaged = L’archivio è danneggiato o troncato
archive-too-large = L’archivio è troppo grande: il limite è di 64 MiB, compresso o no
archive-encrypted = L’archivio ha una password
archive-no-replays = L’archivio non contiene replay di Wildstack (file .wsr)
archive-damaged-entry = L’archivio è danneggiato in quel punto
archive-compression = Il suo tipo di compressione è sconosciuto

advice-update = Aggiorna il gioco
advice-update-wildstack = Aggiorna Wildstack
advice-update-for = Aggiorna il gioco ({ $place })
advice-reload = In un browser, ricarica la pagina
advice-new-invite = Chiedi all’host quello nuovo
advice-spectator-relay = Chiedi all’host il link di un relay, che si apre con `wildstack relay`
advice-remove-seat = Chiedi all’host di rimuovere quel posto
advice-check-link = Controlla il link e che l’host abbia ancora il gioco aperto
advice-check-code = Verifica il codice con l’host
advice-new-link = Chiedi all’host un nuovo link
advice-whole-link = Usa il link completo dell’host o scegli il gioco via Internet
advice-no-route = Prova lo stesso Wi-Fi dell’host o i dati mobili, oppure chiedi all’host di impostare un relay TURN
advice-no-fallback = Prova lo stesso Wi-Fi dell’host o i dati mobili, oppure chiedi all’host di impostare un relay TURN o di usare `wildstack serve`
advice-no-tunnel = Attiva WebRTC o cambia browser, oppure chiedi all’host di usare `wildstack serve`
advice-fallback-full = Prova lo stesso Wi-Fi dell’host o i dati mobili, oppure riprova più tardi
advice-host-asleep = Se l’host usa un telefono, chiedi che torni alla scheda del gioco
advice-free-port = Ferma ciò che la usa o scegline un’altra con --listen
advice-copy-all = Copialo per intero
advice-check-it = Verificalo con l’host
advice-zip = Metti i file .wsr in uno zip
advice-copy-again = Copialo di nuovo
advice-split = Dividilo in più parti
advice-no-password = Comprimi i replay senza password
advice-deflate = Comprimilo di nuovo con Deflate, il metodo più comune

notice-server-lost = Impossibile raggiungere il server { $server }; la partita continua, ma nessuno può entrare finché non torna attivo
notice-code-taken = Il codice { $code } è ancora occupato sul server; in attesa che si liberi
notice-damaged-seat = I dati sono danneggiati ({ $place }), quindi il posto salvato lì è perso
notice-save-damaged = Il tavolo salvato è danneggiato. { $outcome }
notice-save-unwritten = Il tavolo salvato non è aggiornato, perché non è stato possibile scriverlo. { $outcome }
notice-from-lobby = Si riprende dalla lobby, e le mosse successive sono perse
notice-from-move = Si riprende dalla mossa { $moves } del round { $round } della partita { $game }, e le mosse successive sono perse
notice-behind-games = Il tavolo salvato non era aggiornato: { $name } aveva giocato fino alla partita { $game }, e quelle mancanti sono perse; ai giocatori ne restano i replay
notice-behind-moves = Il tavolo salvato non era aggiornato: { $name } aveva visto questa partita fino alla mossa { $moves }, e le mosse mancanti sono perse; ai giocatori ne restano i replay
notice-host-lost-moves = L’host ha perso delle mosse di questa partita e riprende da un punto precedente; restano nel tuo replay { $replay }
notice-still-listen = Puoi comunque ascoltare
notice-no-voice-route = La voce non riesce a raggiungere { $name }; i tentativi continuano, e un relay TURN aiuterebbe

sound-forbidden = { $device ->
        [speakers] Il sistema nega l’accesso agli altoparlanti: consentilo nelle impostazioni della privacy
       *[microphone] Il sistema nega l’accesso al microfono: consentilo nelle impostazioni della privacy
    }
sound-busy = { $device ->
        [speakers] Un altro programma sta usando gli altoparlanti
       *[microphone] Un altro programma sta usando il microfono
    }
sound-missing = { $device ->
        [speakers] Nessun altoparlante funzionante trovato: controlla le impostazioni audio del sistema
       *[microphone] Nessun microfono funzionante trovato: controlla le impostazioni audio del sistema
    }
sound-site-forbidden = Al browser è stato negato il microfono: consentilo nelle autorizzazioni di questo sito
sound-no-microphone = Nessun microfono trovato: collegane uno e premi di nuovo
sound-unreadable = Impossibile aprire il microfono, forse perché lo sta usando un altro programma
sound-needs-https = Un browser concede il microfono solo alle pagine in HTTPS
sound-unplugged = Il microfono è stato scollegato
sound-needs-gesture = Tocca un punto qualsiasi per sentire gli altri

fair-verified = Distribuzione verificata
fair-seeded = Con seed: l’host ha scelto questa distribuzione
fair-unchecked = Distribuzione non verificata: questo programma non ha contribuito a mescolare
fair-doubted = Attenzione: { $cause }
doubt-log-differs = Il registro dell’host è diverso da ciò che hai visto
doubt-no-shares = L’host ha distribuito senza i contributi dei giocatori
doubt-share-left-out = Il tuo contributo è arrivato tardi per la distribuzione o è stato escluso
doubt-unknown-share = La distribuzione non contiene contributi noti a questo programma, quindi potrebbe averla scelta l’host
doubt-commitment-changed = L’host ha cambiato il proprio impegno dopo aver visto il tuo contributo
doubt-shares-dropped = Il contributo di { $names } è stato scartato, il che permette di influire un po’ sulla distribuzione
doubt-two-names = { $first } e { $second }
doubt-shuffled-twice = L’host ha mescolato due volte, il che permette di influire un po’ sulla distribuzione
foul-unrevealed = I contributi non sono mai stati rivelati
foul-hosts-share = Il contributo dell’host, le regole o i posti non corrispondono all’impegno dell’host
foul-seats-share = Il contributo del posto { $seat } non corrisponde al suo impegno
foul-deal = La distribuzione non corrisponde al mescolamento
foul-move = La mossa { $number } non corrisponde al mescolamento e alle regole
foul-unknown-rules = Ha una regola che manca in questa versione; per la verifica serve una versione più recente di Wildstack

address-unknown-level = { $text } non è un livello dei bot (random, easy, normal, hard o expert)

prefs-unknown-level = In { $place }, «level» deve essere random, easy, normal, hard o expert

notice-bot-exited = Il programma che giocava come { $name } si è chiuso, quindi continua un bot del gioco
notice-bot-silent = Il programma che giocava come { $name } non risponde più, quindi continua un bot del gioco
notice-bot-refused = Il programma che giocava come { $name } insiste con mosse non valide, quindi continua un bot del gioco
