## The engine's refusal of a move

illegal = { $code ->
        [game-over] die Partie ist zu Ende
        [wrong-phase] zuerst steht eine andere Entscheidung an
        [unknown-tile] dieses Plättchen gibt es in dieser Partie nicht
        [tile-used-up] von diesem Plättchen ist keines mehr übrig
        [river-first] zuerst kommen die Flussplättchen, dann der See
        [cell-taken] dort liegt schon ein Plättchen
        [not-adjacent] das Feld grenzt an kein Plättchen
        [edge-mismatch] eine Seite passt nicht zum Nachbarplättchen
        [river-not-continued] ein Flussplättchen muss den Fluss fortsetzen
        [river-u-turn] der Fluss würde zweimal in dieselbe Richtung abbiegen
        [no-such-spot] diesen Platz hat das Plättchen nicht
        [figure-not-in-game] diese Figur spielt nicht mit
        [none-in-supply] diese Figur ist nicht im Vorrat
        [no-farmers] es wird ohne Bauern gespielt
        [wrong-feature] dorthin darf diese Figur nicht
        [occupied] das Gebiet ist schon besetzt
        [needs-follower] diese Figur braucht dort einen eigenen Gefolgsmann
        [already-complete] der Baumeister darf nicht in ein fertiges Gebiet
        [abbot-not-placed] der Abt ist nicht eingesetzt
        [abbot-surrounded] der Abt ist umschlossen und wird ohnehin gewertet
        [no-such-player] diesen Spieler gibt es nicht
        [volcano-first] Drachenplättchen warten auf den ersten Vulkan
        [part-not-in-game] dieser Teil einer Erweiterung spielt nicht mit
        [no-tile-at] dort liegt kein Plättchen
        [dragon-on-tile] auf das Plättchen des Drachen darf keine Figur
        [dragon-has-been] dort war der Drache bei dieser Jagd schon
        [fairy-bars-dragon] die Fee versperrt dem Drachen den Weg
        [fairy-needs-follower] die Fee geht nur zu einem eigenen Gefolgsmann
        [fairy-already-there] dort steht die Fee schon
        [no-princess] das Plättchen zeigt kein Burgfräulein
        [not-princess-city] das Burgfräulein wirkt nur in seiner Stadt
        [no-knight] dort steht kein Ritter
        [princess-forced] das Burgfräulein muss einen Ritter heimschicken
        [no-portal] das Plättchen zeigt keinen Zaubergang
        [portal-needs-follower] nur Gefolgsleute gehen durch den Zaubergang
        [portal-to-completed] der Zaubergang führt in kein fertiges Gebiet
        [already-left] dieser Spieler hat die Partie schon verlassen
        [last-player] der letzte Spieler kann die Partie nur beenden
       *[other] das ist nicht erlaubt ({ $english })
    }

## Files. What the reader found is in English, and other languages first say what kind of thing it is.

unreadable = { $code ->
        [unknown-format] das Format der Datei ist unbekannt
        [limit] die Datei ist zu groß
        [newer-version] die Datei stammt aus einer neueren Version
        [unsupported] die Partie nutzt Regeln, die hier fehlen
        [illegal] die Datei enthält einen unerlaubten Zug
       *[other] die Datei lässt sich nicht lesen
    } ({ $english })
reader-warning = { $code ->
        [guessed-encoding] die Zeichenkodierung wurde geraten
        [guessed-meaning] etwas ist mehrdeutig
       *[other] etwas wurde übergangen
    } ({ $english })
file-disagrees = gezeigt werden die Punkte aus den Zügen; die Datei nennt andere ({ $english })
about-file = { $name }: { $notice }
listed-finished = Beendet
listed-turn = Zug { $turn }, noch { $left } Plättchen
listed-branch = { $detail }, eine Variante ab Zug { $turn }
not-saving = die Partie wird nicht in { $folder } gesichert; nutze „Speichern“, um sie zu behalten: { $why }
not-among-saved = diese Partie ist nicht unter den gespeicherten

## The table's refusals and notices

