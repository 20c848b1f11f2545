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
second-edition = zweite Ausgabe
doubled = { $figure } doppelt

## King & Robber, the shrines, River II

rule-king = Wer eine Stadt fertigstellt, die größer ist als alle zuvor, erhält den König, auch ohne Gefolgsmann darin. { $worth }
    .title = Der König
rule-robber = Wer eine Straße fertigstellt, die länger ist als alle zuvor, erhält den Räuber. { $worth }
    .title = Der Räuber
rule-title-fixed = Am Ende bringt er { $points }, und beide Titel zusammen { $both }.
rule-title-counts = { $running ->
        [yes] Solange man ihn hat, bringt er { $points } für jede neu fertiggestellte
       *[no] Am Ende bringt er { $points } für jede fertige
    } { $king ->
        [yes] Stadt.
       *[no] Straße.
    }
rule-shrines = Eine Kultstätte zählt wie ein Kloster und fordert eines auf den acht Feldern ringsum heraus: Wird eines von beiden besetzt fertig, geht der Gefolgsmann des anderen ohne Punkte zurück. Keines darf zwei der anderen Art um sich haben.
    .title = Kultstätten
rule-river2 = Die Gabelung kommt zuerst, der See mit dem Vulkan zuletzt. Jedes Plättchen setzt ein offenes Flussende fort. { $room ->
        [yes] Jedes Ende braucht zwei freie Felder vor sich, mit freien Feldern daneben.
       *[no] Der Fluss darf nicht zweimal nacheinander in dieselbe Richtung abbiegen.
    }{ $again ->
        [yes] {" "}Wer den Vulkansee legt, setzt keine Figur und ist noch einmal dran.
       *[no] {""}
    }
    .title = Der gegabelte Fluss
rule-herd = Ihre Wiese bringt { $points } mehr je Stadt.
    .title = Die Schweineherde

## The Tower

rule-towers = Statt eine Figur zu setzen, darfst du eines deiner { $floors } Stockwerke auf einen Bauplatz oder offenen Turm stellen. Dann darfst du einen Gefolgsmann fangen: auf diesem Plättchen oder in seiner Zeile oder Spalte, höchstens so viele Felder entfernt, wie der Turm Stockwerke hat.
    .title = Türme
rule-prisoners = Halten zwei Spieler Gefolgsleute des anderen, tauschen sie sofort je einen. Einmal pro Zug darfst du vor dem Anlegen einen für 3 Punkte freikaufen.
    .title = Gefangene
rule-tower-top = Stattdessen darf ein Gefolgsmann auf einen Turm steigen, der dann nicht weiter wächst. Er bringt nichts und bleibt, bis er gefangen oder gefressen wird.
    .title = Auf dem Turm

## Abbey & Mayor

rule-abbey = Einmal darfst du sie, statt zu ziehen, in ein Loch mit Plättchen an allen vier Seiten legen. Sie ist ein Kloster und schließt alles ab, was sie berührt.{ $last ->
        [yes] {" "}Das geht auch noch nach dem letzten Plättchen.
       *[no] {""}
    }
    .title = Die Abtei
rule-mayor = Er geht nur in Städte und zählt so viele Gefolgsleute, wie die Stadt Wappen hat. Ohne Wappen geht er leer aus.
    .title = Der Bürgermeister
rule-wagon = Er ist ein Gefolgsmann für Straße, Stadt oder Kloster. Nach der Wertung darf er in ein unfertiges, freies solches Gebiet weiterfahren, { $connected ->
        [yes] das mit seinem verbunden ist
       *[no] das auf seinem Plättchen oder ringsum liegt
    }.
    .title = Der Wagen
rule-barn = Er kommt auf eine Ecke des neuen Plättchens, an der vier Wiesen zusammenstoßen, und bleibt dort. Die Bauern der Wiese werden sofort gewertet und gehen zurück; später angeschlossene erhalten { $joined } je Stadt. Am Ende bringt der Gutshof { $end } je fertige Stadt.
    .title = Der Gutshof

## Hills & Sheep

