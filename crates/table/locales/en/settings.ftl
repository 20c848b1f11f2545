## The form for a new game

setting-preset = Preset
value-official = Official: the boxed game
value-basic = Basic
setting-farms = Farm scoring
value-majority = Most farmers on a field
value-each-farmer = Every farmer scores
value-by-city = First edition, by city
setting-followers = Followers each
as-in-preset = as in the preset
setting-tie = If players tie
value-shared = They share the win
value-later = The later player wins
value-earlier = The earlier player wins
setting-farmers = Farmers
setting-tiny-city = A city of two tiles scores 2
setting-score-marker = One follower marks the score
setting-penalty = Unfinished inns and cathedrals score nothing
setting-forced-princess = The princess must send a follower home
setting-dragon-late = The dragon moves after scoring, not before
setting-dragon-waits = No dragon tile is drawn before the first volcano
setting-fairy-on-tile = The fairy helps every follower on her tile
setting-fairy-at-end = The fairy gives her bonus in the final scoring too
points-city = A tile of a completed city
points-open-city = A tile of an unfinished city
points-shield = A shield of a completed city
points-open-shield = A shield of an unfinished city
points-road = A tile of a completed road
points-open-road = A tile of an unfinished road
points-monastery = A completed monastery
points-open-monastery = A tile of an unfinished monastery
points-farm = A completed city, to a farm
as-in-box = as in the box

## What the form cannot start

# Other languages choose by the engine's $code.
bad-rules = { $english }
bad-farms = “{ setting-farms }” is “{ $value }”, but farmers are off
bad-marker = “{ setting-score-marker }” needs a follower, but there are none
bad-seats = { $players } players need { $players } seats
bad-seed = the seed must be a whole number from 0 to { $most }

## Tournaments

bad-clock = a clock can start with { $minutes } minutes and gain { $seconds } seconds a tile at most
no-aids = this game is played without aids
no-clocks = this game has no clocks
flag-fell = time is up for { $name }
lost-on-time = { $name } ran out of time, so there is no final scoring.

## The later expansions

setting-edition = Tiles
value-first-edition = First-edition boxes
value-second-edition = Second-edition boxes (since 2014)
setting-river-room = Each end of the river needs room ahead
setting-lake = Whoever places the volcano lake plays again
setting-wagon = The wagon moves only to a connected feature
setting-last-abbeys = Abbeys may be played after the last tile
setting-abbot-enters = The abbot may enter Carcassonne
setting-quarters = Every quarter opens at the end, not only the market
setting-bridge-beside = A bridge may also go beside the new tile
setting-bidding = A bazaar's tiles are auctioned
setting-titles = The king and the robber
value-titles-counted = 1 for each city or road, at the end
value-titles-fixed = 10 each
value-titles-paired = 15 for one, 40 for both
value-titles-running = 1 for each city or road, as it is completed
