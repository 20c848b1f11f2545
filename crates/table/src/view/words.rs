//! The game in the words of people at a table. Every number comes from the engine.

use carcassonne::{
    Basis, Choice, Expansion, FarmScoring, Feature, FeatureKind, Figure, Goods, Occasion, Rotation,
    Rules, Score, ScoreKind, Side, Spot, Tie,
};

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| first.to_uppercase().chain(letters).collect())
}

pub fn lower(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| first.to_lowercase().chain(letters).collect())
}

pub fn direction(side: Side) -> &'static str {
    ["north", "east", "south", "west"][side.index()]
}

/// What tells a placement from the others on its cell.
pub fn rotation(rotation: Rotation) -> &'static str {
    ["", " turned right", " turned round", " turned left"][rotation.index()]
}

/// "1 tile", "2 tiles", "3 cities".
pub fn counted(count: impl Into<usize>, noun: &str) -> String {
    match (count.into(), noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (count, Some(stem)) => format!("{count} {stem}ies"),
        (count, None) => format!("{count} {noun}s"),
    }
}

pub fn figure(figure: Figure) -> &'static str {
    if figure == Figure::Big { "big follower" } else { figure.name() }
}

/// "a follower", "the pig".
pub fn a_figure(one: Figure) -> String {
    format!("{} {}", if one == Figure::Follower { "a" } else { "the" }, figure(one))
}

pub fn expansion(expansion: Expansion) -> &'static str {
    match expansion {
        Expansion::Inns => "Inns & Cathedrals",
        Expansion::Traders => "Traders & Builders",
        Expansion::River => "The River",
        Expansion::Abbot => "The Abbot",
        Expansion::Dragon => "The Princess & the Dragon",
        other => unreachable!("{other:?} has no title"),
    }
}

pub fn column(kind: ScoreKind) -> &'static str {
    match kind {
        ScoreKind::City => "Cities",
        ScoreKind::Road => "Roads",
        ScoreKind::Monastery => "Monasteries",
        ScoreKind::Garden => "Gardens",
        ScoreKind::Field => "Farms",
        ScoreKind::Goods => "Goods",
        ScoreKind::Fairy => "The fairy",
        ScoreKind::Carried => "Earlier",
        other => unreachable!("{other:?} has no title"),
    }
}

pub fn tie(tie: Tie) -> &'static str {
    match tie {
        Tie::Shared => "Players who tie share the win.",
        Tie::LaterPlayer => "A tie goes to the player who started later.",
        Tie::EarlierPlayer => "A tie goes to the player who started earlier.",
        other => unreachable!("the table has no words for {other:?}"),
    }
}

pub fn rules(rules: &Rules) -> String {
    let options = rules.options();
    let mut terms = vec![format!("{} rules", options.preset)];
    terms.extend(options.expansions.iter().map(|&one| expansion(one).to_owned()));
    terms.push(counted(rules.deck_size() + 1, "tile"));
    terms.push(format!("{} each", counted(rules.figure_count(Figure::Follower), "follower")));
    terms.extend((!options.farmers).then(|| "no farmers".to_owned()));
    terms.extend((options.points != Default::default()).then(|| "its own points".to_owned()));
    terms.join(", ")
}

/// "a follower on the road".
pub fn claim(piece: Figure, spot: Spot) -> String {
    let place = if spot.kind() == FeatureKind::Road { "on" } else { "in" };
    format!("{} {place} the {}", a_figure(piece), spot.kind())
}

pub fn choice(choice: Choice) -> String {
    match choice {
        Choice::Claim { figure, spot } => format!("with {}", claim(figure, spot)),
        Choice::Recall => "taking back the abbot".to_owned(),
        Choice::Pass => "with no follower".to_owned(),
        Choice::Fairy(at) => format!("moving the fairy to {}", at.cell),
        Choice::Princess(at) => format!("sending the follower at {} home", at.cell),
        Choice::Portal { figure, at } => {
            format!("with {} at {}, through the portal", claim(figure, at.spot), at.cell)
        }
        other => unreachable!("the table has no words for {other:?}"),
    }
}

pub fn score_title(score: Score) -> String {
    match (score.kind(), score.occasion) {
        (ScoreKind::Field, _) => "Farm".to_owned(),
        (ScoreKind::Goods, _) => "Most goods".to_owned(),
        (ScoreKind::Fairy, _) => "Fairy".to_owned(),
        (kind, Occasion::Final) => format!("Unfinished {kind}"),
        (kind, Occasion::Recalled) => format!("Abbot's {kind}"),
        (kind, Occasion::Completed) => capital(kind.name()),
        other => unreachable!("the table has no words for {other:?}"),
    }
}