rule-shepherd = Er geht auf eine Wiese ohne Schäfer und zieht einen Chip. Erweiterst du seine Wiese, ziehst du einen weiteren oder wertest die Herde: Jeder Schäfer dort erhält 1 je Schaf und geht zurück. Eine geschlossene Wiese wird von selbst gewertet; am Ende bringen Herden nichts.
    .title = Der Schäfer
rule-bag = Er enthält 16 Chips mit einem bis vier Schafen und 2 Wölfe. Ein Wolf verjagt die ganze Herde ohne Punkte.
    .title = Der Beutel
rule-hills = Ein Hügel nimmt ein verdecktes Plättchen aus dem Spiel. Bei gleicher Mehrheit punktet nur, wer einen Gefolgsmann auf einem Hügel hat, sofern das jemand hat.
    .title = Hügel
rule-vineyards = Ein fertiges Kloster bringt { $points } mehr für jeden Weinberg ringsum.
    .title = Weinberge

## Under the Big Top

rule-big-top = Es zieht auf jeden neuen Zirkusplatz. Wenn es weiterzieht, und am Ende, wird ein Tier im Wert von 1 bis 7 aufgedeckt; jeder Gefolgsmann auf seinem Plättchen oder ringsum bringt so viel.
    .title = Das Zirkuszelt
rule-acrobats = Ein einfacher Gefolgsmann darf zu den Artisten auf dem neuen Plättchen oder ringsum, bis es drei sind. Statt eine Figur zu setzen, darf jeder eine volle Pyramide werten: { $points } je Artist, wie auch am Ende.
    .title = Artisten
rule-ringmaster = Er ist ein Gefolgsmann. Wird sein Gebiet gewertet, bringt er { $points } für jedes Zirkus- oder Artistenplättchen unter ihm oder ringsum, auch ohne Mehrheit.
    .title = Der Zirkusdirektor

## The Count

rule-entering = Bringt dein Plättchen einem anderen eine Wertung und dir keine, darfst du einen Gefolgsmann in eines der vier Viertel setzen.{ $abbot ->
        [yes] {" "}Der Abt darf in die Kathedrale.
       *[no] {""}
    } Für Wiesen zählt Carcassonne als fertige Stadt.
    .title = Nach Carcassonne
rule-leaving = Vor einer Wertung dürfen alle Gefolgsleute dorthin ziehen: vom Schloss in eine Stadt, von der Schmiede auf eine Straße, von der Kathedrale in ein Kloster und vom Markt auf eine Wiese. Am Ende öffnet { $all ->
        [yes] jedes Viertel
       *[no] nur der Markt
    }.
    .title = Aus Carcassonne
rule-count = Sein Viertel verlässt niemand. Wer einen Gefolgsmann in die Stadt setzt, darf ihn versetzen.
    .title = Der Graf

## Bridges, Castles & Bazaars

rule-bridges = Du hast { $count }. Eine Brücke ist eine gerade Straße über ein Plättchen, zwischen zwei Wiesenseiten. Passt dein Plättchen nur mit ihr (diese Felder sind blau markiert), wird sie gebaut; sonst darfst du eine auf das neue Plättchen{ $beside ->
        [yes] {" "}oder eines daneben
       *[no] {""}
    } setzen.
    .title = Brücken
rule-castles = Du hast { $count }. Wird deine Stadt aus zwei Kappen fertig, darfst du sie zur Burg machen, statt sie zu werten. Dein Gefolgsmann erhält dann so viel wie das nächste Gebiet, das auf ihren zwei Plättchen oder den vier daneben fertig wird. Wiesen bringt eine Burg { $points } mehr als eine Stadt.
    .title = Burgen
rule-bazaars = Nach einem Basar wird je Spieler ein Plättchen für die nächste Runde versteigert. Der Auktionator wählt eines und bietet, die anderen dürfen je einmal erhöhen (bis { $most }), dann verkauft er an den Höchstbietenden oder zahlt ihm dessen Gebot. Das letzte Plättchen ist umsonst. Punkte können unter null fallen.
    .title = Basare
rule-free-bazaars = Nach einem Basar wird je Spieler ein Plättchen aufgedeckt. Reihum wählt jeder eines für die nächste Runde.
    .title = Basare
