## The toolbar

carcassonne = Carcassonne
undo = Undo
redo = Redo
hint = Hint
games = Games
new = New
open = Open
save = Save
players = Players
rules = Rules
language = Language
separator = {" · "}

## The board

board = Board. Arrow keys choose a cell, R turns the tile, Enter places it, I inspects.
cell = ({ $x }, { $y })
held-by = { $count ->
        [one] Held
       *[other] Shared
    } by { $names }
open-cells = Open cells
open-cell = { $count ->
        [0] Dead cell
       *[other] Cell
    } { $cell }
would-fit = { $count ->
        [0] No unseen tile fits it.
        [one] { $count } unseen tile would fit.
       *[other] { $count } unseen tiles would fit.
    }
more-kinds = and { $count } more { $count ->
        [one] kind
       *[other] kinds
    }
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit the board
better-mark = better
turn = Turn
turn-of-turns = Turn { $turn } / { $turns }
pause = Pause
play-back = Play back
previous-turn = Previous turn
next-turn = Next turn

## The bar under the board

this-turn = This turn
addressed = { $name }, { $request }
place-tile = place your tile
place-second = place a second tile
go-on = go on
choose-cell = { $count ->
        [1] Choose the marked cell.
       *[other] Choose one of the { $count } marked cells.
    }
choose-tile = Choose one of the { $count } marked tiles.
previewing = At { $cell }: { $ways ->
        [1] it fits one way only
       *[other] rotation { $step } of { $ways }
    }.
wrong-tile = Wrong tile
next-cell = Next cell
next-tile = Next tile
rotate = Rotate
place = Place
which-tile = Which tile did { $name } draw?
pick-from-left = Pick it from the tiles that are left.
how-to-correct = To correct a turn, choose it in the log.
shuffle-rest = Shuffle the rest
end-and-score = End and score
pick-tile = Pick the tile
opening = The opening position
start-tile = The start tile
turn-among = Turn { $turn } of { $turns }
correct-turn = Correct this turn
correct-last = Correct the last turn
play-on-here = Play on from here
to-end = To the end
back-to-game = Back to the game
winners = { $names } { $count ->
        [one] wins
       *[other] share the win
    }
final-score = Final score { $scores }
score-sheet = Score sheet
play-again = Play again
thinking = { $name } is thinking
left-after-this = { $count } { $count ->
        [one] tile
       *[other] tiles
    } left after this one
hinting = Looking for a good move…
hint-is = Hint: { $move }.

## The players and the tabs

in-hand = { $label } in hand: { $count }
projected = The score if the game ended now
if-it-ended = if it ended:
has-left = has left
score-track = Score track
details = Details
result = Result
log = Log
tiles = Tiles
tiles-left = { $count } left
review = Review
log-empty = Each turn will be listed here. If the game is new to you, see Rules.
show-turn = Show this turn
final-scoring = Final scoring
stack = { $name }: { $label }, { $copies } left
total = Total
farms = Farms
also-scored = Also scored at the end

## The review

review-about = A review weighs each move against the best that the computer finds, and charts everyone's chances.
review-game = Review the game
review-new = Review the new turns
reviewing = Reviewing turn { $turn } of { $turns }
reviewed-in-part = Only { $count } of the { $turns } turns { $count ->
        [one] was
       *[other] were
    } reviewed.
chances = Chance of winning
chart = Each player's chance of winning, turn by turn
loss-points = { $points } points
loss-chance = { $chance } of the chance to win
loss-both = { $points } points and { $chance } of the chance to win
verdict-loses = Turn { $turn }: { $name } loses { $loss }
verdict-best = Turn { $turn }: { $name } finds the best move
slip = { $name } then loses { $loss }. Better: { $better }.
played = Played
better = Better
try-it = Try it against the computer
costliest = Costliest decisions
it-loses = It loses { $loss }
turn-number = Turn { $turn }
report = Accuracy { $accuracy } · luck of the draw { $luck } points

## Notices

dismiss = Dismiss
correcting = Enter this turn as it was played. { $count } later { $count ->
        [one] turn
       *[other] turns
    } will follow.
drop-them = Drop them
branch = A branch
back-to-original = Back to the original game
no-answer = the table does not answer
server-lost = the table does not answer. Start it again with “carcassonne play” to go on
kernel-lost = the notebook's kernel is busy or has stopped
other-game = another game is on the table now

## Setting up

