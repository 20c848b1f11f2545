## Any action

action = { $kind }: { $label }{ $place }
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
