evening-tab-game = Esta partida
evening-tab-evening = La velada

evening-standings = Clasificación de la velada
evening-games = Jugó
evening-wins = Ganó
evening-points = Puntos
evening-row = Puesto { $place }, { $name }: { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

evening-again = ¡Otra!
evening-want-again = { $count ->
        [one] { $names } quiere jugar otra.
       *[other] { $names } quieren jugar otra.
    }

evening-awards = Premios
evening-award-stack = Mayor acumulado tomado
evening-award-stack-why = { $count ->
        [one] { $name } tomó { $count } carta de golpe
       *[other] { $name } tomó { $count } cartas de golpe
    }
evening-award-comeback = Remontada
evening-award-comeback-why = { $count ->
        [one] { $name } ganó una ronda tras tener { $count } carta
       *[other] { $name } ganó una ronda tras tener { $count } cartas
    }
evening-award-catcher = Ojo de lince
evening-award-catcher-why = { $count ->
        [one] { $name } pilló { $count } olvido de UNO!
       *[other] { $name } pilló { $count } olvidos de UNO!
    }
evening-award-attacker = Sin piedad
evening-award-attacker-why = { $count ->
        [one] { $name } jugó { $count } carta +
       *[other] { $name } jugó { $count } cartas +
    }
evening-award-collector = Coleccionista
evening-award-collector-why = { $count ->
        [one] { $name } llegó a tener { $count } carta
       *[other] { $name } llegó a tener { $count } cartas
    }
evening-award-skipped = Santa paciencia
evening-award-skipped-why = { $count ->
        [one] { $name } perdió el turno { $count } vez
       *[other] { $name } perdió el turno { $count } veces
    }
evening-award = { $title }: { $why }

evening-blitz = Blitz
evening-blitz-meaning = Al acabarse el tiempo de la ronda, gana la mano más baja.
evening-blitz-off = No
evening-blitz-minutes = { $count } min
evening-blitz-seconds = { $count } s
evening-blitz-effect = La ronda termina tras { $time }, y la gana la mano con menos puntos. Si hay empate, gana la de menos cartas y, después, el asiento anterior.
evening-blitz-clock = Blitz: quedan { $time }
evening-time-up-callout = ¡Tiempo!
evening-time-up = Se acabó el tiempo, y gana la mano más baja

evening-knockout = Eliminación
evening-knockout-meaning = Tras cada ronda, la mano más alta queda fuera.
evening-knockout-effect = Tras cada ronda, quien tiene la mano con más puntos queda fuera y mira. Si hay empate, sale la de más cartas y, después, el asiento posterior. Gana quien quede al final.
evening-knocked-out-callout = ¡Fuera!
evening-knocked-out = { $points ->
        [one] { $name } queda fuera con la mano más alta, de { $points } punto
       *[other] { $name } queda fuera con la mano más alta, de { $points } puntos
    }
evening-you-are-knocked-out = { $points ->
        [one] Quedas fuera: tu mano era la más alta, con { $points } punto.
       *[other] Quedas fuera: tu mano era la más alta, con { $points } puntos.
    }
evening-you-watch = Tu mano era la más alta, así que te toca mirar
evening-seat-knocked-out = fuera
evening-still-in = { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } · { $count ->
        [one] queda { $count } jugador
       *[other] quedan { $count } jugadores
    }
evening-last-one-in = Resistió hasta el final
evening-successor-too-old = El Wildstack de ese invitado es demasiado antiguo para las reglas de esta mesa

evening-last-team-in = El último equipo en pie
