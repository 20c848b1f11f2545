//! What players hold off the table: figures, goods, titles, abbeys, floors, bridges and prisoners.

use carcassonne::{
    Basis, FeatureKind, Figure, Goods, Part, Player, Rotation, Rules, State, Tile, Title,
    TitleScoring,
};

use super::net::UNIT;
use super::term::{OWN_INPUTS, Stretch, Subject, Term, flag};
use super::unseen::{Odds, squash};
use crate::play::{contenders, rivals};
use crate::unknown;

/// Whether a figure can stand in for an ordinary follower nearly anywhere, and so counts as supply.
#[inline(always)]
pub fn is_supply(figure: Figure) -> bool {
    match figure {
        Figure::Follower | Figure::Big | Figure::Ringmaster | Figure::Wagon => true,
        Figure::Abbot | Figure::Mayor => false,
        Figure::Builder | Figure::Pig | Figure::Barn | Figure::Shepherd => false,
        _ => unknown(figure),
    }
}

/// The figures that the first inputs count, which are all but the ordinary follower.
const FIGURES: [Figure; 9] = {
    use Figure::*;
    [Big, Builder, Pig, Abbot, Mayor, Wagon, Barn, Shepherd, Ringmaster]
};

pub struct Reserves {
    /// One for each player of the position that was read last.
    pub terms: Vec<Term>,
    /// The tokens of each kind of goods that the game's tiles show.
    goods: [usize; 3],
}

impl Reserves {
    /// `None` under rules with nothing to hold. Without farmers the supply is worth less, and it is
    /// this term that tells so.
    pub fn new(rules: &Rules) -> Option<Self> {
        use Part::*;
        let parts = [Goods, Abbey, Towers, Bridges, Castles, King, Robber];
        let applies = parts.into_iter().any(|part| rules.has(part))
            || FIGURES.into_iter().any(|figure| rules.figure_count(figure) > 0)
            || !rules.options().farmers;
        applies.then(|| Self {
            terms: Vec::new(),
            goods: std::array::from_fn(|kind| tokens_in_game(rules, carcassonne::Goods::ALL[kind])),
        })
    }

    pub fn read(&mut self, state: &State, odds: &Odds) {
        self.terms.clear();
        let mut captured = [0; crate::play::SEATS];
        for player in state.rules().players().filter(|_| state.rules().has(Part::Towers)) {
            state
                .holdings(player)
                .prisoners
                .iter()
                .for_each(|(owner, _)| captured[owner.index()] += 1);
        }
        for player in state.rules().players() {
            let inputs = self.inputs(state, player, captured[player.index()], odds);
            self.terms.push(Term::new(
                Subject::Reserve,
                player.into(),
                inputs,
                Stretch::NONE,
                odds,
            ));
        }
    }

    /// The player's term once a figure has left their supply. `None` if that does not change it.
    #[inline(always)]
    pub fn without(&self, seat: usize, figure: Figure) -> Option<Term> {
        let input = FIGURES.iter().position(|&other| other == figure)?;
        let mut term = self.terms[seat];
        term.inputs[input] -= 1.0;
        Some(term)
    }

    fn inputs(
        &self,
        state: &State,
        player: Player,
        captured: u32,
        odds: &Odds,
    ) -> [f32; OWN_INPUTS] {
        let (seat, holdings, rules) = (player.index(), state.holdings(player), state.rules());
        let turns = odds.to_play as f32 / contenders(state).count().max(1) as f32;
        // Only so many can still be used, at one in so many turns.
        let usable = |count: u8, turns_each: f32| f32::from(count).min(turns / turns_each) / 3.0;
        let figures =
            FIGURES.map(|figure| state.supply_of(figure).get(seat).map_or(0, |&n| n).into());
        let held = [
            flag(holdings.abbey),
            flag(holdings.abbey && rules.options().last_abbeys && !state.is_closing()),
            flag(holdings.floors > 0),
            usable(holdings.floors, 4.0),
            flag(holdings.bridges > 0),
            usable(holdings.bridges, 4.0),
            flag(holdings.castles > 0),
            usable(holdings.castles, 8.0),
            2.0 * squash(holdings.prisoners.len() as u32),
            flag(!holdings.prisoners.is_empty()),
            2.0 * squash(captured),
            flag(captured > 0),
            flag(!rules.options().farmers),
        ];
        let titles =
            [Title::King, Title::Robber].map(|title| match holdings.titles.contains(&title) {
                true => title_inputs(state, title, holdings.titles.len() > 1, odds),
                false => [0.0; 5],
            });
        let mut goods = [0.0; 3];
        for (&kind, &total) in Goods::ALL.iter().zip(&self.goods).filter(|_| odds.rules.has_goods) {
            let inputs = goods_inputs(state, seat, kind, total, odds);
            goods.iter_mut().zip(inputs).for_each(|(sum, input)| *sum += input);
        }
        let mut inputs = [0.0; OWN_INPUTS];
        let all = figures.iter().chain(&held).chain(titles.as_flattened()).chain(&goods);
        inputs.iter_mut().zip(all).for_each(|(input, &value)| *input = value);
        inputs
    }
}

fn tokens_in_game(rules: &Rules, goods: Goods) -> usize {
    let shown = |tile: &Tile| {
        let segments = tile.segments(Rotation::ALL[0]).iter();
        segments.filter(|segment| segment.goods() == Some(goods)).count()
    };
    rules.deck().map(|(kind, copies)| copies * rules.tile(kind).map_or(0, shown)).sum()
}

/// The prize for one kind of goods, times three measures of how surely the player gets it.
fn goods_inputs(state: &State, seat: usize, goods: Goods, total: usize, odds: &Odds) -> [f32; 3] {
    let prize = odds.usual(state.rules().points(Basis::Goods { goods, tokens: 1 }, false)) / UNIT;
    let tokens = state.goods(goods);
    let best_rival = rivals(state, seat).map(|rival| tokens[rival]).max().unwrap_or(0);
    let lead = f32::from(tokens[seat]) - f32::from(best_rival);
    let taken: usize = tokens.iter().map(|&count| usize::from(count)).sum();
    let open = total.saturating_sub(taken) as f32 * odds.time.medium;
    let sureness = |doubt: f32| lead / (lead.abs() + 0.1 + doubt);
    let has_it_now = flag(lead >= 0.0 && tokens[seat] > 0);
    [has_it_now, sureness(open.sqrt()), sureness(open * odds.time.long)].map(|x| x * prize / 2.0)
}

/// That it is held, what it would pay now, for how long that still grows, how high its record is,
/// and how long that must stand.
fn title_inputs(state: &State, title: Title, holds_both: bool, odds: &Odds) -> [f32; 5] {
    let scoring = state.rules().options().title_scoring;
    let completed =
        |kind| state.features().filter(|f| f.kind() == kind && f.is_complete()).count() as u16;
    let counted = || match title {
        Title::King => Basis::King { cities: completed(FeatureKind::City) },
        Title::Robber => Basis::Robber { roads: completed(FeatureKind::Road) },
        _ => unknown(title),
    };
    let (points, grows) = match scoring.each(holds_both) {
        Some(fixed) => (fixed, 0.0),
        None if scoring == TitleScoring::Running => (0, odds.time.long),
        None => (state.rules().points(counted(), true), odds.time.long),
    };
    let record = state.title_tiles(title) as f32;
    let weakness = odds.time.long * 3.0 / (record + 1.0);
    [1.0, odds.usual(points) / UNIT, grows, record / (record + 6.0), weakness]
}
