daily = Reto diario
daily-meaning = Hoy todos tienen las mismas cartas y los mismos bots. Cuenta tu primera partida.
daily-won = { $turns ->
        [one] Ganaste el reto de hoy en { $turns } turno.
       *[other] Ganaste el reto de hoy en { $turns } turnos.
    }
daily-lost = { $count ->
        [one] Terminaste el reto de hoy con { $count } carta en la mano.
       *[other] Terminaste el reto de hoy con { $count } cartas en la mano.
    }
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
