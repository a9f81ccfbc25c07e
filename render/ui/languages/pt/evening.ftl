evening-tab-game = Esta partida
evening-tab-evening = A noite

evening-standings = Classificação da noite
evening-games = Jogou
evening-wins = Venceu
evening-points = Pontos
evening-row = Posição { $place }, { $name }: { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } em { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }

evening-again = De novo!
evening-want-again = { $count ->
        [one] { $names } quer jogar de novo.
       *[other] { $names } querem jogar de novo.
    }

evening-awards = Prêmios
evening-award-stack = Maior pilha levada
evening-award-stack-why = { $count ->
        [one] { $name } levou { $count } carta de uma vez
       *[other] { $name } levou { $count } cartas de uma vez
    }
evening-award-comeback = Virada
evening-award-comeback-why = { $count ->
        [one] { $name } venceu uma rodada depois de ter { $count } carta
       *[other] { $name } venceu uma rodada depois de ter { $count } cartas
    }
evening-award-catcher = Olho de águia
evening-award-catcher-why = { $count ->
        [one] { $name } pegou { $count } UNO! esquecido
       *[other] { $name } pegou { $count } UNO! esquecidos
    }
evening-award-attacker = Sem piedade
evening-award-attacker-why = { $count ->
        [one] { $name } jogou { $count } carta +
       *[other] { $name } jogou { $count } cartas +
    }
evening-award-collector = Mão cheia
evening-award-collector-why = { $count ->
        [one] { $name } chegou a ter { $count } carta
       *[other] { $name } chegou a ter { $count } cartas
    }
evening-award-skipped = Haja paciência
evening-award-skipped-why = { $count ->
        [one] { $name } sofreu { $count } bloqueio
       *[other] { $name } sofreu { $count } bloqueios
    }
evening-award = { $title }: { $why }

evening-blitz = Blitz
evening-blitz-meaning = Quando o tempo da rodada acaba, vence a mão mais baixa.
evening-blitz-off = Não
evening-blitz-minutes = { $count } min
evening-blitz-seconds = { $count } s
evening-blitz-effect = A rodada termina após { $time }, e vence a mão com menos pontos. No empate, vence a que tem menos cartas e, depois, o lugar que vem antes.
evening-blitz-clock = Blitz: faltam { $time }
evening-time-up-callout = Tempo!
evening-time-up = O tempo acabou, e vence a mão mais baixa

evening-knockout = Mata-mata
evening-knockout-meaning = Após cada rodada, a mão mais alta sai.
evening-knockout-effect = Após cada rodada, quem tem a mão com mais pontos sai e assiste. No empate, sai a que tem mais cartas e, depois, o lugar que vem por último. Vence quem sobrar.
evening-knocked-out-callout = Fora!
evening-knocked-out = { $points ->
        [one] { $name } está fora com a mão mais alta, de { $points } ponto
       *[other] { $name } está fora com a mão mais alta, de { $points } pontos
    }
evening-you-are-knocked-out = { $points ->
        [one] Você está fora: sua mão era a mais alta, com { $points } ponto.
       *[other] Você está fora: sua mão era a mais alta, com { $points } pontos.
    }
evening-you-watch = Sua mão era a mais alta, então você assiste
evening-seat-knocked-out = fora
evening-still-in = { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    } · { $count ->
        [one] resta { $count } jogador
       *[other] restam { $count } jogadores
    }
evening-last-one-in = Resistiu até o fim
evening-successor-too-old = O Wildstack desse convidado é antigo demais para as regras desta mesa

evening-last-team-in = A equipe que resistiu até o fim
