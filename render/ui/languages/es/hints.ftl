why-not-match = { $card } no sirve sobre { $top }. Necesitas el color { $color }, el mismo número o símbolo, o un comodín.
why-not-named-color = { $card } no sirve. El color elegido es el { $color }.
why-not-bluff = { $card } solo sirve si no tienes ninguna carta de color { $color }.
why-not-drawn = Después de robar, solo puedes jugar la carta que robaste.
why-not-jump-in = No es tu turno. Solo puedes colarte con la gemela exacta de la carta de arriba, entre dos turnos.
why-not-unanswerable = No hay respuesta para { $top }.
why-not-no-stacking = En esta mesa no se puede responder a una carta +.
why-not-only-deflect = En esta mesa, a una carta + solo se responde con un salto o una reversa de color { $color }.
why-not-rising = En esta mesa hay que responder con +{ $count } o más.
why-not-mixed = En esta mesa, a eso solo se responde con un +{ $count } o un comodín +.
why-not-same = En esta mesa, a eso solo se responde con otro +{ $count }.
why-not-same-wild = En esta mesa, a { $top } solo se responde con la misma carta.
why-not-or-deflect = { $rule } Un salto o una reversa de color { $color } desvía el acumulado.

coach-ask = Pista
coach-hint = { $what } { $why }
coach-play = Juega { $card }.
coach-play-wild = Juega { $card } y elige { $color }.
coach-play-swap = Juega { $card } y cambia con { $name }.
coach-play-wild-swap = Juega { $card }, elige { $color } y cambia con { $name }.
coach-choose = Elige { $color }.
coach-draw = Roba una carta.
coach-keep = Guarda la carta.
coach-take = Toma las cartas.
coach-why-only = Es tu única jugada.
coach-why-wins = Así ganas la ronda.
coach-why-puts-out = Si no responde, { $name } queda fuera.
coach-why-passes-stack = { $count ->
        [one] Así pasas un acumulado de { $count } carta.
       *[other] Así pasas un acumulado de { $count } cartas.
    }
coach-why-swaps-down = { $count ->
        [one] { $name } solo tiene { $count } carta.
       *[other] { $name } solo tiene { $count } cartas.
    }
coach-why-holds-up = { $count ->
        [one] Así frenas a { $name }, que solo tiene { $count } carta.
       *[other] Así frenas a { $name }, que solo tiene { $count } cartas.
    }
coach-why-sheds = { $count ->
        [one] Te quitas { $count } carta de golpe.
       *[other] Te quitas { $count } cartas de golpe.
    }
coach-why-next-lacks = Sigue { $name }, que robó cuando el color era { $color }: quizá no lo tenga.
coach-why-partner = Tu pareja, { $name }, puede seguir con el { $color }.
coach-why-most-held = Así queda el { $color }, el color del que más cartas conservas: { $count }.
coach-why-saves-wild = Así guardas tu comodín para cuando no sirva otra carta.
coach-why-last-of-color = Es tu única carta de color { $color }, y puede tardar en volver a servir.
coach-why-scarce = El { $color } es el color del que menos cartas quedan para los demás.
coach-why-holds-back = Lo que podrías jugar ahora valdrá más después.
coach-why-odds = Es la jugada que más ganó en las partidas simuladas desde aquí: { $chance }.

coach-challenge = Desafía.
coach-why-may-bluff = { $count ->
        [one] { $name } se quedó con { $count } carta y es muy posible que tuviera el color { $color }.
       *[other] { $name } se quedó con { $count } cartas y es muy posible que tuviera el color { $color }.
    }
