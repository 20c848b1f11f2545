//! The players' figures, and the choice that follows a tile.

use carcassonne::{Action, FeatureKind, Figure, Location, Phase, Player, Spot};

use super::{Model, Region};

pub const FOLLOWERS: [Figure; 6] = [
    Figure::Follower,
    Figure::Big,
    Figure::Abbot,
    Figure::Mayor,
    Figure::Wagon,
    Figure::Ringmaster,
];

/// A figure on the table, under the usual name of its spot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub player: Player,
    pub figure: Figure,
    pub at: Location,
    /// Whether the fairy is beside it.
    pub has_fairy: bool,
    /// The tokens that lie with a shepherd.
    pub sheep: Vec<u8>,
}

impl Piece {
    pub fn is_follower(&self) -> bool {
        FOLLOWERS.contains(&self.figure)
    }

    /// Whether it is scored with that feature. A barn and a follower in a castle have spots of
    /// their own.
    pub fn is_on(&self, region: &Region) -> bool {
        self.figure != Figure::Shepherd && region.places.contains(&self.at)
    }

    pub fn is_in_castle(&self) -> bool {
        matches!(self.at.spot, Spot::Castle(_))
    }

    pub fn is_in_carcassonne(&self) -> bool {
        matches!(self.at.spot, Spot::Quarter(_))
    }
}

impl Model {
    pub fn supply(&self, player: Player, figure: Figure) -> usize {
        let standing = self.pieces.iter().map(|piece| (piece.player, piece.figure));
        let jailed = self.seats.iter().flat_map(|seat| seat.prisoners.iter().copied());
        let out = standing.chain(jailed).filter(|&other| other == (player, figure));
        self.rules.figure_count(figure) - out.count()
    }

    /// Those of these figures that the player on turn can put on the table.
    pub(super) fn in_supply(&self, figures: &[Figure]) -> Vec<Figure> {
        figures.iter().copied().filter(|&figure| self.supply(self.player, figure) > 0).collect()
    }

    pub(super) fn followers(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.is_follower())
    }

    pub(super) fn followers_on(&self, region: &Region) -> Vec<Piece> {
        self.followers().filter(|piece| piece.is_on(region)).cloned().collect()
    }

    pub(super) fn standing_at(&self, at: Location) -> usize {
        self.pieces.iter().filter(|piece| piece.at == at).count()
    }

    /// Where the player on turn has a figure of which there is only one.
    pub(super) fn own(&self, figure: Figure) -> Option<Location> {
        let mut pieces = self.pieces.iter();
        pieces.find(|piece| (piece.player, piece.figure) == (self.player, figure)).map(|p| p.at)
    }

    pub(super) fn put(&mut self, player: Player, figure: Figure, at: Location) {
        self.pieces.push(Piece { player, figure, at, has_fairy: false, sheep: Vec::new() });
    }

    /// Builders and pigs that are left alone go too.
    pub(super) fn send_home(&mut self, goes: impl Fn(&Piece) -> bool) {
        self.pieces.retain(|piece| !goes(piece));
        let stays = |piece: &&Piece| {
            !matches!(piece.figure, Figure::Builder | Figure::Pig)
                || self.has_follower_on(&self.table.region(piece.at), piece.player)
        };
        self.pieces = self.pieces.iter().filter(stays).cloned().collect();
    }

    /// Takes one of several equal figures off the table, if possible not the fairy's.
    pub(super) fn take_one(&mut self, player: Player, figure: Figure, at: Location) {
        let is_it = |piece: &Piece| (piece.player, piece.figure, piece.at) == (player, figure, at);
        let equals = (0..self.pieces.len()).filter(|&index| is_it(&self.pieces[index]));
        self.pieces.remove(equals.min_by_key(|&index| self.pieces[index].has_fairy).unwrap());
        self.send_home(|_| false);
    }

    fn has_follower_on(&self, region: &Region, player: Player) -> bool {
        self.followers().any(|piece| piece.player == player && piece.is_on(region))
    }

    /// Whether such a figure can ever stand on such a feature.
    pub(super) fn suits(figure: Figure, kind: FeatureKind) -> bool {
        use FeatureKind::{City, Field, Garden, Monastery, Road};
        let kinds: &[FeatureKind] = match figure {
            Figure::Follower | Figure::Big | Figure::Ringmaster => &[City, Road, Monastery, Field],
            Figure::Abbot => &[Monastery, Garden],
            Figure::Builder => &[City, Road],
            Figure::Pig | Figure::Shepherd => &[Field],
            Figure::Mayor => &[City],
            Figure::Wagon => &[City, Road, Monastery],
            Figure::Barn => &[],
            _ => unimplemented!("{figure}"),
        };
        kinds.contains(&kind)
    }

    pub(super) fn may_stand(&self, figure: Figure, at: Location) -> bool {
        let region = self.table.region(at);
        if self.dragon == Some(at.cell) || !Self::suits(figure, region.kind) {
            false
        } else if figure == Figure::Shepherd {
            self.flock_on(&region).is_empty()
        } else if region.kind == FeatureKind::Field && !self.rules.options().farmers {
            false
        } else if FOLLOWERS.contains(&figure) {
            self.followers_on(&region).is_empty() && self.barns_on(&region).is_empty()
        } else {
            self.has_follower_on(&region, self.player) && !region.is_complete()
        }
    }

    fn choices(&self) -> Vec<Action> {
        let knights = self.princess_choices();
        if self.draws_again() {
            return vec![Action::Pass];
        } else if self.rules.options().forced_princess && !knights.is_empty() {
            return knights;
        }
        let mut actions = vec![Action::Pass];
        for figure in self.in_supply(Figure::ALL) {
            let free = self.table.places(self.newest).filter(|&at| self.may_stand(figure, at));
            actions.extend(free.map(|at| Action::Claim { figure, spot: at.spot }));
        }
        let abbot = self.own(Figure::Abbot).filter(|at| !matches!(at.spot, Spot::Quarter(_)));
        if abbot.is_some_and(|at| !self.table.region(at).is_complete()) {
            actions.push(Action::Recall);
        }
        let of_dragon = [self.fairy_choices(), knights, self.portal_choices()].concat();
        let others = [self.tower_choices(), self.barn_choices(), self.acrobat_choices()].concat();
        [actions, of_dragon, others].concat()
    }

    /// A figure, or one of the things that are done instead.
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "only an action that was offered comes back"
    )]
    pub(super) fn choose(&mut self) {
        self.turn.deployed = None;
        match self.ask(Phase::Claim, self.player, self.choices()) {
            Action::Pass => {}
            Action::Claim { figure, spot } => {
                self.deploy(figure, Location { cell: self.newest, spot });
            }
            Action::Portal { figure, at } | Action::Mount { figure, at } => self.deploy(figure, at),
            Action::Barn(cell) => self.deploy(Figure::Barn, Location { cell, spot: Spot::Barn }),
            Action::Recall => {
                let region = self.table.region(self.own(Figure::Abbot).unwrap());
                self.pay(self.player, self.worth(&region));
                self.send_home(|piece| piece.is_on(&region));
            }
            Action::Fairy(at) => self.move_fairy(at),
            Action::Princess(at) => self.send_home(|piece| piece.at == at && piece.is_follower()),
            Action::Floor(cell) => self.build_floor(cell),
            Action::Pyramid(cell) => self.score_pyramid(cell),
            other => unreachable!("{other}"),
        }
    }

    fn deploy(&mut self, figure: Figure, at: Location) {
        self.put(self.player, figure, at);
        self.turn.deployed = Some(figure);
    }
}
