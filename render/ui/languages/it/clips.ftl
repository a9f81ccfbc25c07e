clip-open = Crea una clip
clip-start-here = Inizia qui
clip-end-here = Finisci qui
clip-save = Salva clip
clip-close = Chiudi la barra della clip
clip-stretch = Mosse da { $first } a { $last }: { $seconds } s su un massimo di { $limit } s

clip-last-stack = Salva l’ultimo cumulo come clip
clip-finish = Salva le ultime mosse come clip

clip-making = Creazione della clip: { $percent }%
clip-cancel = Annulla la clip
clip-begun = Creazione della clip…
clip-cancelled = La clip è stata annullata.
clip-busy = C’è già una clip in creazione. Aspetta che finisca o annullala.
clip-too-long = Durerebbe { $seconds } s, ma una clip può durare al massimo { $limit } s. Scegli meno mosse.
clip-empty = Non ci sono mosse con cui creare una clip.
clip-failed = Impossibile creare la clip per un errore grafico.
