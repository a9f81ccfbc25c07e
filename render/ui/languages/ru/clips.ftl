clip-open = Сделать клип
clip-start-here = Начало тут
clip-end-here = Конец тут
clip-save = Сохранить
clip-close = Закрыть панель клипа
clip-stretch = Ходы { $first }–{ $last }: { $seconds } с из { $limit } возможных

clip-last-stack = Сохранить клип с последним штрафом
clip-finish = Сохранить клип с последними ходами

clip-making = Создаём клип: { $percent }%
clip-cancel = Отменить клип
clip-begun = Создаём клип…
clip-cancelled = Клип отменён.
clip-busy = Уже создаётся другой клип. Дождись его или отмени.
clip-too-long = Получится { $seconds } с, а клип не может быть длиннее { $limit } с. Выбери меньше ходов.
clip-empty = Для клипа нет ни одного хода.
clip-failed = Не удалось создать клип из-за сбоя графики.
