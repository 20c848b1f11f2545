//! Counting a real table. Nothing of it is kept here: each request brings the whole [`Draft`].

mod draft;
mod offers;
mod problem;
mod tally;
mod thing;

use carcassonne::{Action, Deal, Ending, Game, Phase, Rules, Setup, TileKind};
use serde::{Deserialize, Serialize};

use crate::language::{Language, Text, text};
use crate::seat;
use crate::view::settings::{self, Chosen};
use crate::view::{Art, Findings, GameView, Square};
pub use draft::Draft;
use offers::{Fit, ThingView};
use problem::Problem;
use tally::Tally;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counting {
    draft: Draft,
    /// The cell that is being entered.
    x: i16,
    y: i16,
    /// The key of the art that the page has.
    art: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counted {
    /// Unless the page has it.
    art: Option<Art>,
    chosen: Chosen,
    names: Vec<Text>,
    cell: Square,
    /// For that cell, one for each of `Art.tiles`.
    fits: Vec<Fit>,
    /// The places on its tile for each kind of thing.
    offers: Vec<Vec<ThingView>>,
    /// One for each of `Draft.things`.
    things: Vec<ThingView>,
    tallies: Vec<TallyView>,
    /// What the last animal can be worth, if the big top stands on the table.
    animals: Vec<u8>,
    /// The table as a game that is over, or else the first reason why it is none.
    game: Option<GameView>,
    problem: Option<Problem>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TallyView {
    id: &'static str,
    label: Text,
    range: (i32, i32),
    /// What it is if nothing is entered.
    usual: i32,
    /// Whether it matters only if the game goes on.
    later: bool,
}

impl Counting {
    pub fn count(self, language: Language) -> Result<Counted, Text> {
        let Self { draft, x, y, art } = self;
        let (rules, cell) = (draft.rules()?, carcassonne::Cell::new(x.into(), y.into()));
        let tally = |one: Tally| TallyView {
            id: one.name(),
            label: one.label(),
            range: one.range(&rules),
            usual: one.usual(&rules),
            later: !one.is_scored(),
        };
        let view = |game| GameView::new(&game, &draft.seats, &Findings::default(), &[], language);
        let (game, animals, problem) = match draft.finished(&rules) {
            Ok((game, animals)) => (Some(view(game)), animals, None),
            Err(problem) => (None, Vec::new(), Some(problem)),
        };
        Ok(Counted {
            art: (art != Art::key(&rules, language)).then(|| Art::new(&rules, language)),
            chosen: Chosen::new(rules.options()),
            names: seat::titles(&draft.seats),
            cell: cell.into(),
            fits: offers::fits(&draft, &rules, cell),
            offers: offers::offers(&draft, &rules, (x, y)),
            things: ThingView::all(&draft, &rules),
            tallies: Tally::all(&rules).into_iter().map(tally).collect(),
            animals,
            game,
            problem,
        })
    }
}

impl Draft {
    fn rules(&self) -> Result<Rules, Text> {
        let rules = self.options.clone().build().map_err(|error| settings::explain(&error))?;
        let players = rules.player_count();
        if self.seats.len() == players { Ok(rules) } else { Err(text!("bad-seats", players)) }
    }

    /// The game with its final scoring, as if no tile were left, and the animals that can be the
    /// last. The big top gives nothing until one is entered.
    fn finished(&self, rules: &Rules) -> Result<(Game, Vec<u8>), Problem> {
        let mut setup = self.setup(rules).map_err(|text| Problem::new(text, None))?.remaining([]);
        // It no longer matters whose the abbeys on the table were.
        setup.holdings.iter_mut().for_each(|held| held.abbey = false);
        let start = |setup: Setup| {
            Game::from_state(setup.build()?, Deal::new(None, []))
                .map_err(|error| Problem::new(settings::explain(&error), None))
        };
        let without_animal = start(setup.clone().ending(Ending::Finished))?;
        if setup.big_top.is_none() {
            return Ok((without_animal, Vec::new()));
        }
        let mut game = start(setup)?;
        // Whoever is entered in Carcassonne has stayed there.
        while game.play(Action::Decline(Phase::Exit)).is_ok() {}
        let worth = |(action, _)| if let Action::Animal(it) = action { Some(it) } else { None };
        let animals = game.chances().filter_map(worth).collect();
        let Some(animal) = self.animal else { return Ok((without_animal, animals)) };
        game.play(Action::Animal(animal)).map_err(|error| Problem::new(error.into(), None))?;
        Ok((game, animals))
    }

    /// The game that goes on with all the other tiles. Without a seed, people name them.
    pub fn going_on(&self, seed: Option<u64>) -> Result<Game, Text> {
        let setup = self.setup(&self.rules()?)?;
        let played = self.tiles.iter().filter(|tile| tile.name == TileKind::ABBEY).count();
        if played > setup.holdings.iter().filter(|held| !held.abbey).count() {
            return Err(text!("count-abbeys"));
        }
        let state = setup.build().map_err(|one| Problem::from(one).text)?;
        Game::from_state(state, Deal::new(seed, [])).map_err(|error| settings::explain(&error))
    }
}
