//! Which actions are legal, and why the others are not.

use super::turn::Pick;
use super::{Int, Size, Table};
use crate::bits::ones;
use crate::event::Log;
use crate::expansion::river::{self, Stage};
use crate::expansion::{abbot, traders};
use crate::rules::{Book, Kind};
use crate::tile::Face;
use crate::{Action, Choice, FeatureKind, Figure, Phase, Placement, PlayError, Spot, TileKind};

/// What a player may do besides passing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choices {
    /// For each figure, the segments of the newest tile that it may go on.
    pub claims: [u16; Figure::COUNT],
    pub recall: bool,
}

impl Choices {
    /// All of them but passing, in the documented order.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(Pick)) {
        for (&figure, mask) in Figure::ALL.iter().zip(self.claims) {
            ones(mask.into()).for_each(|index| visit(Pick::Claim(figure, index)));
        }
        if self.recall {
            visit(Pick::Recall);
        }
    }
}

/// The segments of a face that a figure can ever stand on.
#[inline(always)]
fn ground(face: &Face, figure: Figure, farmers: bool) -> u16 {
    let fields = if farmers { face.fields } else { 0 };
    match figure {
        Figure::Follower | Figure::Big => face.cities | face.roads | face.monasteries | fields,
        Figure::Builder => face.cities | face.roads,
        Figure::Pig => fields,
        Figure::Abbot => face.monasteries | face.gardens,
    }
}

impl<S: Size> Table<S> {
    /// For each distinct rotation, the cells among 64 ids on which a tile may be placed.
    #[inline(always)]
    pub fn fits(&self, book: &Book, word: usize, kind: &Kind) -> [u64; 4] {
        if kind.stage == Stage::Land {
            self.board.frontier.matching(word, &kind.edges, &kind.distinct)
        } else {
            river::fits(self, book, word, kind)
        }
    }

    #[inline(always)]
    pub fn fits_somewhere(&self, book: &Book, kind: usize) -> bool {
        let kind = &book.deck.kinds[kind];
        for word in (0..self.board.word_count()).rev() {
            let [a, b, c, d] = self.fits(book, word, kind);
            if a | b | c | d != 0 {
                return true;
            }
        }
        false
    }

    /// How many copies of a kind the next draw can bring.
    #[inline(always)]
    pub fn drawable(&self, book: &Book, kind: usize) -> usize {
        let stage = book.deck.stages.at(book.deck.size - usize::from(self.ledger.left));
        self.remaining[kind].get() * usize::from(book.deck.kinds[kind].stage == stage)
    }

    #[inline(always)]
    pub fn in_hand(&self, figure: Figure) -> bool {
        self.ledger.supply[figure as usize][usize::from(self.ledger.player)] > 0
    }

    /// The segments of the newest tile on which the player may put a figure.
    #[inline(always)]
    pub fn claimable(&self, book: &Book, figure: Figure) -> u16 {
        if !self.in_hand(figure) {
            return 0;
        }
        let (face, base) = self.newest(book);
        self.room_for(book, figure, self.tracker.unclaimed(base, face.count.into()))
    }

    /// The same, given the segments that hold none. The caller checks that the figure is in hand;
    /// here that only saves the search for an escort.
    #[inline(always)]
    fn room_for(&self, book: &Book, figure: Figure, unclaimed: u16) -> u16 {
        let (face, base) = self.newest(book);
        let ground = ground(face, figure, book.settings.farmers);
        if !matches!(figure, Figure::Builder | Figure::Pig) {
            return ground & unclaimed;
        }
        let mut mask = 0;
        for index in ones((ground & !unclaimed & self.mask_if_in_hand(figure)).into()) {
            let escorted = traders::is_escorted(self, figure, self.tracker.root(base + index));
            mask |= u16::from(escorted) << (index % 16);
        }
        mask
    }

    #[inline(always)]
    fn mask_if_in_hand(&self, figure: Figure) -> u16 {
        std::hint::select_unpredictable(self.in_hand(figure), !0, 0)
    }

    #[inline(always)]
    pub fn choices(&self, book: &Book) -> Choices {
        let mut choices = Choices::default();
        if !book.settings.extra_figures {
            choices.claims[0] = self.claimable(book, Figure::Follower);
            return choices;
        }
        let (face, base) = self.newest(book);
        let unclaimed = self.tracker.unclaimed(base, face.count.into());
        for (claims, &figure) in choices.claims.iter_mut().zip(Figure::ALL) {
            *claims = self.room_for(book, figure, unclaimed) & self.mask_if_in_hand(figure);
        }
        choices.recall = abbot::check_recall(self, book).is_ok();
        choices
    }

    pub fn choice(&self, book: &Book, pick: Pick) -> Choice {
        match pick {
            Pick::Pass => Choice::Pass,
            Pick::Recall => Choice::Recall,
            Pick::Claim(figure, index) => {
                Choice::Claim { figure, spot: self.newest(book).0.parts[index].spot() }
            }
        }
    }

