//! The players' scores as a game goes on, worked out from its events.

use carcassonne::{Event, Game, Occasion, Player, Points, ScoreKind, TileKind};

use crate::words::joined;

/// One number for each player.
pub(crate) type Numbers = Vec<i64>;

pub(crate) fn numbers<T: Copy + Into<i64>>(values: &[T]) -> Numbers {
    values.iter().map(|&value| value.into()).collect()
}

/// "4-0". A list that is far too long is cut short.
pub(crate) fn shown(numbers: &[i64]) -> String {
    let separator = if numbers.iter().any(|&number| number < 0) { " to " } else { "-" };
    if numbers.is_empty() { "[]".to_owned() } else { joined(numbers.iter().take(12), separator) }
}

/// Each player's score in the position that a game began from.
pub(crate) fn at_the_opening(game: &Game) -> Vec<i32> {
    match game.has_own_opening() {
        // If that is over, its final scoring is among the game's events.
        true => game.opening().points().iter().map(before_final_scoring).collect(),
        false => vec![0; game.rules().player_count()],
    }
}

fn before_final_scoring(points: &Points) -> i32 {
    points.of(ScoreKind::Carried).cast_signed() - points.of(ScoreKind::Paid).cast_signed()
}

/// Adds what an event gives or takes.
pub(crate) fn add(event: &Event, totals: &mut [i32]) {
    let mut give = |player: Player, points: i64| {
        let total = &mut totals[player.index()];
        *total = (i64::from(*total) + points).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
    };
    if let Event::Scored(score) = event {
        score.players.iter().for_each(|player| give(player, score.points.into()));
    } else if let Event::Paid { player, to, points } = *event {
        give(player, -i64::from(points));
        to.into_iter().for_each(|to| give(to, points.into()));
    }
}

/// The scores after each turn, without the next turn's fairy point and final scoring.
pub(crate) struct Totals {
    players: usize,
    all: Vec<i32>,
}

impl Totals {
    pub fn of(game: &Game) -> Self {
        let mut totals = at_the_opening(game);
        let mut all = Vec::with_capacity(totals.len() * (game.events().len() / 2 + 1));
        let (mut hand, mut at_start) = (None, None::<&Event>);
        for event in game.events() {
            // A tile in hand may be discarded too, which starts no turn.
            if matches!(event, Event::Drew { .. } | Event::Discarded { .. }) && hand.is_none() {
                all.extend_from_slice(&totals);
                at_start.take().inspect(|event| add(event, &mut totals));
            }
            if let Event::Drew { player, tile } = *event {
                hand = Some((player, tile));
            } else if let Event::Discarded { .. } | Event::Placed { .. } = event {
                hand = None;
            } else if let Event::Left { player } = *event {
                // Any other tile goes on to the next player.
                hand.take_if(|hand| *hand == (player, TileKind::ABBEY));
            }
            let occasion =
                if let Event::Scored(score) = event { Some(score.occasion) } else { None };
            if occasion == Some(Occasion::TurnStart) && hand.is_none() {
                at_start.replace(event).inspect(|earlier| add(earlier, &mut totals));
            } else if occasion != Some(Occasion::Final) {
                add(event, &mut totals);
            }
        }
        all.extend_from_slice(&totals);
        Self { players: totals.len(), all }
    }

    /// Once so many tiles have been drawn and played.
    pub fn after(&self, drawn: usize) -> &[i32] {
        self.all.chunks(self.players).nth(drawn).unwrap_or_default()
    }
}
