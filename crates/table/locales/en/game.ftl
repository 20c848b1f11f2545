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
level-easy = easy
level-medium = medium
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
