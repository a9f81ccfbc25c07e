someone = Alguém
event-opened = A rodada começa com { $card }
event-played = { $name } joga { $card }
event-played-wild = { $name } joga { $card } e escolhe { $color }
event-named = { $name } escolhe { $color }
event-drew = { $count ->
        [one] { $name } compra { $count } carta
       *[other] { $name } compra { $count } cartas
    }
event-drew-these = { $count ->
        [one] { $name } compra { $count } carta: { $cards }
       *[other] { $name } compra { $count } cartas: { $cards }
    }
event-took = { $count ->
        [one] { $name } leva { $count } carta
       *[other] { $name } leva { $count } cartas
    }
event-took-these = { $count ->
        [one] { $name } leva { $count } carta: { $cards }
       *[other] { $name } leva { $count } cartas: { $cards }
    }
event-kept = { $name } guarda a carta
event-passed = { $name } não encontra carta para comprar
event-skipped = { $name } perde a vez
event-reversed = O sentido muda
event-reshuffled = O descarte é embaralhado e volta ao monte
event-flipped = Tudo vira, e a carta do topo é { $card }
event-swapped = { $name } troca de mão com { $other }
event-rotated = Cada mão avança um lugar
event-challenged-bluff = { $name } desafia { $other }, que blefou
event-challenged-fair = { $name } desafia { $other }, que jogou limpo
event-called = { $name } grita UNO!
event-hinted = Alguém se esqueceu de gritar?
event-caught = { $name } pega { $other }
event-timed-out = { $name } fica sem tempo
event-went-away = { $name } está ausente
event-came-back = { $name } voltou
event-left = { $name } sai da partida
event-won = { $points ->
        [0] { $name } vence com { $points } pontos
        [one] { $name } vence com { $points } ponto
       *[other] { $name } vence com { $points } pontos
    }
event-abandoned = A partida é abandonada e não conta
event-turn-passes = A vez passa

callout-uno = UNO!
callout-skipped = Bloqueio
callout-timed-out = Sem tempo
callout-caught = Peguei!
callout-bluff = Blefe!
callout-fair-play = Jogo limpo
callout-winner = Vitória!
callout-abandoned = Abandonada
callout-reverse = Reverso
callout-reshuffle = Embaralhar
callout-flip = Flip!
callout-swap = Troca!
callout-hint = Psiu… alguém esqueceu?

emotes = Reações
emote-hello = Olá!
emote-nice = Boa!
emote-ouch = Ai!
emote-hmm = Hum…
emote-good-game = Bom jogo
emote-say = Dizer { $emote }
emote-said = { $name } diz: { $emote }

your-turn = Sua vez
prompt-stand-in = Um bot está jogando por você
prompt-out = Você está fora desta partida e entra na próxima
prompt-their-turn = Vez de { $name }
prompt-jump-in = Vez de { $name } · você pode cortar
prompt-stack = Empilhar uma carta + ou
prompt-bluff = Foi blefe?
prompt-drawn = Jogá-la ou
prompt-drawn-forced = Jogue a carta que comprou
prompt-play = Sua vez: jogar uma carta ou
prompt-nothing-fits = Sua vez: nada serve
prompt-play-under-heading = Jogar uma carta ou
prompt-nothing-fits-under-heading = Nada serve
prompt-color = Escolha uma cor
prompt-swap = Trocar de mão com

action-back = Voltei
action-draw = Comprar
action-keep = Guardar
action-take = Levar
action-take-count = Levar { $count }
action-challenge = Desafiar
action-uno = UNO!
action-catch = Peguei!
action-play = Jogar { $card }
action-choose = Escolher { $color }
action-swap = Trocar com { $name }

your-hand = Sua mão: { $cards }
piles = { $count ->
        [0] A carta do topo é { $card }, e a cor é { $color }. Nenhuma carta para comprar.
        [one] A carta do topo é { $card }, e a cor é { $color }. { $count } carta para comprar.
       *[other] A carta do topo é { $card }, e a cor é { $color }. { $count } cartas para comprar.
    }
piles-without-color = { $count ->
        [0] A carta do topo é { $card }. Nenhuma carta para comprar.
        [one] A carta do topo é { $card }. { $count } carta para comprar.
       *[other] A carta do topo é { $card }. { $count } cartas para comprar.
    }
seat-called = gritou UNO!
seat-on-turn = tem a vez
voice-muted = { $name } está sem som
voice-speaking = { $name } está falando
voice-open = { $name } está com o microfone ligado

