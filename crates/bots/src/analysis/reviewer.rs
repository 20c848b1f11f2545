//! Reviewing games, move by move.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use carcassonne::{
    Action, Decision, Game, Move, Phase, Placement, Rng, State, TileKind, WrittenTurn,
};

use super::advice::Advice;
use super::luck::BeforeDraw;
use super::position::{Assessment, chances, chances_after, estimated_chances};
use super::replay;
use super::review::{DecisionReview, Review, TurnReview};
use crate::budget::Meter;
use crate::expert::{Evaluator, Expert, Wanted};
use crate::play::{mover, player_decides};
use crate::threads::{MAX_THREADS, on_threads};
use crate::turn::token_is_due;
use crate::{Answer, Budget};

/// Reviews every finished turn of a game, with so much thought for each decision. It knows only
/// what the players knew at the time.
pub fn review(game: &Game, budget: Budget, seed: u64) -> Review {
    let mut reviewer = Reviewer::new(game, budget, seed);
    let turns = reviewer.by_ref().collect();
    reviewer.into_review(turns)
}

/// [`review`] for many games at once, on so many threads, or with 0 on all cores. With
/// [`Budget::Playouts`] the reviews do not depend on the threads.
///
/// `progress` is told the turns that are done and how many there are, on the calling thread only.
/// If it breaks, the work stops and the result is `None`.
///
/// ```
/// use std::ops::ControlFlow;
/// use carcassonne::{Game, Rules};
/// use carcassonne_bots::{Budget, analysis};
/// let mut games = [Game::new(Rules::official(2)?, 1), Game::new(Rules::official(3)?, 2)];
/// for game in &mut games {
///     game.play_turn(game.legal_moves()[0])?;
/// }
/// let reviews = analysis::review_all(&games, Budget::Playouts(10), 0, 0, |done, all| {
///     println!("{done} of {all} turns");
///     ControlFlow::Continue(())
/// });
/// assert_eq!(reviews.unwrap()[1], analysis::review(&games[1], Budget::Playouts(10), 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_all<'a>(
    games: impl IntoIterator<Item = &'a Game>,
    budget: Budget,
    seed: u64,
    threads: usize,
    mut progress: impl FnMut(usize, usize) -> ControlFlow<()> + Send,
) -> Option<Vec<Review>> {
    let games: Vec<&Game> = games.into_iter().collect();
    let reviewer = |game: usize| Reviewer::new(games[game], budget, seed);
    let turns_of = |game| (0..reviewer(game).len()).map(move |turn| (game, turn));
    let jobs: Vec<(usize, usize)> = (0..games.len()).flat_map(turns_of).collect();
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = if threads == 0 { cores() } else { threads }.min(MAX_THREADS).min(jobs.len());

    let (next, done, stopped) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
    // The first worker is the calling thread.
    let reporters = std::iter::once(Some(&mut progress)).chain((1..threads).map(|_| None));
    let shares = on_threads(reporters, |mut progress| {
        let mut reviewed = Vec::new();
        while let Some(&(game, turn)) = jobs.get(next.fetch_add(1, Ordering::Relaxed)) {
            reviewed.extend(reviewer(game).nth(turn).map(|review| ((game, turn), review)));
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            if progress.as_mut().is_some_and(|progress| progress(done, jobs.len()).is_break()) {
                stopped.store(true, Ordering::Relaxed);
            }
            if stopped.load(Ordering::Relaxed) {
                break;
            }
        }
        reviewed
    });
    if stopped.into_inner() || progress(jobs.len(), jobs.len()).is_break() {
        return None;
    }
    let mut reviewed: Vec<_> = shares.into_iter().flatten().collect();
    reviewed.sort_by_key(|&(job, _)| job);
    let mut reviews: Vec<Review> =
        (0..games.len()).map(|game| reviewer(game).into_review(Vec::new())).collect();
    reviewed.into_iter().for_each(|((game, _), turn)| reviews[game].turns.push(turn));
    Some(reviews)
}