/// "(3 tiles + 1 shield) × 2 = 8". The rate is whatever the engine's points come to.
pub fn arithmetic(rules: &Rules, basis: Basis, points: u32) -> String {
    let (units, terms, mark) = match basis {
        Basis::City { tiles, shields, cathedral, .. } => {
            let rate = |tiles, shields| {
                rules.points(
                    Basis::city(tiles, shields, cathedral),
                    points == rules.points(basis, true),
                )
            };
            let (units, tile, shield) =
                (u32::from(tiles) + u32::from(shields), rate(1, 0), rate(0, 1));
            let (tiles, all) = (counted(tiles, "tile"), counted(shields, "shield"));
            let (units, terms) = match shields {
                0 => (units, tiles),
                _ if tile == shield => (units, format!("({tiles} + {all})")),
                _ => (0, format!("{tiles} × {tile} + {all} × {shield}")),
            };
            (units, terms, cathedral.then_some("a cathedral"))
        }
        Basis::Road { tiles, inn, .. } => {
            (tiles.into(), counted(tiles, "tile"), inn.then_some("an inn"))
        }
        Basis::Monastery { tiles, .. } | Basis::Garden { tiles } => {
            (tiles.into(), counted(tiles, "tile"), None)
        }
        Basis::Field { cities, farmers, pig, .. } => {
            let mut terms = counted(cities, "completed city");
            if farmers > 1 {
                terms += &format!(" × {}", counted(farmers, "farmer"));
            }
            (u32::from(cities) * u32::from(farmers), terms, pig.then_some("the pig"))
        }
        Basis::FairyTurn => (0, "A turn that starts beside her".to_owned(), None),
        Basis::FairyBonus => (0, "Her follower is scored".to_owned(), None),
        Basis::SuppliedCity { .. } | Basis::Goods { .. } => (0, basis.to_string(), None),
        other => unreachable!("the table has no words for {other:?}"),
    };
    let rate = points.checked_div(units).filter(|rate| rate * units == points);
    let rate = rate.map_or_else(String::new, |rate| format!(" × {rate}"));
    let mark = mark.map_or_else(String::new, |mark| format!(", with {mark}"));
    format!("{terms}{rate} = {points}{mark}")
}

pub fn feature_title(feature: Feature<'_>) -> String {
    match feature.kind() {
        kind if feature.is_complete() => format!("Completed {kind}"),
        kind => capital(kind.name()),
    }
}

pub fn feature_lines(rules: &Rules, feature: Feature<'_>) -> Vec<String> {
    let sum = arithmetic(rules, feature.basis(), feature.worth());
    let mut lines = Vec::new();
    if feature.is_complete() {
        return vec![sum];
    }
    if !feature.is_claimed() {
        lines.push("Nobody holds it.".to_owned());
    }
    let open = feature.open_edges();
    match feature.kind() {
        FeatureKind::Field if !rules.options().farmers => {
            return vec!["This game has no farmers.".into()];
        }
        FeatureKind::Field => {
            lines.push(match rules.options().farm_scoring {
                FarmScoring::Majority => format!("Worth now: {sum}"),
                FarmScoring::EachFarmer => format!("Worth now to each farmer: {sum}"),
                FarmScoring::FirstEdition => format!("Worth at most: {sum}"),
                other => unreachable!("the table has no words for {other:?}"),
            });
            let unfinished = feature.bordering().iter().filter(|city| !city.is_complete()).count();
            if unfinished > 0 {
                lines.push(format!("It also borders {}.", counted(unfinished, "unfinished city")));
            }
        }
        FeatureKind::City | FeatureKind::Road | FeatureKind::Monastery | FeatureKind::Garden => {
            let has_edges = matches!(feature.kind(), FeatureKind::City | FeatureKind::Road);
            let lacks = counted(open, if has_edges { "open side" } else { "empty cell" });
            let more = if has_edges { " or more" } else { "" };
            lines.push(format!("Worth now: {sum}"));
            lines.push(format!(
                "Completed: {}{more}. It has {lacks}.",
                feature.worth_if_completed()
            ));
        }
        other => unreachable!("the table has no words for {other:?}"),
    }
    let goods = Goods::ALL.iter().map(|&goods| (feature.goods(goods), goods));
    let goods: Vec<_> =
        goods.filter(|one| one.0 > 0).map(|(n, goods)| format!("{n} {goods}")).collect();
    lines.extend((!goods.is_empty()).then(|| format!("Goods: {}.", goods.join(", "))));
    lines
}
