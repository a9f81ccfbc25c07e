daily = Reto diario
daily-meaning = Hoy todos tienen las mismas cartas y los mismos bots. Cuenta tu primera partida.
daily-streak = { $count ->
        [one] { $count } día seguido
       *[other] { $count } días seguidos
    }
daily-best = { $count ->
        [one] Mejor racha: { $count } día
       *[other] Mejor racha: { $count } días
    }
daily-share = Compartir resultado
daily-again = Jugar de nuevo
daily-copied = Resultado copiado. No revela ninguna carta.

daily-line-won = { $turns ->
        [one] Reto diario de Wildstack { $day }: victoria en { $turns } turno · { $streak }
       *[other] Reto diario de Wildstack { $day }: victoria en { $turns } turnos · { $streak }
    }
daily-line-lost = { $count ->
        [one] Reto diario de Wildstack { $day }: me quedó { $count } carta · { $streak }
       *[other] Reto diario de Wildstack { $day }: me quedaron { $count } cartas · { $streak }
    }

daily-deal-won = { $turns ->
        [one] Ganaste el reto diario en { $turns } turno.
       *[other] Ganaste el reto diario en { $turns } turnos.
    }
daily-deal-lost = { $count ->
        [one] Terminaste el reto diario con { $count } carta en la mano.
       *[other] Terminaste el reto diario con { $count } cartas en la mano.
    }
