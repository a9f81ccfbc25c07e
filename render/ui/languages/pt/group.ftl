groups = Grupos
groups-all = Todos os grupos
groups-offer = Grupos: o mesmo link toda semana
groups-meaning = Um grupo mantém o link, as regras e a classificação geral de uma noite para a outra.
group-name = Nome do grupo
group-start = Criar um grupo
group-open = Abrir { $group }
group-join = Entrar em { $group }
group-resume = Continuar com { $group }
group-details = Mais sobre { $group }
group-evenings =
    { $count ->
        [0] Ainda sem noites
        [one] { $count } noite
       *[other] { $count } noites
    }
group-leader = { $name } lidera
group-open-new = Abrir para uma nova noite
group-join-as-guest = Entrar como convidado
group-copy-link = Copiar o link do grupo
group-rename = Renomear
group-forget = Esquecer este grupo
group-forget-question = Esquecer { $group }?
group-forget-as-host = O link e a classificação geral são apagados deste dispositivo, e você não poderá abrir a mesa do grupo de novo.
group-forget-as-guest = O grupo continua para os outros. Se você voltar, ele tratará você como alguém novo.
group-forget-confirm = Esquecer
group-standings = Classificação geral
group-no-games = Nenhuma partida foi concluída ainda.
group-label = Grupo
group-label-spoken = Grupo { $group }
group-table = Mesa de um grupo
group-invited = Você tem um convite para a mesa de um grupo.
group-keep = Manter esta mesa como grupo
group-keep-consequence = A mesa ganha um link novo, mais longo, que não muda mais. Todos aqui mantêm o lugar.
group-keep-confirm = Manter como grupo
group-is-local = Este grupo se reúne na rede deste computador. Um navegador só abre o link enquanto você estiver com a mesa aberta.
group-namesake = { $name } chegou num dispositivo que o grupo não conhece.
group-merge = Sim, é { $name }

group-early = O anfitrião ainda não abriu a mesa
group-early-wait = Fique aqui, e você entra assim que ela abrir.
group-early-no-server = O servidor dela não responde, o que é normal enquanto o computador do anfitrião está desligado.
group-early-stranger = Quem responde no lugar dela é alguém que não tem o link do grupo e não soube nada sobre você. Se isso continuar, peça um novo link ao anfitrião.
group-link-incomplete = Esse link de grupo está incompleto
group-link-taken = O link do grupo está ocupado no servidor; espere que fique livre ou substitua o convite
group-caught-up = { $name } trouxe para a classificação partidas que o grupo jogou com outro anfitrião

saved-rules = Regras salvas
saved-rules-tile = Salvas
saved-rules-meaning = Salve estas regras, compartilhe-as ou escolha as suas
saved-rules-current = Estas regras
saved-rules-name = Nome destas regras
saved-rules-save = Salvar
saved-rules-replace = Substituir
saved-rules-copy = Copiar um link para estas regras
saved-rules-share = Compartilhar link destas regras
saved-rules-none = Ainda não há nada salvo.
saved-rules-full =
    { $count ->
        [one] Cabe { $count } conjunto de regras. Apague-o primeiro.
       *[other] Cabem { $count } conjuntos de regras. Apague um primeiro.
    }
saved-rules-pick = Jogar com { $rules }
saved-rules-link = Link para { $rules }
saved-rules-delete = Apagar { $rules }
saved-rules-really-delete = Sim, apagar { $rules }
saved-rules-keep = Manter { $rules }
saved-rules-copied = Link das regras copiado
saved-rules-arrived = Sua próxima partida terá as regras desse link
saved-rules-incomplete = Esse link de regras está incompleto
saved-rules-unknown-option = Estas regras usam uma opção que esta versão não tem: { $option }
saved-rules-unknown-value = Estas regras definem { $option } como { $value }, o que esta versão não aceita
saved-rules-update = Atualize o Wildstack ou, no navegador, recarregue a página
