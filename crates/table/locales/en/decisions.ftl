## Any action

# Other languages put it together from its $kind, its $label and its $place.
action = { $english }
# Other languages have its $label.
action-alone = { $english }
action-side = {" "}({ $side })
action-cell = {" "}at { $cell }
goes-home = { $action }. { $name }'s { $figure } goes home

## A whole move, as a hint or a review gives it

move = at { $cell }{ $turns ->
        [1] {" "}turned right
        [2] {" "}turned round
        [3] {" "}turned left
       *[other] {""}
    }, { $choice }
claim = puts { $figure } { $onto }
    .with = with { $figure } { $onto }
claim-far = puts { $figure } { $onto }, through the portal
    .with = with { $figure } { $onto } at { $cell }, through the portal
with-recall = taking back the abbot
with-nothing = with no follower
with-fairy = moving the fairy to { $cell }
with-princess = sending the follower at { $cell } home

## Buttons

label-pass = No follower
label-send-home = Send home

## Questions. Each follows a player's name, and has a `label` for its button and says `how` to answer.

ask-claim = add { $figure }?
    .label = { $label }
    .how = Choose a spot on the new tile, or none.
ask-recall = take back the abbot?
    .label = Recall
    .how = He scores what he holds so far.
ask-portal = use the portal?
    .label = Portal
    .how = It takes { $figure } to any open spot.
ask-fairy = move the fairy?
    .label = Fairy
    .how = She guards a follower and earns points.
ask-princess = send a follower home{ $forced ->
        [yes] {""}
       *[no] ?
    }
    .label = Princess
    .how = The princess { $forced ->
            [yes] must
           *[no] can
        } remove one from her city.
ask-dragon = move the dragon
    .label = Dragon
    .how = { $steps } { $steps ->
            [one] step
           *[other] steps
        } left. It eats the figures where it goes.
