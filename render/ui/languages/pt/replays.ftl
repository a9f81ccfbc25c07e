replays = Replays
replays-search = Buscar nos replays
replays-search-hint = Busque nome, regras, data
replays-found-so-far = { $found } até agora…
replays-found = { $found } de { $all }
replays-count = { $count ->
        [0] { $count } replays
        [one] { $count } replay
       *[other] { $count } replays
    }
replays-none = Toda partida que você joga é gravada e aparece aqui.
replays-no-match = Nenhum replay tem todas essas palavras. Tente um nome, “flip” ou um mês.
replays-more = Ver mais replays
replays-may-be-cleared = Os navegadores podem apagar replays; o Safari faz isso após uma semana sem visita.
replays-ways-in = Abra ou solte aqui um arquivo .wsr para vê-lo, ou um .zip de replays para adicioná-los.
replays-open = Abrir arquivo…
replays-save-all = Salvar todos

replay-reading = Lendo…
replay-won = { $name } venceu
replay-practice = Treino
replay-abandoned = Abandonada
replay-unfinished = Inacabada
replay-watched = Assistida
replay-length = Dura { $time }
replay-watch = Ver o replay { $number }
replay-save = Salvar o replay { $number }
replay-save-copy = Salvar cópia
replay-delete = Apagar o replay { $number }
replay-really-delete = Sim, apagar o replay { $number }
replay-keep = Manter o replay { $number }

replay = Replay
replay-share = Compartilhar momento
replay-share-meaning = O link contém esta rodada inteira, por isso nada vai para um servidor.
replay-close = Fechar replay
replay-viewpoint = Perspectiva
replay-see-as = Ver como
replay-play-as = Jogar daqui como
replay-all-hands = Ver tudo
replay-public = Público
replay-seat = Lugar { $number }: { $name }
replay-play-from-here = Jogar daqui
replay-take-seat = Ocupar o lugar { $number }: { $name }
replay-take-seat-meaning = Bots ocupam os outros lugares, e o monte é embaralhado de novo.
replay-chances = Chance de vencer
replay-chance = { $percent }% { $name }

playback-timeline = Cronologia
playback-play = Reproduzir
playback-pause = Pausar
playback-back = Recuar
playback-forward = Avançar
playback-speed = Velocidade: { $speed }×
playback-speed-choice = Velocidade { $speed }
playback-moves = Jogadas
playback-move = Jogada { $number }: { $event }
playback-live = Ao vivo
playback-behind = { $seconds } s de atraso
playback-to-live = Ir para o ao vivo
playback-to-live-short = Ver ao vivo
playback-to-end = Ir para o fim
playback-to-end-short = Fim

file-kind-replays = Replays do Wildstack
file-kind-replay = Replay do Wildstack
file-kind-archive = Arquivo zip
file-saved = Salvo como { $path }
import-running = Adicionando os replays do zip…
import-added = { $count ->
        [0] Nenhum replay adicionado
        [one] { $count } replay adicionado
       *[other] { $count } replays adicionados
    }
import-known = { $count ->
        [one] { $count } já estava aqui
       *[other] { $count } já estavam aqui
    }
import-unreadable = Não foi possível abrir { $count } arquivos, como { $name }: { $cause }
import-stopped = Os demais ficaram de fora: { $cause }
export-lacks = { $count ->
        [one] Falta { $count } replay no zip: { $cause }
       *[other] Faltam { $count } replays no zip: { $cause }
    }
replay-damaged = Este replay está danificado, e só o início intacto é mostrado: { $cause }
replay-unknown-rule = Esta partida tem uma regra que exige uma versão mais recente do Wildstack; é possível vê-la, mas não continuar a jogá-la
replay-leave-table = Saia da mesa antes de abrir um replay
