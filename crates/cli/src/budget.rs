//! The flags that say how long to think.

use carcassonne_bots::Budget;

#[derive(clap::Args)]
pub struct BudgetArgs {
    /// Think for as long as it takes to simulate so many turns
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=Budget::MAX_PLAYOUTS))]
    pub playouts: Option<u64>,
    /// Think for so many milliseconds instead
    #[arg(long, value_name = "N", conflicts_with = "playouts", value_parser = clap::value_parser!(u64).range(1..=Budget::MAX_MILLISECONDS))]
    pub ms: Option<u64>,
}

impl BudgetArgs {
    pub fn given(&self) -> Option<Budget> {
        self.ms.map(Budget::Milliseconds).or(self.playouts.map(Budget::Playouts))
    }
}
