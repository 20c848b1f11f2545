//! The one engine behind checked play, playouts and the views.
//!
//! Nothing here allocates, and a [`Table`] is plain data, so copying one is cheap. The methods
//! in `turn` and `scoring` trust their arguments; `legal` says which arguments are allowed.

mod audit;
mod board;
mod cpu;
mod frontier;
mod legal;
mod listing;
mod playout;
mod scoring;
mod size;
mod tracker;
mod turn;

pub(crate) use board::Board;
use cpu::{Cpu, Job, dispatch};
pub(crate) use scoring::Crowd;
pub(crate) use size::{Int, Large, Medium, Size, Small, Store};
use tracker::Tracker;

use crate::bits::{Ones, ones};
use crate::player::MAX_PLAYERS;
use crate::rules::Book;
use crate::tile::{Face, MAX_SEGMENTS};
use crate::{Ending, Figure, Goods, Location, Phase, Piece, Player, Points, Segment};

/// Whose turn it is and what everyone has: all of a position that is not on the table.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Ledger {
    pub phase: Phase,
    pub player: u8,
    /// Whether this is the second half of a builder's double turn.
    pub second_turn: bool,
    pub ending: Option<Ending>,
    /// The kind of the drawn tile, until its turn is over.
    pub hand: u16,
    /// The cell of the newest tile.
    pub last: u16,
    /// One segment of the newest tile for each road and city that it completed.
    pub closed: u16,
    /// Whether a claimed monastery or garden is waiting to be scored.
    pub surrounded: bool,
    /// Tiles on the table, without the start tile.
    pub placed: u16,
    /// Tiles still to be drawn.
    pub left: u16,
    pub supply: [[u8; MAX_PLAYERS]; Figure::COUNT],
    pub scores: [u32; MAX_PLAYERS],
    /// The scores by kind.
    pub points: [Points; MAX_PLAYERS],
    pub goods: [[u16; MAX_PLAYERS]; Goods::ALL.len()],
}

/// A figure on the table.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(crate) struct Standing<Id> {
    pub segment: Id,
    pub player: u8,
    pub figure: Figure,
}

/// A list in a fixed array.
#[derive(Clone, Copy)]
pub(crate) struct List<A> {
    items: A,
    len: usize,
}

impl<A> List<A> {
    fn new<T>(filler: T) -> Self
    where
        A: Store<T>,
    {
        Self { items: A::filled(filler), len: 0 }
    }

    #[inline(always)]
    pub fn items<T>(&self) -> &[T]
    where
        A: Store<T>,
    {
        &self.items.items()[..self.len]
    }

    #[inline(always)]
    fn copy_from<T: Copy>(&mut self, source: &Self)
    where
        A: Store<T>,
    {
        self.items.copy_prefix(&source.items, source.len);
        self.len = source.len;
    }

    #[inline(always)]
    pub fn push<T>(&mut self, item: T)
    where
        A: Store<T>,
    {
        self.items[self.len] = item;
        self.len += 1;
    }

