//! The game in the words of people at a table. Every number comes from the engine.

use carcassonne::{
    Basis, Choice, Expansion, FarmScoring, Feature, FeatureKind, Figure, Goods, Occasion, Rules,
    Score, ScoreKind, Spot,
};

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| first.to_uppercase().chain(letters).collect())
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

pub fn expansion(expansion: Expansion) -> &'static str {
    match expansion {
        Expansion::Inns => "Inns & Cathedrals",
        Expansion::Traders => "Traders & Builders",
        Expansion::River => "The River",
        Expansion::Abbot => "The Abbot",
        other => other.name(),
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
        other => other.name(),
    }
}

pub fn rules(rules: &Rules) -> String {
    let options = rules.options();
    let mut terms = vec![format!("{} rules", options.preset)];
    terms.extend(options.expansions.iter().map(|&one| expansion(one).to_owned()));
    terms.push(counted(rules.deck_size() + 1, "tile"));
    terms.push(format!("{} each", counted(rules.figure_count(Figure::Follower), "follower")));
    terms.extend((!options.farmers).then(|| "no farmers".to_owned()));
    terms.join(", ")
}

/// "a follower on the road".
pub fn claim(piece: Figure, spot: Spot) -> String {
    let article = if piece == Figure::Follower { "a" } else { "the" };
    let place = if spot.kind() == FeatureKind::Road { "on" } else { "in" };
    format!("{article} {} {place} the {}", figure(piece), spot.kind())
}

pub fn choice(choice: Choice) -> String {
    match choice {
        Choice::Claim { figure, spot } => format!("with {}", claim(figure, spot)),
        Choice::Recall => "taking back the abbot".to_owned(),
        _ => "with no follower".to_owned(),
    }
}

pub fn score_title(score: Score) -> String {
    match (score.kind(), score.occasion) {
        (ScoreKind::Field, _) => "Farm".to_owned(),
        (ScoreKind::Goods, _) => "Most goods".to_owned(),
        (kind, Occasion::Final) => format!("Unfinished {kind}"),
        (kind, Occasion::Recalled) => format!("Abbot's {kind}"),
        (kind, _) => capital(kind.name()),
    }
}

/// "(3 tiles + 1 shield) × 2 = 8". The rate is whatever the engine's points come to.
pub fn arithmetic(basis: Basis, points: u32) -> String {
    let (units, terms, mark) = match basis {
        Basis::City { tiles, shields, cathedral, .. } => {
            let terms = match shields {
                0 => counted(tiles, "tile"),
                _ => format!("({} + {})", counted(tiles, "tile"), counted(shields, "shield")),
            };
            (u32::from(tiles) + u32::from(shields), terms, cathedral.then_some("a cathedral"))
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
        _ => (0, basis.to_string(), None),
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
    let sum = arithmetic(feature.basis(), feature.worth());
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
                _ => format!("Worth at most: {sum}"),
            });
            let unfinished = feature.bordering().iter().filter(|city| !city.is_complete()).count();
            if unfinished > 0 {
                lines.push(format!("It also borders {}.", counted(unfinished, "unfinished city")));
            }
        }
        kind => {
            let has_edges = matches!(kind, FeatureKind::City | FeatureKind::Road);
            let lacks = counted(open, if has_edges { "open side" } else { "empty cell" });
            let more = if has_edges { " or more" } else { "" };
            lines.push(format!("Worth now: {sum}"));
            lines.push(format!(
                "Completed: {}{more}. It has {lacks}.",
                feature.worth_if_completed()
            ));
        }
    }
    let goods = Goods::ALL.iter().map(|&goods| (feature.goods(goods), goods));
    let goods: Vec<_> =
        goods.filter(|one| one.0 > 0).map(|(n, goods)| format!("{n} {goods}")).collect();
    lines.extend((!goods.is_empty()).then(|| format!("Goods: {}.", goods.join(", "))));
    lines
}
