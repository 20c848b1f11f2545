## The static site, and counting a finished table

## The static site

not-stored = { $trouble ->
        [full] this browser's storage is full
       *[refused] this browser does not let the page store anything
    }, so games are not being saved. Use Save to keep one
broke-down = the table failed at that, and has gone back to the game as it was last saved: { $why }
worker-lost = the table does not answer. Reload the page to go on
link = Link
link-about = An address that opens this game or position on any device.
link-holds = A link holds all that it shows, so nothing is uploaded. It does not hold the order of the deck.
link-game = The game, with its names and every turn
link-position = Only the position on show
copy = Copy
link-copied = Copied.
link-selected = The link is selected: copy it with the browser's own command.

## Counting a real table

count-title = Count a table
count-about = Enter a real game as it lies, and get its final scoring.
count-how = Say who plays, and with what. Then copy the tiles and figures from the real table, in any order.
count-rules = Set-up
count-score = Score
count-options = Options and points
count-lay = Lay out the tiles
count-clear = Clear the table
count-board = Board. Arrow keys choose a cell, Enter goes to its choices, R turns its tile, Delete removes it.
count-empty-cell = empty
count-which = Which tile lies here? You can turn it afterwards.
count-none-fits = No tile that is left fits here. Check its neighbours.
count-all-tiles = Also show the tiles that do not fit
count-remove = Remove the tile
count-kind = What stands on it
count-whose = Whose it is
count-where = Where it stands
count-figure = { $kind } of { $name }: { $place }
count-thing = { $kind }: { $place }
count-take-off = Take off: { $thing }
count-show = Show
count-tiles-laid = { $count } { $count ->
        [one] tile
       *[other] tiles
    }
count-tally = { $label }: { $name }
count-no-result = The final scoring appears here once the table is in order.
count-go-on = If the game is not over
count-next = Who plays next
count-animal = The last animal under the big top
count-no-animal = Not turned over
count-analyse = Analyse it
count-analyse-about = You name each tile as it is drawn, and can ask for hints and open cells.
count-play = Play on here
count-play-about = The other tiles are shuffled, and drawn for you.
count-not-stored = this browser cannot store what you enter, so a reload would lose it