seat-holds = tem { $points }
seat-stand-in = bot joga
seat-skip-in = passa em { $time }
seat-away = ausente
seat-away-for = ausente { $time }
seat-offline = offline
seat-auto-uno = UNO! auto
seat-left = saiu
seat-count-called = { $count } UNO!

hint-play-plain = Combine a cor ou o símbolo. Cada carta que serve tem um botão.
hint-play-touch = Combine a cor ou o símbolo. Toque duas vezes numa carta levantada ou arraste-a para cima.
hint-play = Combine a cor ou o símbolo. As cartas levantadas servem.
hint-uno = Aperte UNO! antes de jogar a penúltima carta, ou podem pegar você.
hint-stack = Passe a pilha adiante com uma carta + sua, ou leve-a.
hint-challenge = Desafie se achar que a pessoa tinha a cor anterior. Se não tinha, você compra mais 2.
hint-catch = Se alguém ficar com uma carta sem gritar, aperte depressa “Peguei!”
hint-dismiss = Fechar a dica

bar-solo = Solo
bar-awaits-seat = Esperando lugar
bar-watching = Assistindo
bar-score = { $points } de { $goal } pts
bar-round = rodada { $number }
bar-closed = fechada
bar-host-lost = esperando o anfitrião
bar-practice = treino
bar-relaxed = sem pressa
bar-seeded = com semente
bar-spectators = { $count } assistindo
bar-damaged = danificado

camera = Câmera
camera-director = Seguir o jogo
camera-orbit = Órbita livre
camera-top = De cima

results = Resultados
results-none = Sem resultado
results-abandoned = A partida foi abandonada e não conta.
results-you-win = Você venceu!
results-they-win = { $name } venceu!
results-you-win-round = Você venceu a rodada
results-they-win-round = { $name } venceu a rodada
results-you-win-match = Você venceu a série!
results-they-win-match = { $name } venceu a série!
results-you-win-try = Você venceu este treino
results-they-win-try = { $name } venceu este treino
results-practice = A partida continuou a partir de um replay, por isso não conta.
results-points = { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
results-points-to-goal = { results-points } · jogando até { $goal }
results-points-in-all = { results-points } no total
results-out = bateu
results-takes = ganha { $points }
results-gives = dá { $points }
results-wins = { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
results-is-ready = a postos
results-cards-played = Cartas jogadas
results-time-and-catches = { $catches ->
        [0] em { $time }, sem flagras
        [one] em { $time }, { $catches } flagra
       *[other] em { $time }, { $catches } flagras
    }
results-biggest-stack = Maior pilha
results-stack-on = para { $name }
results-facts = { $cards ->
        [0] { $cards } cartas
        [one] { $cards } carta
       *[other] { $cards } cartas
    } e { $catches ->
        [0] nenhum flagra
        [one] { $catches } flagra
       *[other] { $catches } flagras
    } em { $time }.
results-facts-with-stack = { results-facts } A maior pilha foi de +{ $size }, para { $name }.
results-watch-replay = Ver replay
results-lobby = Sala
results-play-again = Jogar de novo
results-next-round = Nova rodada
results-ready = A postos
results-readiness = { $ready } de { $all } a postos
results-table-closed = O anfitrião fechou a mesa.
results-await-game = Esperando o anfitrião iniciar a próxima partida.
results-await-game-with = Esperando o anfitrião iniciar a próxima partida: { $ready } de { $all } a postos.
results-await-round = Esperando a próxima rodada.
results-await-round-with = Esperando a próxima rodada: { $ready } de { $all } a postos.

news-match-won = { $name } vence a série com { $points } pontos
news-missed-win = { $name } venceu a última partida; ela está nos seus replays
news-missed-abandoned = A última partida foi abandonada; ela está nos seus replays
news-joined = { $name } entrou na mesa
news-departed = { $name } não está mais na mesa
news-new-host = { $name } assumiu como anfitrião e cuida das cartas
news-resumed = A partida continua
news-delay = O anfitrião mostra a partida aos espectadores com { $seconds } s de atraso
news-live = Você vê a partida ao vivo
news-invite-replaced = O convite antigo já não deixa ninguém novo entrar
copied-invite = Link do convite copiado
copied-watch-link = Link para assistir copiado
copied-diagnostics = Diagnóstico copiado
copied-link = Link copiado
copied-details = Detalhes copiados
