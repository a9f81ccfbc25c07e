review = Análise
review-close = Fechar a análise
review-previous-player = Jogador anterior
review-next-player = Próximo jogador
review-previous-round = Rodada anterior
review-next-round = Próxima rodada
review-tab-summary = Resumo
review-tab-choices = Escolhas
review-tab-cards = Cartas
review-starting = Avaliando as escolhas…
review-progress = Avaliando as escolhas: { $done } de { $total }…
review-no-cards = Este replay não contém as cartas que { $name } tinha nesta rodada, por isso não há o que avaliar.
review-unknown-rule = Esta partida tem uma regra que exige uma versão mais recente do Wildstack, por isso não é possível avaliar as jogadas.
review-no-choices = { $name } não teve escolhas a fazer nesta rodada.

review-accuracy = Precisão
review-mistakes = Erros
review-luck = Sorte
review-skill-raised = Comparadas às de um bot normal, estas escolhas somaram { $percent }% à chance de vencer.
review-skill-lowered = Comparadas às de um bot normal, estas escolhas tiraram { $percent }% da chance de vencer.
review-skill-even = Estas escolhas foram tão boas quanto as de um bot normal.
review-luck-good = A distribuição, as compras e o jogo dos outros somaram { $percent }%.
review-luck-bad = A distribuição, as compras e o jogo dos outros tiraram { $percent }%.
review-moments = Momentos decisivos
review-moment = Momento { $number }, em { $time }: { $action }. { $verdict }
review-moment-listed = { $number }. { $action }, em { $time }. { $verdict }
review-everyone = Precisão de todos
review-method-title = Como é o cálculo
review-method = Cada jogada é simulada centenas de vezes, com as cartas não vistas distribuídas ao acaso. Só é um erro se ficar atrás da melhor por mais que a margem de erro. Uma escolha vale 100%, menos 10 para cada 1% de chance de vencer que desperdiçou.

review-previous-choice = Escolha anterior
review-next-choice = Próxima escolha
review-choice = Escolha { $number } de { $total }
review-top-card = No topo
review-hand = Na mão
review-verdict-best = Melhor jogada
review-verdict-close = Quase igual
review-verdict-mistake = Erro: −{ $loss }%
review-was-best = Nenhuma outra jogada venceu mais vezes.
review-was-close = Fica { $loss }% atrás da melhor jogada, dentro da margem de { $margin }%.
review-was-mistake = Fica { $loss }% atrás da melhor jogada, fora da margem de { $margin }%.
review-chance = { $percent }% ± { $margin }
review-played = Escolhida
review-best = Melhor
review-move = { $action }: vence { $chance }
review-move-color = { $card }, escolhendo { $color }
review-move-swap = { $action }, trocando com { $name }
review-try-again = Tentar de novo
review-try-at-table = Saia da mesa para tentar de novo.
review-try-needs-cards = Só é possível tentar de novo uma rodada que tenha todas as mãos.

review-open-hands = Ver todas as mãos
review-unseen = { $count ->
        [0] Nenhuma carta por ver
        [one] { $count } carta não vista
       *[other] { $count } cartas não vistas
    }
review-discards = { $count ->
        [0] Nenhuma carta no descarte
        [one] { $count } carta no descarte
       *[other] { $count } cartas no descarte
    }
review-copies = { $card }: { $count }

chart-turning-point = Virada em { $time }: { $event }

review-sat-out = { $name } não participou desta rodada.
