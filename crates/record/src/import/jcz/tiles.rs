//! JCloisterZone's names for tiles and their segments.

use carcassonne::{HalfSide, Part, Rotation, Side, Spot, Terrain, Tile, TileKind};

use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

struct Listing {
    /// From version 5 on, and before.
    names: &'static str,
    /// The part that brings the tiles. The base game needs none.
    part: Option<Part>,
    /// `THEIRS=OURS`. Ours ends in `g` for the copy that has a garden in the second edition.
    ids: &'static str,
}

const SETS: [Listing; 14] = [
    Listing {
        names: "basic BASIC",
        part: None,
        ids: "BA/LR=A BA/L=B BA/Cccc+=C BA/RCr=D BA/C=E BA/CFc+=F BA/CFc.1=G BA/CFC.2=H BA/CC.2=I \
            BA/CRr=J BA/RrC=K BA/CRRR=L BA/Cc+=M BA/Cc.1=N BA/CcRr+=O BA/CcRr=P BA/Ccc+=Q \
            BA/Ccc=R BA/CccR+=S BA/CccR=T BA/RFr=U BA/Rr=V BA/RRR=W BA/RRRR=X BA/CG=Eg \
            BA/CFCG=Hg BA/CCG=Ig BA/Cc+G=Mg BA/CcG=Ng BA/CccG=Rg BA/RFrG=Ug BA/RrG=Vg",
    },
    Listing {
        names: "inns-and-cathedrals INNS_AND_CATHEDRALS",
        part: Some(Part::InnsTiles),
        ids: "IC/Cccc.c=IC01 IC/LRFR=IC02 IC/CCCC=IC03 IC/CCC=IC04 IC/CRCR=IC05 IC/CCc+=IC06 \
            IC/C!=IC07 IC/CFR=IC08 IC/CcR=IC09 IC/CRcR+=IC10 IC/RCc.i=IC11 IC/RrC.i=IC12 \
            IC/CcRr+.i=IC13 IC/RRR.i=IC14 IC/RFr.i=IC15 IC/Rr.i=IC16 IC/RrRr=IC17 IC/CCCCG=IC03g \
            IC/RFr.iG=IC15g",
    },
    Listing {
        names: "traders-and-builders TRADERS_AND_BUILDERS",
        part: Some(Part::TradersTiles),
        ids: "TB/Cc.g=TB01 TB/Cc.w=TB02 TB/CCc.c=TB03 TB/CCc.w=TB04 TB/Ccc.g=TB05 TB/CcCC.c=TB06 \
            TB/CcRR!.c=TB07 TB/CcRR.w=TB08 TB/CcRC.c=TB09 TB/CcRC.g=TB10 TB/CcR.c=TB11 \
            TB/CcR!.w=TB12 TB/CccR.w=TB13 TB/CcCc.w=TB14 TB/CFc.w=TB15 TB/CR=TB16 TB/CRc.g=TB17 \
            TB/CRc.w=TB18 TB/CRcR.w=TB19 TB/LRRR=TB20 TB/RCc.g=TB21 TB/RCc!.g=TB22 TB/RRC=TB23 \
            TB/RRrr=TB24 TB/CcRR.wG=TB08g TB/CcR.cG=TB11g",
    },
    Listing {
        names: "river/1 RIVER",
        part: Some(Part::RiverTiles),
        ids: "RI.1/I.s=RI01 RI.1/CICI=RI02 RI.1/CIRI=RI03 RI.1/LIRI=RI04 RI.1/RIrI=RI05 \
            RI.1/IFI=RI06 RI.1/CcII=RI07 RI.1/RrII=RI08 RI.1/II=RI09 RI.1/I.e=RI10 \
            RI.1/IIG=RI09g",
    },
    Listing {
        names: "princess-and-dragon PRINCESS_AND_DRAGON",
        part: Some(Part::DragonTiles),
        ids: "DG/F.v=PD01 DG/RrRr.g=PD02 DG/R.v=PD03 DG/C.d=PD04 DG/C.v=PD05 DG/LRRR.d=PD06 \
            DG/RRR.d=PD07 DG/RRR.g=PD08 DG/CRRR.p=PD09 DG/CCc+.p=PD10 DG/Ccc.p=PD11 \
            DG/Ccc+.g=PD12 DG/LCcc.d=PD13 DG/Rr.d=PD14 DG/Rr.v=PD15 DG/RFr.d=PD16 DG/RFr.v=PD17 \
            DG/Cc!.p=PD18 DG/Cc.d=PD19 DG/Cc.p=PD20 DG/CC.v=PD21 DG/CFc+.d=PD22 DG/CcRr.p=PD23 \
            DG/CcRr.g=PD24 DG/CRcr.d=PD25 DG/RrC.d=PD26 DG/RrC.g=PD27 DG/CRr.d=PD28 \
            DG/CRr.g=PD29 DG/C.dG=PD04g DG/Cc.pG=PD20g",
    },
    Listing {
        names: "king-and-robber KING_AND_ROBBER_BARON",
        part: Some(Part::KingTiles),
        ids: "KR/LC=KR01 KR/RC=KR02 KR/RCG=KR02g KR/CRrR=KR03 KR/CcRR!=KR04 KR/CCcc=KR05",
    },
    Listing {
        names: "cult/6 cult/5 CULT",
        part: Some(Part::ShrineTiles),
        ids: "CU/S=SH01 CU/SC=SH02 CU/SR=SH03 CU/SCFR=SH04 CU/SRFR=SH05 CU/SRCR=SH06",
    },
    Listing {
        names: "river/2 RIVER_II",
        part: Some(Part::River2Tiles),
        ids: "RI.2/IFC=RV01 RI.2/I.v=RV02 RI.2/III=RV03 RI.2/CIcI=RV04 RI.2/LIFI=RV05 \
            RI.2/RIrI=RV06 RI.2/CIRI=RV07 RI.2/II=RV08 RI.2/IIG=RV08g RI.2/CcII+=RV09 \
            RI.2/II+=RV10 RI.2/RrII=RV11",
    },
    Listing {
        names: "tower TOWER",
        part: Some(Part::TowerTiles),
        ids: "TO/C=TO01 TO/F=TO02 TO/FG=TO02g TO/L=TO03 TO/RR=TO04 TO/RRG=TO04g TO/RRR=TO05 \
            TO/RrRr.2=TO06 TO/RRRR.1=TO07 TO/CRcr=TO08 TO/CFR=TO09 TO/RrC=TO10 TO/RCr=TO11 \
            TO/Cc=TO12 TO/CcR!=TO13 TO/CC.2=TO14 TO/CRCr.2=TO15 TO/CccR=TO16 TO/CccC+=TO17",
    },
    Listing {
        names: "abbey-and-mayor ABBEY_AND_MAYOR",
        part: Some(Part::AbbeyTiles),
        ids: "AM/C++=AM01 AM/CCcc+=AM02 AM/CCc+=AM03 AM/CCRR=AM04 AM/LRRRR=AM05 AM/RC=AM06 \
            AM/CRr=AM07 AM/RrC=AM08 AM/C!+=AM09 AM/R=AM10 AM/RG=AM10g AM/Rrr=AM11 AM/CRcr+=AM12 \
            AM/A=ABBEY",
    },
    Listing {
        names: "hills-and-sheep HILLS_AND_SHEEP",
        part: Some(Part::SheepTiles),
        ids: "HS/C!.v=HS01 HS/CC!.v=HS02 HS/Cc.h.1=HS03 HS/CC.h.2=HS04 HS/Cc.v=HS05 HS/CFC.h=HS06 \
            HS/CFC.v=HS07 HS/CFR.h=HS08 HS/CRr.h=HS09 HS/LCRr=HS10 HS/LRrR=HS11 HS/RCC.v=HS12 \
            HS/RFR.h=HS13 HS/RR.h=HS14 HS/RR.hG=HS14g HS/RrC.h=HS15 HS/RRr.v=HS16",
    },
    Listing {
        names: "under-the-big-top",
        part: Some(Part::CircusTiles),
        ids: "BT/ffff.ac=BT01 BT/ffff.g.ac=BT01g BT/ffrf.ac=BT02 BT/ffrr.ac=BT03 BT/rfrf.ac=BT04 \
            BT/rrrf.ac=BT05 BT/ffrf.bt=BT06 BT/frrf.bt=BT07 BT/frrf.g.bt=BT07g BT/frfr.bt=BT08 \
            BT/frrr.bt=BT09 BT/cfff.bt=BT10 BT/cffr.bt=BT11 BT/cfrf.bt=BT12 BT/crfr.bt=BT13 \
            BT/cfcf.bt=BT14 BT/ccrf.bt=BT15 BT/crrc.bt=BT16",
    },
    Listing {
        names: "count COUNT",
        part: Some(Part::Count),
        ids: "CO/1=CO01 CO/2=CO02 CO/3=CO03 CO/4=CO04 CO/5=CO05 CO/6=CO06 CO/7=CO07 CO/8=CO08 \
            CO/9=CO09 CO/10=CO10 CO/11=CO11 CO/12=CO12",
    },
    Listing {
        names: "bridges-castles-and-bazaars BRIDGES_CASTLES_AND_BAZAARS",
        part: Some(Part::BridgeTiles),
        ids: "BB/Cccc.b=BB01 BB/CCCR=BB02 BB/CFc.b=BB03 BB/CFR!=BB04 BB/CFR!G=BB04g BB/CFR.b=BB05 \
            BB/F.b=BB06 BB/LCFc=BB07 BB/LRFr=BB08 BB/R.bi=BB09 BB/RFR.b=BB10 BB/RFR.bi=BB11",
    },
];

