## What a player did, to follow their name

did-finish = finishes the turn
did-discard = discards a tile that fits nowhere
did-place = places a tile
did-fairy = moves the fairy
did-leave = leaves the game
did-recall = takes back the abbot
did-start-with-fairy = starts a turn with the fairy

## What else happened in a turn

note-goods = { $player } takes { $goods }
note-second-turn = { $player } gets a second turn from the builder
note-volcano = The dragon flies to the volcano
note-hunt = The dragon goes hunting
note-eaten = The dragon eats { $player }'s { $figure }
note-princess = The princess sends { $player }'s { $figure } home
note-alone = { $player }'s { $figure } is left alone and goes home

## What a player holds

holds-fairy = fairy