    /// Plays an action if it is legal, and otherwise changes nothing.
    #[inline(always)]
    pub fn play(
        &mut self,
        book: &Book,
        action: Action,
        log: &mut impl Log,
    ) -> Result<(), PlayError> {
        match self.ledger.phase {
            Phase::Over => return Err(PlayError::GameOver),
            phase if phase != action.phase() => {
                return Err(PlayError::WrongPhase { action, phase });
            }
            _ => {}
        }
        let pick = match action {
            Action::Draw(tile) => {
                let kind = self.check_draw(book, tile)?;
                self.draw(book, kind, self.fits_somewhere(book, kind), log);
                return Ok(());
            }
            Action::Place(placement) => {
                let cell = self.check_placement(book, self.ledger.hand.into(), placement)?;
                self.place(book, cell, placement.rotation, log);
                return Ok(());
            }
            Action::Pass => Pick::Pass,
            Action::Claim { figure, spot } => {
                Pick::Claim(figure, self.check_claim(book, figure, spot)?)
            }
            Action::Recall => abbot::check_recall(self, book).map(|()| Pick::Recall)?,
        };
        self.conclude(book, pick, log);
        Ok(())
    }

    /// Returns the tile's index among the kinds.
    #[inline(always)]
    pub fn check_draw(&self, book: &Book, tile: TileKind) -> Result<usize, PlayError> {
        let drawn = book.deck.size - usize::from(self.ledger.left);
        book.deck.check_draw(tile, drawn, |kind| self.remaining[kind].get())
    }

    /// Returns the cell's id.
    #[inline(always)]
    pub fn check_placement(
        &self,
        book: &Book,
        kind: usize,
        at: Placement,
    ) -> Result<usize, PlayError> {
        let Placement { cell, rotation } = at;
        let id = self.board.id(cell);
        if id == 0 {
            return Err(PlayError::NotAdjacent { cell });
        }
        if self.board.is_filled(id) {
            return Err(PlayError::CellTaken { cell });
        }
        let face = &book.deck.faces[kind * 4 + rotation.index()];
        if let Some(side) = face.clash(self.board.ports(id))
            && let Some(theirs) = self.board.neighbours(id)[side.index()]
        {
            let ours = face.edges[side.index()];
            return Err(PlayError::EdgeMismatch { cell, side, ours, theirs });
        }
        if book.deck.kinds[kind].stage != Stage::Land {
            river::check_placement(self, book, cell, face.edges)?;
        }
        Ok(id)
    }

    /// Returns the index of the segment on the newest tile.
    fn check_claim(&self, book: &Book, figure: Figure, spot: Spot) -> Result<usize, PlayError> {
        let last = usize::from(self.ledger.last);
        let index = self.newest(book).0.index_of(spot).ok_or_else(|| PlayError::NoSuchSpot {
            tile: book.deck.name(self.board.face(last) / 4),
            cell: self.board.cell(last),
            spot,
        })?;
        if self.claimable(book, figure) >> index & 1 == 1 {
            Ok(index)
        } else {
            Err(self.explain_claim(book, figure, self.newest(book).1 + index))
        }
    }

    /// Whether a figure may ever stand on a segment in this game.
    pub fn check_ground(
        &self,
        book: &Book,
        figure: Figure,
        segment: usize,
    ) -> Result<(), PlayError> {
        let (face, base) = self.tile_on(book, self.tracker.cell(segment));
        let kind = self.segment(book, segment).kind();
        if book.settings.figures[figure as usize] == 0 && figure != Figure::Follower {
            Err(PlayError::FigureNotInGame { figure })
        } else if kind == FeatureKind::Field && !book.settings.farmers {
            Err(PlayError::NoFarmers)
        } else if ground(face, figure, true) >> (segment - base) & 1 == 0 {
            Err(PlayError::WrongFeature { figure, kind })
        } else {
            Ok(())
        }
    }

    /// Finds the reason why `claimable` left a segment out.
    #[cold]
    fn explain_claim(&self, book: &Book, figure: Figure, segment: usize) -> PlayError {
        let (player, root) = (self.player(), self.tracker.root(segment));
        let kind = self.segment(book, segment).kind();
        if let Err(error) = self.check_ground(book, figure, segment) {
            return error;
        }
        if !self.in_hand(figure) {
            return PlayError::NoneInSupply { player, figure };
        }
        match self.pieces_on(root).next() {
            Some(holder) if figure.strength() > 0 => {
                PlayError::Occupied { kind, holder: self.piece(book, holder).location.cell }
            }
            _ if self.crowd(root).strength(player.index()) > 0 => {
                PlayError::AlreadyComplete { kind }
            }
            _ => PlayError::NeedsFollower { player, figure, kind },
        }
    }
}
