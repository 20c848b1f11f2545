## Any action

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
label-nothing = Do nothing
label-way = { $way }: { $figure }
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
claim-elsewhere = puts { $figure } { $onto }
    .with = with { $figure } { $onto } at { $cell }

## The later expansions

action-parts = { $kind }: { $label }{ $place }
with-floor = adding a floor to the tower at { $cell }
with-pyramid = scoring the acrobats at { $cell }
label-discard = Give it up
label-bridge = { $from }–{ $to }
label-score-flock = Score it
label-grow-flock = Draw a token
label-wolf = A wolf
label-bid = Bid { $points }
label-sell = Sell, for { $points } from
label-buy = Buy, paying { $points } to
decline-abbey = Keep it
decline-ransom = Not now
decline-bridge = No bridge
decline-capture = Nobody
decline-castle = Score the city
decline-exit = Stay
decline-wagon = Take it back
decline-enter = Stay out
decline-count = Leave him
decline-bid = No bid
ask-acrobat = add an acrobat?
    .label = Acrobat
    .how = A follower joins a pyramid near the new tile.
ask-climb = put { $figure } on a tower?
    .label = On a tower
    .how = That tower then grows no higher.
ask-barn = build the barn?
    .label = Barn
    .how = The field's farmers are scored and go home.
ask-floor = add a tower floor?
    .label = Tower floor
    .how = You may then capture a follower in its reach.
ask-pyramid = score a pyramid?
    .label = Pyramid
    .how = Each acrobat scores and goes home.
ask-abbey = play your abbey?
    .label = Abbey
    .how = It fills a hole, instead of a drawn tile.
ask-ransom = pay a ransom first?
    .label = Ransom
    .how = A prisoner comes back for 3 points.
ask-bridge = build a bridge?
    .label = Bridge
    .how = It is a road. You can still add a figure.
ask-capture = capture a follower?
    .label = Capture
    .how = Another's becomes your prisoner; your own goes home.
ask-exchange = choose who comes back
    .label = Exchange
    .how = Your new prisoner is exchanged for one of yours.
ask-flock = score the flock, or grow it?
    .label = Flock
    .how = A token adds sheep, but a wolf takes them all.
ask-sheep = which token did you draw?
    .label = Token
    .how = Draw one from the bag for your shepherd.
ask-castle = build a castle?
    .label = Castle
    .how = It scores with the next feature completed beside it.
ask-exit = send { $figure } from Carcassonne?
    .label = { $label }
    .how = It joins what is about to be scored.
ask-wagon = move the wagon on?
    .label = Wagon
    .how = It can go to something unfinished and free nearby.
ask-animal = which animal is shown?
    .label = Animal
    .how = Turn over the token under the big top.
ask-enter = send { $figure } into Carcassonne?
    .label = { $label }
    .how = From its quarter it can join a later scoring.
ask-count = move the count?
    .label = Count
    .how = Nobody can leave the quarter where he is.
ask-auction = pick a tile{ $bidding ->
        [yes] {" "}to auction
       *[no] {""}
    }
    .label = Bazaar
    .how = Whoever gets it plays it in their next turn.
ask-bid = { $opening ->
        [yes] open the bidding
       *[no] bid higher?
    }
    .label = Bazaar
    .how = { $opening ->
            [yes] Bids are paid in points.
           *[no] The highest bid is { $points }.
        }
ask-trade = sell the tile, or buy it?
    .label = Bazaar
    .how = The highest bid is { $points }.
action-trade = { $sell ->
        [yes] Sell
       *[no] Buy
    } the tile
