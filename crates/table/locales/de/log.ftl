## What a player did, to follow their name

did-finish = beendet den Zug
did-discard = wirft ein Plättchen ab, das nirgends passt
did-place = legt ein Plättchen
did-fairy = versetzt die Fee
did-leave = verlässt die Partie
did-recall = nimmt den Abt zurück
did-start-with-fairy = beginnt den Zug mit der Fee

## What else happened in a turn

note-goods = { $player } nimmt { $goods }
note-second-turn = { $player } erhält durch den Baumeister einen Doppelzug
note-volcano = Der Drache fliegt zum Vulkan
note-hunt = Der Drache geht auf Jagd
note-eaten = { $figure } von { $player } wird vom Drachen gefressen
note-princess = { $figure } von { $player } wird vom Burgfräulein heimgeschickt
note-alone = { $figure } von { $player } bleibt allein und geht zurück

## What a player holds

holds-fairy = Fee
