//! The story of a game, turn by turn.

use carcassonne::{Cell, Event, Game, Neutral, Occasion, Piece, Player, Removal, Score, ScoreKind};
use serde::Serialize;

use super::board::{Board, SegmentRef, Square};
use super::frame::seats;
use super::words;
use crate::language::{Phrase, Text, text};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoreLine {
    players: Vec<usize>,
    points: u32,
    title: Text,
    arithmetic: Text,
    farm: bool,
    parts: Vec<SegmentRef>,
    cities: Vec<SegmentRef>,
}

impl ScoreLine {
    /// A feature that has scored grows no further, so any later position shows its extent. The
    /// fairy's points belong to one segment.
    pub fn new(board: &Board, score: Score) -> Self {
        let is_fairy = score.kind() == ScoreKind::Fairy;
        let feature = score.location.filter(|_| !is_fairy).and_then(|at| board.state.feature(at));
        let alone = || score.location.and_then(|at| board.segment(at)).into_iter().collect();
        Self {
            players: seats(score.players),
            points: score.points,
            title: words::score_title(score),
            arithmetic: words::arithmetic(board.state.rules(), score.basis, score.points),
            farm: score.kind() == ScoreKind::Field,
            parts: feature.map_or_else(alone, |feature| board.segments_of(feature)),
            cities: feature.map(|feature| board.cities_of(feature)).unwrap_or_default(),
        }
    }
}

/// A turn, or something that happened between two.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    /// How many turns had placed their tile afterwards.
    turn: usize,
    player: usize,
    /// The place in `GameView.tiles` of the tile that was placed.
    laid: Option<usize>,
    /// The place in `Art.tiles` of the tile that was discarded.
    discarded: Option<usize>,
    /// What the player did, to follow their name.
    text: Text,
    notes: Vec<Phrase>,
    /// The cells of the dragon's walk.
    path: Vec<Square>,
    scores: Vec<ScoreLine>,
}

/// Reads a game's events in order.
struct Story<'a> {
    board: &'a Board<'a>,
    entries: Vec<Entry>,
    /// Which of them is the turn under way.
    current: Option<usize>,
    turn: usize,
    /// Who was on turn when the game began, which may have been in the middle of that turn.
    opener: Player,
    newest: Cell,
    dragon: Option<Cell>,
}

pub fn entries(game: &Game, board: &Board) -> Vec<Entry> {
    let opening = game.opening();
    let mut story = Story {
        board,
        entries: Vec::new(),
        current: None,
        turn: opening.turn_count(),
        opener: opening.on_turn().unwrap_or_default(),
        newest: opening.last_tile().cell,
        dragon: opening.neutral(Neutral::Dragon),
    };
    game.events().iter().for_each(|&event| story.tell(event));
    story.entries
}

impl Story<'_> {
    fn begin(&mut self, player: Player, text: Text) -> &mut Entry {
        self.current = Some(self.entries.len());
        self.entries.push(Entry {
            turn: self.turn,
            player: player.index(),
            laid: None,
            discarded: None,
            text,
            notes: Vec::new(),
            path: Vec::new(),
            scores: Vec::new(),
        });
        self.latest()
    }

    fn latest(&mut self) -> &mut Entry {
        match self.current {
            None => self.begin(self.opener, text!("did-finish")),
            Some(index) => &mut self.entries[index],
        }
    }

    fn note(&mut self, text: Text) {
        self.latest().notes.push(Phrase(text));
    }

    fn tell(&mut self, event: Event) {
        let board = self.board;
        match event {
            // The tile shows once it is placed, and the result tells of the end.
            Event::Drew { .. } | Event::Returned(_) | Event::Ended { .. } => {}
            Event::Discarded { player, tile } => {
                self.begin(player, text!("did-discard")).discarded =
                    board.state.rules().tile_index(tile);
            }
            Event::Placed { player, placement, .. } => {
                (self.turn, self.newest) = (self.turn + 1, placement.cell);
                self.begin(player, text!("did-place")).laid = board.index(placement.cell);
            }
            Event::Claimed(Piece { figure, location, .. }) => {
                let far = Some(location.cell).filter(|&cell| cell != self.newest);
                self.latest().text = words::claim(figure, location.spot, far);
            }
            Event::Scored(score) => self.score(score),
            Event::TookGoods { player, goods, tokens } => {
                self.note(text!("note-goods", player, goods = words::goods(goods, tokens)));
            }
            Event::SecondTurn { player } => self.note(text!("note-second-turn", player)),
            Event::NeutralMoved { neutral: Neutral::Fairy, .. } => {
                self.latest().text = text!("did-fairy");
            }
            Event::NeutralMoved { neutral: Neutral::Dragon, to, .. } => self.move_dragon(to),
            Event::Removed { piece, by } => self.remove(piece, by),
            Event::Left { player } => {
                let current = self.current;
                self.begin(player, text!("did-leave"));
                self.current = current;
            }
            other @ Event::NeutralMoved { .. } | other => {
                unreachable!("the log has no words for {other:?}")
            }
        }
    }

    fn score(&mut self, score: Score) {
        let line = ScoreLine::new(self.board, score);
        match score.occasion {
            Occasion::Final => return,
            Occasion::Completed => {}
            Occasion::Recalled => self.latest().text = text!("did-recall"),
            Occasion::TurnStart => {
                let player = score.players.iter().next().unwrap_or_default();
                self.begin(player, text!("did-start-with-fairy"));
            }
            other => unreachable!("the log has no words for {other:?}"),
        }
        self.latest().scores.push(line);
    }

    fn move_dragon(&mut self, to: Cell) {
        let (board, from) = (self.board, self.dragon.replace(to));
        let volcano = board.state.tile_at(self.newest).filter(|_| to == self.newest);
        let flies = volcano.is_some_and(|tile| tile.design.has_mark(carcassonne::Mark::Volcano));
        let entry = self.latest();
        let mut note = |text| entry.notes.push(Phrase(text));
        match from.filter(|_| !flies) {
            None => note(text!("note-volcano")),
            Some(from) => {
                if entry.path.is_empty() {
                    note(text!("note-hunt"));
                    entry.path.push(from.into());
                }
                entry.path.push(to.into());
            }
        }
    }

    fn remove(&mut self, Piece { player, figure, .. }: Piece, by: Removal) {
        self.note(match by {
            Removal::Dragon => text!("note-eaten", player, figure),
            Removal::Princess => text!("note-princess", player, figure),
            Removal::Alone => text!("note-alone", player, figure),
            other => unreachable!("the log has no words for {other:?}"),
        });
    }
}
