chat-show = Mostrar o chat
chat-show-unread =
    { $count ->
        [one] Mostrar o chat, { $count } mensagem não lida
       *[other] Mostrar o chat, { $count } mensagens não lidas
    }
chat-hide = Ocultar o chat
chat-show-moves = Mostrar as jogadas
chat-hide-moves = Ocultar as jogadas
chat-close = Fechar o painel

chat-tab = Chat
chat-tab-moves = Jogadas
chat-field = Chat
chat-field-hint = Escreva algo
chat-send = Enviar
chat-messages = Mensagens
chat-line = { $name }: { $text }
chat-none-yet = Ainda não há mensagens. Só os jogadores podem lê-las, e você pode silenciar qualquer um na lista de jogadores.
chat-length = { $length } / { $limit }
chat-no-moves-yet = Ainda não há jogadas.
chat-earlier-moves = Ver jogadas anteriores
chat-round = Rodada { $number }
chat-switched-on = O anfitrião ativou o chat.
chat-keys = T abre o chat e as jogadas, Enter envia uma mensagem e Esc fecha os dois.

chat-setting = Chat de texto
chat-setting-meaning = Os jogadores podem trocar mensagens.

chat-too-long = Ficou longa demais: uma mensagem pode ter até { $limit } caracteres.
chat-too-fast = Mais devagar: você pode enviar { $count } mensagens em { $seconds } segundos.
chat-off = O anfitrião desativou o chat.
chat-empty = Essa mensagem está vazia.
chat-no-seat = Espectadores não podem usar o chat.
chat-not-connected = Não enviada: você está sem conexão com o anfitrião.
chat-older-host = A versão do Wildstack do anfitrião não tem chat.
chat-refused = O anfitrião recusou essa mensagem.

chat-phrases = Frases rápidas
chat-say = Dizer “{ $phrase }”
chat-phrase-good-luck = Boa sorte!
chat-phrase-well-played = Boa jogada!
chat-phrase-thanks = Valeu!
chat-phrase-sorry = Desculpa!
chat-phrase-yes = Sim
chat-phrase-no = Não
chat-phrase-one-moment = Um momento, por favor
chat-phrase-your-turn = É a sua vez
chat-phrase-one-more = Mais uma partida?
chat-phrase-must-go = Tenho que ir
chat-phrase-unknown = (uma frase que esta versão não tem)
