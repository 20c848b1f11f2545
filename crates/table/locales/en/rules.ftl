## This game in a line

preset-rules = { $preset } rules
followers-each = { $count } { $count ->
        [one] follower
       *[other] followers
    } each
no-farmers = no farmers
own-points = its own points

## The base game

rule-turn = Place the tile that you drew next to the others, so that roads, cities and fields match on every side. Then you may put one follower on that tile, on something that has no follower yet. The most points win.
    .title = Your turn
rule-scoring = When something is completed, whoever has the most followers on it scores (in a tie, each in full) and its followers come home. Separate pieces can grow together, which is how you get a share in someone else's.
    .title = Scoring
rule-roads = Complete when both ends stop, or in a loop. They score { $road } for each tile.
    .title = Roads
rule-cities = Complete when walled all round. They score { $city } for each tile and { $shield } for each shield; two tiles make { $tiny }.
    .title = Cities
rule-monasteries = Complete when all eight cells around are filled, for { $points } { $points ->
        [one] point
       *[other] points
    }.
    .title = Monasteries
rule-fields = A follower in a field is a farmer. It lies down, and stays until the end. Then each completed city { $pays }.
    .title = Fields
farm-majority = that borders the field pays its owner { $points } { $points ->
        [one] point
       *[other] points
    }
farm-each = that borders the field pays each farmer { $points } { $points ->
        [one] point
       *[other] points
    }
farm-by-city = pays the most farmers around it { $points } { $points ->
        [one] point
       *[other] points
    }
rule-end = After the last tile, unfinished roads give { $road } for each tile, monasteries { $monastery }, and cities { $city } for each tile and { $shield } for each shield. { $tie }
    .title = The end

## Inns & Cathedrals, Traders & Builders, The River, The Abbot

rule-inns = A road with an inn gives { $done } for each tile if completed, and { $open } if not.
    .title = Inns
rule-cathedrals = A city with one gives { $done } for each tile and { $shield } for each shield if completed, and { $open } a tile if not.
    .title = Cathedrals
rule-big = It counts as two for the majority.
    .title = The big follower
rule-goods = Whoever completes a city takes its goods. At the end the most of each kind gives { $points }.
    .title = Goods
rule-builder = It joins your follower on a road or in a city. Whenever you extend that, you get a second turn.
    .title = The builder
rule-pig = It joins your farmer, and raises what a city pays you there to { $points }.
    .title = The pig
rule-river = Its tiles come first. Each continues the river, which may not bend the same way twice in a row.
    .title = The river
rule-abbot = It goes in a monastery or a garden. Instead of placing a figure you may take it back and score what it holds so far.
    .title = The abbot
rule-gardens = Only the abbot goes in one, and it scores like a monastery.
    .title = Gardens

## The Princess & the Dragon

rule-volcanoes = The dragon flies to it at once. No figure may be put on the dragon's tile.{ $wait ->
        [yes] {" "}No dragon tile is drawn before the first volcano.
       *[no] {""}
    }
    .title = Volcanoes
rule-dragon-tiles = When one is placed, the dragon goes hunting { $after ->
        [yes] after
       *[no] before
    } that turn's scoring.
    .title = Dragon tiles
rule-dragon = It takes six steps, and the players choose them in turn. A step crosses a side, to a tile that it has not been on in this hunt and that does not hold the fairy. Every figure there goes home with no points.
    .title = The dragon
rule-fairy = Instead of placing a figure you may move her next to one of your followers. The dragon cannot enter her tile. { $all ->
        [yes] Each follower on that tile
       *[no] That follower
    } earns its owner { $turn } at the start of each of their turns, and { $bonus } when it is scored, { $end ->
        [yes] also in
       *[no] but not in
    } the final scoring.
    .title = The fairy
rule-princess = If her city holds followers when you place her, you { $forced ->
        [yes] must
       *[no] may
    } send one of them home, anyone's, instead of placing a figure.
    .title = The princess
rule-portals = When you place one, your follower may go on any tile but the dragon's, on something that is unfinished and has no follower yet.
    .title = Portals
second-edition = second edition
doubled = a second { $figure }

## King & Robber, the shrines, River II

rule-king = Whoever completes a city larger than all before it takes the king, with or without a follower there. { $worth }
    .title = The king
rule-robber = Whoever completes a road longer than all before it takes the robber. { $worth }
    .title = The robber
rule-title-fixed = At the end he gives { $points }, and both titles together { $both }.
rule-title-counts = { $running ->
        [yes] While they hold him, he gives { $points } for each newly completed
       *[no] At the end he gives { $points } for each completed
    } { $king ->
        [yes] city.
       *[no] road.
    }
rule-shrines = A shrine scores like a monastery, and challenges one in the eight cells around it: when either is completed with a follower on it, the other's follower goes home with no points. Neither may have two of the other sort around it.
    .title = Shrines