/// [`review`] one turn at a time, for a caller that shows progress or may want to stop.
///
/// ```
/// use carcassonne::{Game, Rules};
/// use carcassonne_bots::{Budget, analysis::Reviewer};
/// let mut game = Game::new(Rules::official(2)?, 1);
/// game.play_turn(game.legal_moves()[0])?;
/// let mut reviewer = Reviewer::new(&game, Budget::Playouts(10), 0);
/// assert_eq!(reviewer.len(), 1);
/// let turns = reviewer.by_ref().collect();
/// assert_eq!(reviewer.into_review(turns).chances().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reviewer {
    opening: State,
    state: State,
    turns: std::vec::IntoIter<WrittenTurn>,
    budget: Budget,
    seed: u64,
}

/// The move of a turn, with the places of its placement and its choice among the decisions. A turn
/// has none if the tile was discarded, or if its player did not go on to the choice.
fn move_of(turn: &WrittenTurn) -> Option<([usize; 2], Move)> {
    let is_in = |phase| move |d: &Decision| d.action().is_some_and(|a| a.phase() == phase);
    let place = turn.decisions.iter().position(is_in(Phase::Place))?;
    let Action::Place(placement) = turn.decisions[place].action()? else { return None };
    let chosen = place + 1 + usize::from(is_in(Phase::Bridge)(turn.decisions.get(place + 1)?));
    Some(([place, chosen], Move::new(placement, turn.decisions.get(chosen)?.action()?.choice()?)))
}

impl Reviewer {
    /// Prepares the review. The work is done as the turns are asked for.
    pub fn new(game: &Game, budget: Budget, seed: u64) -> Self {
        let (opening, mut turns) = replay::opening_and_turns(game);
        if !game.is_between_turns() {
            turns.pop();
        }
        Self { state: opening.clone(), opening, turns: turns.into_iter(), budget, seed }
    }

    /// The review made of the turns that this gave.
    pub fn into_review(self, turns: Vec<TurnReview>) -> Review {
        Review { opening_chances: chances(&self.opening), turns }
    }

    /// Plays up to the next turn with a move, and gives it.
    fn next_with_move(&mut self) -> Option<(WrittenTurn, [usize; 2], Move)> {
        self.turns.find_map(|turn| {
            let found = move_of(&turn);
            if found.is_none() {
                replay::play_turn(&mut self.state, &turn);
            }
            found.map(|(place, mv)| (turn, place, mv))
        })
    }

    /// The value before the draw of `drawn`, and what is left of the budget for the move. Of a
    /// budget in time this takes up to half, and then goes by the commonest tiles alone.
    fn value_draw(&self, drawn: TileKind) -> (BeforeDraw, Budget) {
        let mut tiles: Vec<(TileKind, usize)> = self.state.drawable().collect();
        tiles.sort_by_key(|&(tile, copies)| (tile != drawn, std::cmp::Reverse(copies)));
        let meter = Meter::start(self.budget, Meter::EXPERT_PACE);
        let value = BeforeDraw::of(&self.state, tiles.into_iter(), || meter.used(0) < 0.5);
        let left = match self.budget {
            Budget::Milliseconds(ms) => {
                Budget::Milliseconds((ms as f64 * (1.0 - meter.used(0).min(0.5))).ceil() as u64)
            }
            playouts @ Budget::Playouts(_) => playouts,
        };
        (value, left)
    }

    /// The move with this placement that looks best.
    fn best_move_at(&self, placement: Placement) -> Move {
        let usual = Answer::Action(placement.into()).canonical(&self.state).first();
        let mut moves = Evaluator::shipped(&self.state).ordered_moves(&self.state).into_iter();
        moves.find(|mv| usual == mv.placement.into()).expect("the placement is legal")
    }

