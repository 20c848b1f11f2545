//! Who plays which deck from which seat in the game of each number.
//!
//! Numbers run through the lineups first, then the seatings of one deck, then the decks. So the
//! games of a shorter match are the first games of a longer one.

use carcassonne::{Rng, Rules};
use serde::{Deserialize, Serialize};

use crate::positions::Fingerprint;
use crate::{Arena, ArenaError, Outcome, Sprt};

/// All that a game depends on besides its number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Schedule {
    pub seed: u64,
    pub bots: Vec<String>,
    pub rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub positions: Option<Fingerprint>,
}

/// One game, ready to be played.
pub(crate) struct Fixture {
    pub number: u64,
    /// The number of its deck.
    pub deck: u64,
    /// The seed of the deck.
    pub deal: u64,
    /// The bot in each seat.
    pub bots: Vec<usize>,
    /// Each seat's generator, which says nothing about the deck.
    pub rngs: Vec<Rng>,
}

impl Schedule {
    pub fn check(&self) -> Result<(), ArenaError> {
        match self.bots.len() {
            _ if self.seats() < 2 => Err(ArenaError::Solitaire),
            2..=Arena::MAX_BOTS => Ok(()),
            bots => Err(ArenaError::Bots { bots }),
        }
    }

    pub fn seats(&self) -> usize {
        self.rules.player_count()
    }

    /// How many different sets of bots meet at a table.
    pub fn lineups(&self) -> u64 {
        choose(self.bots.len(), self.seats()).max(1)
    }

    /// The number of a game's deck. Games with the same deck are not independent.
    pub fn deck(&self, number: u64) -> u64 {
        number / self.lineups() / self.seats() as u64
    }

    pub fn fixture(&self, number: u64) -> Fixture {
        let deck = self.deck(number);
        let mut of_deck = Rng::stream(self.seed, 2 * deck);
        let deal = of_deck.next_u64();
        let mut bots = self.lineup(number % self.lineups());
        // Turning the table keeps everyone's neighbours, so each deck has its own order.
        of_deck.shuffle(&mut bots[1..]);
        bots.rotate_right((number / self.lineups() % self.seats() as u64) as usize);
        let mut of_game = Rng::stream(self.seed, number.wrapping_mul(2) + 1);
        let rngs = bots.iter().map(|_| Rng::new(of_game.next_u64())).collect();
        Fixture { number, deck, deal, bots, rngs }
    }

    /// The lineup of this rank in dictionary order. With too few bots, the last fills the table.
    fn lineup(&self, mut rank: u64) -> Vec<usize> {
        let (bots, seats) = (self.bots.len(), self.seats());
        let mut lineup = Vec::with_capacity(seats);
        for bot in 0..bots {
            let Some(more) = (seats - lineup.len()).checked_sub(1) else { break };
            let with_this_bot = choose(bots - bot - 1, more).max(1);
            if rank < with_this_bot {
                lineup.push(bot);
            } else {
                rank -= with_this_bot;
            }
        }
        lineup.resize(seats, bots - 1);
        lineup
    }

    /// Checks an outcome that was stored.
    pub fn admit(&self, outcome: &Outcome) -> Result<(), String> {
        let seated = outcome.seats.iter().map(|seat| seat.bot);
        let forfeiter = outcome.forfeit.as_ref().map_or(0, |forfeit| forfeit.player.index());
        let fits = outcome.number < Arena::MAX_GAMES
            && seated.eq(self.fixture(outcome.number).bots)
            && forfeiter < self.seats();
        if fits { Ok(()) } else { Err(format!("game {} has the wrong seats", outcome.number)) }
    }

    /// Checks a test, and that this is a match of paired decks.
    pub fn admit_test(&self, test: Sprt) -> Result<Sprt, ArenaError> {
        match (self.bots.len(), self.seats()) {
            (2, 2) => test.checked(),
            (bots, seats) => Err(ArenaError::Sprt {
                reason: format!("two bots and two seats, not {bots} and {seats}"),
            }),
        }
    }

    /// In words, a setting in which `other` differs.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let start = |schedule: &Self| {
            schedule.positions.as_ref().map_or("the start tile".to_owned(), Fingerprint::to_string)
        };
        if other.seed != self.seed {
            Some(format!("its seed is {}, not {}", other.seed, self.seed))
        } else if other.bots != self.bots {
            Some(format!("its bots are {:?}, not {:?}", other.bots, self.bots))
        } else if other.rules != self.rules {
            Some(other_rules(&other.rules, &self.rules))
        } else if other.positions != self.positions {
            Some(format!("it starts from {}, not from {}", start(other), start(self)))
        } else {
            None
        }
    }
}

pub(crate) fn other_rules(its: &Rules, ours: &Rules) -> String {
    let json = |rules: &Rules| serde_json::to_string(rules).unwrap_or_default();
    format!("its rules are {}, not {}", json(its), json(ours))
}

/// The binomial coefficient.
fn choose(from: usize, take: usize) -> u64 {
    (0..take).fold(1, |ways, i| ways * from.saturating_sub(i) as u64 / (i as u64 + 1))
}
