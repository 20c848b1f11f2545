//! The statistics of a match.

use carcassonne::Player;
use serde::{Deserialize, Serialize};

use crate::elo::{Duels, Ratings, lead_in};
use crate::estimate::Sample;
use crate::schedule::Schedule;
use crate::{Estimate, Fault, Forfeit, Outcome, SprtReport};

/// The statistics of a match. It displays as a table. A figure is `None` if no game gives it.
///
/// ```
/// use carcassonne_arena::Arena;
/// use carcassonne_bots::BotSpec;
/// let arena = Arena::new(Default::default(), [BotSpec::GREEDY, BotSpec::RANDOM])?.games(4);
/// let report = arena.run()?.report();
/// assert!(report.mean_margin.unwrap() > 0.0 && report.standings[0].elo.unwrap().value > 0.0);
/// assert!(report.to_string().contains("4-0-0"));
/// # Ok::<(), carcassonne_arena::ArenaError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// How many games were played in all.
    pub games: u64,
    /// The first bot's [win rate](Standing::win_rate).
    pub win_rate: Option<f64>,
    /// The first bot's [margin](Standing::margin).
    pub mean_margin: Option<f64>,
    /// The seed of the match.
    pub seed: u64,
    /// The seats in each game.
    pub players: usize,
    /// Each bot, in the order in which they were given.
    pub standings: Vec<Standing>,
    /// Each pair of bots that met.
    pub pairings: Vec<Pairing>,
    /// Each game that was lost by a fault.
    pub forfeits: Vec<Forfeited>,
    /// The test that was to stop the match, if it had [one](crate::Arena::sprt).
    pub sprt: Option<SprtReport>,
}

/// One bot's line of a [`Report`]. A bot in several seats of a game is counted for each.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// Its name.
    pub bot: String,
    /// The games that it played.
    pub games: u64,
    /// Those that it won alone.
    pub wins: u64,
    /// Those in which it shared the win.
    pub draws: u64,
    /// Those that it lost, forfeits included.
    pub losses: u64,
    /// Those that it forfeited.
    pub forfeits: u64,
    /// Its mean share of the win, from 0 to 1. A draw between two is a half.
    pub win_rate: Option<Estimate>,
    /// Its mean lead in points over the best other seat, in the games with no forfeit.
    pub margin: Option<Estimate>,
    /// Its mean score in those games.
    pub mean_score: Option<f64>,
    /// Its Elo rating, with the last bot at 0.
    pub elo: Option<Estimate>,
    /// Its mean time for an answer, by the wall clock.
    pub ms_per_move: Option<f64>,
    /// Its margin with the [luck](crate::Arena::luck) of the draws taken out, if that was measured.
    /// It estimates the same as `margin`, and between good players more closely.
    pub adjusted_margin: Option<Estimate>,
}

/// How one bot of a [`Report`] fared against another, in the games where both had a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairing {
    /// The one.
    pub bot: String,
    /// The other.
    pub opponent: String,
    /// How often they met.
    pub games: u64,
    /// How often it finished ahead of the opponent, from 0 to 1. A tie is a half.
    pub win_rate: Estimate,
    /// Its mean lead in points over the opponent, in the games with no forfeit.
    pub margin: Option<Estimate>,
    /// The same rate as a lead in Elo.
    pub elo: Estimate,
}

/// A forfeit in a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "FlatForfeit", into = "FlatForfeit")]
#[non_exhaustive]
pub struct Forfeited {
    /// The game's number.
    pub game: u64,
    /// The bot at fault.
    pub bot: String,
    /// What it did.
    pub forfeit: Forfeit,
}

/// Spelled out, since binary formats cannot read what serde flattens.
#[derive(Serialize, Deserialize)]
struct FlatForfeit {
    game: u64,
    bot: String,
    player: Player,
    turn: usize,
    fault: Fault,
    note: String,
}

impl From<Forfeited> for FlatForfeit {
    fn from(Forfeited { game, bot, forfeit }: Forfeited) -> Self {
        let Forfeit { player, turn, fault, note } = forfeit;
        Self { game, bot, player, turn, fault, note }
    }
}

impl From<FlatForfeit> for Forfeited {
    fn from(FlatForfeit { game, bot, player, turn, fault, note }: FlatForfeit) -> Self {
        Self { game, bot, forfeit: Forfeit { player, turn, fault, note } }
    }
}

/// What is gathered for a bot, or for a pair.
#[derive(Clone, Default)]
struct Samples {
    wins: Sample,
    margins: Sample,
}

impl Samples {
    fn add(&mut self, deck: u64, win: f64, margin: Option<f64>) {
        self.wins.add(deck, win);
        margin.into_iter().for_each(|margin| self.margins.add(deck, margin));
    }
}

