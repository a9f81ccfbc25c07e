daily = Mano del giorno
daily-meaning = Oggi tutti hanno le stesse carte e gli stessi bot. Conta la tua prima partita.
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

daily-deal-won = { $turns ->
        [one] Hai vinto la mano del giorno in { $turns } turno.
       *[other] Hai vinto la mano del giorno in { $turns } turni.
    }
daily-deal-lost = { $count ->
        [one] Hai finito la mano del giorno con ancora { $count } carta.
       *[other] Hai finito la mano del giorno con ancora { $count } carte.
    }