    #[inline(always)]
    fn retain<T: Copy>(&mut self, mut keep: impl FnMut(T) -> bool)
    where
        A: Store<T>,
    {
        for index in 0..std::mem::take(&mut self.len) {
            let item = self.items[index];
            self.items[self.len] = item;
            self.len += usize::from(keep(item));
        }
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Table<S: Size> {
    pub ledger: Ledger,
    pub board: Board<S>,
    pub tracker: Tracker<S>,
    /// Unseen tiles by kind.
    pub remaining: S::PerTile<S::Id>,
    /// In the order in which they were placed. A tile takes at most one.
    pub pieces: List<S::PerTile<Standing<S::Id>>>,
    /// By figure and player, the segment on which one was last put.
    latest: [[S::Id; MAX_PLAYERS]; Figure::COUNT],
    /// The claimed monasteries and gardens. Their open edges count their empty neighbours.
    watched: List<S::PerTile<S::Id>>,
    /// The roots of the completed cities, for the farmers.
    finished_cities: List<S::PerCell<S::Id>>,
}

impl<S: Size> Table<S> {
    /// The position with only the start tile on the table.
    pub fn new(book: &Book, first: Player) -> Self {
        let zero = S::Id::of(0);
        let mut table = Self {
            ledger: Ledger {
                phase: Phase::Draw,
                player: first.index() as u8,
                second_turn: false,
                ending: None,
                hand: 0,
                last: 0,
                closed: 0,
                surrounded: false,
                placed: 0,
                left: book.deck.size as u16,
                supply: book.settings.figures.map(|count| [count; MAX_PLAYERS]),
                scores: [0; MAX_PLAYERS],
                points: [Points::default(); MAX_PLAYERS],
                goods: Default::default(),
            },
            board: Board::new(),
            tracker: Tracker::new(),
            remaining: Store::filled(zero),
            pieces: List::new(Standing { segment: zero, player: 0, figure: Figure::Follower }),
            latest: [[zero; MAX_PLAYERS]; Figure::COUNT],
            watched: List::new(zero),
            finished_cities: List::new(zero),
        };
        for (index, kind) in book.deck.kinds.iter().enumerate() {
            table.remaining[index] = Int::of(kind.count.into());
        }
        table.lay(book, Board::<S>::ORIGIN, book.deck.start * 4);
        table.await_draw(book, &mut ());
        table
    }

    /// Has the effect of an assignment, but copies only the parts of the arrays that are in use.
    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        dispatch(Copying { to: self, from: source });
    }

    #[inline(always)]
    fn copy_parts(&mut self, source: &Self) {
        let Self { ledger, board, tracker, remaining, pieces, latest, watched, finished_cities } =
            self;
        board.copy_from(&source.board);
        tracker.copy_from(&source.tracker);
        *ledger = source.ledger;
        *remaining = source.remaining;
        *latest = source.latest;
        pieces.copy_from(&source.pieces);
        watched.copy_from(&source.watched);
        finished_cities.copy_from(&source.finished_cities);
    }

    #[inline(always)]
    pub fn player(&self) -> Player {
        Player::new(self.ledger.player)
    }

    /// The face on a filled cell and the id of its first segment.
    #[inline(always)]
    pub fn tile_on<'a>(&self, book: &'a Book, cell: usize) -> (&'a Face, usize) {
        (&book.deck.faces[self.board.face(cell)], self.board.base(cell))
    }

    #[inline(always)]
    pub fn newest<'a>(&self, book: &'a Book) -> (&'a Face, usize) {
        self.tile_on(book, self.ledger.last.into())
    }

    #[inline(always)]
    pub fn segment(&self, book: &Book, id: usize) -> Segment {
        let (face, base) = self.tile_on(book, self.tracker.cell(id));
        face.parts[(id - base) % MAX_SEGMENTS]
    }

    /// The field segments that a city's segment borders, or the city segments beside a field's.
    #[inline(always)]
    pub fn bordering(&self, book: &Book, id: usize) -> Ones {
        let (face, base) = self.tile_on(book, self.tracker.cell(id));
        ones(face.borders[(id - base) % MAX_SEGMENTS].into()).from(base)
    }

    pub fn location(&self, book: &Book, id: usize) -> Location {
        Location {
            cell: self.board.cell(self.tracker.cell(id)),
            spot: self.segment(book, id).spot(),
        }
    }

    pub fn piece(&self, book: &Book, standing: Standing<S::Id>) -> Piece {
        let location = self.location(book, standing.segment.get());
        Piece { player: Player::new(standing.player), figure: standing.figure, location }
    }

    /// The figures on one feature.
    #[inline(always)]
    pub fn pieces_on(&self, root: usize) -> impl Iterator<Item = Standing<S::Id>> {
        let on_feature =
            move |piece: &Standing<S::Id>| self.tracker.root(piece.segment.get()) == root;
        self.pieces.items().iter().copied().filter(on_feature)
    }

    /// The segment on which the player to act has a figure of which they own only one.
    #[inline]
    pub fn whereabouts(&self, book: &Book, figure: Figure) -> Option<usize> {
        let (seat, kind) = (usize::from(self.ledger.player), figure as usize);
        let on_table = self.ledger.supply[kind][seat] != book.settings.figures[kind];
        on_table.then(|| self.latest[kind][seat].get())
    }
}

/// A copy is mostly moves of vectors, which are twice as wide with AVX2.
struct Copying<'a, S: Size> {
    to: &'a mut Table<S>,
    from: &'a Table<S>,
}

impl<S: Size> Job for Copying<'_, S> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Cpu) {
        self.to.copy_parts(self.from);
    }
}
