//! What a position remembers for the expansions that come after the dragon's.

use super::store::List;
use super::{LaidTile, PlacedFigure, Position, ShortList, Size};
use crate::bits::ones;
use crate::expansion::abbey::Abbeys;
use crate::expansion::bazaar::Bazaar;
use crate::expansion::circus::Circus;
use crate::expansion::king::Titles;
use crate::expansion::sheep::Tokens;
use crate::expansion::tower::Towers;
use crate::expansion::wagon::Wagons;
use crate::expansion::{castles, count};
use crate::ids::{CellId, Packed, SegmentId};
use crate::player::MAX_PLAYERS;
use crate::rules::CompiledRules;
use crate::{Figure, Mark, Part, Player, PlayerSet, Quarter, Rules, Spot};

/// An id that is stored alike in every size class.
pub(crate) type Id16<I> = Packed<u16, I>;

type Perches<S> = List<<S as Size>::PerTileExactly<Id16<SegmentId>>>;

/// Something that is true for a while. Keys and lines depend on the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Flag {
    /// The player has paid a ransom in this turn, in either half of it.
    Ransomed,
    /// They have declined one for the tile in hand.
    RansomDeclined,
    /// They have had the offer of their abbey, and are to draw.
    AbbeyKept,
    /// Their abbey is what they draw.
    AbbeyTaken,
    /// Their barn was placed in this turn.
    NewBarn,
    /// This turn's scoring lets them enter Carcassonne.
    MayEnter,
    /// A bazaar follows this turn, and its tiles are not all drawn.
    BazaarDue,
    /// The turns with a bazaar's tiles are not all over.
    BazaarRound,
    /// The deck is used up, and only the last steps of the game remain.
    Closing,
}

impl Flag {
    #[rustfmt::skip]
    pub const ALL: [Self; 9] = [
        Self::Ransomed, Self::RansomDeclined, Self::AbbeyKept, Self::AbbeyTaken, Self::NewBarn,
        Self::MayEnter, Self::BazaarDue, Self::BazaarRound, Self::Closing,
    ];
}

/// Something on a tile that rules look for all over the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Site {
    Monastery,
    Shrine,
}

#[derive(Clone, Copy)]
pub(crate) struct Extras<S: Size> {
    flags: u16,
    /// Whether the newest tile has yet to have its scoring.
    pub is_unscored: bool,
    /// In a step that goes round the table, who has had their say.
    pub asked: PlayerSet,
    /// For each [`Site`], a bit for each tile that has one, in the order of placing.
    sites: [[u64; Rules::MAX_TILES.div_ceil(64)]; 2],
    /// The perches on the towers and those for acrobats, in the order of placing.
    pub tower_tops: Perches<S>,
    pub acrobat_spaces: Perches<S>,
    /// Until they are scored, the roads and cities that the newest tile completed with a wall.
    pub walled_in: ShortList<Id16<SegmentId>, 16>,
    /// Barns and shepherds: figures that occupy nothing, and that scoring leaves where they are.
    pub bystanders: ShortList<PlacedFigure<S>, 32>,
    pub titles: Titles,
    pub towers: Towers,
    pub abbeys: Abbeys,
    pub wagons: Wagons,
    pub tokens: Tokens,
    pub circus: Circus,
    /// The first of Carcassonne's quarters. The ids of the others follow it.
    pub quarters: Option<Id16<SegmentId>>,
    /// Where the count is.
    pub count: Quarter,
    pub bridges_left: [u8; MAX_PLAYERS],
    pub castles_left: [u8; MAX_PLAYERS],
    /// Their roots.
    pub castles: ShortList<Id16<SegmentId>, { castles::ROOM }>,
    pub bazaar: Bazaar,
}

