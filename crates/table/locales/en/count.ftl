## Links

broken-link = this link is cut short or damaged

## What is wrong with it. The page marks the tile at fault.

count-empty = pick any tile of the real table to begin with
count-unknown = the marked tile belongs to an expansion that is not chosen
count-copies = the marked tile is one too many: the game has { $count } of its kind
count-misfit = the marked tile does not fit a neighbour. Turn or change one of them
count-island = the marked tile is not joined to the others yet
count-completed = a figure on the marked tile stands on something complete. Score that on the track, and take it off
count-unescorted = the { $figure } on the marked tile needs a follower of its colour with it
count-fairy = the fairy's follower is not there any more
count-supply = the { $figure } on the marked tile is one more than that player has
count-refused = on the marked tile: { $why }
count-cannot-lie = something at { $cell } has no place on its tile
count-range = “{ $label }” takes whole numbers from { $least } to { $most }
count-impossible = no game can come to this: { $english }
count-building = the tower, bridge or castle on the marked tile cannot stand there. A castle needs both its tiles
count-abbeys = untick the abbey of each player who has played theirs

## What can be entered

count-thing = { $what ->
        [fairy] Fairy
        [big-top] Big top
        [count] Count
        [floor] Tower floor
        [bridge] Bridge
        [castle] Castle
       *[dragon] Dragon
    }
count-place = { $place ->
        [tower] Tower
        [acrobats] Acrobats
        [castle] Castle
        [corner] Corner
       *[tile] On the tile
    }
count-tally = { $tally ->
        [king] King
        [robber] Robber
        [abbey] Abbey in hand
        [floors] Floors in hand
        [bridges] Bridges in hand
        [castles] Castles in hand
        [sheep-1] Tokens of 1 sheep
        [sheep-2] Tokens of 2 sheep
        [sheep-3] Tokens of 3 sheep
        [sheep-4] Tokens of 4 sheep
       *[score] Points so far
    }
