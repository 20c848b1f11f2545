//! The game in the words of people at a table. Every number comes from the engine.

use carcassonne::{
    Basis, Cell, Choice, Expansion, FarmScoring, Feature, FeatureKind, Figure, Goods, Occasion,
    PlayError, Rules, Score, Side, Spot, Tie,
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

impl From<PlayError> for Text {
    fn from(error: PlayError) -> Self {
        text!("illegal", code = error.code(), english = Self::plain(error))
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
    terms.push(text!("tiles", count = rules.deck_size() + 1));
    terms.push(text!("followers-each", count = rules.figure_count(Figure::Follower)));
    terms.extend((!options.farmers).then(|| text!("no-farmers")));
    terms.extend((options.points != Default::default()).then(|| text!("own-points")));
    Text::list(terms)
}

/// A figure on a feature. Its attribute `with` goes on from a placement.
pub fn claim(figure: Figure, spot: Spot, far: Option<Cell>) -> Text {
    let (figure, onto) = (a_figure(figure), Text::from(spot.kind()).attribute("onto"));
    match far {
        None => text!("claim", figure, onto),
        Some(cell) => text!("claim-far", figure, onto, cell),
    }
}

pub fn choice(choice: Choice) -> Text {
    match choice {
        Choice::Claim { figure, spot } => claim(figure, spot, None).attribute("with"),
        Choice::Recall => text!("with-recall"),
        Choice::Pass => text!("with-nothing"),
        Choice::Fairy(at) => text!("with-fairy", cell = at.cell),
        Choice::Princess(at) => text!("with-princess", cell = at.cell),
        Choice::Portal { figure, at } => claim(figure, at.spot, Some(at.cell)).attribute("with"),
        other => unreachable!("the table has no words for {other:?}"),
    }
}

pub fn score_title(score: Score) -> Text {
    let kind = Text::named("column", score.kind().name());
    match score.occasion {
        Occasion::Final => kind.attribute("final"),
        Occasion::Recalled => text!("score-recalled", kind = kind.attribute("one")),
        Occasion::Completed | Occasion::TurnStart => kind.attribute("one").capital(),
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
        Basis::Field { cities, farmers, pig, .. } => {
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
        other => unreachable!("the table has no words for {other:?}"),
    };
    let terms = match points.checked_div(units).filter(|rate| rate * units == points) {
        Some(rate) => times(terms, rate.into()),
        None => terms,
    };
    Text::list([text!("equals", terms, points)].into_iter().chain(mark))
}

pub fn feature_title(feature: Feature<'_>) -> Text {
    let kind = Text::from(feature.kind());
    if feature.is_complete() { text!("completed", kind) } else { kind.capital() }
}

pub fn feature_lines(rules: &Rules, feature: Feature<'_>) -> Vec<Text> {
    let sum = arithmetic(rules, feature.basis(), feature.worth());
    if feature.is_complete() {
        return vec![sum];
    }
    let mut lines = Vec::from_iter((!feature.is_claimed()).then(|| text!("unheld")));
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