fn pairs(ids: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    ids.split_whitespace().filter_map(|pair| pair.split_once('='))
}

/// A box of tiles.
#[derive(Clone, Copy)]
pub(super) struct Set {
    pub part: Option<Part>,
    pub is_second: bool,
    ids: &'static str,
    lacks_a_shrine: bool,
}

impl Set {
    pub fn named(name: &str) -> Option<Self> {
        let second = name.strip_suffix(":2");
        let bare = second.or(name.strip_suffix(":1")).unwrap_or(name);
        let Listing { part, ids, .. } =
            *SETS.iter().find(|set| set.names.split(' ').any(|own| own == bare))?;
        Some(Self { part, is_second: second.is_some(), ids, lacks_a_shrine: bare == "cult/5" })
    }

    /// The copies of each id.
    pub fn tiles(self) -> impl Iterator<Item = (&'static str, usize)> {
        let has_twin =
            move |ours| pairs(self.ids).any(|(_, it)| it.strip_suffix('g') == Some(ours));
        pairs(self.ids).filter_map(move |(id, ours)| {
            let copies = match ours {
                "ABBEY" => 0,
                "SH06" if self.lacks_a_shrine => 0,
                _ if ours.ends_with('g') => usize::from(self.is_second),
                _ => {
                    let all = Tile::standard(ours.parse().ok()?)?.copies();
                    all - usize::from(self.is_second && has_twin(ours))
                }
            };
            (copies > 0).then_some((id, copies))
        })
    }
}

