preset-mercy = Sin piedad
preset-mercy-meaning = Cartas + enormes, y con 25 cartas quedas fuera

option-decks-meaning = Moderna añade dos comodines, Flip tiene dos caras y Sin piedad es la más dura.
option-stackings-meaning = Pasa una carta + con otra de su tipo, también con un comodín + (Mixto), o con una igual o mayor (Al alza).
option-teams = Equipos
option-teams-meaning = Para 4, 6, 8 o 10 jugadores. En Abiertas, ves las cartas de tu pareja.
option-deflect = Desviar
option-deflect-meaning = Un salto o una reversa desvía una carta +.
option-multi-play = Varias a la vez
option-multi-play-meaning = Juega juntas cartas del mismo número.
option-must-play = Obligación de jugar
option-must-play-meaning = No se roba si una carta sirve.
option-hand-size = Mano inicial
option-hand-size-meaning = Lo que recibe cada jugador.
option-mercy = Límite de cartas
option-mercy-meaning = Con demasiadas cartas, quedas fuera de la ronda.
option-mercy-size = Fuera con
option-finish = Última carta
option-finish-meaning = Con qué se puede terminar.
option-catch-penalty = Castigo
option-catch-penalty-meaning = Lo que cuesta olvidar un UNO!

value-modern = Moderna
value-mercy = Sin piedad
value-rising = Al alza
value-pairs = Parejas
value-open = Abiertas
news-many-rules = Reglas de la próxima partida: { $preset }. La página Reglas dice qué cambia.

mix-title = No se puede repartir con estas reglas
mix-reaches-mercy = { $hand ->
        [one] Una mano inicial de { $hand } carta ya alcanza el límite de { $mercy }.
       *[other] Una mano inicial de { $hand } cartas ya alcanza el límite de { $mercy }.
    }
mix-too-large = { $seats ->
        [one] La baraja no alcanza para repartir { $seats } mano de { $hand }.
       *[other] La baraja no alcanza para repartir { $seats } manos de { $hand }.
    }
mix-uneven = Para jugar en equipos hacen falta 4, 6, 8 o 10 jugadores, no { $count }.
mix-other = No se puede repartir con estas reglas.
mend-add-bots = { $count ->
        [one] Añadir { $count } bot
       *[other] Añadir { $count } bots
    }
mend-no-teams = Quitar los equipos
mend-hand-size = { $count ->
        [one] Dar { $count } carta por mano
       *[other] Dar { $count } cartas por mano
    }
mend-mercy = Subir el límite a { $count }

pairs-team = Equipo { $number }: { $one } y { $other }
pairs-how = Para emparejar a dos jugadores, pulsa la cadena junto a uno y luego la del otro.
pairs-next = Ahora pulsa la cadena junto a quien jugará con { $name }.
pairs-pick = Elegir pareja para { $name }
pairs-cancel = Dejar de elegir para { $name }
pairs-join = Emparejar a { $one } con { $other }
pairs-draw = Sortear equipos
pairs-yours = Tu pareja es { $name }
pairs-solo = Tu pareja es el bot de enfrente.

guide-tab-different = Qué cambia
guide-tab-cards = Las cartas
guide-tab-basics = Cómo jugar
guide-open = Ver las reglas
guide-open-changed = Ver las nuevas reglas
guide-points-meaning = Quien gana una ronda suma los puntos de las cartas que les quedan a sus rivales.
guide-points-number = Vale su número
guide-points = { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
guide-light-side = La cara clara
guide-dark-side = La cara oscura
guide-special-cards = Especiales en esta mesa
guide-usual-cards = Como siempre
guide-calls-cost = { $count ->
        [one] Grita UNO! antes de jugar tu penúltima carta, o justo después. Si te pillan antes, robas { $count } carta. Pillar por error bloquea tu botón 3 segundos.
       *[other] Grita UNO! antes de jugar tu penúltima carta, o justo después. Si te pillan antes, robas { $count } cartas. Pillar por error bloquea tu botón 3 segundos.
    }
guide-calls-free = Puedes gritar UNO! al quedarte con una carta, pero no se puede pillar a nadie por olvidarlo.
guide-modern-deck = La baraja moderna
guide-modern-text = Hay dos tipos más de comodín: uno intercambia dos manos y el otro las mezcla todas.
guide-mercy-deck = La baraja Sin piedad
guide-mercy-deck-text = Sus cartas + llegan a +10. Siempre puedes jugar sus comodines, y nadie puede desafiarlos.
guide-flip-deck = La baraja Flip
guide-stacks-off = No se puede responder a una carta + con otra carta +.
guide-stacks-rising = Responde a una carta + con cualquiera igual o mayor que la última, y el acumulado pasa. Quien no responde lo toma entero.
guide-deflect-text = Responde a una carta + con un salto del color actual para pasar el acumulado, o con una reversa de ese color para devolverlo.
guide-multi-play-text = En tu turno, añade a un número que sirva otras cartas del mismo número. La última fija el color.
guide-must-play-text = No puedes robar si tienes una carta que sirve. Sí puedes tomar un acumulado.
guide-mercy-text = { $count ->
        [one] Con { $count } carta en la mano, quedas fuera de la ronda. Si solo queda un jugador, la gana, y quien gana suma 250 más por cada rival que quedó fuera.
       *[other] Con { $count } cartas en la mano, quedas fuera de la ronda. Si solo queda un jugador, la gana, y quien gana suma 250 más por cada rival que quedó fuera.
    }
guide-pairs-text = Tu pareja se sienta enfrente. Si gana, tú también, y viceversa; los puntos se comparten. Aun así, tus cartas pueden afectarle.
guide-open-text = Tu pareja se sienta enfrente: ves sus cartas y ve las tuyas. Si gana, tú también, y viceversa; los puntos se comparten.
guide-finish-text = Tu última carta debe ser un número.
guide-hand-size-text = { $count ->
        [one] Todos empiezan con { $count } carta.
       *[other] Todos empiezan con { $count } cartas.
    }
guide-penalty-text = { $count ->
        [one] Que te pillen sin gritar UNO! cuesta { $count } carta.
       *[other] Que te pillen sin gritar UNO! cuesta { $count } cartas.
    }
guide-nudges-never = Nada avisa de que alguien olvidó gritar UNO!
guide-nudges-always = Cuando alguien olvida gritar UNO!, los demás siempre reciben un aviso.
guide-nudges-chance = Cuando alguien olvida gritar UNO!, la probabilidad de que los demás reciban un aviso es del { $percent }.