impl Report {
    pub(crate) fn new<'a>(
        schedule: &Schedule,
        outcomes: impl ExactSizeIterator<Item = &'a Outcome> + Clone,
        sprt: Option<SprtReport>,
    ) -> Self {
        let (names, bots) = (&schedule.bots, schedule.bots.len());
        let met = meetings(schedule, outcomes.clone());
        let duels: Vec<_> = (0..bots)
            .flat_map(|a| (a + 1..bots).map(move |b| (a, b)))
            .map(|(a, b)| Duels { a, b, results: &met[a][b].wins })
            .collect();
        let ratings = Ratings::fit(bots, &duels);
        let pairings = duels.iter().filter_map(|&Duels { a, b, results }| {
            Some(Pairing {
                bot: names[a].clone(),
                opponent: names[b].clone(),
                games: results.count() as u64,
                win_rate: results.rate()?,
                margin: met[a][b].margins.mean(),
                elo: lead_in(results)?,
            })
        });
        // Between two bots the fit says no more than their pairing, and must not say otherwise.
        let direct = lead_in(duels[0].results).filter(|_| bots == 2);
        let elo = |bot| direct.filter(|_| bot == 0).unwrap_or_else(|| ratings.lead(bot, bots - 1));
        let standings: Vec<_> =
            (0..bots).map(|bot| Standing::new(schedule, bot, elo(bot), outcomes.clone())).collect();
        let forfeits = outcomes.clone().filter_map(|outcome| {
            let forfeit = outcome.forfeit.clone()?;
            let bot = names[outcome.seats[forfeit.player.index()].bot].clone();
            Some(Forfeited { game: outcome.number, bot, forfeit })
        });
        Self {
            games: outcomes.len() as u64,
            win_rate: standings[0].win_rate.map(|rate| rate.value),
            mean_margin: standings[0].margin.map(|margin| margin.value),
            seed: schedule.seed,
            players: schedule.seats(),
            standings,
            pairings: pairings.collect(),
            forfeits: forfeits.collect(),
            sprt,
        }
    }
}

/// For each bot, its results against each later one.
fn meetings<'a>(
    schedule: &Schedule,
    outcomes: impl Iterator<Item = &'a Outcome>,
) -> Vec<Vec<Samples>> {
    let mut met = vec![vec![Samples::default(); schedule.bots.len()]; schedule.bots.len()];
    for outcome in outcomes {
        let deck = schedule.deck(outcome.number);
        for (a, one) in outcome.seats.iter().enumerate() {
            for (b, other) in outcome.seats.iter().enumerate().filter(|(_, s)| s.bot > one.bot) {
                let lead = outcome.lead(a, std::iter::once(b));
                met[one.bot][other.bot].add(deck, outcome.duel(a, b), lead);
            }
        }
    }
    met
}

impl Standing {
    fn new<'a>(
        schedule: &Schedule,
        bot: usize,
        elo: Estimate,
        outcomes: impl Iterator<Item = &'a Outcome>,
    ) -> Self {
        let mut line = Self { bot: schedule.bots[bot].clone(), ..Self::default() };
        let (mut samples, mut points, mut moves, mut seconds) = (Samples::default(), 0.0, 0.0, 0.0);
        let (mut adjusted, mut has_luck) = (Sample::default(), false);
        for outcome in outcomes {
            has_luck |= outcome.has_luck();
            for (index, seat) in outcome.seats.iter().enumerate().filter(|(_, s)| s.bot == bot) {
                let share = outcome.share(index);
                let lead = outcome.lead(index, (0..schedule.seats()).filter(|&s| s != index));
                samples.add(schedule.deck(outcome.number), share, lead);
                if let Some(lead) = lead {
                    // Where luck was not measured its mean, 0, stands in for it.
                    adjusted.add(schedule.deck(outcome.number), lead - seat.luck.unwrap_or(0.0));
                }
                line.games += 1;
                match share {
                    1.0 => line.wins += 1,
                    0.0 => line.losses += 1,
                    _ => line.draws += 1,
                }
                match &outcome.forfeit {
                    Some(forfeit) => line.forfeits += u64::from(forfeit.player.index() == index),
                    None => points += f64::from(seat.signed_score),
                }
                (moves, seconds) = (moves + f64::from(seat.moves), seconds + seat.seconds);
            }
        }
        let mean = |sum: f64, count: f64| (count > 0.0).then(|| sum / count);
        Self {
            win_rate: samples.wins.rate(),
            margin: samples.margins.mean(),
            mean_score: mean(points, samples.margins.count()),
            elo: (line.games > 0).then_some(elo),
            ms_per_move: mean(1000.0 * seconds, moves),
            adjusted_margin: adjusted.mean().filter(|_| has_luck),
            ..line
        }
    }
}