/// An id as version 5 spells it, and our name for its tile.
fn listed(id: &str) -> Option<(&'static str, &'static str)> {
    let id = match id.split_at_checked(3) {
        _ if id == "RI/s" || id == "R2.I.s" => "RI.1/I.s".to_owned(),
        Some(("R1.", rest)) => format!("RI.1/{rest}"),
        Some(("R2.", rest)) => format!("RI.2/{rest}"),
        Some((set, rest)) if !id.contains('/') => format!("{}{rest}", set.replace('.', "/")),
        _ => id.to_owned(),
    };
    let set = SETS.iter().find(|set| set.ids.split('/').next() == id.split('/').next())?;
    pairs(set.ids).find(|&(theirs, _)| theirs == id)
}

pub(super) fn id(id: &str) -> Option<&'static str> {
    listed(id).map(|(id, _)| id)
}

/// Our tile for an id, and our rotation of it at the program's `R0`. Without `gardens`, a tile
/// that shows one is the plain tile.
pub(super) fn tile(id: &str, gardens: bool) -> Result<(TileKind, Rotation), RecordError> {
    let unknown = || RecordErrorKind::Unsupported(vec![format!("the tile {}", quoted(id))]);
    let (_, ours) = listed(id).ok_or_else(unknown)?;
    let plain = ours.trim_end_matches('g');
    let unturned = match plain {
        "H" | "U" => Rotation::R90,
        "I" => Rotation::R270,
        _ => Rotation::R0,
    };
    Ok((if gardens { ours } else { plain }.parse()?, unturned))
}

/// The half sides in the order of [`HalfSide::ALL`].
const HALVES: [&str; 8] = ["NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"];

/// The spot that a pointer names on a tile as it lies. Saves before version 5.7 give no
/// `feature`, and call a garden a monastery.
pub(super) fn spot(
    location: &str,
    feature: Option<&str>,
    tile: TileKind,
    rotation: Rotation,
) -> Option<Spot> {
    let first = location.split('.').next()?;
    if let Some(half) = HALVES.iter().position(|&half| half == first) {
        return Some(Spot::Field(HalfSide::ALL[half]));
    }
    if let Some(quarter) = location.strip_prefix("QUARTER_") {
        return quarter.parse().ok().map(Spot::Quarter);
    }
    let plain = tile.as_str().strip_suffix('g');
    let side: Side = match (location, feature) {
        ("CLOISTER" | "MONASTERY", None) if plain.is_some() => return Some(Spot::Garden),
        ("I" | "CLOISTER" | "MONASTERY", Some("Garden")) => return Some(Spot::Garden),
        (_, Some("Tower")) | ("TOWER", None) => return Some(Spot::Tower),
        (_, Some("Acrobats")) => return Some(Spot::Acrobats),
        ("II" | "INNER_FARM_B", _) if ["AM02", "KR05"].contains(&tile.as_str()) => {
            return Some(Spot::SecondInnerField);
        }
        ("I" | "II", Some("Field" | "Farm")) | ("INNER_FARM" | "INNER_FIELD", _) => {
            return Some(Spot::InnerField);
        }
        ("I" | "CLOISTER" | "MONASTERY", _) => return Some(Spot::Monastery),
        _ if !location.trim_start_matches('_').chars().all(|c| "NESW".contains(c)) => return None,
        _ => match location.strip_prefix('_') {
            Some(all_but) => all_but.parse::<Side>().ok()?.opposite(),
            None => location.get(..1)?.parse().ok()?,
        },
    };
    match (feature, Tile::standard(tile)?.edges(rotation)[side.index()]) {
        (Some("City"), _) | (None, Terrain::City) => Some(Spot::City(side)),
        (Some("Castle"), _) => Some(Spot::Castle(side)),
        (Some("Road") | None, _) => Some(Spot::Road(side)),
        _ => None,
    }
}
