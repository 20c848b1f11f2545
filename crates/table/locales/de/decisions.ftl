## Any action

action-alone = { $label }
action-side = {" "}({ $side })
action-cell = {" "}bei { $cell }
goes-home = { $action }. { $figure } von { $name } geht zurück

## A whole move, as a hint or a review gives it

move = auf { $cell }{ $turns ->
        [1] {" "}nach rechts gedreht
        [2] {" "}umgedreht
        [3] {" "}nach links gedreht
       *[other] {""}
    }, { $choice }
claim = setzt { $figure } { $onto }
    .with = dann { $figure } { $onto }
claim-far = setzt { $figure } durch den Zaubergang { $onto }
    .with = dann { $figure } durch den Zaubergang { $onto } bei { $cell }
with-recall = dann den Abt zurücknehmen
with-nothing = ohne Gefolgsmann
with-fairy = dann die Fee nach { $cell }
with-princess = dann den Gefolgsmann bei { $cell } heimschicken

## Buttons

label-pass = Keine Figur
label-nothing = Nichts tun
label-way = { $way }: { $figure }
label-send-home = Heimschicken

## Questions. Each follows a player's name, and has a `label` for its button and says `how` to answer.

ask-claim = { $figure } setzen?
    .label = { $label }
    .how = Wähle einen Platz auf dem neuen Plättchen oder keinen.
ask-recall = den Abt zurücknehmen?
    .label = Zurückholen
    .how = Er bringt die Punkte, die er bisher hat.
ask-portal = den Zaubergang nutzen?
    .label = Zaubergang
    .how = Er bringt { $figure } an jeden freien Platz.
ask-fairy = die Fee versetzen?
    .label = Fee
    .how = Sie schützt einen Gefolgsmann und bringt Punkte.
ask-princess = { $forced ->
        [yes] schicke einen Gefolgsmann heim
       *[no] einen Gefolgsmann heimschicken?
    }
    .label = Burgfräulein
    .how = Das Burgfräulein { $forced ->
            [yes] muss
           *[no] kann
        } einen aus seiner Stadt entfernen.
ask-dragon = ziehe den Drachen
    .label = Drache
    .how = Noch { $steps } { $steps ->
            [one] Schritt
           *[other] Schritte
        }. Er frisst die Figuren auf seinem Weg.
claim-elsewhere = setzt { $figure } { $onto }
    .with = dann { $figure } { $onto } bei { $cell }

## The later expansions

action-parts = { $kind }: { $label }{ $place }
with-floor = dann ein Stockwerk auf den Turm bei { $cell }
with-pyramid = dann die Artisten bei { $cell } werten
label-discard = Abwerfen
label-bridge = { $from }–{ $to }
label-score-flock = Werten
label-grow-flock = Chip ziehen
label-wolf = Ein Wolf
label-bid = { $points } bieten
label-sell = Verkaufen, für { $points } von
label-buy = Kaufen, { $points } gehen an
decline-abbey = Behalten
decline-ransom = Nicht jetzt
decline-bridge = Keine Brücke
decline-capture = Niemanden
decline-castle = Stadt werten
decline-exit = Bleiben
decline-wagon = Zurücknehmen
decline-enter = Verzichten
decline-count = Stehen lassen
decline-bid = Passen
ask-acrobat = einen Artisten setzen?
    .label = Artist
    .how = Ein Gefolgsmann steigt in eine nahe Pyramide.
ask-climb = { $figure } auf einen Turm setzen?
    .label = Auf den Turm
    .how = Dieser Turm wächst dann nicht weiter.
ask-barn = den Gutshof bauen?
    .label = Gutshof
    .how = Die Bauern der Wiese werden gewertet und gehen zurück.
ask-floor = ein Stockwerk bauen?
    .label = Stockwerk
    .how = Dann darfst du einen Gefolgsmann in Reichweite fangen.
ask-pyramid = eine Pyramide werten?
    .label = Pyramide
    .how = Jeder Artist punktet und geht zurück.
ask-abbey = deine Abtei legen?
    .label = Abtei
    .how = Sie füllt ein Loch, statt dass du ziehst.
ask-ransom = zuerst Lösegeld zahlen?
    .label = Lösegeld
    .how = Für 3 Punkte kommt ein Gefangener frei.
ask-bridge = eine Brücke bauen?
    .label = Brücke
    .how = Sie ist eine Straße. Du darfst noch eine Figur setzen.
ask-capture = jemanden gefangen nehmen?
    .label = Gefangennahme
    .how = Ein fremder wird dein Gefangener, ein eigener geht zurück.
ask-exchange = wähle, wer freikommt
    .label = Austausch
    .how = Dein neuer Gefangener wird gegen einen deiner Leute getauscht.
ask-flock = Herde werten oder vergrößern?
    .label = Herde
    .how = Ein Chip bringt Schafe, doch ein Wolf verjagt alle.
ask-sheep = welchen Chip hast du gezogen?
    .label = Chip
    .how = Ziehe für deinen Schäfer einen aus dem Beutel.
ask-castle = eine Burg bauen?
    .label = Burg
    .how = Sie punktet mit dem nächsten fertigen Gebiet daneben.
ask-exit = { $figure } aus Carcassonne schicken?
    .label = { $label }
    .how = Er zählt bei der anstehenden Wertung mit.
ask-wagon = den Wagen weiterfahren?
    .label = Wagen
    .how = Er darf in ein nahes, unfertiges und freies Gebiet.
ask-animal = welches Tier erscheint?
    .label = Tier
    .how = Decke den Chip unter dem Zirkuszelt auf.
ask-enter = { $figure } nach Carcassonne schicken?
    .label = { $label }
    .how = Aus seinem Viertel kann er später in eine Wertung ziehen.
ask-count = den Grafen versetzen?
    .label = Graf
    .how = Sein Viertel kann niemand verlassen.
ask-auction = wähle ein Plättchen{ $bidding ->
        [yes] {" "}zum Versteigern
       *[no] {""}
    }
    .label = Basar
    .how = Wer es bekommt, legt es im nächsten Zug.
ask-bid = { $opening ->
        [yes] gib das erste Gebot ab
       *[no] höher bieten?
    }
    .label = Basar
    .how = { $opening ->
            [yes] Gezahlt wird mit Punkten.
           *[no] Das höchste Gebot ist { $points }.
        }
ask-trade = verkaufen oder selbst kaufen?
    .label = Basar
    .how = Das höchste Gebot ist { $points }.
action-trade = Das Plättchen { $sell ->
        [yes] verkaufen
       *[no] kaufen
    }
