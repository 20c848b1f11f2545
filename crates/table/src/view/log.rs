//! The story of a game, turn by turn.

use carcassonne::{Cell, Event, Game, Neutral, Occasion, Piece, Player, Removal, Score, ScoreKind};
use serde::Serialize;

use super::board::{Board, SegmentRef, Square};
use super::frame::seats;
use super::words;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScoreLine {
    players: Vec<usize>,
    points: u32,
    title: String,
    arithmetic: String,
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

/// A piece of a sentence: text, or the seat of a player whose name goes there.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Word {
    Text(String),
    Player(usize),
}

fn sentence(before: &str, player: Player, after: String) -> Vec<Word> {
    vec![Word::Text(before.to_owned()), Word::Player(player.index()), Word::Text(after)]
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
    text: String,
    notes: Vec<Vec<Word>>,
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
    fn begin(&mut self, player: Player, text: &str) -> &mut Entry {
        self.current = Some(self.entries.len());
        self.entries.push(Entry {
            turn: self.turn,
            player: player.index(),
            laid: None,
            discarded: None,
            text: text.to_owned(),
            notes: Vec::new(),
            path: Vec::new(),
            scores: Vec::new(),
        });
        self.latest()
    }

    fn latest(&mut self) -> &mut Entry {
        match self.current {
            None => self.begin(self.opener, "finishes the turn"),
            Some(index) => &mut self.entries[index],
        }
    }

    fn tell(&mut self, event: Event) {
        let board = self.board;
        match event {
            // The tile shows once it is placed, and the result tells of the end.
            Event::Drew { .. } | Event::Returned(_) | Event::Ended { .. } => {}
            Event::Discarded { player, tile } => {
                self.begin(player, "discards a tile that fits nowhere").discarded =
                    board.state.rules().tile_index(tile);
            }
            Event::Placed { player, placement, .. } => {
                (self.turn, self.newest) = (self.turn + 1, placement.cell);
                self.begin(player, "places a tile").laid = board.index(placement.cell);
            }
            Event::Claimed(Piece { figure, location, .. }) => {
                let far = if location.cell == self.newest { "" } else { ", through the portal" };
                self.latest().text = format!("puts {}{far}", words::claim(figure, location.spot));
            }
            Event::Scored(score) => self.score(score),
            Event::TookGoods { player, goods, tokens } => {
                self.latest().notes.push(sentence("", player, format!(" takes {tokens} {goods}")));
            }
            Event::SecondTurn { player } => {
                let text = " gets a second turn from the builder".to_owned();
                self.latest().notes.push(sentence("", player, text));
            }
            Event::NeutralMoved { neutral: Neutral::Fairy, .. } => {
                self.latest().text = "moves the fairy".to_owned();
            }
            Event::NeutralMoved { neutral: Neutral::Dragon, to, .. } => self.move_dragon(to),
            Event::Removed { piece, by } => self.remove(piece, by),
            Event::Left { player } => {
                let current = self.current;
                self.begin(player, "leaves the game");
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
            Occasion::Recalled => self.latest().text = "takes back the abbot".to_owned(),
            Occasion::TurnStart => {
                let player = score.players.iter().next().unwrap_or_default();
                self.begin(player, "starts a turn with the fairy");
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
        let mut note = |text: &str| entry.notes.push(vec![Word::Text(text.to_owned())]);
        match from.filter(|_| !flies) {
            None => note("The dragon flies to the volcano"),
            Some(from) => {
                if entry.path.is_empty() {
                    note("The dragon goes hunting");
                    entry.path.push(from.into());
                }
                entry.path.push(to.into());
            }
        }
    }

    fn remove(&mut self, Piece { player, figure, .. }: Piece, by: Removal) {
        let (before, after) = match by {
            Removal::Dragon => ("The dragon eats ", ""),
            Removal::Princess => ("The princess sends ", " home"),
            Removal::Alone => ("", " is left alone and goes home"),
            other => unreachable!("the log has no words for {other:?}"),
        };
        let note = sentence(before, player, format!("'s {}{after}", words::figure(figure)));
        self.latest().notes.push(note);
    }
}