impl<S: Size> Extras<S> {
    pub fn new(rules: &CompiledRules) -> Self {
        let start = rules.holdings();
        let nobody = PlacedFigure::new(Player::new(0), Figure::Barn, SegmentId(0));
        Self {
            flags: 0,
            is_unscored: false,
            asked: PlayerSet::default(),
            sites: Default::default(),
            tower_tops: List::new(Packed::default()),
            acrobat_spaces: List::new(Packed::default()),
            walled_in: ShortList::new(Packed::default()),
            bystanders: ShortList::new(nobody),
            titles: Titles::default(),
            towers: Towers::new(start.floors),
            abbeys: Abbeys::new(rules.settings.seats().filter(|_| start.abbey).collect()),
            wagons: Wagons::default(),
            tokens: Tokens::default(),
            circus: Circus::default(),
            quarters: None,
            count: count::FIRST_QUARTER,
            bridges_left: [start.bridges; MAX_PLAYERS],
            castles_left: [start.castles; MAX_PLAYERS],
            castles: ShortList::new(Packed::default()),
            bazaar: Bazaar::new(),
        }
    }

    #[inline(always)]
    pub fn is(&self, flag: Flag) -> bool {
        self.flags >> flag as u16 & 1 == 1
    }

    #[inline(always)]
    pub fn set(&mut self, flag: Flag, on: bool) {
        self.flags = self.flags & !(1 << flag as u16) | u16::from(on) << flag as u16;
    }

    /// Clears a flag, and returns whether it was set.
    #[inline(always)]
    pub fn take(&mut self, flag: Flag) -> bool {
        let was_set = self.is(flag);
        self.set(flag, false);
        was_set
    }

    /// Drops what belongs to a turn that the end of the game has cut short.
    pub fn forget_turn(&mut self) {
        (self.flags, self.asked) = (0, PlayerSet::default());
        (self.towers.raised, self.towers.rival) = (None, None);
        (self.abbeys.offered, self.wagons) = (PlayerSet::default(), Wagons::default());
        self.bazaar.pack_up();
    }
}

impl<S: Size> Position<S> {
    /// Whether the game has any of these expansions. Only then may the extras be used.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        S::LONG_TURNS && self.ledger.full_turns
    }

    /// Whether a part of one of them is in play. The base game does not even test it.
    #[inline(always)]
    pub fn plays(&self, rules: &CompiledRules, part: Part) -> bool {
        S::LONG_TURNS && rules.has(part)
    }

    #[inline(always)]
    pub fn extras(&self) -> &Extras<S> {
        &self.extras.as_ref()[0]
    }

    #[inline(always)]
    pub fn extras_mut(&mut self) -> &mut Extras<S> {
        &mut self.extras.as_mut()[0]
    }

    /// The extras of a game that has them.
    #[inline(always)]
    pub fn any_extras(&self) -> Option<&Extras<S>> {
        self.is_full().then(|| self.extras())
    }

    #[inline(always)]
    pub fn shows(&self, rules: &CompiledRules, cell: CellId, mark: Mark) -> bool {
        self.tile_on(rules, cell).face.marks.contains(mark)
    }

    #[inline(always)]
    pub fn newest_shows(&self, rules: &CompiledRules, mark: Mark) -> bool {
        self.shows(rules, self.newest_cell(), mark)
    }

    #[inline(never)]
    pub(super) fn note_sites(&mut self, laid: LaidTile, cell: CellId) {
        let (face, tile) = (laid.face, cell.0 - S::FIRST_FILLED);
        if let Some(first) = face.perch(Spot::Quarter(Quarter::ALL[0])) {
            self.extras_mut().quarters.get_or_insert(laid.id(first).into());
        }
        if let Some(top) = face.perch(Spot::Tower) {
            self.extras_mut().tower_tops.push(laid.id(top).into());
        }
        if let Some(space) = face.perch(Spot::Acrobats) {
            self.extras_mut().acrobat_spaces.push(laid.id(space).into());
        }
        if let Some(site) = crate::expansion::shrines::site_of(face) {
            self.extras_mut().sites[site as usize][tile / 64] |= 1 << (tile % 64);
        }
    }

    /// The cells that have such a site.
    #[inline]
    pub fn sites(&self, site: Site) -> impl Iterator<Item = CellId> + Clone {
        let words = &self.extras().sites[site as usize][..=usize::from(self.ledger.placed) / 64];
        let cell = |word: usize, bit| CellId(S::FIRST_FILLED + word * 64 + bit);
        words
            .iter()
            .zip(0..)
            .flat_map(move |(&bits, word)| ones(bits).map(move |bit| cell(word, bit)))
    }
}
