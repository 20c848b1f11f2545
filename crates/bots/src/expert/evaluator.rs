//! Values positions and decisions, with no search beyond the turn.

use std::sync::Arc;

use carcassonne::{Action, Move, Neutral, Phase, Rng, State};

use super::bazaar;
use super::forecast::{Forecast, win_chances};
use super::head::{self, Seating};
use super::moves::{Breadth, MoveValues, Valued};
use super::term::{Tally, Term};
use super::unseen::{Odds, UnseenTiles};
use super::weights::{Weights, shipped};
use crate::Answer;
use crate::budget::{Deadline, Meter};
use crate::play::{
    Map, Margins, SEATS, contenders, decline, for_each_seat, has_full_turns, hash, is_duel, mover,
    play_legal, play_move, player_decides, present_margin, score,
};
use crate::turn::{
    RestOfTurn, goes_on, is_at_auction, play_default, skim, token_is_due, value_actions,
};

/// Where a turn goes on after the move, so many of the best moves are followed to its end: for
/// a decision that is really due, and for one within a search.
const FOLLOWED_AT_ROOT: usize = 16;
const FOLLOWED_IN_SEARCH: usize = 3;

/// What a choice is taken to lose against a pass, if there was no time to try it.
const UNTRIED: f32 = 1.0;

/// Which ends of a turn are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Care {
    /// Only those with other figures or scores. There are few, so this is quick.
    Figures,
    /// Also those with the dragon elsewhere.
    FiguresAndDragon,
}

/// The evaluation with its working memory. It serves the position that it was made for, and all
/// that follow it.
pub struct Evaluator<'a> {
    pub weights: &'a Weights,
    unseen: Arc<UnseenTiles>,
    values: MoveValues<'a>,
    moves: Vec<Valued>,
    breadth: Breadth,
    deadline: Deadline,
}

