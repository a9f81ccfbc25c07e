daily = Jogo do dia
daily-meaning = Hoje todos têm as mesmas cartas e os mesmos bots. Vale a sua primeira partida.
daily-streak = { $count ->
        [0] { $count } dias seguidos
        [one] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
daily-best = { $count ->
        [0] Maior sequência: { $count } dias
        [one] Maior sequência: { $count } dia
       *[other] Maior sequência: { $count } dias
    }
daily-share = Enviar resultado
daily-again = Jogar de novo
daily-copied = Resultado copiado. Ele não revela nenhuma carta.

daily-line-won = { $turns ->
        [one] Wildstack, jogo do dia { $day }: vitória em { $turns } jogada · { $streak }
       *[other] Wildstack, jogo do dia { $day }: vitória em { $turns } jogadas · { $streak }
    }
daily-line-lost = { $count ->
        [0] Wildstack, jogo do dia { $day }: sobraram { $count } cartas · { $streak }
        [one] Wildstack, jogo do dia { $day }: sobrou { $count } carta · { $streak }
       *[other] Wildstack, jogo do dia { $day }: sobraram { $count } cartas · { $streak }
    }

daily-deal-won = { $turns ->
        [one] Você venceu o jogo do dia em { $turns } jogada.
       *[other] Você venceu o jogo do dia em { $turns } jogadas.
    }
daily-deal-lost = { $count ->
        [0] Você terminou o jogo do dia com { $count } cartas na mão.
        [one] Você terminou o jogo do dia com { $count } carta na mão.
       *[other] Você terminou o jogo do dia com { $count } cartas na mão.
    }
