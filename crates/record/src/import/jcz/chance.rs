//! What chance brought. A save names no sheep, animal, discard or tile of a bazaar: it holds the
//! random numbers from which the program draws them again.

use std::collections::VecDeque;

use carcassonne::{Action, Mark, Rotation, Rules, State, TileKind};
use serde_json::Value;

use super::tiles;
use crate::import::items;

/// The program's generator from version 5.7 on: a fraction, which some messages replace.
#[derive(Clone, Copy)]
struct Generator(f64);

impl Generator {
    fn of(value: &Value) -> Option<Self> {
        value.as_f64().filter(|fraction| (0.0..1.0).contains(fraction)).map(Self)
    }

    /// Picks one of the items, each as many times as it has copies.
    fn pick<T: Copy>(&mut self, items: &[(T, usize)]) -> Option<T> {
        // The linear congruential step of `java.util.Random`, on the low bits of the fraction.
        const BITS: u64 = (1 << 48) - 1;
        let count: usize = items.iter().map(|&(_, copies)| copies).sum();
        let index = (self.0 * count as f64) as usize;
        let next = (self.0.to_bits() & BITS).wrapping_mul(0x5_DEEC_E66D).wrapping_add(11) & BITS;
        self.0 = next as f64 / (BITS + 1) as f64;
        items.iter().flat_map(|&(item, copies)| std::iter::repeat_n(item, copies)).nth(index)
    }
}

/// The copies of a tile under one of the program's ids.
#[derive(Clone)]
struct Stack {
    id: &'static str,
    tile: TileKind,
    copies: usize,
}

#[derive(Clone)]
pub(super) struct Chance {
    /// `None` where the save has no such numbers, or they have not brought the tiles that it places.
    generator: Option<Generator>,
    /// The first draws, where a test has fixed them.
    fixed: VecDeque<String>,
    /// In the order in which the program keeps its deck.
    deck: Vec<Stack>,
}

impl Chance {
    pub fn new(save: &Value, deck: &[(&'static str, TileKind, usize)], rules: &Rules) -> Self {
        // It sorts by group, then by id. Of the groups that can be drawn from at one time, the
        // dragon's tiles come after the ordinary ones, and forks after other river tiles.
        let group = |tile: TileKind| {
            rules.tile(tile).map_or(0, |tile| {
                let waits = tile.has_mark(Mark::Dragon) && rules.has(carcassonne::Part::Dragon);
                usize::from(waits || tile.river(Rotation::R0).count() == 3)
            })
        };
        let mut deck: Vec<_> =
            deck.iter().map(|&(id, tile, copies)| Stack { id, tile, copies }).collect();
        deck.sort_by_key(|stack| (group(stack.tile), stack.id));
        let fixed = items(&save["gameAnnotations"]["drawOrder"]).iter().filter_map(Value::as_str);
        let fixed = fixed.take(Rules::MAX_TILES).map(String::from).collect();
        Self { generator: Generator::of(&save["initialRandom"]), fixed, deck }
    }

    pub fn is_known(&self) -> bool {
        self.generator.is_some()
    }

    pub fn give_up(&mut self) {
        self.generator = None;
    }

    /// Takes the number that a message brings, if any.
    pub fn renew(&mut self, payload: &Value) {
        if self.is_known() && !payload["random"].is_null() {
            self.generator = Generator::of(&payload["random"]);
        }
    }

    /// The next tile from the deck, for a draw or a bazaar.
    pub fn tile(&mut self, state: &State) -> Option<TileKind> {
        let generator = self.generator.as_mut()?;
        let index = match self.fixed.pop_front() {
            Some(id) => {
                let id = tiles::id(&id)?;
                self.deck.iter().position(|stack| stack.id == id)?
            }
            None => {
                let open: Vec<_> =
                    state.chances().filter_map(|(action, _)| tile_of(action)).collect();
                let stacks = self.deck.iter().enumerate().filter(|(_, it)| open.contains(&it.tile));
                generator
                    .pick(&Vec::from_iter(stacks.map(|(index, stack)| (index, stack.copies))))?
            }
        };
        let stack = &mut self.deck[index];
        stack.copies = stack.copies.checked_sub(1)?;
        Some(stack.tile)
    }

    /// The next sheep or animal. The program keeps them by rising value, with the wolves last.
    pub fn token(&mut self, state: &State) -> Option<Action> {
        let mut bag: Vec<_> = state.chances().collect();
        bag.sort_by_key(|&(action, _)| (action == Action::Sheep(0), action));
        self.generator.as_mut()?.pick(&bag)
    }
}

fn tile_of(action: Action) -> Option<TileKind> {
    if let Action::Draw(tile) | Action::Reveal(tile) = action { Some(tile) } else { None }
}
