evening-tab-game = Partita
evening-tab-evening = Serata

evening-standings = Classifica della serata
evening-games = Partite
evening-wins = Vinte
evening-points = Punti
evening-row = Posizione { $place }, { $name }: { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    } in { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }, { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }

evening-again = Ancora!
evening-want-again = { $count ->
        [one] { $names } vuole rigiocare.
       *[other] { $names } vogliono rigiocare.
    }

evening-awards = Premi
evening-award-stack = Cumulo più pesante
evening-award-stack-why = { $count ->
        [one] { $name } ha preso { $count } carta in un colpo
       *[other] { $name } ha preso { $count } carte in un colpo
    }
evening-award-comeback = Rimonta
evening-award-comeback-why = { $count ->
        [one] { $name } ha vinto un round dopo aver avuto { $count } carta
       *[other] { $name } ha vinto un round dopo aver avuto { $count } carte
    }
evening-award-catcher = Occhio di falco
evening-award-catcher-why = { $count ->
        [one] { $name } ha fatto tana { $count } volta
       *[other] { $name } ha fatto tana { $count } volte
    }
evening-award-attacker = Senza pietà
evening-award-attacker-why = { $count ->
        [one] { $name } ha giocato { $count } carta +
       *[other] { $name } ha giocato { $count } carte +
    }
evening-award-collector = Collezionista
evening-award-collector-why = { $count ->
        [one] { $name } ha avuto in mano { $count } carta
       *[other] { $name } ha avuto in mano { $count } carte
    }
evening-award-skipped = Santa pazienza
evening-award-skipped-why = { $count ->
        [one] { $name } ha saltato { $count } turno
       *[other] { $name } ha saltato { $count } turni
    }
evening-award = { $title }: { $why }

evening-blitz = Lampo
evening-blitz-meaning = Allo scadere del round vince la mano più bassa.
evening-blitz-off = No
evening-blitz-minutes = { $count } min
evening-blitz-seconds = { $count } s
evening-blitz-effect = Un round finisce dopo { $time } e lo vince la mano con meno punti. A parità vince chi ha meno carte, poi il posto che viene prima.
evening-blitz-clock = Lampo: { $time } alla fine
evening-time-up-callout = Tempo!
evening-time-up = Tempo scaduto: vince la mano più bassa

evening-knockout = Knockout
evening-knockout-meaning = Dopo ogni round esce la mano più alta.
evening-knockout-effect = Dopo ogni round chi ha in mano più punti esce e resta a guardare. A parità esce chi ha più carte, poi il posto che viene dopo. Vince chi resta in gioco fino alla fine.
evening-knocked-out-callout = Fuori!
evening-knocked-out = { $points ->
        [one] { $name } è fuori con la mano più alta, da { $points } punto
       *[other] { $name } è fuori con la mano più alta, da { $points } punti
    }
evening-you-are-knocked-out = { $points ->
        [one] Sei fuori: avevi la mano più alta, da { $points } punto.
       *[other] Sei fuori: avevi la mano più alta, da { $points } punti.
    }
evening-you-watch = Avevi la mano più alta: resti a guardare
evening-seat-knocked-out = fuori
evening-still-in = { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    } · { $count ->
        [one] { $count } giocatore ancora in gara
       *[other] { $count } giocatori ancora in gara
    }
evening-last-one-in = L’ultima persona in gara
evening-successor-too-old = La versione di Wildstack di quell’ospite è troppo vecchia per le regole di questo tavolo

evening-last-team-in = L’ultima squadra in gara
