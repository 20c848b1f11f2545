//! The game in the words of people at a table. Every number comes from the engine.

use carcassonne::{
    Basis, Cell, Choice, Edition, Expansion, FarmScoring, Feature, FeatureKind, Figure, Goods,
    Location, Occasion, PlayError, Quarter, Rules, Score, Side, Spot, State, Tie, TileKind,
};

use crate::language::{Text, text};

impl From<Cell> for Text {
    fn from(Cell { x, y }: Cell) -> Self {
        text!("cell", x, y)
    }
}

impl From<Side> for Text {
    fn from(side: Side) -> Self {
        Self::named("side", &side.to_string())
    }
}

/// Its attribute `object` is "a follower" or "the pig".
impl From<Figure> for Text {
    fn from(figure: Figure) -> Self {
        Self::named("figure", figure.name())
    }
}

/// Its attribute `onto` is "on the road".
impl From<FeatureKind> for Text {
    fn from(kind: FeatureKind) -> Self {
        Self::named("feature", kind.name())
    }
}

impl From<Expansion> for Text {
    fn from(expansion: Expansion) -> Self {
        Self::named("expansion", expansion.name())
    }
}

/// Its attribute `onto` is "in the market quarter".
impl From<Quarter> for Text {
    fn from(quarter: Quarter) -> Self {
        Self::named("quarter", quarter.name())
    }
}

impl From<PlayError> for Text {
    fn from(error: PlayError) -> Self {
        let english = Self::plain(error);
        if let PlayError::Refused { reason, .. } = error {
            text!("refused", reason = reason.name(), english)
        } else {
            text!("illegal", code = error.code(), english)
        }
    }
}

/// What a spot is called. Its attribute `onto` is "on the tower".
pub fn place(state: &State, Location { cell, spot }: Location) -> Text {
    let tile = state.tile_at(cell);
    let is_shrine = tile.is_some_and(|tile| tile.segments().iter().any(|one| one.is_shrine()));
    let bridge = tile.and_then(|tile| tile.bridge);
    match spot {
        Spot::Monastery if is_shrine => text!("place-shrine"),
        Spot::Monastery if tile.is_some_and(|tile| tile.tile() == TileKind::ABBEY) => {
            text!("place-abbey")
        }
        Spot::Road(side) if bridge.is_some_and(|axis| axis.ends().contains(&side)) => {
            text!("place-bridge")
        }
        Spot::Tower => text!("place-tower"),
        Spot::Acrobats => text!("place-acrobats"),
        Spot::Castle(_) => text!("place-castle"),
        Spot::Quarter(quarter) => quarter.into(),
        Spot::City(_)
        | Spot::Road(_)
        | Spot::Field(_)
        | Spot::InnerField
        | Spot::SecondInnerField
        | Spot::Barn
        | Spot::Monastery
        | Spot::Garden => spot.kind().into(),
        other => unreachable!("the table has no words for {other:?}"),
    }
}

pub fn a_figure(figure: Figure) -> Text {
    Text::from(figure).attribute("object")
}

pub fn goods(goods: Goods, count: impl Into<Text>) -> Text {
    text!("tokens", count, goods = Text::named("goods", goods.name()))
}

pub fn tie(tie: Tie) -> Text {
    match tie {
        Tie::Shared => text!("tie-shared"),
        Tie::LaterPlayer => text!("tie-later"),
        Tie::EarlierPlayer => text!("tie-earlier"),
        other => unreachable!("the table has no words for {other:?}"),
    }
}

pub fn rules(rules: &Rules) -> Text {
    let options = rules.options();
    let mut terms = vec![text!("preset-rules", preset = options.preset.name())];
    terms.extend(options.expansions.iter().map(|&one| one.into()));
    terms.extend((options.edition == Edition::Second).then(|| text!("second-edition")));
    terms.push(text!("tiles", count = rules.deck_size() + 1 + rules.layout().count()));
    terms.push(text!("followers-each", count = rules.figure_count(Figure::Follower)));
    let doubled = Figure::ALL[1..].iter().filter(|&&figure| rules.figure_count(figure) > 1);
    terms.extend(doubled.map(|&figure| text!("doubled", figure)));
    terms.extend((!options.farmers).then(|| text!("no-farmers")));
    terms.extend((options.points != Default::default()).then(|| text!("own-points")));
    Text::list(terms)
}

