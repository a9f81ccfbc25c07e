record-title = Tu historial
record-reading = Leyendo tus repeticiones: { $read } de { $total }…
record-empty = Termina una partida y verás aquí tus resultados. Se calculan con las repeticiones de este dispositivo.

record-games = Partidas
record-games-won = { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
record-win-rate = % ganadas
record-by-chance = { $percent } % por azar
record-won-in-a-row = Racha ganadora
record-lost-in-a-row = Racha perdedora
record-longest-run = máxima: { $count }
record-best-streak = Mejor racha
record-best-streak-detail = victorias seguidas
record-tile = { $title }: { $figure } ({ $detail })

record-chart = Victorias sobre el azar
record-chart-start = Inicio
record-chart-end = Partida { $game }
record-chart-words =
    { $games ->
        [one] Gráfico de tus victorias sobre el azar en { $games } partida.
       *[other] Gráfico de tus victorias sobre el azar en { $games } partidas.
    } Ahora está en { $now }. Su máximo es { $high }, tras la partida { $best }, y su mínimo es { $low }, tras la partida { $worst }.

record-friends = Contra amigos
record-more-friends = Ver más amigos
record-against-friend =
    { $games ->
        [one] { $games } partida: ganaste { $wins }, tu rival ganó { $theirs }
       *[other] { $games } partidas: ganaste { $wins }, tu rival ganó { $theirs }
    }
record-bots = Contra bots
record-against-bots =
    { $games ->
        [one] { $games } partida: ganaste { $wins }, estos bots ganaron { $theirs }
       *[other] { $games } partidas: ganaste { $wins }, estos bots ganaron { $theirs }
    }
record-bots-random = Bots al azar
record-bots-easy = Bots fáciles
record-bots-normal = Bots normales
record-bots-hard = Bots difíciles
record-bots-unknown = Nivel no registrado
record-bots-other = Nivel: { $level }
record-rival = { $name }. { $detail }. Ganas el { $rate } % de las partidas, y el azar daría el { $chance } %.

record-unfinished =
    { $count ->
        [one] No se cuenta { $count } partida sin terminar.
       *[other] No se cuentan { $count } partidas sin terminar.
    }
record-abandoned =
    { $count ->
        [one] No se cuenta { $count } partida abandonada.
       *[other] No se cuentan { $count } partidas abandonadas.
    }
record-practice =
    { $count ->
        [one] No se cuenta { $count } partida de práctica.
       *[other] No se cuentan { $count } partidas de práctica.
    }
record-watched =
    { $count ->
        [one] No se cuenta { $count } partida en la que no jugaste.
       *[other] No se cuentan { $count } partidas en las que no jugaste.
    }
record-unreadable =
    { $count ->
        [one] { $count } repetición no se puede leer hasta el final.
       *[other] { $count } repeticiones no se pueden leer hasta el final.
    }

record-bots-expert = Bots expertos
