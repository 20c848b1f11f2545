## Joining words

list = { $first }, { $second }
cell = ({ $x }, { $y })
times = { $units } × { $rate }
plus = { $first } + { $second }
plus-bracketed = ({ $first } + { $second })
equals = { $terms } = { $points }
tokens = { $count } { $goods }

## Players

colour-Red = Rot
colour-Blue = Blau
colour-Yellow = Gelb
colour-Green = Grün
colour-Black = Schwarz
colour-Pink = Rosa
level-beginner = Anfänger
level-novice = Lehrling
level-easy = leicht
level-medium = mittel
level-advanced = fortgeschritten
level-hard = schwer
level-master = Meister

## Tiles

side-N = Norden
side-E = Osten
side-S = Süden
side-W = Westen
terrain-city = Stadt
terrain-road = Straße
terrain-field = Wiese
terrain-river = Fluss
tile-sides = { $sides } im Uhrzeigersinn ab Norden
with-centre = mit { $kind }
with-shield = mit Wappen
with-princess-mark = mit Burgfräulein
mark-volcano = mit Vulkan
mark-dragon = mit Drache
mark-portal = mit Zaubergang
mark-tower = mit Turmbauplatz
mark-hill = mit Hügel
mark-vineyard = mit Weinberg
mark-bazaar = mit Basar
mark-circus = mit Zirkusplatz
mark-acrobats = mit Platz für Artisten
mark-carcassonne = Teil von Carcassonne
mark-abbey = eine Abtei
goods-wine = Wein
goods-grain = Korn
goods-cloth = Tuch

## Figures. `object` is what a player puts down.

figure-follower = Gefolgsmann
    .object = einen Gefolgsmann
figure-big = großer Gefolgsmann
    .object = den großen Gefolgsmann
figure-builder = Baumeister
    .object = den Baumeister
figure-pig = Schwein
    .object = das Schwein
figure-abbot = Abt
    .object = den Abt

## Features. `onto` is where a figure is put.

feature-city = Stadt
    .onto = in die Stadt
feature-road = Straße
    .onto = auf die Straße
feature-monastery = Kloster
    .onto = ins Kloster
feature-garden = Garten
    .onto = in den Garten
feature-field = Wiese
    .onto = auf die Wiese
completed = { $kind }, fertig
unheld = Noch unbesetzt.
without-farmers = In dieser Partie gibt es keine Bauern.
worth-now = Wert jetzt: { $sum }
worth-each = Wert jetzt für jeden Bauern: { $sum }
worth-at-most = Wert höchstens: { $sum }
also-borders = Sie grenzt auch an { $count } unfertige { $count ->
        [one] Stadt
       *[other] Städte
    }.
lacks-sides = Fertig: { $points } oder mehr. Noch { $open } offene { $open ->
        [one] Seite
       *[other] Seiten
    }.
lacks-cells = Fertig: { $points }. Noch { $open } { $open ->
        [one] leeres Feld
       *[other] leere Felder
    }.
holds-goods = Waren: { $goods }.

## Kinds of points: a row of the score sheet, one score in play, and one at the end

column-city = Städte
    .one = Stadt
    .final = Unfertige Stadt
column-road = Straßen
    .one = Straße
    .final = Unfertige Straße
column-monastery = Klöster
    .one = Kloster
    .final = Unfertiges Kloster
column-garden = Gärten
    .one = Garten
    .final = Unfertiger Garten
column-field = Wiesen
    .one = Wiese
    .final = Wiese
column-goods = Waren
    .one = Waren
    .final = Meiste Waren
column-fairy = Die Fee
    .one = Fee
    .final = Fee
column-carried = Übertrag
    .one = Übertrag
    .final = Übertrag
score-recalled = { $kind } des Abts

## Arithmetic

tiles = { $count } Plättchen
shields = { $count } Wappen
completed-cities = { $count } fertige { $count ->
        [one] Stadt
       *[other] Städte
    }
farmers = { $count } Bauern
with-cathedral = mit Kathedrale
with-inn = mit Wirtshaus
with-pig = mit Schwein
basis-fairy-turn = Zugbeginn neben ihr
basis-fairy-bonus = Ihr Gefolgsmann wird gewertet
basis-supplied = 1 versorgte Stadt

