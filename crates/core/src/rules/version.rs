//! The lowest format version that can name a game's rules.

use super::{Expansion, Options, Part, Rules};
use crate::tile::TileSet;
use crate::version::Version;
use crate::{Rotation, Tile};

impl Rules {
    /// The lowest version of the stored formats that can hold these rules.
    ///
    /// ```
    /// use carcassonne::{Expansion, Options, Rules};
    /// assert_eq!(Rules::default().format_version(), 1);
    /// assert_eq!(Options::default().expansions([Expansion::Dragon]).build()?.format_version(), 2);
    /// # Ok::<(), carcassonne::RulesError>(())
    /// ```
    pub fn format_version(&self) -> u32 {
        self.version().0
    }

    pub(crate) fn version(&self) -> Version {
        #[rustfmt::skip]
        let Options {
            preset: _, players: _, first_player: _, followers: _, score_marker: _, farmers: _,
            farm_scoring: _, tiny_city: _, unfinished_penalty: _,
            expansions, enable, disable, start, tiles, deck,
            forced_princess, dragon_after_scoring, dragon_tiles_wait, fairy_on_tile, fairy_at_end,
            tie, points, edition, river_room, lake_draws_again, wagon_connected, last_abbeys,
            abbot_enters, all_quarters_open, bridge_beside, bazaar_bidding, title_scoring, doubled,
        } = self.options();
        #[rustfmt::skip]
        let off_by_default = [
            forced_princess, dragon_after_scoring, fairy_on_tile, lake_draws_again, wagon_connected,
            abbot_enters, all_quarters_open, bridge_beside,
        ];
        let on_by_default =
            [dragon_tiles_wait, fairy_at_end, river_room, last_abbeys, bazaar_bidding];
        let has_defaults = !off_by_default.contains(&&true)
            && !on_by_default.contains(&&false)
            && doubled.is_empty()
            && (*tie, *points, *edition, *title_scoring) == Default::default();
        let named = start.iter().chain(deck.iter().flat_map(|deck| deck.keys()));
        let standard = named.filter(|&&kind| tiles.iter().all(|own| own.kind() != kind));
        (expansions.iter().map(|expansion| expansion.version()))
            .chain(enable.iter().chain(disable).map(|part| part.version()))
            .chain(tiles.iter().map(design_version))
            .chain(standard.filter_map(|&kind| TileSet::of(kind)).map(TileSet::version))
            .fold(Version::SECOND.when(!has_defaults), Version::max)
    }
}

impl Expansion {
    fn version(self) -> Version {
        self.parts().iter().map(|part| part.version()).fold(Version::FIRST, Version::max)
    }
}

impl Part {
    fn version(self) -> Version {
        // Parts are only ever added at the end.
        Version::SECOND.when(self > Self::Goods)
    }
}

impl TileSet {
    pub(super) fn version(self) -> Version {
        match self {
            Self::Base | Self::Inns | Self::Traders | Self::River | Self::Gardens => Version::FIRST,
            Self::Dragon
            | Self::King
            | Self::Shrines
            | Self::River2
            | Self::Tower
            | Self::Abbey
            | Self::Sheep
            | Self::Circus
            | Self::Count
            | Self::Bridges
            | Self::AbbeyTile
            | Self::SecondGardens => Version::SECOND,
        }
    }
}

fn design_version(tile: &Tile) -> Version {
    let mut segments = tile.segments(Rotation::R0).iter();
    let is_marked = segments.any(|s| s.has_princess() || s.has_tunnel() || s.borders_only_named());
    Version::SECOND.when(is_marked || tile.marks().next().is_some() || tile.has_later_shape())
}
