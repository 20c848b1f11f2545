//! The steps of a turn: draw, place, claim, score, hand over.

use std::hint::select_unpredictable;

use super::{Int, Size, Standing, Table};
use crate::bits::ones;
use crate::event::Log;
use crate::expansion::{abbot, traders};
use crate::rules::Book;
use crate::{Ending, Event, Figure, Phase, Placement, Rotation};

/// A [`Choice`](crate::Choice) in the engine's terms.
#[derive(Clone, Copy)]
pub(crate) enum Pick {
    Pass,
    /// A figure on the segment of the newest tile that has this index.
    Claim(Figure, usize),
    Recall,
}

impl<S: Size> Table<S> {
    /// Takes a tile out of the unseen ones. It is then placed if it `fits`, or else discarded.
    #[inline(always)]
    pub fn draw(&mut self, book: &Book, kind: usize, fits: bool, log: &mut impl Log) {
        self.remaining[kind] = Int::of(self.remaining[kind].get() - 1);
        self.ledger.left -= 1;
        let player = self.player();
        if fits {
            self.ledger.hand = kind as u16;
            self.ledger.phase = Phase::Place;
            log.note(
                #[inline(always)]
                || Event::Drew { player, tile: book.deck.name(kind) },
            );
        } else {
            log.note(|| Event::Discarded { player, tile: book.deck.name(kind) });
            self.await_draw(book, log);
        }
    }

    /// Places the tile in hand.
    #[inline(always)]
    pub fn place(&mut self, book: &Book, cell: usize, rotation: Rotation, log: &mut impl Log) {
        let kind = usize::from(self.ledger.hand);
        self.lay(book, cell, kind * 4 + rotation.index());
        self.ledger.placed += 1;
        self.ledger.phase = Phase::Claim;
        log.note(
            #[inline(always)]
            || Event::Placed {
                player: self.player(),
                tile: book.deck.name(kind),
                placement: Placement::new(self.board.cell(self.ledger.last.into()), rotation),
            },
        );
    }

    /// Puts a tile on the board and joins its segments to the features around it.
    #[inline(always)]
    pub(super) fn lay(&mut self, book: &Book, open: usize, face_index: usize) {
        let face = &book.deck.faces[face_index];
        let (cell, ports) = (self.board.next_tile(), self.board.ports(open));
        let base = self.tracker.add(face, cell);
        let mut beside = [0; 4];
        self.board.fill(open, face, face_index, base, &mut beside);
        let (mut joined, mut closed) = (0, 0);
        for port in ones(ports.into()) {
            let port = port % 16;
            let ours = usize::from(face.ours[port]);
            let theirs = self.board.across(beside[port / 4], port);
            let bit = 1u32 << (ours % 32);
            let open = if joined & bit == 0 {
                self.tracker.attach(base + ours, face.open[ours % 16].into(), theirs)
            } else {
                self.tracker.join(base + ours, theirs)
            };
            joined |= bit;
            closed |= select_unpredictable(open == 0, bit, 0);
        }
        self.ledger.closed = closed as u16 & !face.fields;
        self.ledger.last = cell as u16;

        for segment in self.watched.items() {
            let segment = segment.get();
            let beside = self.board.touch(cell, self.tracker.cell(segment));
            let open = self.tracker.open_edges(segment) - usize::from(beside);
            self.tracker.set(segment, 1, open);
            self.ledger.surrounded |= open == 0;
        }
    }

    /// Carries out the player's choice, scores the turn and hands over.
    #[inline(always)]
    pub fn conclude(&mut self, book: &Book, pick: Pick, log: &mut impl Log) {
        let again = book.settings.extra_figures && traders::earns_second_turn(self, book);
        match pick {
            Pick::Pass => {}
            Pick::Claim(figure, index) => {
                let segment = self.newest(book).1 + index;
                let piece = self.deploy(book, self.ledger.player, figure, segment);
                log.note(|| Event::Claimed(self.piece(book, piece)));
            }
            Pick::Recall => abbot::recall(self, book, log),
        }
        if (self.ledger.closed != 0) | self.ledger.surrounded {
            self.score_completed(book, log);
        }
        self.ledger.second_turn = again && self.ledger.left > 0;
        if self.ledger.second_turn {
            log.note(|| Event::SecondTurn { player: self.player() });
        } else {
            let next = self.ledger.player + 1;
            self.ledger.player = if next == book.settings.players { 0 } else { next };
        }
        self.await_draw(book, log);
    }

    /// Moves a figure from a player's supply to a segment.
    #[inline(always)]
    pub fn deploy(
        &mut self,
        book: &Book,
        player: u8,
        figure: Figure,
        segment: usize,
    ) -> Standing<S::Id> {
        let piece = Standing { segment: Int::of(segment), player, figure };
        self.ledger.supply[figure as usize][usize::from(player)] -= 1;
        self.pieces.push(piece);
        self.latest[figure as usize][usize::from(player)] = piece.segment;
        let (root, cell) = (self.tracker.root(segment), self.tracker.cell(segment));
        let (face, base) = self.tile_on(book, cell);
        let mut open = self.tracker.open_edges(root);
        if (face.monasteries | face.gardens) >> (segment - base) & 1 == 1 {
            open = self.board.empty_around(cell);
            self.ledger.surrounded |= open == 0;
            self.watched.push(piece.segment);
        }
        self.tracker.set(root, self.tracker.figures(root) + 1, open);
        piece
    }

    #[inline(always)]
    pub fn await_draw(&mut self, book: &Book, log: &mut impl Log) {
        self.ledger.phase = Phase::Draw;
        if self.ledger.left == 0 {
            self.end(book, Ending::Finished, log);
        }
    }

    /// Ends the game. Unless a player concedes, a half-played turn is scored first.
    #[inline(never)]
    pub fn end(&mut self, book: &Book, ending: Ending, log: &mut impl Log) {
        if !matches!(ending, Ending::Conceded(_)) {
            if self.ledger.phase == Phase::Claim {
                self.score_completed(book, log);
            }
            let mut ledger = self.ledger;
            self.final_awards(book, |award| {
                ledger.pay(&award);
                log.note(|| Event::Scored(self.score(book, award)));
            });
            self.ledger = ledger;
        }
        self.ledger.phase = Phase::Over;
        self.ledger.second_turn = false;
        self.ledger.ending = Some(ending);
        log.note(|| Event::Ended { ending });
    }
}