impl Evaluator<'static> {
    pub fn shipped(state: &State) -> Self {
        Self::new(shipped(state), Arc::new(UnseenTiles::new(state)), state)
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights, unseen: Arc<UnseenTiles>, state: &State) -> Self {
        let mut values = MoveValues::new(weights, state);
        if contenders(state).count() > 2 && !state.is_over() {
            let odds = unseen.odds(state);
            let tally = values.read(state, &odds);
            values.crowd_spread = Some(head::crowd_spread(weights, &tally, state, &odds));
        }
        Self {
            weights,
            unseen,
            values,
            moves: Vec::new(),
            breadth: Breadth::All,
            deadline: Deadline::default(),
        }
    }

    /// Another one, for another thread.
    pub fn fork(&self, state: &State) -> Self {
        Self::new(self.weights, self.unseen.clone(), state)
    }

    /// From here on, a turn tries only the placements that earlier turns do not rule out. That is
    /// several times as fast within one search, and makes each result depend on those before it.
    pub fn begin_search(&mut self) {
        self.breadth = Breadth::Likely;
    }

    /// What a player can expect from a position between two turns. Within a turn, it is as if the
    /// rest of the turn changed nothing.
    pub fn forecast(&mut self, state: &State, seat: usize) -> Forecast {
        if state.is_over() {
            return Forecast::known(state, seat);
        }
        let odds = self.unseen.odds(state);
        let tally = self.values.read(state, &odds);
        let (spread, seating) = (self.values.crowd_spread, Seating::of(state));
        head::forecast(self.weights, spread, &tally, state, seating, &odds, seat)
    }

    /// The margin of [`Self::forecast`].
    pub fn value(&mut self, state: &State, seat: usize) -> f32 {
        self.forecast(state, seat).margin
    }

    /// [`Self::value`] for each player.
    pub fn margins(&mut self, state: &State) -> Margins {
        if state.is_over() {
            return for_each_seat(state, |seat| present_margin(state, seat) as f32);
        }
        let (odds, seating) = (self.unseen.odds(state), Seating::of(state));
        let (tally, spread) = (self.values.read(state, &odds), self.values.crowd_spread);
        let forecast =
            |seat| head::forecast(self.weights, spread, &tally, state, seating, &odds, seat);
        for_each_seat(state, |seat| forecast(seat).margin)
    }

    /// Each player's chance of winning, if these are the margins of a position between two turns.
    pub fn win_chances(&mut self, state: &State, margins: &Margins) -> Vec<f64> {
        win_chances(state, margins, self.forecast(state, mover(state)).width)
    }

    /// The tally of a position between two turns, each term that went into it, and its odds.
    pub fn explain(&mut self, state: &State) -> (Tally, Vec<Term>, Odds<'_>) {
        let odds = self.unseen.odds(state);
        (self.values.read(state, &odds), self.values.terms(&odds), odds)
    }

    /// The chance that a claimed road, city, monastery or garden is completed.
    pub fn chance_to_close(&mut self, state: &State, feature: &carcassonne::Feature) -> f32 {
        self.values.read(state, &self.unseen.odds(state));
        let features = self.values.features();
        features.site(feature.id()).map_or(0.0, |site| features.sites[site].chance())
    }

    /// The moves with the tile in hand: all the legal ones, until a search has begun.
    pub fn moves(&mut self, state: &State) -> &[Valued] {
        self.value_moves(state, FOLLOWED_IN_SEARCH);
        &self.moves
    }

    fn value_moves(&mut self, state: &State, followed: usize) {
        let mut moves = std::mem::take(&mut self.moves);
        let to_play = self.values.list(state, &self.unseen.odds(state), self.breadth, &mut moves);
        let (seat, mut after, mut turn_goes_on) = (mover(state), None, to_play.turn_goes_on);
        for place in to_play.places {
            let after = after.get_or_insert_with(|| state.clone());
            after.clone_from(state);
            play_move(after, moves[place].mv);
            turn_goes_on |= skim(after);
            let Forecast { margin, width } = self.forecast(after, seat);
            (moves[place].value, moves[place].width) = (margin, width);
        }
        self.value_detached(state, &mut moves, to_play.detached);
        // A figure can call for a decision where a pass does not, as a castle or a wagon does.
        turn_goes_on |= followed == FOLLOWED_AT_ROOT && has_full_turns(state.rules());
        if turn_goes_on {
            self.follow_best(state, &mut moves, followed);
        }
        self.moves = moves;
    }

    /// Plays each such choice only with the best placement that allows it. With the others it is
    /// taken to add as much to a pass.
    fn value_detached(
        &mut self,
        state: &State,
        moves: &mut [Valued],
        mut places: Vec<(usize, u64)>,
    ) {
        places.sort_by(|a, b| moves[b.0].value.total_cmp(&moves[a.0].value));
        let (seat, mut gains) = (mover(state), Map::<u64, f32>::default());
        for (place, key) in places {
            let Valued { mv, value: passed, .. } = moves[place];
            moves[place].value += *gains.entry(key).or_insert_with(|| {
                if self.is_late() {
                    return -UNTRIED;
                }
                let after = Answer::Move(mv).after(state);
                let mut value = |mut state: State| {
                    skim(&mut state);
                    self.value(&state, seat)
                };
                let best = if after.phase() == Phase::Capture {
                    let captures = value_actions(&after, value).into_iter();
                    captures.map(|(_, margin)| margin).fold(f32::MIN, f32::max)
                } else {
                    value(after)
                };
                best - passed
            });
        }
    }

    /// Values the best moves again by the end of their turn. That mostly takes the same from all
    /// of them, so the others lose what those lost on average, and stay behind the best.
    fn follow_best(&mut self, state: &State, moves: &mut [Valued], count: usize) {
        moves.sort_by(|a, b| b.value.total_cmp(&a.value));
        // A follower on the new tile may be eaten at once, so a move without one always counts.
        let safe = moves.iter().position(|valued| !valued.places_figure());
        let count = count.min(moves.len());
        if let Some(safe) = safe.filter(|&safe| safe >= count) {
            moves[count - 1..=safe].rotate_right(1);
        }
        let (mut change, mut best, mut followed) = (0.0, f32::MIN, 0);
        while followed < count && (followed == 0 || !self.is_late()) {
            let valued = &mut moves[followed];
            let after = Answer::Move(valued.mv).after(state);
            let value = self.rest_of_turn(&after, Care::Figures).margins[mover(state)];
            (change, best) = (change + (value - valued.value) / count as f32, best.max(value));
            valued.value = value;
            followed += 1;
        }
        let (change, others) = (change * (count as f32 / followed as f32), &mut moves[followed..]);
        others.iter_mut().for_each(|other| other.value = (other.value + change).min(best - 0.01));
    }

    /// The first of the best moves with the tile in hand.
    pub fn best(&mut self, state: &State) -> Valued {
        let moves = self.moves(state).iter();
        let best = moves.reduce(|best, next| if next.value > best.value { next } else { best });
        *best.expect("a tile in hand has a move")
    }

    /// The moves with the tile in hand, best first.
    pub fn ordered_moves(&mut self, state: &State) -> Vec<Move> {
        self.value_moves(state, FOLLOWED_IN_SEARCH);
        self.moves.sort_by(|a, b| b.value.total_cmp(&a.value));
        self.moves.iter().map(|valued| valued.mv).collect()
    }

    /// [`Self::answers`] at the start of a search, with less care once its time runs short.
    pub fn first_look(&mut self, state: &State, meter: &Meter) -> Vec<(Answer, Forecast)> {
        self.deadline = meter.first_look(state.rules());
        let answers = self.answers(state);
        self.deadline = Deadline::default();
        answers
    }

    /// Whether a first look has run out of time.
    pub fn is_late(&self) -> bool {
        self.deadline.has_passed()
    }

    /// Every legal answer to the decision that is due, with what its player can expect.
    fn answers(&mut self, state: &State) -> Vec<(Answer, Forecast)> {
        if state.phase() == Phase::Place {
            self.value_moves(state, FOLLOWED_AT_ROOT);
            return self.moves.iter().map(|valued| (valued.mv.into(), valued.forecast())).collect();
        }
        let valued = if !player_decides(state) {
            Vec::new()
        } else if is_at_auction(state) {
            bazaar::answers(self, state)
        } else {
            value_actions(state, |after| self.after_action(state, after))
        };
        let before = self.forecast(state, mover(state));
        valued.into_iter().map(|(action, margin)| (action.into(), before.at(margin))).collect()
    }

    /// The first action of the best answer. A player must decide.
    pub fn best_action(&mut self, state: &State) -> Action {
        let best = self.answers(state).into_iter().max_by(|a, b| a.1.margin.total_cmp(&b.1.margin));
        best.expect("a decision has a legal answer").0.first()
    }

    /// The margin of the player who decided in `before`. If their action leaves them a tile to
    /// play, as an abbey or a ransom does, that is played.
    fn after_action(&mut self, before: &State, mut after: State) -> f32 {
        if before.is_between_turns() {
            draw_abbey(&mut after);
            if after.phase() == Phase::Place {
                return self.best(&after).value;
            }
        }
        self.rest_of_turn(&after, Self::care_for(before)).margins[mover(before)]
    }

    /// Where the dragon ends up is worth the time only once its walk is what is being decided.
    fn care_for(root: &State) -> Care {
        if root.phase() == Phase::Dragon { Care::FiguresAndDragon } else { Care::Figures }
    }

    fn rest_of_turn(&mut self, state: &State, care: Care) -> RestOfTurn {
        let mut known: Map<u64, Margins> = Map::default();
        let is_full = has_full_turns(state.rules());
        RestOfTurn::best(state, &mut |end| {
            let dragon = end.neutral(Neutral::Dragon).filter(|_| care == Care::FiguresAndDragon);
            let scores: [i32; SEATS] = std::array::from_fn(|seat| score(end, seat));
            let mut key = end.pieces().fold(hash((scores, dragon)), |key, p| hash((key, p)));
            if is_full {
                key = end.rules().players().fold(key, |key, p| hash((key, end.holdings(p))));
                key = hash((key, end.count_quarter(), end.bridges()));
            }
            *known.entry(key).or_insert_with(|| self.margins(end))
        })
    }

    /// Each player's margin at the end of the turn, which may wait for a sheep or an animal.
    pub fn expected(&mut self, state: &State) -> Margins {
        if goes_on(state) {
            self.rest_of_turn(state, Care::Figures).margins
        } else {
            self.margins(state)
        }
    }

    /// The position after a legal answer and the best play from there, as [`Self::decide_turn`]
    /// leaves it.
    pub fn turn_after(&mut self, state: &State, answer: Answer) -> State {
        let mut after = answer.after(state);
        draw_abbey(&mut after);
        self.decide(&mut after, Self::care_for(state));
        after
    }

    /// Plays what is left of a turn in the way that looks best, up to its end, a token or a bazaar,
    /// and gives those actions. It pays no ransom.
    pub fn decide_turn(&mut self, state: &mut State) -> Vec<Action> {
        self.decide(state, Care::Figures)
    }

    fn decide(&mut self, state: &mut State, care: Care) -> Vec<Action> {
        let mut actions = Vec::new();
        decline(state, Phase::Ransom);
        if state.phase() == Phase::Place {
            let best = self.best(state).mv;
            play_move(state, best);
            actions.extend(Answer::Move(best).actions());
        }
        while goes_on(state) && !token_is_due(state) && !is_at_auction(state) {
            let played = actions.len();
            actions.extend(self.rest_of_turn(state, care).actions());
            actions[played..].iter().for_each(|&action| play_legal(state, action));
        }
        actions
    }

    /// Plays on until a tile is to be drawn or the game is over, and gives those actions. Chance
    /// goes by its odds, and auctions by their defaults.
    pub fn finish_turn(&mut self, state: &mut State, rng: &mut Rng) -> Vec<Action> {
        let mut actions = self.decide_turn(state);
        while state.phase() != Phase::Draw && !state.is_over() {
            let action = if state.phase() == Phase::Abbey {
                Some(self.best_action(state))
            } else {
                state.default_action().or_else(|| state.random_chance(rng))
            };
            let action = action.expect("the game is not over");
            play_legal(state, action);
            actions.push(action);
            actions.extend(self.decide_turn(state));
        }
        actions
    }

    /// Plays a draw, and the turn that it begins as [`Self::decide_turn`] does.
    pub fn play_draw(&mut self, state: &mut State, draw: Action, seat: usize) -> Reply {
        play_legal(state, draw);
        decline(state, Phase::Ransom);
        if state.phase() != Phase::Place {
            self.decide_turn(state);
            return Reply { mv: None, forecast: self.forecast(state, seat) };
        }
        let (player, best) = (mover(state), self.best(state));
        play_move(state, best.mv);
        self.decide_turn(state);
        let forecast = match player == seat {
            true => best.forecast(),
            false if is_duel(state) => best.forecast().turned(),
            false if goes_on(state) => best.forecast().at(self.expected(state)[seat]),
            false => self.forecast(state, seat),
        };
        Reply { mv: Some(best.mv), forecast }
    }
}

/// If an abbey was taken, goes on to where it is to be placed.
fn draw_abbey(state: &mut State) {
    if state.due_tile() == Some(carcassonne::TileKind::ABBEY) {
        play_default(state);
        decline(state, Phase::Ransom);
    }
}

/// What became of a draw.
#[derive(Clone, Copy)]
pub struct Reply {
    /// `None` if the tile was discarded.
    pub mv: Option<Move>,
    /// After the turn, for the player who asked.
    pub forecast: Forecast,
}
