## This game in a line

preset-rules = { $preset ->
        [basic] einfache
       *[official] offizielle
    } Regeln
followers-each = je { $count } { $count ->
        [one] Gefolgsmann
       *[other] Gefolgsleute
    }
no-farmers = keine Bauern
own-points = eigene Punktwerte

## The base game

rule-turn = Lege das gezogene Plättchen so an, dass Straßen, Städte und Wiesen an jeder Seite passen. Dann darfst du einen Gefolgsmann auf dieses Plättchen setzen, auf ein Gebiet, das noch unbesetzt ist. Wer die meisten Punkte hat, gewinnt.
    .title = Dein Zug
rule-scoring = Wird ein Gebiet fertig, punktet, wer dort die meisten Gefolgsleute hat (bei Gleichstand alle voll), und die Gefolgsleute kehren zurück. Getrennte Teile können zusammenwachsen: So kommst du in fremde Gebiete.
    .title = Wertung
rule-roads = Fertig, wenn beide Enden geschlossen sind, oder als Ring. Sie bringen { $road } je Plättchen.
    .title = Straßen
rule-cities = Fertig, wenn die Mauer ringsum geschlossen ist. Sie bringen { $city } je Plättchen und { $shield } je Wappen; zwei Plättchen ergeben { $tiny }.
    .title = Städte
rule-monasteries = Fertig, wenn alle acht Felder ringsum belegt sind, für { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.
    .title = Klöster
rule-fields = Ein Gefolgsmann auf einer Wiese ist ein Bauer. Er liegt und bleibt bis zum Ende. Dann bringt jede fertige Stadt { $pays }.
    .title = Wiesen
farm-majority = an der Wiese deren Besitzer { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
farm-each = an der Wiese jedem Bauern { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
farm-by-city = der Mehrheit der Bauern ringsum { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
rule-end = Nach dem letzten Plättchen bringen unfertige Straßen { $road } je Plättchen, Klöster { $monastery } und Städte { $city } je Plättchen und { $shield } je Wappen. { $tie }
    .title = Das Ende

## Inns & Cathedrals, Traders & Builders, The River, The Abbot

rule-inns = Eine Straße mit Wirtshaus bringt fertig { $done } je Plättchen, unfertig { $open }.
    .title = Wirtshäuser
rule-cathedrals = Eine Stadt mit Kathedrale bringt fertig { $done } je Plättchen und { $shield } je Wappen, unfertig { $open } je Plättchen.
    .title = Kathedralen
rule-big = Für die Mehrheit zählt er doppelt.
    .title = Der große Gefolgsmann
rule-goods = Wer eine Stadt fertigstellt, nimmt ihre Waren. Am Ende bringt die Mehrheit jeder Sorte { $points }.
    .title = Waren
rule-builder = Er kommt zu deinem Gefolgsmann auf eine Straße oder in eine Stadt. Baust du dort weiter, hast du einen Doppelzug.
    .title = Der Baumeister
rule-pig = Es kommt zu deinem Bauern. Jede Stadt bringt dir dort dann { $points }.
    .title = Das Schwein
rule-river = Seine Plättchen kommen zuerst. Jedes setzt den Fluss fort, der nicht zweimal nacheinander in dieselbe Richtung abbiegen darf.
    .title = Der Fluss
rule-abbot = Er geht in ein Kloster oder einen Garten. Statt eine Figur zu setzen, darfst du ihn zurücknehmen und seine bisherigen Punkte werten.
    .title = Der Abt
rule-gardens = Nur der Abt darf hinein. Ein Garten zählt wie ein Kloster.
    .title = Gärten

## The Princess & the Dragon

rule-volcanoes = Der Drache fliegt sofort dorthin. Auf sein Plättchen darf keine Figur gesetzt werden.{ $wait ->
        [yes] {" "}Vor dem ersten Vulkan wird kein Drachenplättchen gezogen.
       *[no] {""}
    }
    .title = Vulkane
rule-dragon-tiles = Wird eines gelegt, geht der Drache { $after ->
        [yes] nach
       *[no] vor
    } der Wertung dieses Zuges auf Jagd.
    .title = Drachenplättchen
rule-dragon = Er macht sechs Schritte, die reihum gewählt werden. Ein Schritt führt über eine Seite auf ein Plättchen, auf dem er bei dieser Jagd noch nicht war und auf dem nicht die Fee steht. Jede Figur dort geht ohne Punkte zurück.
    .title = Der Drache
rule-fairy = Statt eine Figur zu setzen, darfst du sie neben einen deiner Gefolgsleute stellen. Der Drache betritt ihr Plättchen nicht. { $all ->
        [yes] Jeder Gefolgsmann auf diesem Plättchen
       *[no] Dieser Gefolgsmann
    } bringt { $turn } zu Beginn jedes eigenen Zuges und { $bonus } bei seiner Wertung, { $end ->
        [yes] auch
       *[no] aber nicht
    } in der Schlusswertung.
    .title = Die Fee
rule-princess = Stehen beim Anlegen Gefolgsleute in seiner Stadt, { $forced ->
        [yes] musst
       *[no] darfst
    } du einen beliebigen davon heimschicken, statt eine Figur zu setzen.
    .title = Das Burgfräulein
rule-portals = Legst du einen, darf dein Gefolgsmann auf jedes Plättchen außer dem des Drachen, in ein unfertiges, unbesetztes Gebiet.
    .title = Zaubergänge
