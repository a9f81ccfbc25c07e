groups = Gruppi
groups-all = Tutti i gruppi
groups-offer = Gruppi: stesso link ogni settimana
groups-meaning = Un gruppo conserva link, regole e classifica generale da una serata all’altra.
group-name = Nome gruppo
group-start = Crea un gruppo
group-open = Apri { $group }
group-join = Entra in { $group }
group-resume = Continua con { $group }
group-details = Dettagli su { $group }
group-evenings =
    { $count ->
        [0] Ancora nessuna serata
        [one] { $count } serata
       *[other] { $count } serate
    }
group-leader = { $name } in testa
group-open-new = Apri per una nuova serata
group-join-as-guest = Entra come ospite
group-copy-link = Copia il link del gruppo
group-rename = Rinomina
group-forget = Dimentica questo gruppo
group-forget-question = Dimenticare { $group }?
group-forget-as-host = Il link e la classifica generale vengono eliminati da questo dispositivo, e non potrai più aprire il suo tavolo.
group-forget-as-guest = Il gruppo resta per gli altri. Se torni, ti considera una persona nuova.
group-forget-confirm = Dimentica
group-standings = Classifica generale
group-no-games = Ancora nessuna partita conclusa.
group-label = Gruppo
group-label-spoken = Gruppo { $group }
group-table = Tavolo di un gruppo
group-invited = Hai un invito al tavolo di un gruppo.
group-keep = Salva il tavolo come gruppo
group-keep-consequence = Il tavolo riceve un nuovo link, più lungo, che poi non cambia più. Tutti i presenti mantengono il posto.
group-keep-confirm = Salva come gruppo
group-is-local = Questo gruppo si ritrova sulla rete di questo computer. Un browser può aprirne il link solo mentre fai da host.
group-namesake = { $name } usa un dispositivo che il gruppo non conosce.
group-merge = È sempre { $name }

group-early = L’host non ha ancora aperto il tavolo
group-early-wait = Resta qui: entrerai appena apre.
group-early-no-server = Il suo server non risponde, come è normale se il computer dell’host è spento.
group-early-stranger = Al suo posto risponde qualcuno che non ha il link del gruppo, e che non ha saputo nulla di te. Se continua, chiedi all’host un nuovo link.
group-link-incomplete = Il link di quel gruppo è incompleto
group-link-taken = Il link del gruppo è occupato sul server; aspetta che si liberi o sostituisci l’invito
group-caught-up = { $name } ha aggiunto alla classifica le partite che il gruppo ha giocato con un altro host

saved-rules = Regole salvate
saved-rules-tile = Salvate
saved-rules-meaning = Salva queste regole, condividile o scegli le tue
saved-rules-current = Queste regole
saved-rules-name = Nome per queste regole
saved-rules-save = Salva
saved-rules-replace = Rimpiazza
saved-rules-copy = Copia un link a queste regole
saved-rules-share = Condividi un link a queste regole
saved-rules-none = Ancora niente di salvato.
saved-rules-full =
    { $count ->
        [one] C’è spazio per { $count } set di regole. Prima eliminalo.
       *[other] C’è spazio per { $count } set di regole. Prima eliminane uno.
    }
saved-rules-pick = Gioca con { $rules }
saved-rules-link = Link a { $rules }
saved-rules-delete = Elimina { $rules }
saved-rules-really-delete = Elimina davvero { $rules }
saved-rules-keep = Tieni { $rules }
saved-rules-copied = Link alle regole copiato
saved-rules-arrived = La tua prossima partita avrà le regole di quel link
saved-rules-incomplete = Quel link alle regole è incompleto
saved-rules-unknown-option = Queste regole hanno un’opzione che manca in questa versione: { $option }
saved-rules-unknown-value = Queste regole impostano { $option } su { $value }, cosa che questa versione non sa fare
saved-rules-update = Aggiorna Wildstack o, in un browser, ricarica la pagina