stale = die Partie ist inzwischen weitergegangen, daher wurde das nicht gespielt
no-game = auf dem Tisch liegt keine Partie
too-large = die Anfrage ist zu groß: Dateien dürfen { $file } MiB haben, andere Anfragen { $other } KiB
no-turn = die Partie hat keinen Zug { $turn }
turn-not-reached = die Partie hat Zug { $turn } noch nicht erreicht
not-refereed = in dieser Partie zieht der Tisch die Plättchen; nutze „Zurück“
turn-not-kept = Zug { $turn } kann nicht so bleiben, bitte prüfe ihn: { $why }
ends-sooner = die Partie endet hier, vor { $count ->
        [one] ihrem letzten Zug
       *[other] ihren letzten { $count } Zügen
    }
correction-first = schließe zuerst die laufende Korrektur ab
no-way-back = es gibt keine Partie, zu der es zurückgeht
not-a-level = { $bot } ist keine der Spielstärken
not-reviewed = dieser Zug wurde nicht analysiert
computers-turn = der Computer ist am Zug
computer-stuck = der Computer hat keinen Zug gefunden
nothing-to-undo = es gibt nichts zurückzunehmen
nothing-to-redo = es gibt nichts wiederherzustellen
shuffle-not-due = gemischt wird nur, wenn gezogen werden soll
seat-count = diese Partie hat { $count } { $count ->
        [one] Platz
       *[other] Plätze
    }
no-hint = für einen Tipp braucht es ein Plättchen

## The engine's refusals under the later expansions

refused = { $reason ->
        [not-optional] diese Entscheidung kann man nicht ablehnen
        [tile-fits] das Plättchen passt auch ohne Brücke und muss gelegt werden
        [other-tile-due] zuerst kommt die Abtei oder das Plättchen vom Basar
        [no-room-for-river] jedes Flussende braucht Platz vor sich
        [river-ended] der Fluss hat kein offenes Ende
        [only-pass] wer den Vulkansee legt, tut in diesem Zug nichts weiter
        [second-challenge] Kultstätte und Kloster dürfen nur einen Rivalen ringsum haben
        [no-hole] eine Abtei braucht ein Loch mit vier Nachbarn
        [barn-on-field] auf dieser Wiese steht ein Gutshof
        [barn-needs-corner] ein Gutshof braucht eine Ecke des neuen Plättchens mit vier Wiesen
        [shepherd-on-field] auf dieser Wiese steht ein Schäfer
        [no-such-token] ein solcher Chip ist nicht mehr übrig
        [no-tower] dort ist kein Turm
        [no-floors] es ist kein Stockwerk mehr im Vorrat
        [tower-taken] auf diesem Turm steht ein Gefolgsmann
        [tower-unbuilt] dieser Turm hat noch kein Stockwerk
        [wrong-climber] diese Figur darf nicht auf einen Turm
        [no-such-follower] dort steht kein solcher Gefolgsmann
        [out-of-reach] so weit reicht der Turm nicht
        [sheltered] in einer Burg oder in Carcassonne wird niemand gefangen
        [no-such-prisoner] dieser Spieler hat keinen solchen Gefangenen
        [no-acrobats-space] dort ist kein Platz für Artisten
        [wrong-acrobat] nur ein einfacher Gefolgsmann kann Artist sein
        [acrobats-too-far] ein Artist geht auf das neue Plättchen oder eines ringsum
        [pyramid-full] diese Pyramide ist voll
        [pyramid-unfinished] eine Pyramide wird erst mit drei Artisten gewertet
        [not-for-figures] so kann dort keine Figur gesetzt werden
        [wagon-too-far] dorthin kommt der Wagen nicht
        [wagon-needs-open-feature] der Wagen fährt nur in ein unfertiges, freies Gebiet
        [bridge-too-far] dort kann in diesem Zug keine Brücke gebaut werden
        [bridge-needs-fields] eine Brücke braucht zwei freie, gegenüberliegende Wiesenseiten
        [no-castle-city] diese Stadt kann keine Burg werden
        [wrong-quarter] diese Figur darf nicht in dieses Viertel
        [count-in-quarter] in diesem Viertel ist der Graf
        [not-in-quarter] im passenden Viertel steht kein solcher Gefolgsmann
        [not-being-scored] dieses Gebiet wird jetzt nicht gewertet
        [inside-carcassonne] der Drache darf nicht nach Carcassonne
        [not-for-sale] dieses Plättchen liegt nicht auf dem Basar
        [bid-too-low] ein Gebot muss höher sein als das vorige
        [bid-too-high] so hoch darf nicht geboten werden
       *[other] das ist nicht erlaubt ({ $english })
    }
other-tile-due = das Plättchen passt nicht mehr zum Ablauf ({ $english })
