record-title = Seu histórico
record-reading = Lendo seus replays: { $read } de { $total }…
record-empty = Termine uma partida, e seus resultados aparecem aqui. Eles são calculados a partir dos replays deste dispositivo.

record-games = Partidas
record-games-won = { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
record-win-rate = % vitórias
record-by-chance = { $percent }% ao acaso
record-won-in-a-row = Vitórias seguidas
record-lost-in-a-row = Derrotas seguidas
record-longest-run = recorde: { $count }
record-best-streak = Maior sequência
record-best-streak-detail = vitórias seguidas
record-tile = { $title }: { $figure } ({ $detail })

record-chart = Vitórias acima do acaso
record-chart-start = Início
record-chart-end = Partida { $game }
record-chart-words =
    { $games ->
        [one] Gráfico das suas vitórias acima do acaso em { $games } partida.
       *[other] Gráfico das suas vitórias acima do acaso em { $games } partidas.
    } Agora está em { $now }. O ponto mais alto é { $high }, após a partida { $best }, e o mais baixo é { $low }, após a partida { $worst }.

record-friends = Contra amigos
record-more-friends = Ver mais amigos
record-against-friend =
    { $games ->
        [one] { $games } partida: você venceu { $wins }, essa pessoa venceu { $theirs }
       *[other] { $games } partidas: você venceu { $wins }, essa pessoa venceu { $theirs }
    }
record-bots = Contra bots
record-against-bots =
    { $games ->
        [one] { $games } partida: você venceu { $wins }, estes bots venceram { $theirs }
       *[other] { $games } partidas: você venceu { $wins }, estes bots venceram { $theirs }
    }
record-bots-random = Bots ao acaso
record-bots-easy = Bots fáceis
record-bots-normal = Bots normais
record-bots-hard = Bots difíceis
record-bots-unknown = Nível não registrado
record-bots-other = Nível: { $level }
record-rival = { $name }. { $detail }. Sua taxa de vitórias é de { $rate }%, e o acaso daria { $chance }%.

record-unfinished =
    { $count ->
        [one] { $count } partida inacabada não é contada.
       *[other] { $count } partidas inacabadas não são contadas.
    }
record-abandoned =
    { $count ->
        [one] { $count } partida abandonada não é contada.
       *[other] { $count } partidas abandonadas não são contadas.
    }
record-practice =
    { $count ->
        [one] { $count } partida de treino não é contada.
       *[other] { $count } partidas de treino não são contadas.
    }
record-watched =
    { $count ->
        [one] { $count } partida em que você não jogou não é contada.
       *[other] { $count } partidas em que você não jogou não são contadas.
    }
record-unreadable =
    { $count ->
        [one] { $count } replay não pode ser lido até o fim.
       *[other] { $count } replays não podem ser lidos até o fim.
    }

record-bots-expert = Bots experts
