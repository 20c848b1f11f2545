//! What each player has: points, figures in hand, and whatever the expansions give.

use carcassonne::{Figure, Goods, Part, Player, State};
use serde::Serialize;

use super::words;
use crate::language::{Text, text};

/// A player's figures of one kind that are in hand.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Supply {
    pose: &'static str,
    label: Text,
    count: u8,
}

/// Something that a player has, and that is shown as a picture.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Possession {
    label: Text,
    /// A key of `Art.figures`.
    picture: Option<String>,
    /// Or a place in `Art.tiles`.
    tile: Option<usize>,
    /// A number to show beside it.
    count: Option<usize>,
    /// Whose figure it is, if it is a prisoner.
    owner: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerPanel {
    score: i32,
    projected: i32,
    supply: Vec<Supply>,
    /// Whether they have left the game.
    gone: bool,
    /// Whatever they have that is shown in a word or two, such as goods.
    holds: Vec<Text>,
    possessions: Vec<Possession>,
}

pub fn panels(state: &State) -> Vec<PlayerPanel> {
    let panel = |(player, projected): (Player, i32)| {
        let seat = player.index();
        let figures = Figure::ALL.iter().filter(|&&figure| state.rules().figure_count(figure) > 0);
        let supply = figures.map(|&figure| Supply {
            pose: figure.name(),
            label: Text::from(figure).capital(),
            count: state.supply_of(figure)[seat],
        });
        let goods = Goods::ALL.iter().map(|&goods| (goods, state.goods(goods)[seat]));
        let goods = goods.filter(|&(_, tokens)| tokens > 0);
        let mut holds: Vec<_> = goods.map(|(goods, tokens)| words::goods(goods, tokens)).collect();
        let fairy = state.fairy_follower().filter(|hers| hers.player == player);
        holds.extend(fairy.map(|_| text!("holds-fairy")));
        PlayerPanel {
            score: state.signed_score(player),
            projected,
            supply: supply.collect(),
            gone: !state.playing().contains(player),
            holds,
            possessions: possessions(state, player),
        }
    };
    state.rules().players().zip(state.projected_signed_scores()).map(panel).collect()
}

fn possessions(state: &State, player: Player) -> Vec<Possession> {
    let has = state.holdings(player);
    let plain = |label| Possession { label, picture: None, tile: None, count: None, owner: None };
    let token =
        |name: &str, label| Possession { picture: Some(format!("token-{name}")), ..plain(label) };
    let mut all = Vec::from_iter(has.abbey.then(|| token("abbey", text!("holds-abbey"))));
    let sheep = has.sheep.iter().sum();
    for (part, name, count, label) in [
        (Part::Towers, "floor", has.floors, text!("holds-floors", count = has.floors)),
        (Part::Bridges, "bridge", has.bridges, text!("holds-bridges", count = has.bridges)),
        (Part::Castles, "castle", has.castles, text!("holds-castles", count = has.castles)),
        (Part::Shepherd, "sheep", sheep, text!("sheep", count = sheep)),
    ] {
        if state.rules().has(part) && count > 0 {
            all.push(Possession { count: Some(count.into()), ..token(name, label) });
        }
    }
    all.extend(has.titles.iter().map(|&one| {
        let (title, tiles) = (Text::named("title", one.name()), state.title_tiles(one));
        Possession { count: Some(tiles), ..token(one.name(), text!("holds-title", title, tiles)) }
    }));
    all.extend(has.prisoners.iter().map(|&(owner, figure)| Possession {
        picture: Some(format!("{}-{figure}", owner.index())),
        owner: Some(owner.index()),
        ..plain(text!("holds-prisoner", figure))
    }));
    let tile = has.tile.and_then(|tile| state.rules().tile_index(tile));
    all.extend(tile.map(|_| Possession { tile, ..plain(text!("holds-tile")) }));
    all
}
