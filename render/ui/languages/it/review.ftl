review = Analisi
review-close = Chiudi l’analisi
review-previous-player = Giocatore precedente
review-next-player = Giocatore successivo
review-previous-round = Round precedente
review-next-round = Round successivo
review-tab-summary = Riepilogo
review-tab-choices = Scelte
review-tab-cards = Carte
review-starting = Valutazione delle scelte…
review-progress = Valutazione delle scelte: { $done } su { $total }…
review-no-cards = Questo replay non contiene le carte che { $name } aveva in questo round, quindi non c’è nulla da valutare.
review-unknown-rule = Questa partita ha una regola che richiede una versione più recente di Wildstack, quindi le sue mosse non si possono valutare.
review-no-choices = { $name } non ha avuto scelte da fare in questo round.

review-accuracy = Precisione
review-mistakes = Errori
review-luck = Fortuna
review-skill-raised = Rispetto a quelle di un bot normale, queste scelte valgono { $percent }% in più di chance di vittoria.
review-skill-lowered = Rispetto a quelle di un bot normale, queste scelte valgono { $percent }% in meno di chance di vittoria.
review-skill-even = Queste scelte valgono quanto quelle di un bot normale.
review-luck-good = Le carte ricevute, quelle pescate e il gioco degli altri valgono { $percent }% in più.
review-luck-bad = Le carte ricevute, quelle pescate e il gioco degli altri valgono { $percent }% in meno.
review-moments = Momenti decisivi
review-moment = Momento { $number }, a { $time }: { $action }. { $verdict }
review-moment-listed = { $number }. { $action }, a { $time }. { $verdict }
review-everyone = Precisione di tutti
review-method-title = Come si calcola
review-method = Ogni mossa viene simulata centinaia di volte, con le carte non viste distribuite a caso. È un errore solo se il distacco dalla mossa migliore supera il margine di errore. Una scelta vale 100%, meno 10 per ogni 1% di chance di vittoria perso.

review-previous-choice = Scelta precedente
review-next-choice = Scelta successiva
review-choice = Scelta { $number } di { $total }
review-top-card = In cima
review-hand = In mano
review-verdict-best = Mossa migliore
review-verdict-close = Quasi pari
review-verdict-mistake = Errore: −{ $loss }%
review-was-best = Nessun’altra mossa ha vinto più spesso.
review-was-close = Il distacco dalla mossa migliore è { $loss }%, entro il margine ({ $margin }%).
review-was-mistake = Il distacco dalla mossa migliore è { $loss }%, oltre il margine ({ $margin }%).
review-chance = { $percent }% ± { $margin }
review-played = Giocata
review-best = Migliore
review-move = { $action }: chance di vittoria { $chance }
review-move-color = { $card }, scegliendo { $color }
review-move-swap = { $action }, scambiando con { $name }
review-try-again = Riprova
review-try-at-table = Per riprovare, lascia il tavolo.
review-try-needs-cards = Si può riprovare solo un round che contiene tutte le mani.

review-open-hands = Mostra ogni mano
review-unseen = { $count ->
        [one] { $count } carta non vista
       *[other] { $count } carte non viste
    }
review-discards = { $count ->
        [one] { $count } carta tra gli scarti
       *[other] { $count } carte tra gli scarti
    }
review-copies = { $card }: { $count }

chart-turning-point = Svolta a { $time }: { $event }

review-sat-out = { $name } non ha partecipato a questo round.
