## The static site, and counting a finished table

## The static site

not-stored = { $trouble ->
        [full] der Speicher dieses Browsers ist voll
       *[refused] dieser Browser lässt die Seite nichts speichern
    }, daher werden Spiele nicht gesichert. Mit „Speichern“ behältst du eines
broke-down = daran ist der Tisch gescheitert, und er ist zum zuletzt gesicherten Stand zurückgekehrt: { $why }
worker-lost = der Tisch antwortet nicht. Lade die Seite neu, um weiterzuspielen
link = Link
link-about = Eine Adresse, die dieses Spiel oder diese Stellung auf jedem Gerät öffnet.
link-holds = Ein Link enthält alles, was er zeigt, also wird nichts hochgeladen. Die Reihenfolge des Stapels enthält er nicht.
link-game = Das Spiel, mit Namen und allen Zügen
link-position = Nur die gezeigte Stellung
copy = Kopieren
link-copied = Kopiert.
link-selected = Der Link ist markiert: Kopiere ihn mit dem Befehl des Browsers.

## Counting a real table

count-title = Tisch auszählen
count-about = Gib ein echtes Spiel ein, wie es liegt, und erhalte die Schlusswertung.
count-how = Gib an, wer womit spielt. Übertrage dann Plättchen und Figuren vom echten Tisch, in beliebiger Reihenfolge.
count-rules = Aufbau
count-score = Wertung
count-options = Optionen und Punkte
count-lay = Plättchen auslegen
count-clear = Tisch abräumen
count-board = Spielfläche. Die Pfeiltasten wählen ein Feld, Enter führt zu seiner Auswahl, R dreht das Plättchen, Entf entfernt es.
count-empty-cell = leer
count-which = Welches Plättchen liegt hier? Du kannst es danach drehen.
count-none-fits = Kein übriges Plättchen passt hierher. Prüfe die Nachbarn.
count-all-tiles = Auch Plättchen zeigen, die nicht passen
count-remove = Entfernen
count-kind = Was darauf steht
count-whose = Wem es gehört
count-where = Wo es steht
count-figure = { $kind } von { $name }: { $place }
count-thing = { $kind }: { $place }
count-take-off = Wegnehmen: { $thing }
count-show = Zeigen
count-tiles-laid = { $count } Plättchen
count-tally = { $label }: { $name }
count-no-result = Die Schlusswertung erscheint hier, sobald der Tisch stimmt.
count-go-on = Wenn das Spiel nicht zu Ende ist
count-next = Wer als Nächstes spielt
count-animal = Das letzte Tier unter dem Zirkuszelt
count-no-animal = Nicht aufgedeckt
count-analyse = Analysieren
count-analyse-about = Du nennst jedes gezogene Plättchen und kannst Tipps und freie Felder abrufen.
count-play = Hier weiterspielen
count-play-about = Die übrigen Plättchen werden gemischt und für dich gezogen.
count-not-stored = dieser Browser kann deine Eingaben nicht speichern, daher gingen sie beim Neuladen verloren
