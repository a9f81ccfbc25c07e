color = { $form ->
        [title] { $color ->
            [red] Rosso
            [yellow] Giallo
            [green] Verde
            [blue] Blu
            [pink] Rosa
            [teal] Turchese
            [orange] Arancione
           *[purple] Viola
        }
       *[plain] { color.lower }
    }
    .lower = { $color ->
        [red] rosso
        [yellow] giallo
        [green] verde
        [blue] blu
        [pink] rosa
        [teal] turchese
        [orange] arancione
       *[purple] viola
    }

card-number = { $number } { color.lower }
card-draw = +{ $count } { color.lower }
card-skip = { $form ->
        [title] Salta turno
       *[plain] salta turno
    } { color.lower }
card-skip-all = { $form ->
        [title] Salta tutti
       *[plain] salta tutti
    } { color.lower }
card-reverse = { $form ->
        [title] Cambio giro
       *[plain] cambio giro
    } { color.lower }
card-flip = { $form ->
        [title] Flip
       *[plain] flip
    } { color.lower }
card-wild = { $form ->
        [title] Jolly
       *[plain] jolly
    }
card-wild-draw = { card-wild } +{ $count }
card-wild-color = { card-wild } pesca colore

effect-swap = { $card }: scambi la mano con qualcuno.
effect-rotate = { $card }: tutte le mani avanzano di un posto.
effect-skip = { $card }: chi viene dopo salta il turno.
effect-skip-all = { $card }: tutti saltano il turno e tocca di nuovo a te.
effect-reverse = { $card }: il giro cambia verso.
effect-draw = { $count ->
        [one] { $card }: chi viene dopo prende { $count } carta.
       *[other] { $card }: chi viene dopo prende { $count } carte.
    }
effect-flip = { $card }: tutte le carte si girano sull’altro lato.
effect-wild = { $card }: va su qualsiasi carta e scegli tu il colore.
effect-wild-draw = { $count ->
        [one] { $card }: scegli il colore e chi viene dopo prende { $count } carta.
       *[other] { $card }: scegli il colore e chi viene dopo prende { $count } carte.
    }
effect-wild-color = { $card }: scegli un colore e chi viene dopo pesca finché non lo trova.
effect-number = { $card }: va sullo stesso colore o numero.

card-discard-all = { $form ->
        [title] Scarta tutto { color.lower }
       *[plain] scarta tutto { color.lower }
    }
card-wild-reverse-draw = { card-wild } cambio giro +{ $count }
card-wild-roulette = { card-wild } roulette
card-wild-swap = { card-wild } scambio
card-wild-shuffle = { card-wild } mischia

effect-discard-all = { $card }: porta con sé tutte le altre tue carte del suo colore.
effect-wild-reverse-draw = { $count ->
        [one] { $card }: scegli il colore, il giro cambia verso e chi viene dopo prende { $count } carta.
       *[other] { $card }: scegli il colore, il giro cambia verso e chi viene dopo prende { $count } carte.
    }
effect-wild-roulette = { $card }: chi viene dopo sceglie un colore e pesca finché non lo trova.
effect-wild-swap = { $card }: scegli il colore e scambi la mano con qualcuno.
effect-wild-shuffle = { $card }: scegli il colore e tutte le mani vengono mischiate e ridistribuite.
effect-skip-deflects = { $card }: chi viene dopo salta il turno o riceve il tuo cumulo.
effect-reverse-deflects = { $card }: il giro cambia verso e il cumulo torna indietro.
