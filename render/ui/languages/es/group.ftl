groups = Grupos
groups-all = Todos los grupos
groups-offer = Grupos: el mismo enlace cada semana
groups-meaning = Un grupo conserva su enlace, sus reglas y su clasificación histórica de una velada a otra.
group-name = Nombre del grupo
group-start = Crear un grupo
group-open = Abrir { $group }
group-join = Unirse a { $group }
group-resume = Seguir con { $group }
group-details = Más sobre { $group }
group-evenings =
    { $count ->
        [0] Aún sin veladas
        [one] { $count } velada
       *[other] { $count } veladas
    }
group-leader = Lidera { $name }
group-open-new = Abrir una nueva velada
group-join-as-guest = Unirse como invitado
group-copy-link = Copiar el enlace del grupo
group-rename = Renombrar
group-forget = Olvidar este grupo
group-forget-question = ¿Olvidar { $group }?
group-forget-as-host = Su enlace y su clasificación histórica se borran de este dispositivo, y no podrás volver a abrir su mesa.
group-forget-as-guest = El grupo sigue para los demás. Si vuelves, te tomará por alguien nuevo.
group-forget-confirm = Olvidar
group-standings = Clasificación histórica
group-no-games = Aún no se ha terminado ninguna partida.
group-label = Grupo
group-label-spoken = Grupo { $group }
group-table = Mesa de un grupo
group-invited = Te invitan a la mesa de un grupo.
group-keep = Guardar esta mesa como grupo
group-keep-consequence = La mesa recibe un enlace nuevo, más largo, que ya no cambiará. Todos los presentes conservan su asiento.
group-keep-confirm = Guardar como grupo
group-is-local = Este grupo se reúne en la red de este equipo. Un navegador solo puede abrir su enlace mientras tengas la mesa abierta.
group-namesake = { $name } llegó con un dispositivo que el grupo no conoce.
group-merge = Sí, es { $name }

group-early = El anfitrión aún no ha abierto la mesa
group-early-wait = Quédate aquí y entrarás en cuanto se abra.
group-early-no-server = Su servidor no responde, lo cual es normal mientras el equipo del anfitrión está apagado.
group-early-stranger = En su lugar responde alguien que no tiene el enlace del grupo y que no ha sabido nada de ti. Si sigue así, pide un enlace nuevo al anfitrión.
group-link-incomplete = Ese enlace de grupo está incompleto
group-link-taken = El enlace del grupo está ocupado en el servidor; espera a que se libere o reemplaza la invitación
group-caught-up = { $name } sumó a la clasificación partidas que el grupo jugó con otro anfitrión

saved-rules = Reglas guardadas
saved-rules-tile = Mías
saved-rules-meaning = Guarda estas reglas, compártelas o elige las tuyas
saved-rules-current = Estas reglas
saved-rules-name = Nombre de estas reglas
saved-rules-save = Guardar
saved-rules-replace = Sustituir
saved-rules-copy = Copiar un enlace a estas reglas
saved-rules-share = Compartir un enlace a estas reglas
saved-rules-none = Aún no hay nada guardado.
saved-rules-full =
    { $count ->
        [one] Cabe { $count } conjunto de reglas. Bórralo primero.
       *[other] Caben { $count } conjuntos de reglas. Borra uno primero.
    }
saved-rules-pick = Jugar con { $rules }
saved-rules-link = Enlace a { $rules }
saved-rules-delete = Borrar { $rules }
saved-rules-really-delete = Sí, borrar { $rules }
saved-rules-keep = Conservar { $rules }
saved-rules-copied = Enlace a las reglas copiado
saved-rules-arrived = Tu próxima partida tendrá las reglas de ese enlace
saved-rules-incomplete = Ese enlace de reglas está incompleto
saved-rules-unknown-option = Estas reglas usan una opción que esta versión no tiene: { $option }
saved-rules-unknown-value = Estas reglas ponen { $option } en { $value }, algo que esta versión no admite
saved-rules-update = Actualiza Wildstack o, en un navegador, recarga la página
