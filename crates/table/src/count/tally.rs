//! The numbers that each player has beside a real table.

use carcassonne::{Goods, Part, Rules, Setup, Title};

use crate::language::{Text, text};

#[derive(Clone, Copy)]
pub enum Tally {
    Score,
    Goods(Goods),
    Title(Title),
    Abbey,
    Floors,
    Bridges,
    Castles,
    /// The tokens with so many sheep that lie with the shepherd.
    Sheep(u8),
}

impl Tally {
    /// Those that a game has.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let goods = Goods::ALL.iter().map(|&goods| (Self::Goods(goods), Part::Goods));
        let others = [
            (Self::Title(Title::King), Part::King),
            (Self::Title(Title::Robber), Part::Robber),
            (Self::Abbey, Part::Abbey),
            (Self::Floors, Part::Towers),
            (Self::Bridges, Part::Bridges),
            (Self::Castles, Part::Castles),
        ];
        let sheep = (1..=4).map(|sheep| (Self::Sheep(sheep), Part::Shepherd));
        let some = goods
            .chain(others)
            .chain(sheep)
            .filter_map(|(tally, part)| rules.has(part).then_some(tally));
        [Self::Score].into_iter().chain(some).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Goods(goods) => goods.name(),
            Self::Title(title) => title.name(),
            Self::Abbey => "abbey",
            Self::Floors => "floors",
            Self::Bridges => "bridges",
            Self::Castles => "castles",
            Self::Sheep(sheep) => {
                ["sheep-1", "sheep-2", "sheep-3", "sheep-4"][usize::from(sheep) - 1]
            }
        }
    }

    pub fn label(self) -> Text {
        let Self::Goods(goods) = self else { return text!("count-tally", tally = self.name()) };
        Text::named("goods", goods.name()).capital()
    }

    /// Whether the final scoring depends on it.
    pub fn is_scored(self) -> bool {
        match self {
            Self::Score | Self::Goods(_) | Self::Title(_) => true,
            Self::Abbey | Self::Floors | Self::Bridges | Self::Castles | Self::Sheep(_) => false,
        }
    }

    /// What a player starts with.
    pub fn usual(self, rules: &Rules) -> i32 {
        let start = rules.holdings();
        match self {
            Self::Score | Self::Goods(_) | Self::Title(_) | Self::Sheep(_) => 0,
            Self::Abbey => start.abbey.into(),
            Self::Floors => start.floors.into(),
            Self::Bridges => start.bridges.into(),
            Self::Castles => start.castles.into(),
        }
    }

    /// The least and the most.
    pub fn range(self, rules: &Rules) -> (i32, i32) {
        match self {
            Self::Score => (if rules.has(Part::Bazaars) { -9999 } else { 0 }, 9999),
            Self::Goods(_) | Self::Sheep(_) => (0, 99),
            Self::Title(_) => (0, 1),
            Self::Abbey | Self::Floors | Self::Bridges | Self::Castles => (0, self.usual(rules)),
        }
    }

    /// Adds each player's number, which is in range, to a position that has their holdings.
    pub fn put(self, numbers: &[i32], setup: &mut Setup) {
        let held = setup.holdings.iter_mut().zip(numbers.iter().map(|&number| number as u8));
        match self {
            Self::Score => setup.scores = numbers.to_vec(),
            Self::Goods(goods) => {
                setup.goods.insert(goods, numbers.iter().map(|&tokens| tokens as u16).collect());
            }
            Self::Title(title) => {
                held.for_each(|(own, n)| own.titles.extend((n > 0).then_some(title)))
            }
            Self::Abbey => held.for_each(|(own, number)| own.abbey = number > 0),
            Self::Floors => held.for_each(|(own, number)| own.floors = number),
            Self::Bridges => held.for_each(|(own, number)| own.bridges = number),
            Self::Castles => held.for_each(|(own, number)| own.castles = number),
            Self::Sheep(sheep) => {
                held.for_each(|(own, number)| own.sheep.extend(vec![sheep; number.into()]))
            }
        }
    }
}
