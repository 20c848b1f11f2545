//! JCloisterZone's names for tiles and their segments.

use carcassonne::{HalfSide, Rotation, Segment, Side, Spot, Terrain, Tile, TileKind};

use crate::words::quoted;
use crate::{RecordError, RecordErrorKind};

/// For each prefix of an id, `THEIRS=OURS`.
const NAMES: [(&[&str], &str); 6] = [
    (
        &["BA/", "BA."],
        "LR=A L=B Cccc+=C RCr=D C=E CFc+=F CFc.1=G CFC.2=H CC.2=I CRr=J RrC=K CRRR=L Cc+=M Cc.1=N \
         CcRr+=O CcRr=P Ccc+=Q Ccc=R CccR+=S CccR=T RFr=U Rr=V RRR=W RRRR=X \
         CG=Eg CFCG=Hg CCG=Ig Cc+G=Mg CcG=Ng CccG=Rg RFrG=Ug RrG=Vg",
    ),
    (
        &["IC/", "IC."],
        "Cccc.c=IC01 LRFR=IC02 CCCC=IC03 CCC=IC04 CRCR=IC05 CCc+=IC06 C!=IC07 CFR=IC08 CcR=IC09 \
         CRcR+=IC10 RCc.i=IC11 RrC.i=IC12 CcRr+.i=IC13 RRR.i=IC14 RFr.i=IC15 Rr.i=IC16 RrRr=IC17 \
         CCCCG=IC03g RFr.iG=IC15g",
    ),
    (
        &["TB/", "TB."],
        "Cc.g=TB01 Cc.w=TB02 CCc.c=TB03 CCc.w=TB04 Ccc.g=TB05 CcCC.c=TB06 CcRR!.c=TB07 \
         CcRR.w=TB08 CcRC.c=TB09 CcRC.g=TB10 CcR.c=TB11 CcR!.w=TB12 CccR.w=TB13 CcCc.w=TB14 \
         CFc.w=TB15 CR=TB16 CRc.g=TB17 CRc.w=TB18 CRcR.w=TB19 LRRR=TB20 RCc.g=TB21 RCc!.g=TB22 \
         RRC=TB23 RRrr=TB24 CcRR.wG=TB08g CcR.cG=TB11g",
    ),
    (
        &["RI.1/", "R1."],
        "I.s=RI01 CICI=RI02 CIRI=RI03 LIRI=RI04 RIrI=RI05 IFI=RI06 CcII=RI07 RrII=RI08 II=RI09 \
         I.e=RI10 IIG=RI09g",
    ),
    (
        &["DG/", "DG."],
        "F.v=PD01 RrRr.g=PD02 R.v=PD03 C.d=PD04 C.v=PD05 LRRR.d=PD06 RRR.d=PD07 RRR.g=PD08 \
         CRRR.p=PD09 CCc+.p=PD10 Ccc.p=PD11 Ccc+.g=PD12 LCcc.d=PD13 Rr.d=PD14 Rr.v=PD15 \
         RFr.d=PD16 RFr.v=PD17 Cc!.p=PD18 Cc.d=PD19 Cc.p=PD20 CC.v=PD21 CFc+.d=PD22 CcRr.p=PD23 \
         CcRr.g=PD24 CRcr.d=PD25 RrC.d=PD26 RrC.g=PD27 CRr.d=PD28 CRr.g=PD29 C.dG=PD04g \
         Cc.pG=PD20g",
    ),
    (&["RI/"], "s=RI01"),
];

/// Our tile for an id, and our rotation of it at the program's `R0`. Without `gardens`, a tile
/// that shows one is the plain tile.
pub(super) fn tile(id: &str, gardens: bool) -> Result<(TileKind, Rotation), RecordError> {
    let ours = NAMES.iter().find_map(|(prefixes, names)| {
        let theirs = prefixes.iter().find_map(|prefix| id.strip_prefix(prefix))?;
        names.split_whitespace().find_map(|pair| pair.strip_prefix(theirs)?.strip_prefix('='))
    });
    let ours =
        ours.ok_or_else(|| RecordErrorKind::Unsupported(vec![format!("the tile {}", quoted(id))]))?;
    let plain = ours.trim_end_matches('g');
    let unturned = match plain {
        "H" | "U" => Rotation::R90,
        "I" => Rotation::R270,
        _ => Rotation::R0,
    };
    Ok((if gardens { ours } else { plain }.parse()?, unturned))
}

/// The tiles of which one copy shows a garden in the second edition of an expansion.
const SECOND_EDITION_GARDENS: [&str; 7] = ["IC03", "IC15", "TB08", "TB11", "RI09", "PD04", "PD20"];

/// That copy of a tile, if it has one. It is not in the catalogue, so the rules must define it.
pub(super) fn with_garden(plain: &Tile) -> Option<Tile> {
    let name = SECOND_EDITION_GARDENS.iter().find(|&&name| name == plain.kind().as_str())?;
    let segments = plain.segments(Rotation::R0).iter().copied().chain([Segment::garden()]);
    let tile =
        Tile::with_river(format!("{name}g").parse().ok()?, plain.river(Rotation::R0), segments);
    Some(plain.marks().fold(tile.ok()?, Tile::with_mark))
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
    let plain = tile.as_str().strip_suffix('g');
    let side: Side = match (location, feature) {
        ("CLOISTER" | "MONASTERY", None) if plain.is_some() => return Some(Spot::Garden),
        ("I" | "CLOISTER" | "MONASTERY", Some("Garden")) => return Some(Spot::Garden),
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
    let plain = plain.map_or(Some(tile), |name| name.parse().ok())?;
    match (feature, Tile::standard(plain)?.edges(rotation)[side.index()]) {
        (Some("City"), _) | (None, Terrain::City) => Some(Spot::City(side)),
        (Some("Road") | None, _) => Some(Spot::Road(side)),
        _ => None,
    }
}
