clip-open = Crear un clip
clip-start-here = Desde aquí
clip-end-here = Hasta aquí
clip-save = Guardar clip
clip-close = Cerrar la barra del clip
clip-stretch = Jugadas { $first } a { $last }: { $seconds } s de un máximo de { $limit } s

clip-last-stack = Guardar clip del último acumulado
clip-finish = Guardar clip de las últimas jugadas

clip-making = Creando el clip: { $percent } %
clip-cancel = Cancelar el clip
clip-begun = Creando el clip…
clip-cancelled = Se canceló el clip.
clip-busy = Ya se está creando otro clip. Espera a que termine o cancélalo.
clip-too-long = Duraría { $seconds } s, y un clip puede durar hasta { $limit } s. Elige menos jugadas.
clip-empty = No hay jugadas con las que crear un clip.
clip-failed = No se pudo crear el clip porque fallaron los gráficos.