close = Close
cancel = Cancel
back = Back
done = Done
welcome = Lay tiles, claim roads, cities and fields, and score the most. The table shows you every legal move.
new-game = New game
last-game = Go on with your last game
start = Start the game
person = Person
computer = Computer: { $level }
name-of-player = Name of player { $seat }
who-plays = Who plays seat { $seat }
remove-player = Remove player { $seat }
add-player = Add a player
expansions = Expansions
options-of = Options of { $title }
manner = Kind of game
referee = Referee mode
referee-about = On a real table: you pick each tile as it is drawn, and the score is kept here.
more-options = Preset, seed and options
seed = Seed
seed-random = random
points = Points
not-a-count = “{ $label }” must be a whole number from 0 to { $most }

## Changing the course of a game

pace = Pace of computer moves
pace-name = { $name ->
        [relaxed] relaxed
        [instant] instant
       *[normal] normal
    }
someone-leaves = Someone leaves the game
leaves = { $name } leaves
leave-title = Does { $name } leave?
leave-about = Their figures stay on the board, but they take no more turns and cannot win. Undo takes this back.
leave = Leave
play-on-title = Play on from turn { $turn }
play-on-about = This starts a branch. You can come back to the game as it stands{ $kept ->
        [yes] , and it stays under Open
       *[no] {""}
    }.
play-on = Play on
end-now = End and score now
end-title = End the game?
end-about = The final scoring is done now, with { $count } { $count ->
        [one] tile
       *[other] tiles
    } not drawn. Undo takes this back.
end = End the game
shuffle-title = Shuffle the rest?
shuffle-about = The table shuffles the tiles that are left and draws them from now on, so it no longer follows a real table. Undo takes this back.
shuffle = Shuffle

## Opening and saving

open-game = Open a game
choose-file = Choose a file…
formats = A saved game, a position, notation, a spreadsheet { $workbooks ->
        [no] (CSV)
       *[yes] (CSV, .xlsx, .ods)
    }, a Board Game Arena log or a JCloisterZone save. You can also drop it on the table.
paste = Or paste a position, a link or turns
pasted = pasted text
read-it = Read it
played-here = Played here
older-games = Show older games
file-too-large = the table opens files of up to { $most } MiB, and { $name } is larger
file-unreadable = the browser cannot read { $name }
games-in = Games in { $name }
game-number = Game { $number }
file-goes-on = The file goes on: only its first { $count } games are listed.
any-game = Number of any game
open-it = Open it
not-a-game-number = a game's number is a whole number from 1 up
save-title = Save the game
save-record = Saved game
save-record-about = To go on with later, here or in code. { $deck }
with-deck = It holds the order of the deck.
without-deck = The unseen tiles are left out.
save-notation = Notation
save-notation-about = Plain text with a line for each turn.
save-replay = Replay
save-replay-about = One web page to send to a friend. It needs no network.
review-unfinished = The review is not finished, so the replay has only part of it.
nothing-saved = nothing was saved: { $why }

## The rules and the keys

how-to-play = How to play
at-this-table = At this table
pointing = Point at or tap any road, city or field to see who holds it and what it is worth. Drag to move the board, and scroll or pinch to zoom.
this-game = This game: { $rules }.
arrows-n = Arrows, N
shift-arrows = Shift+arrows
key-choose = Choose a cell or a tile, move the dragon, or change a bid
key-rotate = Rotate the tile
key-place = Place it, or follow the hint
key-spot = That spot or choice, or none
key-kind = Another figure or kind of choice
key-undo = Undo, redo
key-inspect = Inspect the next feature
key-cells = Dead cells, and what fits the others
key-turns = Previous turn, next turn
key-zoom = Zoom in, zoom out, fit
key-pan = Move the board

## Tournaments

tournament = Tournament
tournament-about = Whoever runs out of time loses, and a tie goes to the later player.
minutes = Minutes each (0: no clock)
increment = Seconds added for each tile
no-aids = No aids
no-aids-about = No hints, undo, review, list of tiles or worth of features until the end.
no-tile-list = This game is played without aids, so the tiles that are left are not listed.
time-left = Time left
stop-clocks = Stop the clocks
start-clocks = Start the clocks

## The later expansions

less = Less
more = More
also-for-sale = Also for sale
which-for-sale = Which tile was drawn for the bazaar?
needs-bridge = This takes a bridge.
buried = { $count } of these { $count ->
        [one] lies
       *[other] lie
    } unseen under { $count ->
        [one] a hill
       *[other] hills
    }.
