//! Read-only questions about the turn and the scores.

use super::{State, with_position};
use crate::expansion::count;
use crate::{
    Decision, Ending, Event, Figure, Goods, Phase, Player, PlayerSet, Points, Score, Tie, TileKind,
};

/// The turn and the scores.
///
/// ```
/// use carcassonne::{Game, Phase, Player, Rules, TileKind};
/// let mut game = Game::with_draws(Rules::official(2)?, [TileKind::U, TileKind::B])?;
/// game.play_turn("1,0 90 road:E".parse()?)?;
/// assert_eq!((game.phase(), game.to_act()), (Phase::Place, Some(Player::new(1))));
/// assert_eq!((game.hand(), game.turn_count()), (Some(TileKind::B), 1));
/// assert_eq!((game.scores(), game.supply()), (&[0, 0][..], &[6, 7][..]));
/// assert_eq!(game.projected_scores(), [2, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl State {
    /// The kind of decision that is due.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.ledger().phase
    }

    /// Whose decision is due, or who is about to draw. `None` once the game is over. It is never
    /// a player who has left: what chance still owes their turn is drawn by the next.
    #[inline]
    pub fn to_act(&self) -> Option<Player> {
        let (ledger, actor) = (self.ledger(), self.ledger().actor());
        let present = if ledger.gone.contains(actor) { ledger.player_after(actor) } else { actor };
        (!self.is_over()).then_some(present)
    }

    /// Whose turn it is. During a turn others may have to decide, as when the dragon walks.
    #[inline]
    pub fn on_turn(&self) -> Option<Player> {
        (!self.is_over()).then(|| self.ledger().on_turn)
    }

    /// Whether every tile on the table has had its whole turn. The next may be in hand, or
    /// an abbey or a ransom be on offer, or the game be in its [last steps](Self::is_closing).
    #[inline]
    pub fn is_between_turns(&self) -> bool {
        let phase = self.phase();
        if !phase.is_pause() {
            return phase != Phase::Claim;
        }
        let ends_the_game =
            || with_position!(&self.position, p => p.is_full() && count::is_closing(p));
        [Phase::Abbey, Phase::Ransom].contains(&phase)
            || ([Phase::Exit, Phase::Animal].contains(&phase) && ends_the_game())
    }

    /// The number of the turn that is under way or about to begin, from 1. Once the game is over,
    /// that of the last. Each placed tile is a turn, and a discard is none.
    #[inline]
    pub fn turn_number(&self) -> usize {
        let has_none_to_come = [Phase::Over, Phase::Exit, Phase::Animal].contains(&self.phase());
        self.turn_count() + usize::from(self.is_between_turns() && !has_none_to_come)
    }

    /// The players who have not [left](Self::leave).
    #[inline]
    pub fn playing(&self) -> PlayerSet {
        let seats = (1 << self.rules().player_count()) - 1;
        PlayerSet(seats & !self.ledger().gone.0)
    }

    /// The tile that is drawn and waits to be placed.
    #[inline]
    pub fn hand(&self) -> Option<TileKind> {
        self.ledger()
            .has_tile_in_hand()
            .then(|| self.compiled().deck.name(self.ledger().hand.get()))
    }

    /// Whether this turn is the second half of a builder's double turn.
    #[inline]
    pub fn is_second_turn(&self) -> bool {
        self.ledger().second_turn
    }

    /// While a turn is paused for a further decision, whether the builder has earned a second.
    #[inline]
    pub fn has_earned_second_turn(&self) -> bool {
        self.ledger().earned_second_turn
    }

    /// How many tiles the players have placed: all on the table but the start tile and any
    /// [layout](crate::Rules::layout).
    #[inline]
    pub fn turn_count(&self) -> usize {
        usize::from(self.ledger().placed).saturating_sub(self.compiled().deck.layout.len())
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }

    /// How the game ended.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.ledger().ending
    }

    /// Each player's score. Once the game is over, final scoring is included. A score that a
    /// bazaar has brought below 0 is 0 here: see [`Self::signed_scores`].
    #[inline]
    pub fn scores(&self) -> &[u32] {
        &self.ledger().scores[..self.rules().player_count()]
    }

    /// One player's score, which a bazaar can bring below 0. A player with no seat has 0.
    #[inline]
    pub fn signed_score(&self, player: Player) -> i32 {
        let has_seat = player.index() < self.rules().player_count();
        if has_seat { self.ledger().signed_score(player) } else { 0 }
    }

    /// Each player's [signed score](Self::signed_score).
    pub fn signed_scores(&self) -> Vec<i32> {
        self.rules().players().map(|player| self.signed_score(player)).collect()
    }

    /// [`Self::scores`] by kind.
    pub fn points(&self) -> &[Points] {
        &self.ledger().points[..self.rules().player_count()]
    }

    /// Each player's ordinary followers in hand. Final scoring leaves figures where they stand.
    #[inline]
    pub fn supply(&self) -> &[u8] {
        self.supply_of(Figure::Follower)
    }

    /// How many of a figure each player has in hand.
    #[inline]
    pub fn supply_of(&self, figure: Figure) -> &[u8] {
        &self.ledger().supply[figure as usize][..self.rules().player_count()]
    }

    /// Each player's tokens of a good.
    #[inline]
    pub fn goods(&self, goods: Goods) -> &[u16] {
        &self.ledger().goods[goods as usize][..self.rules().player_count()]
    }

    /// The players with the highest score, leaving out any who conceded or left. A tie goes by
    /// the rules' [`Tie`]. Empty until the game is over.
    #[inline]
    pub fn winners(&self) -> PlayerSet {
        let score = |player| self.signed_score(player);
        if self.is_over() { self.winners_by(score) } else { PlayerSet::default() }
    }

    /// Who would win if the game ended with these scores, in seat order.
    pub fn winners_with(&self, scores: &[u32]) -> PlayerSet {
        self.winners_by(|player| scores.get(player.index()))
    }

    /// The same for scores that may be below 0.
    pub fn winners_with_signed(&self, scores: &[i32]) -> PlayerSet {
        self.winners_by(|player| scores.get(player.index()))
    }

    fn winners_by<T: Ord>(&self, score: impl Fn(Player) -> T) -> PlayerSet {
        let (ledger, players) = (self.ledger(), self.rules().player_count());
        let conceder = self.ending().and_then(Ending::conceder);
        let in_playing_order =
            self.rules().players().cycle().skip(ledger.first.index()).take(players);
        let rivals = in_playing_order.filter(|&p| Some(p) != conceder && !ledger.gone.contains(p));
        let best = rivals.clone().map(&score).max();
        let mut leaders = rivals.filter(|&player| Some(score(player)) == best);
        match self.compiled().settings.tie {
            Tie::Shared => leaders.collect(),
            Tie::LaterPlayer => leaders.last().into_iter().collect(),
            Tie::EarlierPlayer => leaders.next().into_iter().collect(),
        }
    }

    /// Who moves the dragon, if a departure may have upset the order of its steps.
    pub(crate) fn decider_out_of_order(&self) -> Option<Player> {
        self.to_act().filter(|_| self.phase() == Phase::Dragon && !self.ledger().gone.is_empty())
    }

    /// Who started the game, under rules where that can decide who wins it.
    pub(crate) fn tie_breaking_start(&self) -> Option<Player> {
        (self.compiled().settings.tie != Tie::Shared).then(|| self.ledger().first)
    }

    /// The scores that [`Self::end_early`] would make now. Empty once the game is over.
    pub fn final_scoring(&self) -> Vec<Score> {
        let mut events = Vec::new();
        self.clone().apply_into(Decision::EndEarly, &mut events).ok();
        let score = |event| if let Event::Scored(score) = event { Some(score) } else { None };
        events.into_iter().filter_map(score).collect()
    }

    /// The final scoring that a game which is over has had. It leaves the figures standing, so it
    /// can be worked out again.
    pub(crate) fn final_scores_given(&self) -> Vec<Score> {
        let (rules, mut scores) = (self.compiled(), Vec::new());
        if self.ending().is_some_and(|ending| ending.conceder().is_none()) {
            with_position!(&self.position, position => {
                position.final_awards(rules, &mut |award| scores.push(position.score(rules, award)));
            });
        }
        scores
    }

    /// Each player's points by kind if the game ended now.
    pub fn projected_points(&self) -> Vec<Points> {
        if !self.is_between_turns() {
            let mut ended = self.clone();
            ended.end_early().ok();
            return ended.points().to_vec();
        }
        let mut ledger = *self.ledger();
        if !self.is_over() {
            with_position!(&self.position, p => p.final_awards(self.compiled(), &mut |award| ledger.credit(&award)));
        }
        ledger.points[..self.rules().player_count()].to_vec()
    }

    /// Each player's score if the game ended now.
    pub fn projected_scores(&self) -> Vec<u32> {
        self.projected_points().iter().map(Points::total).collect()
    }

    /// The same, but below 0 where a bazaar has brought it there.
    pub fn projected_signed_scores(&self) -> Vec<i32> {
        self.projected_points().iter().map(Points::signed_total).collect()
    }
}
