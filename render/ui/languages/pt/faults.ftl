one-then-another = { $first }. { $second }
one-and-another = { $first }. { $second }
place-browser = seu armazenamento do navegador
place-in-browser = { $file } no armazenamento do navegador

refusal-round-over = A rodada já terminou
refusal-no-such-seat = Esse lugar não existe
refusal-seat-left = Quem ocupava esse lugar saiu da partida
refusal-seat-away = Quem ocupa esse lugar está ausente
refusal-seat-here = Quem ocupa esse lugar já está aqui
refusal-not-your-turn = Não é a sua vez
refusal-play-or-draw = Jogue uma carta ou compre uma
refusal-play-or-keep = Jogue a carta que comprou ou guarde-a
refusal-answer-or-take = Responda à pilha com uma carta + que sirva, ou leve-a
refusal-name-color = Escolha uma cor primeiro
refusal-play-drawn = Nesta mesa, é obrigatório jogar a carta comprada se ela servir
refusal-not-held = Você não tem essa carta
refusal-no-match = Essa carta não combina com a cor nem com a carta do topo
refusal-holds-color = Você não pode jogar um curinga + enquanto tiver a cor atual
refusal-needs-color = Escolha uma das quatro cores em jogo
refusal-needs-swap = Escolha outra pessoa para trocar de mão
refusal-no-challenge = Não há nada para desafiar
refusal-too-many-to-call = Grite UNO! quando tiver uma ou duas cartas
refusal-already-called = Você já gritou UNO!
refusal-nobody-to-catch = Não há ninguém para pegar
refusal-catch-locked = Depois de um “Peguei!” errado, é preciso esperar 3 segundos

refusal-too-late = Tarde demais: a partida já avançou
refusal-no-seat = Você ainda não tem lugar numa partida
refusal-spectating = Espectadores não podem jogar
refusal-emote-too-soon = Espere um pouco antes da próxima reação
refusal-no-hand-over = Não é possível passar a mesa agora
refusal-successor-offline = Só um convidado conectado pode assumir
refusal-successor-silent = Esse convidado não respondeu, por isso você continua como anfitrião
refusal-successor-unable = O servidor desta mesa sairia com você, e só o programa nativo pode oferecer outro
refusal-host-only = Só o anfitrião pode fazer isso
refusal-not-connected = Você está sem conexão com o anfitrião
refusal-dropped = A conexão caiu; tente de novo
refusal-newer = O anfitrião recusou isso por um motivo que esta versão não conhece

denial-full = A mesa está cheia
denial-started = A partida já começou
denial-locked = O anfitrião trancou a mesa
denial-removed = O anfitrião removeu você da mesa
denial-replaced = Seu lugar agora é usado em outra janela ou dispositivo
denial-closed = O anfitrião fechou a mesa
denial-no-spectators = O anfitrião não aceita espectadores
denial-too-many-spectators = A mesa está cheia: não cabem mais espectadores
denial-watch-only = Um link para assistir não dá lugar na mesa
denial-malformed = O anfitrião recebeu uma mensagem malformada deste programa
denial-flooding = Este programa enviou mensagens demais ao anfitrião
denial-turned-away = O anfitrião não deixou você entrar
denial-old-invite = Este convite foi substituído
denial-handed-over = A mesa foi passada para outra pessoa
denial-newer = O anfitrião recusa sua entrada por um motivo que esta versão não conhece
ending-left = Você saiu da mesa
ending-update = Atualize o Wildstack: o anfitrião usa o protocolo { $theirs }, e este programa, o { $ours }
ending-update-host = É preciso atualizar o Wildstack do anfitrião: ele usa o protocolo { $theirs }, e este programa, o { $ours }
ending-garbled = O anfitrião enviou uma mensagem malformada
ending-unknown-rule = Atualize o Wildstack: esta mesa usa uma regra que esta versão não tem ({ $rule })
ending-damaged-seat = { $denial }, e não é possível recuperar seu lugar nela, porque há dados danificados em { $place }
ending-probed = A mesa respondeu à sondagem