rule-river2 = The fork comes first and the lake with the volcano last. Each tile continues an open end of the river. { $room ->
        [yes] Each end needs two empty cells ahead, with empty cells beside them.
       *[no] The river may not bend the same way twice in a row.
    }{ $again ->
        [yes] {" "}Whoever places the volcano lake adds no figure, and plays again.
       *[no] {""}
    }
    .title = The forked river
rule-herd = Its field pays { $points } more for each city.
    .title = The pig herd

## The Tower

rule-towers = Instead of placing a figure you may put one of your { $floors } floors on any foundation or open tower. You may then capture one follower on that tile, or in its row or column, no more cells away than the tower has floors.
    .title = Towers
rule-prisoners = Two players who hold each other's followers exchange one each at once. Once a turn, before placing your tile, you may buy one back for 3 points.
    .title = Prisoners
rule-tower-top = Instead, a follower may go on top of any tower, and stops it from growing. It scores nothing, and stays until it is captured or eaten.
    .title = On top

## Abbey & Mayor

rule-abbey = Once, instead of drawing, you may put it in a hole with tiles on all four sides. It is a monastery, and ends whatever touches it.{ $last ->
        [yes] {" "}You may still do so after the last tile.
       *[no] {""}
    }
    .title = The abbey
rule-mayor = He goes only in a city, and counts as one follower for each of its shields. With no shield he scores nothing.
    .title = The mayor
rule-wagon = It is a follower for a road, city or monastery. Once scored, it may move on to an unfinished, free one { $connected ->
        [yes] that its own leads to
       *[no] on its tile or a tile around it
    }.
    .title = The wagon
rule-barn = It goes on a corner of the new tile where four fields meet, and stays. The field's farmers are scored at once and go home; any that join it later get { $joined } a city. At the end the barn gives { $end } for each completed city.
    .title = The barn

## Hills & Sheep

rule-shepherd = He goes in a field that has no shepherd, and draws a token. Whenever you extend his field, draw another or score the flock: each shepherd there gets 1 for every sheep and goes home. A closed field is scored by itself; at the end flocks give nothing.
    .title = The shepherd
rule-bag = It has 16 tokens with one to four sheep, and 2 wolves. A wolf sends the whole flock home with no points.
    .title = The bag
rule-hills = A hill takes one unseen tile out of the game. In a tie for a majority, only those with a follower on a hill score, if anyone has one.
    .title = Hills
rule-vineyards = A completed monastery gives { $points } more for each vineyard around it.
    .title = Vineyards

## Under the Big Top

rule-big-top = It moves to each new circus tile. As it leaves, and at the end, a hidden animal worth 1 to 7 is shown, and every follower on its tile or around it scores that much.
    .title = The big top
rule-acrobats = A plain follower may join the acrobats on the new tile or one around it, up to three. Instead of placing a figure, anyone may score a full pyramid: { $points } for each acrobat, as at the end.
    .title = Acrobats
rule-ringmaster = He is a follower. When his feature is scored, he adds { $points } for each circus or acrobats' tile under or around him, with or without the majority.
    .title = The ringmaster

## The Count

rule-entering = If your tile scores a feature for another player and none for you, you may put a follower in one of the city's four quarters.{ $abbot ->
        [yes] {" "}The abbot may enter the cathedral.
       *[no] {""}
    } For fields the city counts as completed.
    .title = Entering Carcassonne
rule-leaving = Before a feature is scored, everyone may move followers to it: from the castle to a city, from the blacksmith to a road, from the cathedral to a monastery, and from the market to a field. At the end { $all ->
        [yes] every quarter
       *[no] only the market
    } opens.
    .title = Leaving it
rule-count = Nobody leaves the quarter where he is. Whoever enters the city may move him.
    .title = The count

## Bridges, Castles & Bazaars

rule-bridges = You have { $count }. A bridge is a straight road over a tile, between two field sides. One is built for you if your tile fits only with it (those cells are marked in blue), and otherwise you may add one to the new tile{ $beside ->
        [yes] {" "}or a tile beside it
       *[no] {""}
    }.
    .title = Bridges
rule-castles = You have { $count }. When your city of two caps is completed, you may make it a castle instead of scoring it. Your follower then scores as much as the next feature that is completed on its two tiles or the four beside them. A castle gives fields { $points } more than a city.
    .title = Castles
rule-bazaars = After one is placed, a tile for each player is auctioned, to be played in the next round. The auctioneer picks a tile and bids, the others may each bid higher once (up to { $most }), and the auctioneer then sells to the highest bidder or pays them that much. The last tile is free. Points can go below zero.
    .title = Bazaars
rule-free-bazaars = After one is placed, a tile for each player is shown. Each in turn picks one, to play in the next round.
    .title = Bazaars
