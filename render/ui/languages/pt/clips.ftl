clip-open = Criar um clipe
clip-start-here = Início aqui
clip-end-here = Fim aqui
clip-save = Salvar clipe
clip-close = Fechar a barra do clipe
clip-stretch = Jogadas { $first } a { $last }: { $seconds } s de no máximo { $limit } s

clip-last-stack = Salvar a última pilha como clipe
clip-finish = Salvar as últimas jogadas como clipe

clip-making = Criando o clipe: { $percent }%
clip-cancel = Cancelar o clipe
clip-begun = Criando o clipe…
clip-cancelled = O clipe foi cancelado.
clip-busy = Outro clipe está sendo criado. Espere terminar ou cancele-o.
clip-too-long = Isso daria { $seconds } s, e um clipe pode ter até { $limit } s. Escolha menos jogadas.
clip-empty = Não há jogadas para criar um clipe.
clip-failed = Não foi possível criar o clipe, porque os gráficos falharam.
