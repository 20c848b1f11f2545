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
