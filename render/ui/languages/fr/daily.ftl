daily = Donne du jour
daily-meaning = Aujourd’hui, tout le monde a les mêmes cartes et les mêmes bots. C’est ta première partie qui compte.
daily-streak = { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }
daily-best = { $count ->
        [one] Meilleure série : { $count } jour
       *[other] Meilleure série : { $count } jours
    }
daily-share = Partager le résultat
daily-again = La rejouer
daily-copied = Ton résultat est copié. Il ne dévoile aucune carte.

daily-line-won = { $turns ->
        [one] Wildstack, donne du jour { $day } : gagnée en { $turns } tour · { $streak }
       *[other] Wildstack, donne du jour { $day } : gagnée en { $turns } tours · { $streak }
    }
daily-line-lost = { $count ->
        [one] Wildstack, donne du jour { $day } : { $count } carte restante · { $streak }
       *[other] Wildstack, donne du jour { $day } : { $count } cartes restantes · { $streak }
    }

daily-deal-won = { $turns ->
        [one] Tu as gagné la donne du jour en { $turns } tour.
       *[other] Tu as gagné la donne du jour en { $turns } tours.
    }
daily-deal-lost = { $count ->
        [one] Tu as fini la donne du jour avec { $count } carte en main.
       *[other] Tu as fini la donne du jour avec { $count } cartes en main.
    }
