why-not-match = { $card } non va su { $top }. Serve il colore { $color }, lo stesso numero o simbolo, o un jolly.
why-not-named-color = { $card } non va. Il colore scelto è { $color }.
why-not-bluff = { $card } è giocabile solo se non hai carte di colore { $color }.
why-not-drawn = Dopo aver pescato puoi giocare solo la carta pescata.
why-not-jump-in = Non tocca a te. Puoi inserirti solo con una carta identica a quella in cima, tra un turno e l’altro.
why-not-unanswerable = Non si può rispondere a { $top }.
why-not-no-stacking = A questo tavolo non si può rispondere a una carta +.
why-not-only-deflect = A questo tavolo a una carta + si risponde solo con un salta turno o un cambio giro di colore { $color }.
why-not-rising = A questo tavolo si risponde con +{ $count } o più.
why-not-mixed = A questo tavolo puoi rispondere solo con un +{ $count } o un jolly +.
why-not-same = A questo tavolo puoi rispondere solo con un altro +{ $count }.
why-not-same-wild = A questo tavolo a { $top } si risponde solo con la stessa carta.
why-not-or-deflect = { $rule } Un salta turno o un cambio giro di colore { $color } devia il cumulo.

coach-ask = Aiuto
coach-hint = { $what } { $why }
coach-play = Gioca { $card }.
coach-play-wild = Gioca { $card } e scegli { $color }.
coach-play-swap = Gioca { $card } e scambia con { $name }.
coach-play-wild-swap = Gioca { $card }, scegli { $color } e scambia con { $name }.
coach-choose = Scegli { $color }.
coach-draw = Pesca una carta.
coach-keep = Tieni la carta.
coach-take = Prendi le carte.
coach-why-only = È la tua unica mossa.
coach-why-wins = Così vinci il round.
coach-why-puts-out = Se non risponde, { $name } è fuori.
coach-why-passes-stack = { $count ->
        [one] Così passi un cumulo di { $count } carta.
       *[other] Così passi un cumulo di { $count } carte.
    }
coach-why-swaps-down = { $count ->
        [one] { $name } ha solo { $count } carta.
       *[other] { $name } ha solo { $count } carte.
    }
coach-why-holds-up = { $count ->
        [one] Così freni { $name }, che ha solo { $count } carta.
       *[other] Così freni { $name }, che ha solo { $count } carte.
    }
coach-why-sheds = { $count ->
        [one] Ti liberi di { $count } carta in un colpo.
       *[other] Ti liberi di { $count } carte in un colpo.
    }
coach-why-next-lacks = Dopo tocca a { $name }, che ha pescato sul colore { $color }: probabilmente non ne ha.
coach-why-partner = { $name }, in coppia con te, può seguire sul colore { $color }.
coach-why-most-held = Così resta il colore { $color }, quello di cui tieni più carte: { $count }.
coach-why-saves-wild = Così tieni il jolly per quando non avrai altro da giocare.
coach-why-last-of-color = È la tua unica carta di colore { $color }, e potrebbe non tornare giocabile presto.
coach-why-scarce = Il colore { $color } è quello di cui restano meno carte per gli altri.
coach-why-holds-back = Ciò che potresti giocare ora varrà di più dopo.
coach-why-odds = È la mossa che ha vinto più partite simulate da qui: { $chance }.

coach-challenge = Sfida.
coach-why-may-bluff = { $count ->
        [one] { $name } ha tenuto { $count } carta e poteva benissimo avere il colore { $color }.
       *[other] { $name } ha tenuto { $count } carte e poteva benissimo avere il colore { $color }.
    }