connect-server = Não foi possível alcançar o servidor em { $server } ({ $cause })
connect-no-room = Não há mesa com esse código
connect-no-watch = A mesa desse link para assistir não está aberta
connect-not-nearby = Nenhuma mesa com esse código responde nesta rede
connect-no-route = A mesa foi encontrada, mas não há rota até o anfitrião
connect-no-fallback = A mesa foi encontrada, mas não há rota até o anfitrião, e o servidor dela não tem via alternativa
connect-no-tunnel = O WebRTC está desativado ou não existe aqui, e o servidor não tem via alternativa
connect-fallback-full = A partida teria que passar pelo servidor, que está lotado
connect-host-asleep = A mesa existe, mas o anfitrião não responde
connect-no-answer = O anfitrião não responde
connect-other-table = Esse código agora é de outra mesa

net-silent = Ele não responde
net-failed = A conexão falhou
net-closed = Ele fechou a conexão
net-too-large = A resposta é grande demais
net-status = Ele responde com { $status }
net-bad-config = O config.json dele está errado: { $cause }
io-nothing-listens = Nada está à escuta nesse endereço
io-no-space = Não há mais espaço
io-browser-forbids = O navegador não permite
listen-failed = Não foi possível escutar em { $address }: { $cause }
listen-port-in-use = A porta está em uso
listen-no-address = Esta máquina não tem esse endereço

code-lookalike = Um código de mesa nunca tem I, O, 0 ou 1, e este tem { $letter }
code-foreign = Um código de mesa só tem letras e dígitos, e este tem { $letter }
code-length = Um código de mesa tem 4 caracteres, e este tem { $count }
address-no-table = Esse link não indica nenhuma mesa: um convite contém ?room=CODE
address-watch-id = Esse link para assistir está incompleto
address-server = O endereço de um servidor tem a forma ws://HOST:PORT/peerjs, e { $text } não tem
address-site = O endereço de um cliente web tem a forma https://HOST/PATH/, e { $text } não tem
address-ice = Escreva stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT ou uma URL de credenciais
wrong-relay = O relay nos ajustes está errado: { $cause }
wrong-stun = O servidor STUN nos ajustes está errado: { $cause }
wrong-server = O servidor de sinalização nos ajustes está errado: { $cause }
wrong-web-client = O cliente web nos ajustes está errado: { $cause }

address-transport = O valor de transport é auto, webrtc ou websocket, e não { $text }
address-number = { $parameter }={ $text } no endereço não é um número válido
address-bots = O parâmetro solo= aceita de 1 a 9 bots
address-preset = O valor de rules deve ser um entre { $presets }, e não { $text }
address-quality = { $text } não é uma qualidade; as opções são auto, low, medium e high
address-language = O idioma { $text } não existe; as opções são { $tags }
language-not-loaded = Não foi possível carregar { $language }; verifique sua conexão e escolha o idioma de novo
browser-no-download = O navegador não permite baixar o arquivo
browser-no-window = O navegador não permite abrir outra janela

store-read = Não foi possível ler { $place }: { $cause }
store-write = Não foi possível gravar em { $place }: { $cause }
store-delete = Não foi possível apagar { $place }: { $cause }
store-write-replays = Não foi possível gravar replays em { $place }: { $cause }
store-save-table = Não foi possível salvar a mesa em { $place }: { $cause }
store-newer = A mesa salva é de uma versão mais recente do Wildstack
store-damaged = A mesa salva está danificada ({ $place })
store-no-table = Não há mesa para retomar em { $place }
store-in-use = Essa mesa já está aberta em outro Wildstack em execução
store-not-saved = { $what ->
        [game] Não foi possível salvar esta partida em { $place }: { $cause }
        [seat] Não foi possível salvar seu lugar em { $place }: { $cause }
        [replay] Não foi possível salvar o replay em { $place }: { $cause }
        [game-seat] Não foi possível salvar esta partida nem seu lugar em { $place }: { $cause }
        [game-replay] Não foi possível salvar esta partida nem o replay em { $place }: { $cause }
        [seat-replay] Não foi possível salvar seu lugar nem o replay em { $place }: { $cause }
       *[game-seat-replay] Não foi possível salvar esta partida, seu lugar nem o replay em { $place }: { $cause }
    }
