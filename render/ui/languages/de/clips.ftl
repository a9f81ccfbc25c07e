clip-open = Clip erstellen
clip-start-here = Ab hier
clip-end-here = Bis hier
clip-save = Clip sichern
clip-close = Clip-Leiste schließen
clip-stretch = Züge { $first } bis { $last }: { $seconds } s von höchstens { $limit } s

clip-last-stack = Letzten Strafstapel als Clip sichern
clip-finish = Letzte Züge als Clip sichern

clip-making = Clip wird erstellt: { $percent } %
clip-cancel = Clip abbrechen
clip-begun = Clip wird erstellt…
clip-cancelled = Der Clip wurde abgebrochen.
clip-busy = Ein anderer Clip wird gerade erstellt. Warte darauf oder brich ihn ab.
clip-too-long = Das wären { $seconds } s, und ein Clip darf höchstens { $limit } s lang sein. Wähle weniger Züge.
clip-empty = Es gibt keinen Zug für einen Clip.
clip-failed = Der Clip konnte wegen eines Grafikfehlers nicht erstellt werden.
