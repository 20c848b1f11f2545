## The engine's refusal of a move

# Other languages choose by the engine's $code.
illegal = { $english }

## Files. What the reader found is in English, and other languages first say what kind of thing it is.

# Other languages choose by the reader's $code.
unreadable = { $english }
# Other languages choose by the reader's $code.
reader-warning = { $english }
file-disagrees = the scores shown are those of the moves, and the file disagrees: { $english }
about-file = { $name }: { $notice }
listed-finished = Finished
listed-turn = Turn { $turn }, { $left } { $left ->
        [one] tile
       *[other] tiles
    } left
listed-branch = { $detail }, a branch from turn { $turn }
not-saving = the game is not being saved in { $folder }, so use Save to keep it: { $why }
not-among-saved = that game is not among the saved ones

## The table's refusals and notices

stale = the game has moved on meanwhile, so that was not played
no-game = there is no game on the table
too-large = the request is too large: the table opens files of up to { $file } MiB, and any other request can have { $other } KiB
no-turn = the game has no turn { $turn }
turn-not-reached = the game has not reached turn { $turn }
not-refereed = the table draws this game's tiles, so use Undo
turn-not-kept = turn { $turn } cannot be kept as it was, so check it: { $why }
ends-sooner = the game ends here, before its last { $count ->
        [one] turn
       *[other] { $count } turns
    }
correction-first = finish the correction that is under way first
no-way-back = there is no game to go back to
not-a-level = { $bot } is not one of the table's levels
not-reviewed = that turn has not been reviewed
computers-turn = it is a computer player's turn
computer-stuck = the computer player found no move
nothing-to-undo = there is nothing to undo
nothing-to-redo = there is nothing to redo
shuffle-not-due = the tiles are shuffled only when a draw is due
seat-count = this game has { $count } { $count ->
        [one] seat
       *[other] seats
    }
no-hint = a hint needs a tile to play

## The engine's refusals under the later expansions

# Other languages choose by the engine's $reason.
refused = { $english }
other-tile-due = { $english }
