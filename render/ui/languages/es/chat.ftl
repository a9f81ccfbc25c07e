chat-show = Mostrar el chat
chat-show-unread =
    { $count ->
        [one] Mostrar el chat, { $count } mensaje sin leer
       *[other] Mostrar el chat, { $count } mensajes sin leer
    }
chat-hide = Ocultar el chat
chat-show-moves = Mostrar las jugadas
chat-hide-moves = Ocultar las jugadas
chat-close = Cerrar el panel

chat-tab = Chat
chat-tab-moves = Jugadas
chat-field = Chat
chat-field-hint = Escribe un mensaje
chat-send = Enviar
chat-messages = Mensajes
chat-line = { $name }: { $text }
chat-none-yet = Aún no hay mensajes. Solo los jugadores pueden leerlos, y puedes silenciar a cualquiera en la lista de jugadores.
chat-length = { $length } / { $limit }
chat-no-moves-yet = Aún no hay jugadas.
chat-earlier-moves = Ver jugadas anteriores
chat-round = Ronda { $number }
chat-switched-on = El anfitrión activó el chat.
chat-keys = T abre el chat y las jugadas, Enter envía un mensaje y Esc los cierra.

chat-setting = Chat escrito
chat-setting-meaning = Los jugadores pueden escribirse.

chat-too-long = Es demasiado largo: un mensaje puede tener hasta { $limit } caracteres.
chat-too-fast = Más despacio: puedes enviar { $count } mensajes en { $seconds } segundos.
chat-off = El anfitrión desactivó el chat.
chat-empty = Ese mensaje está vacío.
chat-no-seat = Los espectadores no pueden chatear.
chat-not-connected = No se envió: no tienes conexión con el anfitrión.
chat-older-host = La versión de Wildstack del anfitrión no tiene chat.
chat-refused = El anfitrión rechazó ese mensaje.

chat-phrases = Frases rápidas
chat-say = Decir «{ $phrase }»
chat-phrase-good-luck = ¡Suerte!
chat-phrase-well-played = ¡Bien jugado!
chat-phrase-thanks = ¡Gracias!
chat-phrase-sorry = ¡Perdón!
chat-phrase-yes = Sí
chat-phrase-no = No
chat-phrase-one-moment = Un momento, por favor
chat-phrase-your-turn = Te toca
chat-phrase-one-more = ¿Otra partida?
chat-phrase-must-go = Tengo que irme
chat-phrase-unknown = (una frase que esta versión no tiene)
