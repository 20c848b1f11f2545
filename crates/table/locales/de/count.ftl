## Links

broken-link = dieser Link ist abgeschnitten oder beschädigt

## What is wrong with it. The page marks the tile at fault.

count-empty = beginne mit einem beliebigen Plättchen des echten Tisches
count-unknown = das markierte Plättchen gehört zu einer Erweiterung, die nicht gewählt ist
count-copies = das markierte Plättchen ist eines zu viel: Das Spiel hat { $count } davon
count-misfit = das markierte Plättchen passt nicht zu einem Nachbarn. Drehe oder tausche eines
count-island = das markierte Plättchen ist noch nicht mit den anderen verbunden
count-completed = eine Figur auf dem markierten Plättchen steht auf etwas Fertigem. Werte das auf der Leiste und nimm sie weg
count-unescorted = { $figure } auf dem markierten Plättchen braucht einen Gefolgsmann seiner Farbe bei sich
count-fairy = der Gefolgsmann der Fee steht nicht mehr dort
count-supply = { $figure } auf dem markierten Plättchen: So viele hat diese Farbe nicht
count-refused = auf dem markierten Plättchen: { $why }
count-cannot-lie = etwas auf { $cell } hat keinen Platz auf seinem Plättchen
count-range = „{ $label }“ nimmt ganze Zahlen von { $least } bis { $most }
count-impossible = so kann kein Spiel stehen: { $english }
count-building = Turm, Brücke oder Burg auf dem markierten Plättchen kann dort nicht stehen. Eine Burg braucht beide Plättchen
count-abbeys = entferne den Haken bei allen, die ihre Abtei schon gelegt haben

## What can be entered

count-thing = { $what ->
        [fairy] Fee
        [big-top] Zirkuszelt
        [count] Graf
        [floor] Stockwerk
        [bridge] Brücke
        [castle] Burg
       *[dragon] Drache
    }
count-place = { $place ->
        [tower] Turm
        [acrobats] Artisten
        [castle] Burg
        [corner] Ecke
       *[tile] Auf dem Plättchen
    }
count-tally = { $tally ->
        [king] König
        [robber] Räuber
        [abbey] Abtei übrig
        [floors] Stockwerke übrig
        [bridges] Brücken übrig
        [castles] Burgen übrig
        [sheep-1] Marken mit 1 Schaf
        [sheep-2] Marken mit 2 Schafen
        [sheep-3] Marken mit 3 Schafen
        [sheep-4] Marken mit 4 Schafen
       *[score] Punkte bisher
    }
