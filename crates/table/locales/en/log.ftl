## What a player did, to follow their name

did-finish = finishes the turn
did-discard = discards a tile that fits nowhere
did-place = places { $abbey ->
        [yes] the abbey
       *[no] a tile
    }
did-fairy = moves the fairy
did-leave = leaves the game
did-recall = takes back the abbot
did-start-with-fairy = starts a turn with the fairy

## What else happened in a turn

note-goods = { $player } takes { $goods }
note-second-turn = { $player } gets a second turn from the { $builder ->
        [yes] builder
       *[no] lake
    }
note-volcano = The dragon flies to the volcano
note-hunt = The dragon goes hunting
note-eaten = The dragon eats { $player }'s { $figure }
note-princess = The princess sends { $player }'s { $figure } home
note-alone = { $player }'s { $figure } is left alone and goes home

## What a player holds

holds-fairy = fairy
holds-abbey = The abbey
holds-floors = { $count } tower { $count ->
        [one] floor
       *[other] floors
    }
holds-bridges = { $count } { $count ->
        [one] bridge
       *[other] bridges
    }
holds-castles = { $count } { $count ->
        [one] castle
       *[other] castles
    }
holds-title = { $title }, won with { $tiles } tiles
holds-prisoner = Prisoner: { $figure }
holds-tile = The tile from the bazaar

## The later expansions

did-floor = builds floor { $floors } of a tower
did-pyramid = scores a pyramid
did-ransom = buys { $figure } back
did-auction = picks a tile at the bazaar
did-win-tile = gets a tile from the bazaar
note-big-top = The big top moves here
note-animal = The animal under the big top is worth { $animal }
note-bridge = { $player } builds a bridge
note-castle = { $player } builds a castle
note-captured = { $player } captures { $owner }'s { $figure }
note-released = { $player } gets { $figure } back in exchange
note-tower = The tower sends { $player }'s { $figure } home
note-buried = An unseen tile goes under the hill
note-sheep = { $player } draws { $sheep ->
        [0] a wolf
       *[other] { $sheep } sheep
    }
note-wolf = The wolf sends { $player }'s shepherd home
note-challenge = { $player }'s { $figure } loses the challenge and goes home
note-title = { $player } takes { $title }, with { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    }
note-enter = { $player } puts { $figure } { $onto }
note-exit = { $player } puts { $figure } from Carcassonne { $onto }
note-count = { $player } puts the count { $onto }
note-wagon = { $player }'s wagon moves on, and is { $onto }
note-bid = { $player } bids { $points }
paid-for = { $ransom ->
        [yes] Ransom
       *[no] Bazaar
    }
paid = Paid
received = Received
