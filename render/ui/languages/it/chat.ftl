chat-show = Mostra la chat
chat-show-unread =
    { $count ->
        [one] Mostra la chat, { $count } messaggio non letto
       *[other] Mostra la chat, { $count } messaggi non letti
    }
chat-hide = Nascondi la chat
chat-show-moves = Mostra le mosse
chat-hide-moves = Nascondi le mosse
chat-close = Chiudi il pannello

chat-tab = Chat
chat-tab-moves = Mosse
chat-field = Chat
chat-field-hint = Scrivi un messaggio
chat-send = Invia
chat-messages = Messaggi
chat-line = { $name }: { $text }
chat-none-yet = Ancora nessun messaggio. Solo i giocatori possono leggerli, e puoi silenziare chiunque dall’elenco dei giocatori.
chat-length = { $length } / { $limit }
chat-no-moves-yet = Ancora nessuna mossa.
chat-earlier-moves = Mostra mosse precedenti
chat-round = Round { $number }
chat-switched-on = L’host ha attivato la chat.
chat-keys = T apre la chat e le mosse, Invio manda un messaggio ed Esc le chiude.

chat-setting = Chat di testo
chat-setting-meaning = I giocatori possono scriversi.

chat-too-long = Troppo lungo: un messaggio può avere al massimo { $limit } caratteri.
chat-too-fast = Piano: puoi inviare { $count } messaggi in { $seconds } secondi.
chat-off = L’host ha disattivato la chat.
chat-empty = Il messaggio è vuoto.
chat-no-seat = Gli spettatori non possono usare la chat.
chat-not-connected = Non inviato: manca la connessione con l’host.
chat-older-host = La versione di Wildstack dell’host non ha la chat.
chat-refused = L’host ha rifiutato il messaggio.

chat-phrases = Frasi rapide
chat-say = Di’ «{ $phrase }»
chat-phrase-good-luck = Buona fortuna!
chat-phrase-well-played = Bella giocata!
chat-phrase-thanks = Grazie!
chat-phrase-sorry = Scusa!
chat-phrase-yes = Sì
chat-phrase-no = No
chat-phrase-one-moment = Un attimo, per favore
chat-phrase-your-turn = Tocca a te
chat-phrase-one-more = Un’altra partita?
chat-phrase-must-go = Devo andare
chat-phrase-unknown = (una frase che manca in questa versione)