## The end

tie-shared = Bei Gleichstand wird der Sieg geteilt.
tie-later = Bei Gleichstand gewinnt, wer später begonnen hat.
tie-earlier = Bei Gleichstand gewinnt, wer früher begonnen hat.
ended-early = Die Partie wurde vor dem letzten Plättchen beendet.
conceded = { $name } hat aufgegeben, daher entfällt die Schlusswertung.
left-and-cannot-win = { $name } hat { $late ->
        [yes] die Zeit überschritten
       *[no] die Partie verlassen
    } und kann nicht gewinnen.

## Expansions

expansion-inns = Wirtshäuser und Kathedralen
expansion-traders = Händler und Baumeister
expansion-river = Der Fluss
expansion-abbot = Der Abt
expansion-dragon = Burgfräulein und Drache

## The later expansions

expansion-king = König und Räuber
expansion-shrines = Die Kultstätten
expansion-river2 = Der Fluss II
expansion-tower = Der Turm
expansion-abbey = Abtei und Bürgermeister
expansion-sheep = Schafe und Hügel
expansion-circus = Manege frei!
expansion-count = Der Graf
expansion-bridges = Brücken, Burgen und Basare
figure-mayor = Bürgermeister
    .object = den Bürgermeister
figure-wagon = Wagen
    .object = den Wagen
figure-barn = Gutshof
    .object = den Gutshof
figure-shepherd = Schäfer
    .object = den Schäfer
figure-ringmaster = Zirkusdirektor
    .object = den Zirkusdirektor
title-king = Der König
    .object = den König
title-robber = Der Räuber
    .object = den Räuber
place-shrine = Kultstätte
    .onto = in die Kultstätte
place-abbey = Abtei
    .onto = in die Abtei
place-bridge = Brücke
    .onto = auf die Brücke
place-tower = Turm
    .onto = auf den Turm
place-acrobats = Artisten
    .onto = zu den Artisten
place-castle = Burg
    .onto = in die Burg
quarter-castle = Schloss (Städte)
    .onto = ins Schloss
quarter-blacksmith = Schmiede (Straßen)
    .onto = in die Schmiede
quarter-cathedral = Kathedrale (Klöster)
    .onto = in die Kathedrale
quarter-market = Markt (Wiesen)
    .onto = auf den Markt
has-barn = Hier steht ein Gutshof, daher darf kein Bauer hinein.
castle-waits = { $held ->
        [yes] Sie bringt so viel wie das nächste Gebiet, das neben ihr fertig wird.
       *[no] Sie ist gewertet und zählt für Wiesen.
    }
column-barn = Gutshöfe
    .one = Gutshof
    .final = Gutshof
column-flock = Herden
    .one = Herde
    .final = Herde
column-king = König
    .one = König
    .final = König
column-robber = Räuber
    .one = Räuber
    .final = Räuber
column-castle = Burgen
    .one = Burg
    .final = Burg
column-big-top = Zirkuszelt
    .one = Zirkuszelt
    .final = Zirkuszelt
column-acrobats = Artisten
    .one = Artisten
    .final = Artisten
column-ringmaster = Direktor
    .one = Zirkusdirektor
    .final = Zirkusdirektor
column-received = Erhalten
    .one = Erhalten
    .final = Erhalten
column-paid = Bezahlt
    .one = Bezahlt
    .final = Bezahlt
points = { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
vineyards = { $count } { $count ->
        [one] Weinberg
       *[other] Weinberge
    }
castles = { $count } { $count ->
        [one] Burg
       *[other] Burgen
    }
completed-roads = { $count } fertige { $count ->
        [one] Straße
       *[other] Straßen
    }
sheep = { $count } { $count ->
        [one] Schaf
       *[other] Schafe
    }
followers = { $count } { $count ->
        [one] Gefolgsmann
       *[other] Gefolgsleute
    }
acrobats = { $count } { $count ->
        [one] Artist
       *[other] Artisten
    }
circus-tiles = { $count } Zirkusplättchen
for-herd = für die Schweineherde
and-bonus = dazu { $points } als Bonus
basis-castle = Wert des Nachbarn
basis-title = Der Titel