    /// Plays some decisions, and reviews those in which a player had a choice. Gives the chances
    /// after the last of those, or of chance's.
    fn weigh_further(
        &mut self,
        decisions: &[Decision],
        reviews: &mut Vec<DecisionReview>,
        rng: &mut Rng,
    ) -> Option<Vec<f64>> {
        let (mut latest, mut is_outdated) = (None, false);
        for &decision in decisions {
            let had_choice = player_decides(&self.state) && self.state.legal_actions().len() > 1;
            is_outdated |= token_is_due(&self.state);
            if let Some(action) = decision.action().filter(|_| had_choice) {
                let (weighed, chances) = self.weigh(action.into(), self.budget, rng);
                reviews.push(weighed);
                (latest, is_outdated) = (Some(chances), false);
            }
            replay::apply(&mut self.state, decision);
        }
        if is_outdated { Some(estimated_chances(&self.state)) } else { latest }
    }

    /// Sets an answer beside the best one, and gives each player's chance after it.
    fn weigh(&self, answer: Answer, budget: Budget, rng: &mut Rng) -> (DecisionReview, Vec<f64>) {
        let (state, meter) = (&self.state, Meter::start(budget, Meter::EXPERT_PACE));
        let answer = answer.canonical(state);
        let mut expert = Expert::new(state, 1, Wanted::BestAnd(answer), &meter, rng);
        while expert.work(&meter, rng) {}
        let assessed = expert.assessed();
        let played = assessed.iter().find(|assessed| assessed.answer == answer);
        let played = Assessment::from(*played.expect("every legal answer is assessed"));
        let best = Assessment::from(assessed[0]);
        let review = DecisionReview {
            player: state.to_act().unwrap_or_default(),
            played,
            best,
            loss: (best.margin - played.margin).max(0.0),
            win_loss: (best.win_chance - played.win_chance).max(0.0),
        };
        (review, chances_after(state, &played, || expert.evaluator()))
    }
}

impl Iterator for Reviewer {
    type Item = TurnReview;

    fn next(&mut self) -> Option<TurnReview> {
        let (turn, [place, chosen], mv) = self.next_with_move()?;
        let (value, budget) = turn.tile.map(|tile| self.value_draw(tile)).unzip();
        replay::draw(&mut self.state, &turn);
        let (number, mut decisions) = (self.state.turn_number(), Vec::new());
        let mut rng = Rng::stream(self.seed, number as u64);
        self.weigh_further(&turn.decisions[..place], &mut decisions, &mut rng);

        let (seat, tile) = (mover(&self.state), self.state.hand()?);
        // No move builds a bridge that it does not need. Such a turn's placement is weighed with
        // its best choice, and the bridge and the choice as further decisions.
        let is_bridged = matches!(turn.decisions[place + 1], Decision::Play(Action::Bridge { .. }));
        let weighed_move = if is_bridged { self.best_move_at(mv.placement) } else { mv };
        let (mut weighed, chances) =
            self.weigh(weighed_move.into(), budget.unwrap_or(self.budget), &mut rng);
        if is_bridged {
            weighed.played.answer = mv.into();
        }
        let mut review = TurnReview {
            turn: number,
            player: weighed.player,
            tile,
            played: Advice::of(&self.state, weighed.played)?,
            best: Advice::of(&self.state, weighed.best)?,
            loss: weighed.loss,
            chances,
            win_loss: weighed.win_loss,
            before_draw: value.as_ref().map(|value| value.margins[seat]),
            luck: value.and_then(|value| value.luck(tile)).map_or(0.0, |luck| luck[seat]),
            decisions,
        };
        let last = if is_bridged { place } else { chosen };
        let (weighed, further) = (&turn.decisions[place..=last], &turn.decisions[last + 1..]);
        weighed.iter().for_each(|&decision| replay::apply(&mut self.state, decision));
        if let Some(chances) = self.weigh_further(further, &mut review.decisions, &mut rng) {
            review.chances = chances;
        }
        Some(review)
    }

    /// Skips turns without thinking about them.
    fn nth(&mut self, skipped: usize) -> Option<TurnReview> {
        for _ in 0..skipped {
            let (turn, ..) = self.next_with_move()?;
            replay::play_turn(&mut self.state, &turn);
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.turns.as_slice().iter().filter_map(move_of).count();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Reviewer {}
