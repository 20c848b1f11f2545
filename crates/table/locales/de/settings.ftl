## The form for a new game

setting-preset = Regelsatz
value-official = Offiziell: wie in der Schachtel
value-basic = Einfach
setting-farms = Wiesenwertung
value-majority = Mehrheit auf der Wiese
value-each-farmer = Jeder Bauer punktet
value-by-city = Erstausgabe, je Stadt
setting-followers = Gefolgsleute pro Person
as-in-preset = wie im Regelsatz
setting-tie = Bei Gleichstand
value-shared = Geteilter Sieg
value-later = Wer später beginnt, gewinnt
value-earlier = Wer früher beginnt, gewinnt
setting-farmers = Bauern
setting-tiny-city = Eine Stadt aus zwei Plättchen bringt 2
setting-score-marker = Ein Gefolgsmann dient als Zählstein
setting-penalty = Unfertige Wirtshäuser und Kathedralen bringen nichts
setting-forced-princess = Das Burgfräulein muss einen Gefolgsmann heimschicken
setting-dragon-late = Der Drache zieht nach der Wertung, nicht davor
setting-dragon-waits = Kein Drachenplättchen vor dem ersten Vulkan
setting-fairy-on-tile = Die Fee hilft allen Gefolgsleuten auf ihrem Plättchen
setting-fairy-at-end = Die Fee gibt ihren Bonus auch in der Schlusswertung
points-city = Plättchen einer fertigen Stadt
points-open-city = Plättchen einer unfertigen Stadt
points-shield = Wappen einer fertigen Stadt
points-open-shield = Wappen einer unfertigen Stadt
points-road = Plättchen einer fertigen Straße
points-open-road = Plättchen einer unfertigen Straße
points-monastery = Fertiges Kloster
points-open-monastery = Plättchen eines unfertigen Klosters
points-farm = Fertige Stadt für eine Wiese
as-in-box = wie in der Schachtel

## What the form cannot start

bad-rules = { $code ->
        [players] eine Partie hat höchstens 5 Spieler, mit „{ expansion-inns }“ 6
       *[other] diese Regeln passen nicht zusammen ({ $english })
    }
bad-farms = „{ setting-farms }“ steht auf „{ $value }“, aber es wird ohne Bauern gespielt
bad-marker = „{ setting-score-marker }“ braucht einen Gefolgsmann, aber es gibt keinen
bad-seats = { $players } Spieler brauchen { $players } Plätze
bad-seed = der Startwert muss eine ganze Zahl von 0 bis { $most } sein

## Tournaments

bad-clock = eine Uhr beginnt mit höchstens { $minutes } Minuten und gewinnt höchstens { $seconds } Sekunden je Plättchen
no-aids = diese Partie läuft ohne Hilfen
no-clocks = diese Partie hat keine Uhren
flag-fell = die Zeit von { $name } ist abgelaufen
lost-on-time = { $name } hat die Zeit überschritten, daher entfällt die Schlusswertung.

## The later expansions

setting-edition = Plättchen
value-first-edition = Schachteln der ersten Ausgabe
value-second-edition = Schachteln der zweiten Ausgabe (seit 2014)
setting-river-room = Jedes Flussende braucht Platz vor sich
setting-lake = Wer den Vulkansee legt, ist noch einmal dran
setting-wagon = Der Wagen fährt nur in ein verbundenes Gebiet
setting-last-abbeys = Abteien dürfen nach dem letzten Plättchen gelegt werden
setting-abbot-enters = Der Abt darf nach Carcassonne
setting-quarters = Am Ende öffnen alle Viertel, nicht nur der Markt
setting-bridge-beside = Eine Brücke darf auch neben das neue Plättchen
setting-bidding = Die Plättchen eines Basars werden versteigert
setting-titles = König und Räuber
value-titles-counted = 1 je Stadt oder Straße, am Ende
value-titles-fixed = Je 10
value-titles-paired = 15 für einen, 40 für beide
value-titles-running = 1 je Stadt oder Straße, sobald sie fertig wird
