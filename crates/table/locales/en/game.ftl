## Joining words

list = { $first }, { $second }
cell = ({ $x }, { $y })
times = { $units } × { $rate }
plus = { $first } + { $second }
plus-bracketed = ({ $first } + { $second })
equals = { $terms } = { $points }
tokens = { $count } { $goods }

## Players

colour-Red = Red
colour-Blue = Blue
colour-Yellow = Yellow
colour-Green = Green
colour-Black = Black
colour-Pink = Pink
level-beginner = beginner
level-novice = novice
level-easy = easy
level-medium = medium
level-advanced = advanced
level-hard = hard
level-master = master

## Tiles

side-N = north
side-E = east
side-S = south
side-W = west
terrain-city = city
terrain-road = road
terrain-field = field
terrain-river = river
tile-sides = { $sides } clockwise from the north
with-centre = with a { $kind }
with-shield = with a shield
with-princess-mark = with the princess
mark-volcano = with a volcano
mark-dragon = with a dragon
mark-portal = with a portal
mark-tower = with a tower's foundation
mark-hill = with a hill
mark-vineyard = with a vineyard
mark-bazaar = with a bazaar
mark-circus = with a circus
mark-acrobats = with room for acrobats
mark-carcassonne = part of Carcassonne
mark-abbey = an abbey
goods-wine = wine
goods-grain = grain
goods-cloth = cloth

## Figures. `object` is what a player puts down.

figure-follower = follower
    .object = a follower
figure-big = big follower
    .object = the big follower
figure-builder = builder
    .object = the builder
figure-pig = pig
    .object = the pig
figure-abbot = abbot
    .object = the abbot

## Features. `onto` is where a figure is put.

feature-city = city
    .onto = in the city
feature-road = road
    .onto = on the road
feature-monastery = monastery
    .onto = in the monastery
feature-garden = garden
    .onto = in the garden
feature-field = field
    .onto = in the field
completed = Completed { $kind }
unheld = Nobody holds it.
without-farmers = This game has no farmers.
worth-now = Worth now: { $sum }
worth-each = Worth now to each farmer: { $sum }
worth-at-most = Worth at most: { $sum }
also-borders = It also borders { $count } unfinished { $count ->
        [one] city
       *[other] cities
    }.
lacks-sides = Completed: { $points } or more. It has { $open } open { $open ->
        [one] side
       *[other] sides
    }.
lacks-cells = Completed: { $points }. It has { $open } empty { $open ->
        [one] cell
       *[other] cells
    }.
holds-goods = Goods: { $goods }.

## Kinds of points: a row of the score sheet, one score in play, and one at the end

column-city = Cities
    .one = city
    .final = Unfinished city
column-road = Roads
    .one = road
    .final = Unfinished road
column-monastery = Monasteries
    .one = monastery
    .final = Unfinished monastery
column-garden = Gardens
    .one = garden
    .final = Unfinished garden
column-field = Farms
    .one = farm
    .final = Farm
column-goods = Goods
    .one = goods
    .final = Most goods
column-fairy = The fairy
    .one = fairy
    .final = Fairy
column-carried = Earlier
    .one = earlier points
    .final = Earlier points
score-recalled = Abbot's { $kind }

## Arithmetic

tiles = { $count } { $count ->
        [one] tile
       *[other] tiles
    }
shields = { $count } { $count ->
        [one] shield
       *[other] shields
    }
completed-cities = { $count } completed { $count ->
        [one] city
       *[other] cities
    }
farmers = { $count } farmers
with-cathedral = with a cathedral
with-inn = with an inn
with-pig = with the pig
basis-fairy-turn = A turn that starts beside her
basis-fairy-bonus = Her follower is scored
basis-supplied = 1 city supplied

## The end

tie-shared = Players who tie share the win.
tie-later = A tie goes to the player who started later.
tie-earlier = A tie goes to the player who started earlier.
ended-early = The game was ended before its last tile.
conceded = { $name } conceded, so there is no final scoring.
left-and-cannot-win = { $name } { $late ->
        [yes] ran out of time
       *[no] left the game
    }, and so cannot win.

## Expansions

expansion-inns = Inns & Cathedrals
expansion-traders = Traders & Builders
expansion-river = The River
expansion-abbot = The Abbot
expansion-dragon = The Princess & the Dragon

## The later expansions

expansion-king = King & Robber
expansion-shrines = The Shrines
expansion-river2 = River II
expansion-tower = The Tower
expansion-abbey = Abbey & Mayor
expansion-sheep = Hills & Sheep
expansion-circus = Under the Big Top
expansion-count = The Count
expansion-bridges = Bridges, Castles & Bazaars
figure-mayor = mayor
    .object = the mayor
figure-wagon = wagon
    .object = the wagon
figure-barn = barn
    .object = the barn
figure-shepherd = shepherd
    .object = the shepherd
figure-ringmaster = ringmaster
    .object = the ringmaster
title-king = The king
    .object = the king
title-robber = The robber
    .object = the robber
place-shrine = shrine
    .onto = in the shrine
place-abbey = abbey
    .onto = in the abbey
place-bridge = bridge
    .onto = on the bridge
place-tower = tower
    .onto = on the tower
place-acrobats = acrobats
    .onto = among the acrobats
place-castle = castle
    .onto = in the castle
quarter-castle = castle (cities)
    .onto = in the castle quarter
quarter-blacksmith = blacksmith (roads)
    .onto = in the blacksmith's quarter
quarter-cathedral = cathedral (monasteries)
    .onto = in the cathedral quarter
quarter-market = market (fields)
    .onto = in the market quarter
has-barn = It has a barn, so it takes no farmer.
castle-waits = { $held ->
        [yes] It scores as much as the next feature that is completed beside it.
       *[no] It has scored, and counts for fields.
    }
column-barn = Barns
    .one = barn
    .final = Barn
column-flock = Flocks
    .one = flock
    .final = Flock
column-king = The king
    .one = king
    .final = King
column-robber = The robber
    .one = robber
    .final = Robber
column-castle = Castles
    .one = castle
    .final = Castle
column-big-top = The big top
    .one = big top
    .final = Big top
column-acrobats = Acrobats
    .one = acrobats
    .final = Acrobats
column-ringmaster = Ringmaster
    .one = ringmaster
    .final = Ringmaster
column-received = Received
    .one = received
    .final = Received
column-paid = Paid
    .one = paid
    .final = Paid
points = { $count } { $count ->
        [one] point
       *[other] points
    }
vineyards = { $count } { $count ->
        [one] vineyard
       *[other] vineyards
    }
castles = { $count } { $count ->
        [one] castle
       *[other] castles
    }
completed-roads = { $count } completed { $count ->
        [one] road
       *[other] roads
    }
sheep = { $count } sheep
followers = { $count } { $count ->
        [one] follower
       *[other] followers
    }
acrobats = { $count } { $count ->
        [one] acrobat
       *[other] acrobats
    }
circus-tiles = { $count } circus { $count ->
        [one] tile
       *[other] tiles
    }
for-herd = for the pig herd
and-bonus = and a bonus of { $points }
basis-castle = Its neighbour's worth
basis-title = The title
