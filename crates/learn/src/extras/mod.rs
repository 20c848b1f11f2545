//! The blocks that follow the board under some rules. Rules without them keep every number.

mod board;
mod counts;

use carcassonne::{Cell, Part, Player, Rules, State, Tie};

use crate::codes::{FIGURES, LATER_FIGURES, Seats, entry};
use crate::frame::Frame;
use crate::layout::{self, Draft};
use crate::parts;
use crate::window::Window;

/// A position as an observation shows it.
pub(crate) struct Scene<'a> {
    pub state: &'a State,
    pub seats: Seats,
    pub frame: Frame,
    /// `None` if the encoding is compact.
    pub window: Option<Window>,
}

impl Scene<'_> {
    /// 0 for nobody too.
    fn seat(&self, player: Option<Player>) -> i16 {
        player.map_or(0, |player| entry(self.seats.of(player)))
    }

    fn row(&self, cell: Cell) -> Option<usize> {
        self.state.tiles().position(|placed| placed.cell == cell)
    }

    /// 1 more than a tile's row, or 0 for none.
    fn tile(&self, cell: Option<Cell>) -> i16 {
        cell.and_then(|cell| self.row(cell)).map_or(0, |row| entry(row + 1))
    }
}

/// Fills the entries of a block, which are all 0.
pub(crate) type Writer = fn(&Scene<'_>, &mut [i16]);

/// The blocks of a set of rules, in order.
pub(crate) fn of(rules: &Rules, compact: bool) -> Vec<(Draft, Writer)> {
    let (players, later, has) = (rules.player_count(), parts::has_later(rules), |it| rules.has(it));
    let mut all = Vec::new();
    let mut add = |applies: bool, name, rows: &[usize], labels: &[&str], writer: Writer| {
        if applies {
            let shape = [rows, &[labels.len()]].concat();
            all.push(((name, shape, layout::names(labels)), writer));
        }
    };
    // The dragon's last entries and the fairy's name rows of the tables.
    let dragon = if compact { &board::DRAGON } else { &board::DRAGON[..3] };
    add(has(Part::Dragon), "dragon", &[], dragon, board::dragon);
    add(has(Part::Fairy) && compact, "fairy", &[], &["tile", "piece"], board::fairy);
    add(rules.options().tie != Tie::Shared, "tie", &[], &["favoured"], counts::tie);

    let figures: Vec<&str> = FIGURES.iter().chain(&LATER_FIGURES).map(|it| it.name()).collect();
    let kinds = layout::tile_names(rules);
    let kinds: Vec<&str> = kinds.iter().map(String::as_str).collect();
    let has_titles = has(Part::King) || has(Part::Robber);
    add(later, "turn", &[], &counts::TURN, counts::turn);
    add(later, "holdings", &[players], &counts::HOLDINGS, counts::holdings);
    add(has_titles, "records", &[], &["king", "robber"], counts::records);
    add(has(Part::Towers), "prisoners", &[players, players], &figures, counts::prisoners);
    add(has(Part::Wagon), "wagons", &[players], &board::WAGON, board::wagons);
    add(has(Part::BigTop), "animals", &[], &counts::ANIMALS, counts::animals);
    add(has(Part::Count), "count", &[], &["quarter"], counts::count);
    add(has(Part::Bazaars), "auction", &[], &counts::AUCTION, counts::auction);
    add(has(Part::Bazaars), "bazaar", &[], &kinds, counts::bazaar);

    let builds = parts::has_any(rules, &[Part::Towers, Part::BigTop, Part::Bridges, Part::Castles]);
    let (tiles, pieces) = ([layout::most_tiles(rules)], [layout::most_pieces(rules)]);
    add(builds && compact, "buildings", &tiles, &board::BUILDING, board::buildings);
    add(later && !compact, "pieces", &pieces, &board::PIECE, board::pieces);
    all
}
