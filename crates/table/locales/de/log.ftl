## What a player did, to follow their name

did-finish = beendet den Zug
did-discard = wirft ein Plättchen ab, das nirgends passt
did-place = legt { $abbey ->
        [yes] die Abtei
       *[no] ein Plättchen
    }
did-fairy = versetzt die Fee
did-leave = verlässt die Partie
did-recall = nimmt den Abt zurück
did-start-with-fairy = beginnt den Zug mit der Fee

## What else happened in a turn

note-goods = { $player } nimmt { $goods }
note-second-turn = { $player } erhält durch den { $builder ->
        [yes] Baumeister
       *[no] See
    } einen Doppelzug
note-volcano = Der Drache fliegt zum Vulkan
note-hunt = Der Drache geht auf Jagd
note-eaten = { $figure } von { $player } wird vom Drachen gefressen
note-princess = { $figure } von { $player } wird vom Burgfräulein heimgeschickt
note-alone = { $figure } von { $player } bleibt allein und geht zurück

## What a player holds

holds-fairy = Fee
holds-abbey = Die Abtei
holds-floors = { $count } { $count ->
        [one] Stockwerk
       *[other] Stockwerke
    }
holds-bridges = { $count } { $count ->
        [one] Brücke
       *[other] Brücken
    }
holds-castles = { $count } { $count ->
        [one] Burg
       *[other] Burgen
    }
holds-title = { $title }, mit { $tiles } Plättchen errungen
holds-prisoner = Gefangen: { $figure }
holds-tile = Das Plättchen vom Basar

## The later expansions

did-floor = baut das { $floors }. Stockwerk eines Turms
did-pyramid = wertet eine Pyramide
did-ransom = kauft { $figure } frei
did-auction = wählt ein Plättchen auf dem Basar
did-win-tile = erhält ein Plättchen vom Basar
note-big-top = Das Zirkuszelt zieht hierher
note-animal = Das Tier unter dem Zirkuszelt ist { $animal } wert
note-bridge = { $player } baut eine Brücke
note-castle = { $player } baut eine Burg
note-captured = { $figure } von { $owner } wird von { $player } gefangen
note-released = { $player } erhält im Austausch { $figure } zurück
note-tower = { $figure } von { $player } wird vom Turm heimgeschickt
note-buried = Ein verdecktes Plättchen kommt unter den Hügel
note-sheep = { $player } zieht { $sheep ->
        [0] einen Wolf
        [one] { $sheep } Schaf
       *[other] { $sheep } Schafe
    }
note-wolf = Der Wolf verjagt den Schäfer von { $player }
note-challenge = { $figure } von { $player } verliert die Herausforderung und geht zurück
note-title = { $player } erhält { $title }, mit { $tiles } Plättchen
note-enter = { $player } setzt { $figure } { $onto }
note-exit = { $player } schickt { $figure } aus Carcassonne { $onto }
note-count = { $player } setzt den Grafen { $onto }
note-wagon = { $player } fährt den Wagen weiter { $onto }
note-bid = { $player } bietet { $points }
paid-for = { $ransom ->
        [yes] Lösegeld
       *[no] Basar
    }
paid = Bezahlt
received = Erhalten
