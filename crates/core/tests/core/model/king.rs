//! King & Robber.

use std::rc::Rc;

use carcassonne::{FeatureKind, Part, Title, TitleScoring};

use super::scoring::Payments;
use super::{Model, Region};

const TITLES: [(Title, Part, FeatureKind); 2] = [
    (Title::King, Part::King, FeatureKind::City),
    (Title::Robber, Part::Robber, FeatureKind::Road),
];

impl Model {
    pub(super) fn award_titles(&mut self, completed: &[Rc<Region>]) {
        for (title, part, kind) in TITLES {
            let sizes = completed.iter().filter(|r| r.kind == kind).map(|r| r.cells.len());
            if let Some(&(holder, _)) = self.titles.get(&title)
                && self.rules.options().title_scoring == TitleScoring::Running
            {
                self.pay(holder, sizes.clone().count() as u32);
            }
            let (largest, record) = (sizes.max(), self.titles.get(&title).map(|held| held.1));
            if self.rules.has(part) && largest > record {
                self.titles.insert(title, (self.player, largest.unwrap()));
            }
        }
    }

    pub(super) fn title_payments(&self) -> Payments {
        let pay = |(title, _, kind)| {
            let completed = self.table.regions.iter().filter(|r| r.kind == kind && r.is_complete());
            let count = completed.filter(|region| !self.castles.contains(&region.name())).count();
            let carcassonne = title == Title::King && self.count.is_some();
            let holder = self.titles.get(&title)?.0;
            let held = self.titles.values().filter(|other| other.0 == holder).count();
            let points = match self.rules.options().title_scoring.name() {
                "counted" => count as u32 + u32::from(carcassonne),
                "fixed" => 10,
                "paired" => [15, 40 / 2][held - 1],
                "running" => 0,
                other => unreachable!("the model has no title scoring {other}"),
            };
            Some((holder, points))
        };
        TITLES.into_iter().filter_map(pay).collect()
    }
}