/// A figure on a feature. Its attribute `with` goes on from a placement.
pub fn claim(state: &State, figure: Figure, at: Location, newest: Cell) -> Text {
    let (figure, onto) = (a_figure(figure), place(state, at).attribute("onto"));
    if at.cell == newest {
        text!("claim", figure, onto)
    } else if at.spot.is_segment() && at.spot != Spot::Barn {
        text!("claim-far", figure, onto, cell = at.cell)
    } else {
        text!("claim-elsewhere", figure, onto, cell = at.cell)
    }
}

/// The second half of a move whose tile has been placed.
pub fn choice(state: &State, choice: Choice) -> Text {
    let cell = state.last_tile().cell;
    let with = |figure, at| claim(state, figure, at, cell).attribute("with");
    match choice {
        Choice::Claim { figure, spot } => with(figure, Location { cell, spot }),
        Choice::Portal { figure, at } | Choice::Mount { figure, at } => with(figure, at),
        Choice::Barn(cell) => with(Figure::Barn, Location { cell, spot: Spot::Barn }),
        Choice::Recall => text!("with-recall"),
        Choice::Pass => text!("with-nothing"),
        Choice::Fairy(at) => text!("with-fairy", cell = at.cell),
        Choice::Princess(at) => text!("with-princess", cell = at.cell),
        Choice::Floor(cell) => text!("with-floor", cell),
        Choice::Pyramid(cell) => text!("with-pyramid", cell),
        other => unreachable!("the table has no words for {other:?}"),
    }
}

pub fn score_title(score: Score) -> Text {
    let kind = Text::named("column", score.kind().name());
    match score.occasion {
        Occasion::Final => kind.attribute("final"),
        Occasion::Recalled => text!("score-recalled", kind = kind.attribute("one")),
        Occasion::Completed | Occasion::TurnStart | Occasion::InPlay => {
            kind.attribute("one").capital()
        }
        other => unreachable!("the table has no words for {other:?}"),
    }
}

/// "(3 tiles + 1 shield) × 2 = 8". The rate is whatever the engine's points come to.
pub fn arithmetic(rules: &Rules, basis: Basis, points: u32) -> Text {
    let tiles_of = |count: u16| text!("tiles", count);
    let times = |units: Text, rate: Text| text!("times", units, rate);
    let (units, terms, mark) = match basis {
        Basis::City { tiles, shields, cathedral, .. } => {
            let rate = |tiles, shields| {
                let completed = points == rules.points(basis, true);
                rules.points(Basis::city(tiles, shields, cathedral), completed)
            };
            let (units, tile, shield) =
                (u32::from(tiles) + u32::from(shields), rate(1, 0), rate(0, 1));
            let (first, second) = (tiles_of(tiles), text!("shields", count = shields));
            let (units, terms) = match shields {
                0 => (units, first),
                _ if tile == shield => (units, text!("plus-bracketed", first, second)),
                _ => {
                    let (first, second) = (times(first, tile.into()), times(second, shield.into()));
                    (0, text!("plus", first, second))
                }
            };
            (units, terms, cathedral.then(|| text!("with-cathedral")))
        }
        Basis::Road { tiles, inn, .. } => {
            (tiles.into(), tiles_of(tiles), inn.then(|| text!("with-inn")))
        }
        Basis::Monastery { tiles, .. } | Basis::Garden { tiles } => {
            (tiles.into(), tiles_of(tiles), None)
        }
        Basis::Field { cities, farmers, pig, .. } | Basis::JoinedField { cities, farmers, pig } => {
            let mut terms = text!("completed-cities", count = cities);
            if farmers > 1 {
                terms = times(terms, text!("farmers", count = farmers));
            }
            (u32::from(cities) * u32::from(farmers), terms, pig.then(|| text!("with-pig")))
        }
        Basis::FairyTurn => (0, text!("basis-fairy-turn"), None),
        Basis::FairyBonus => (0, text!("basis-fairy-bonus"), None),
        Basis::SuppliedCity { pig } => (0, text!("basis-supplied"), pig.then(|| text!("with-pig"))),
        Basis::Goods { goods: kind, tokens } => (0, goods(kind, tokens), None),
        Basis::Vineyards { count } => (count.into(), text!("vineyards", count), None),
        Basis::Herd { cities: count } => {
            (count.into(), text!("completed-cities", count), Some(text!("for-herd")))
        }
        Basis::FieldCastles { castles: count } => (count.into(), text!("castles", count), None),
        Basis::Barn { cities: count } | Basis::King { cities: count } => {
            (count.into(), text!("completed-cities", count), None)
        }
        Basis::Robber { roads: count } => (count.into(), text!("completed-roads", count), None),
        Basis::Flock { sheep: count } => (0, text!("sheep", count), None),
        Basis::Title { .. } => (0, text!("basis-title"), None),
        Basis::Castle { .. } => (0, text!("basis-castle"), None),
        Basis::BigTop { followers: count, .. } => (count.into(), text!("followers", count), None),
        Basis::Acrobats { count } => (count.into(), text!("acrobats", count), None),
        Basis::Ringmaster { tiles: count } => (count.into(), text!("circus-tiles", count), None),
        other => unreachable!("the table has no words for {other:?}"),
    };
    let terms = match points.checked_div(units).filter(|rate| rate * units == points) {
        Some(rate) => times(terms, rate.into()),
        None => terms,
    };
    Text::list([text!("equals", terms, points)].into_iter().chain(mark))
}