store-play-goes-on = O jogo continua
store-keep-open = O jogo continua, mas mantenha esta janela aberta
prefs-kept = O arquivo fica como está, e os valores padrão valem até ele ser corrigido
prefs-unsaved = Esta alteração não foi salva: { $cause }
prefs-ignored = Em { $place }, “{ $field }” é ignorado: { $cause }
prefs-range = Em { $place }, “{ $field }” deve estar entre { $least } e { $most }

file-unopened = Não foi possível abrir { $place }: { $cause }
file-unopened-link = Não foi possível abrir o replay desse link: { $cause }
file-unplayable = As cartas deste replay não correspondem ao baralho, por isso não é possível continuar a jogá-lo
file-wrong-kind = Não é um replay do Wildstack
file-newer = É de uma versão mais recente do Wildstack (formato { $format })
file-too-large = É grande demais: o limite é de 8 MiB, e de 4 MiB de eventos depois de descompactado
file-damaged = O arquivo está danificado: { $cause }
file-cut-off = A gravação está cortada
file-corrupt = Uma parte não passa na verificação
file-inconsistent = Os eventos não se encaixam: { $detail }
file-incomplete-link = O link está incompleto
file-missing = Esse arquivo não existe
file-browser-refuses = O navegador não consegue lê-lo
archive-not-zip = Não é um arquivo zip
archive-damaged = O zip está danificado ou cortado
archive-too-large = O zip é grande demais: o limite é de 64 MiB, compactado ou não
archive-encrypted = O zip tem senha
archive-no-replays = O zip não contém replays do Wildstack (arquivos .wsr)
archive-damaged-entry = O zip está danificado nesse ponto
archive-compression = O tipo de compressão é desconhecido

advice-update = Atualize o programa
advice-update-wildstack = Atualize o Wildstack
advice-update-for = Atualize o programa ({ $place })
advice-reload = No navegador, recarregue a página
advice-new-invite = Peça o novo ao anfitrião
advice-spectator-relay = Peça ao anfitrião o link de um relay, que se abre com `wildstack relay`
advice-remove-seat = Peça ao anfitrião que remova esse lugar
advice-check-link = Verifique o link e se o anfitrião ainda está com o jogo aberto
advice-check-code = Confirme o código com o anfitrião
advice-new-link = Peça um novo link ao anfitrião
advice-whole-link = Use o link completo do anfitrião ou escolha jogar pela internet
advice-no-route = Tente o mesmo Wi-Fi do anfitrião ou dados móveis, ou peça que ele configure um relay TURN
advice-no-fallback = Tente o mesmo Wi-Fi do anfitrião ou dados móveis, ou peça que ele configure um relay TURN ou abra a mesa com `wildstack serve`
advice-no-tunnel = Ative o WebRTC ou use outro navegador, ou peça ao anfitrião que abra a mesa com `wildstack serve`
advice-fallback-full = Tente o mesmo Wi-Fi do anfitrião ou dados móveis, ou tente de novo mais tarde
advice-host-asleep = Se a mesa está num celular, peça ao anfitrião que volte à aba do jogo
advice-free-port = Feche o que a está usando ou escolha outra com --listen
advice-copy-all = Copie-o inteiro
advice-check-it = Confirme-o com o anfitrião
advice-zip = Coloque os arquivos .wsr em um
advice-copy-again = Copie-o de novo
advice-split = Divida-o em partes
advice-no-password = Compacte os replays sem senha
advice-deflate = Compacte de novo com Deflate, o tipo habitual

