review = Análisis
review-close = Cerrar el análisis
review-previous-player = Jugador anterior
review-next-player = Jugador siguiente
review-previous-round = Ronda anterior
review-next-round = Ronda siguiente
review-tab-summary = Resumen
review-tab-choices = Decisiones
review-tab-cards = Cartas
review-starting = Evaluando las decisiones…
review-progress = Evaluando las decisiones: { $done } de { $total }…
review-no-cards = Esta repetición no contiene las cartas que tenía { $name } en esta ronda, así que no hay nada que evaluar.
review-unknown-rule = Esta partida tiene una regla que requiere una versión más reciente de Wildstack, así que no se pueden evaluar sus jugadas.
review-no-choices = { $name } no tuvo nada que decidir en esta ronda.

review-accuracy = Precisión
review-mistakes = Errores
review-luck = Suerte
review-skill-raised = Frente a las de un bot normal, estas decisiones sumaron un { $percent } % a las opciones de ganar.
review-skill-lowered = Frente a las de un bot normal, estas decisiones restaron un { $percent } % a las opciones de ganar.
review-skill-even = Estas decisiones fueron tan buenas como las de un bot normal.
review-luck-good = El reparto, las cartas robadas y el juego de los demás sumaron un { $percent } %.
review-luck-bad = El reparto, las cartas robadas y el juego de los demás restaron un { $percent } %.
review-moments = Momentos clave
review-moment = Momento { $number }, en el { $time }: { $action }. { $verdict }
review-moment-listed = { $number }. { $action }, en el { $time }. { $verdict }
review-everyone = Precisión de todos
review-method-title = Cómo se calcula
review-method = Cada jugada se simula cientos de veces, con las cartas no vistas repartidas al azar. Solo es un error si queda por debajo de la mejor en más que el margen de error. Una decisión vale 100 %, menos 10 por cada 1 % de opciones de ganar que pierde.

review-previous-choice = Decisión anterior
review-next-choice = Decisión siguiente
review-choice = Decisión { $number } de { $total }
review-top-card = Arriba
review-hand = En mano
review-verdict-best = Mejor jugada
review-verdict-close = Casi igual
review-verdict-mistake = Error: −{ $loss } %
review-was-best = Ninguna otra jugada ganó más veces.
review-was-close = Queda un { $loss } % por debajo de la mejor jugada, dentro del margen del { $margin } %.
review-was-mistake = Queda un { $loss } % por debajo de la mejor jugada, fuera del margen del { $margin } %.
review-chance = { $percent } % ± { $margin }
review-played = Elegida
review-best = La mejor
review-move = { $action }: gana el { $chance }
review-move-color = { $card }, eligiendo { $color }
review-move-swap = { $action }, cambiando con { $name }
review-try-again = Reintentar
review-try-at-table = Sal de la mesa para reintentarlo.
review-try-needs-cards = Solo se puede reintentar una ronda que incluya todas las manos.

review-open-hands = Ver todas las manos
review-unseen = { $count ->
        [one] { $count } carta sin ver
       *[other] { $count } cartas sin ver
    }
review-discards = { $count ->
        [one] { $count } carta en los descartes
       *[other] { $count } cartas en los descartes
    }
review-copies = { $card }: { $count }

chart-turning-point = Punto de inflexión en el { $time }: { $event }

review-sat-out = { $name } no participó en esta ronda.