pub fn feature_title(state: &State, feature: Feature<'_>) -> Text {
    // A road that crosses a bridge is still a road.
    let kind = if feature.kind() == FeatureKind::Monastery {
        place(state, feature.location())
    } else {
        feature.kind().into()
    };
    if feature.is_castle() {
        text!("place-castle").capital()
    } else if feature.is_complete() {
        text!("completed", kind)
    } else {
        kind.capital()
    }
}

pub fn feature_lines(rules: &Rules, feature: Feature<'_>) -> Vec<Text> {
    // Vineyards, herds and castles add to what the basis gives.
    let (basis, worth, is_field) =
        (feature.basis(), feature.worth(), feature.kind() == FeatureKind::Field);
    let plain = if is_field && rules.options().farm_scoring == FarmScoring::FirstEdition {
        worth
    } else {
        rules.points(basis, is_field || feature.is_complete())
    };
    let bonus = (worth > plain).then(|| text!("and-bonus", points = worth - plain));
    let sum = Text::list([arithmetic(rules, basis, plain)].into_iter().chain(bonus));
    if feature.is_castle() {
        return vec![text!("castle-waits", held = feature.is_claimed())];
    } else if feature.is_complete() {
        return vec![sum];
    }
    let mut lines = Vec::from_iter(match feature.barns().is_empty() {
        true => (!feature.is_claimed()).then(|| text!("unheld")),
        false => Some(text!("has-barn")),
    });
    let (open, points) = (feature.open_edges(), feature.worth_if_completed());
    match feature.kind() {
        FeatureKind::Field if !rules.options().farmers => return vec![text!("without-farmers")],
        FeatureKind::Field => {
            lines.push(match rules.options().farm_scoring {
                FarmScoring::Majority => text!("worth-now", sum),
                FarmScoring::EachFarmer => text!("worth-each", sum),
                FarmScoring::FirstEdition => text!("worth-at-most", sum),
                other => unreachable!("the table has no words for {other:?}"),
            });
            let count = feature.bordering().iter().filter(|city| !city.is_complete()).count();
            lines.extend((count > 0).then(|| text!("also-borders", count)));
        }
        FeatureKind::City | FeatureKind::Road => {
            lines.extend([text!("worth-now", sum), text!("lacks-sides", points, open)]);
        }
        FeatureKind::Monastery | FeatureKind::Garden => {
            lines.extend([text!("worth-now", sum), text!("lacks-cells", points, open)]);
        }
        other => unreachable!("the table has no words for {other:?}"),
    }
    let held = Goods::ALL.iter().filter(|&&kind| feature.goods(kind) > 0);
    let held: Vec<_> = held.map(|&kind| goods(kind, feature.goods(kind))).collect();
    lines.extend((!held.is_empty()).then(|| text!("holds-goods", goods = Text::list(held))));
    lines
}
