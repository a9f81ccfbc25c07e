daily = Mano del giorno
daily-meaning = Oggi tutti hanno le stesse carte e gli stessi bot. Conta la tua prima partita.
daily-won = { $turns ->
        [one] Hai vinto la mano di oggi in { $turns } turno.
       *[other] Hai vinto la mano di oggi in { $turns } turni.
    }
daily-lost = { $count ->
        [one] Hai finito la mano di oggi con ancora { $count } carta.
       *[other] Hai finito la mano di oggi con ancora { $count } carte.
    }
daily-streak = { $count ->
        [one] { $count } giorno di fila
       *[other] { $count } giorni di fila
    }
daily-best = { $count ->
        [one] Serie migliore: { $count } giorno
       *[other] Serie migliore: { $count } giorni
    }
daily-share = Condividi risultato
daily-again = Rigiocala
daily-copied = Risultato copiato. Non svela nessuna carta.

daily-line-won = { $turns ->
        [one] Wildstack, mano del giorno { $day }: vinta in { $turns } turno · { $streak }
       *[other] Wildstack, mano del giorno { $day }: vinta in { $turns } turni · { $streak }
    }
daily-line-lost = { $count ->
        [one] Wildstack, mano del giorno { $day }: { $count } carta rimasta · { $streak }
       *[other] Wildstack, mano del giorno { $day }: { $count } carte rimaste · { $streak }
    }
