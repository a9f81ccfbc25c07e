preset-mercy = Spietate
preset-mercy-meaning = Carte + enormi, e a 25 carte sei fuori

option-decks-meaning = Moderno aggiunge due jolly, Flip ha due lati e Spietato è il più duro.
option-stackings-meaning = Passa una carta + con una dello stesso tipo, anche con un jolly + (Misto), o con una pari o più alta (A salire).
option-teams = Squadre
option-teams-meaning = Per 4, 6, 8 o 10 giocatori. Con Scoperte, vedi le carte di chi è in coppia con te.
option-deflect = Deviare
option-deflect-meaning = Un salta turno o un cambio giro devia una carta +.
option-multi-play = Più carte insieme
option-multi-play-meaning = Gioca insieme carte dello stesso numero.
option-must-play = Obbligo di giocare
option-must-play-meaning = Non si pesca se una carta è giocabile.
option-hand-size = Mano iniziale
option-hand-size-meaning = Le carte date a ciascuno.
option-mercy = Limite di carte
option-mercy-meaning = Con troppe carte sei fuori dal round.
option-mercy-size = Fuori a
option-finish = Ultima carta
option-finish-meaning = Con cosa si può chiudere.
option-catch-penalty = Penalità
option-catch-penalty-meaning = Quanto costa dimenticare UNO!

value-modern = Moderno
value-mercy = Spietato
value-rising = A salire
value-pairs = Coppie
value-open = Scoperte
news-many-rules = Regole della prossima partita: { $preset }. La pagina Regole dice cosa cambia.

mix-title = Con queste regole non si può giocare
mix-reaches-mercy = { $hand ->
        [one] Una mano iniziale di { $hand } carta raggiunge già il limite di { $mercy }.
       *[other] Una mano iniziale di { $hand } carte raggiunge già il limite di { $mercy }.
    }
mix-too-large = { $seats ->
        [one] Il mazzo non basta per dare { $seats } mano da { $hand }.
       *[other] Il mazzo non basta per dare { $seats } mani da { $hand }.
    }
mix-uneven = Per le squadre servono 4, 6, 8 o 10 giocatori, non { $count }.
mix-other = Con queste regole non si può giocare.
mend-add-bots = Aggiungi { $count } bot
mend-no-teams = Togli le squadre
mend-hand-size = { $count ->
        [one] Dai { $count } carta a testa
       *[other] Dai { $count } carte a testa
    }
mend-mercy = Alza il limite a { $count }

pairs-team = Squadra { $number }: { $one } e { $other }
pairs-how = Per formare una coppia, premi la catena accanto a un giocatore e poi quella dell’altro.
pairs-next = Ora premi la catena accanto a chi giocherà con { $name }.
pairs-pick = Scegli chi gioca con { $name }
pairs-cancel = Annulla la scelta per { $name }
pairs-join = Metti { $one } in coppia con { $other }
pairs-draw = Sorteggia squadre
pairs-yours = Sei in coppia con { $name }
pairs-solo = Sei in coppia con il bot di fronte.

guide-tab-different = Cosa cambia
guide-tab-cards = Le carte
guide-tab-basics = Come si gioca
guide-open = Vedi le regole
guide-open-changed = Vedi le nuove regole
guide-points-meaning = Chi vince un round incassa i punti delle carte rimaste agli avversari.
guide-points-number = Vale il suo numero
guide-points = { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
guide-light-side = Il lato chiaro
guide-dark-side = Il lato scuro
guide-special-cards = Speciali a questo tavolo
guide-usual-cards = Come sempre
guide-calls-cost = { $count ->
        [one] Di’ UNO! prima di giocare la penultima carta, o subito dopo. Se ti fanno tana prima, peschi { $count } carta. Una tana sbagliata ti blocca il pulsante per 3 secondi.
       *[other] Di’ UNO! prima di giocare la penultima carta, o subito dopo. Se ti fanno tana prima, peschi { $count } carte. Una tana sbagliata ti blocca il pulsante per 3 secondi.
    }
guide-calls-free = Puoi dire UNO! quando resti con una carta, ma non si può fare tana a chi lo dimentica.
guide-modern-deck = Il mazzo moderno
guide-modern-text = Ci sono altri due tipi di jolly: uno scambia due mani, l’altro le mischia tutte.
guide-mercy-deck = Il mazzo spietato
guide-mercy-deck-text = Le sue carte + arrivano a +10. Puoi sempre giocare i suoi jolly, e nessuno può sfidarti.
guide-flip-deck = Il mazzo Flip
guide-stacks-off = Non si può rispondere a una carta + con un’altra carta +.
guide-stacks-rising = Rispondi a una carta + con una pari o più alta dell’ultima, e il cumulo passa avanti. Chi non risponde lo prende tutto.
guide-deflect-text = Rispondi a una carta + con un salta turno del colore attuale per passare il cumulo, o con un cambio giro di quel colore per rimandarlo indietro.
guide-multi-play-text = Nel tuo turno, aggiungi a un numero giocabile altre carte dello stesso numero. L’ultima decide il colore.
guide-must-play-text = Non puoi pescare se hai una carta giocabile. Puoi comunque prendere un cumulo.
guide-mercy-text = { $count ->
        [one] Con { $count } carta in mano sei fuori dal round. Lo vince chi resta in gioco per ultimo, e chi vince incassa 250 punti in più per ogni avversario eliminato.
       *[other] Con { $count } carte in mano sei fuori dal round. Lo vince chi resta in gioco per ultimo, e chi vince incassa 250 punti in più per ogni avversario eliminato.
    }
guide-pairs-text = Sei in coppia con chi ti siede di fronte. Se vince uno di voi, vincete entrambi, e il punteggio è in comune. Le tue carte possono comunque colpire chi gioca con te.
guide-open-text = Sei in coppia con chi ti siede di fronte, e vi vedete le carte a vicenda. Se vince uno di voi, vincete entrambi, e il punteggio è in comune.
guide-finish-text = La tua ultima carta deve essere un numero.
guide-hand-size-text = { $count ->
        [one] Tutti partono con { $count } carta.
       *[other] Tutti partono con { $count } carte.
    }
guide-penalty-text = { $count ->
        [one] Farsi fare tana senza aver detto UNO! costa { $count } carta.
       *[other] Farsi fare tana senza aver detto UNO! costa { $count } carte.
    }
guide-nudges-never = Niente segnala che qualcuno ha dimenticato di dire UNO!
guide-nudges-always = Se qualcuno dimentica di dire UNO!, gli altri ricevono sempre un avviso.
guide-nudges-chance = Se qualcuno dimentica di dire UNO!, gli altri possono ricevere un avviso. Probabilità: { $percent }.