notice-server-lost = Não foi possível alcançar o servidor em { $server }; a partida continua, mas ninguém pode entrar até ele voltar
notice-code-taken = O código { $code } ainda está ocupado no servidor; esperando que fique livre
notice-damaged-seat = Há dados danificados em { $place }, por isso o lugar salvo ali se perdeu
notice-save-damaged = A mesa salva está danificada: { $outcome }
notice-save-unwritten = A mesa salva está desatualizada, porque não foi possível gravá-la: { $outcome }
notice-from-lobby = Ela continua a partir da sala, e as jogadas posteriores se perdem
notice-from-move = Ela continua a partir da jogada { $moves } da rodada { $round } da partida { $game }, e as jogadas posteriores se perdem
notice-behind-games = A mesa salva estava desatualizada: { $name } tinha chegado à partida { $game }, e as que faltavam se perderam; os jogadores ficam com os replays delas
notice-behind-moves = A mesa salva estava desatualizada: { $name } tinha visto esta partida até a jogada { $moves }, e as que faltavam se perderam; os jogadores ficam com os replays delas
notice-host-lost-moves = O anfitrião perdeu jogadas desta partida e voltou atrás; elas ficam no seu replay { $replay }
notice-still-listen = Você ainda pode ouvir
notice-no-voice-route = A voz não tem rota até { $name }; as tentativas continuam, e um relay TURN ajudaria

sound-forbidden = { $device ->
        [speakers] O sistema bloqueia os alto-falantes; permita-os nos ajustes de privacidade
       *[microphone] O sistema bloqueia o microfone; permita-o nos ajustes de privacidade
    }
sound-busy = { $device ->
        [speakers] Outro programa está usando os alto-falantes
       *[microphone] Outro programa está usando o microfone
    }
sound-missing = { $device ->
        [speakers] Não foram encontrados alto-falantes que funcionem; verifique os ajustes de som do sistema
       *[microphone] Não foi encontrado um microfone que funcione; verifique os ajustes de som do sistema
    }
sound-site-forbidden = O microfone foi negado ao navegador; ative-o nas permissões deste site
sound-no-microphone = Nenhum microfone foi encontrado; conecte um e aperte de novo
sound-unreadable = Não foi possível abrir o microfone, talvez porque outro programa o esteja usando
sound-needs-https = O navegador só dá o microfone a páginas com HTTPS
sound-unplugged = O microfone foi desconectado
sound-needs-gesture = Toque em qualquer ponto para ouvir os outros

fair-verified = Distribuição verificada
fair-seeded = Com semente: o anfitrião escolheu esta distribuição
fair-unchecked = Distribuição não verificada: este programa não participou do embaralhamento
fair-doubted = Atenção: { $cause }
doubt-log-differs = O registro do anfitrião difere do que você viu
doubt-no-shares = O anfitrião deu as cartas sem as contribuições dos jogadores
doubt-share-left-out = Sua contribuição chegou tarde para a distribuição, ou ficou de fora
doubt-unknown-share = Nenhuma contribuição que este programa conheça entrou na distribuição, por isso o anfitrião pode tê-la escolhido
doubt-commitment-changed = O anfitrião mudou o compromisso dele depois de ver a sua contribuição
doubt-shares-dropped = A contribuição de { $names } foi descartada, o que permite algum viés
doubt-two-names = { $first } e { $second }
doubt-shuffled-twice = O anfitrião embaralhou duas vezes, o que permite algum viés
foul-unrevealed = As contribuições nunca foram reveladas
foul-hosts-share = A contribuição do anfitrião, as regras ou os lugares não correspondem ao compromisso dele
foul-seats-share = A contribuição do lugar { $seat } não corresponde ao compromisso dele
foul-deal = A distribuição não corresponde ao embaralhamento
foul-move = A jogada { $number } não corresponde ao embaralhamento e às regras
foul-unknown-rules = A partida usa uma regra que esta versão não tem; para verificá-la, é preciso uma versão mais recente do Wildstack

address-unknown-level = { $text } não é um nível de bot (random, easy, normal, hard ou expert)

prefs-unknown-level = Em { $place }, “level” deve ser random, easy, normal, hard ou expert

notice-bot-exited = O programa que jogava como { $name } foi encerrado, por isso um bot do jogo assume
notice-bot-silent = O programa que jogava como { $name } parou de responder, por isso um bot do jogo assume
notice-bot-refused = O programa que jogava como { $name } insiste em jogadas inválidas, por isso um bot do jogo assume
