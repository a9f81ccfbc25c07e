groups = Gruppen
groups-all = Alle Gruppen
groups-offer = Gruppen: jede Woche derselbe Link
groups-meaning = Eine Gruppe behält ihren Link, ihre Regeln und ihre ewige Rangliste von Abend zu Abend.
group-name = Gruppenname
group-start = Gruppe gründen
group-open = { $group } öffnen
group-join = { $group } beitreten
group-resume = Weiter mit { $group }
group-details = Mehr zu { $group }
group-evenings =
    { $count ->
        [0] Noch keine Abende
        [one] { $count } Abend
       *[other] { $count } Abende
    }
group-leader = { $name } führt
group-open-new = Für neuen Abend öffnen
group-join-as-guest = Als Gast beitreten
group-copy-link = Gruppenlink kopieren
group-rename = Umbenennen
group-forget = Diese Gruppe vergessen
group-forget-question = { $group } vergessen?
group-forget-as-host = Ihr Link und ihre ewige Rangliste werden von diesem Gerät gelöscht, und du kannst ihren Tisch nicht mehr öffnen.
group-forget-as-guest = Für die anderen bleibt die Gruppe bestehen. Kommst du wieder, giltst du als neu.
group-forget-confirm = Vergessen
group-standings = Ewige Rangliste
group-no-games = Noch wurde kein Spiel beendet.
group-label = Gruppe
group-label-spoken = Gruppe { $group }
group-table = Ein Gruppentisch
group-invited = Du bist an einen Gruppentisch eingeladen.
group-keep = Diesen Tisch als Gruppe behalten
group-keep-consequence = Der Tisch bekommt einen neuen, längeren Link, der von da an gleich bleibt. Alle hier behalten ihren Platz.
group-keep-confirm = Als Gruppe behalten
group-is-local = Diese Gruppe trifft sich im Netzwerk dieses Computers. Ein Browser kann ihren Link nur öffnen, solange du hostest.
group-namesake = { $name } kommt mit einem Gerät, das die Gruppe nicht kennt.
group-merge = Das ist wirklich { $name }

group-early = Der Host hat den Tisch noch nicht geöffnet
group-early-wait = Bleib hier, dann kommst du rein, sobald er öffnet.
group-early-no-server = Sein Server antwortet nicht. Das ist normal, solange der Computer des Hosts aus ist.
group-early-stranger = An seiner Stelle antwortet jemand, der den Gruppenlink nicht hat und nichts über dich erfahren hat. Bleibt das so, bitte den Host um einen neuen Link.
group-link-incomplete = Dieser Gruppenlink ist unvollständig
group-link-taken = Der Gruppenlink ist auf dem Server belegt; warte, bis er frei ist, oder ersetze die Einladung
group-caught-up = { $name } hat Spiele in die Rangliste eingebracht, die die Gruppe bei einem anderen Host gespielt hat

saved-rules = Gemerkte Regeln
saved-rules-tile = Gemerkt
saved-rules-meaning = Diese Regeln merken, teilen oder eigene wählen
saved-rules-current = Diese Regeln
saved-rules-name = Name für diese Regeln
saved-rules-save = Merken
saved-rules-replace = Ersetzen
saved-rules-copy = Link zu diesen Regeln kopieren
saved-rules-share = Link zu diesen Regeln teilen
saved-rules-none = Noch ist nichts gemerkt.
saved-rules-full =
    { $count ->
        [one] Es ist Platz für { $count } Regelwerk. Lösche es zuerst.
       *[other] Es ist Platz für { $count } Regelwerke. Lösche zuerst eines.
    }
saved-rules-pick = Nach { $rules } spielen
saved-rules-link = Link zu { $rules }
saved-rules-delete = { $rules } löschen
saved-rules-really-delete = { $rules } wirklich löschen
saved-rules-keep = { $rules } behalten
saved-rules-copied = Link zu den Regeln kopiert
saved-rules-arrived = Dein nächstes Spiel hat die Regeln aus diesem Link
saved-rules-incomplete = Dieser Regel-Link ist unvollständig
saved-rules-unknown-option = Diese Regeln haben eine Option, die diese Version nicht kennt: { $option }
saved-rules-unknown-value = Diese Regeln setzen { $option } auf { $value }, was diese Version nicht kann
saved-rules-update = Aktualisiere Wildstack oder lade im Browser die Seite neu
