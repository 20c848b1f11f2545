//! The text form of a tile: `D x4: city N; road E W; field ENE WNW; field ESE SSE SSW WSW`.

use std::fmt;
use std::str::FromStr;

use super::check::corner_sides;
use super::{Goods, Mark, Segment, SegmentMarks, Tile, TileError, TileFault, TileKind};
use crate::text::{ParseError, one_of, same_word, serde_as_text};
use crate::{FeatureKind, HalfSide, Rotation, Side};

impl Tile {
    /// Reads a list of tiles, one a line. Blank lines are skipped and `#` starts a comment.
    ///
    /// ```
    /// let tiles = carcassonne::Tile::parse_list(
    ///     "# two new tiles
    ///      keep x2: city N E S W shield cathedral
    ///      lane: road S inn; field NNW NNE ENE ESE SSE SSW WSW WNW",
    /// )?;
    /// assert_eq!(tiles.iter().map(|tile| tile.copies()).collect::<Vec<_>>(), [2, 1]);
    /// # Ok::<(), carcassonne::TileError>(())
    /// ```
    ///
    /// # Errors
    /// The first faulty definition, or the first past [`Tile::MAX_LISTED`], with its line.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, TileError> {
        let definitions = text
            .trim_start_matches('\u{feff}')
            .lines()
            .zip(1..)
            .map(|(line, number)| (line.split('#').next().unwrap_or_default().trim(), number))
            .filter(|(line, _)| !line.is_empty());
        if let Some((_, line)) = definitions.clone().nth(Self::MAX_LISTED) {
            return Err(TileError { line: Some(line), tile: None, fault: TileFault::ListTooLong });
        }
        definitions
            .map(|(line, number)| line.parse().map_err(|e| TileError { line: Some(number), ..e }))
            .collect()
    }
}

impl FromStr for Tile {
    type Err = TileError;

    fn from_str(text: &str) -> Result<Self, TileError> {
        let fail = |tile, error| TileError { line: None, tile, fault: TileFault::Syntax(error) };
        let (kind, count, body) = read_head(text).map_err(|error| fail(None, error))?;
        let body = read_body(body).map_err(|error| fail(Some(kind), error))?;
        Tile::from_parts(kind, body.river, body.segments, body.marks)?.with_copies(count)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

fn read_head(text: &str) -> Result<(TileKind, usize, &str), ParseError> {
    let refusal = || {
        let form = "a name, optional copies, a colon and segments, as in `keep x2: city N E S W`";
        ParseError::new(text, "a tile", form)
    };
    let (head, body) = text.split_once(':').ok_or_else(refusal)?;
    let mut head = words(head);
    let kind = TileKind::as_written(head.next().ok_or_else(refusal)?)?;
    let count = match (head.next(), head.next()) {
        (None, _) => Some(1),
        (Some(copies), None) => copies.strip_prefix(['x', 'X', '×']).and_then(|n| n.parse().ok()),
        _ => None,
    };
    Ok((kind, count.ok_or_else(refusal)?, body))
}

struct Body {
    river: Vec<Side>,
    segments: Vec<Segment>,
    marks: Vec<Mark>,
}

fn read_body(body: &str) -> Result<Body, ParseError> {
    let (mut river, mut segments, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for part in body.split(';') {
        let mut part = words(part);
        match part.next() {
            None => {}
            Some(word) if same_word(word, "river") => {
                river.extend(part.map(str::parse).collect::<Result<Vec<Side>, _>>()?);
            }
            Some(word) if word.parse::<Mark>().is_ok() => {
                let words = std::iter::once(word).chain(part);
                marks.extend(words.map(str::parse).collect::<Result<Vec<Mark>, _>>()?);
            }
            Some(word) => segments.push(read_segment(word, part)?),
        }
    }
    Ok(Body { river, segments, marks })
}

fn read_segment<'a>(
    word: &str,
    mut rest: impl Iterator<Item = &'a str>,
) -> Result<Segment, ParseError> {
    let mut segment = match word.parse() {
        Ok(FeatureKind::City) => Segment::city([]),
        Ok(FeatureKind::Road) => Segment::road([]),
        Ok(FeatureKind::Field) => Segment::field([]),
        Ok(FeatureKind::Monastery) => Segment::monastery(),
        Ok(FeatureKind::Garden) => Segment::garden(),
        Err(_) if same_word(word, "shrine") => Segment::shrine(),
        Err(_) => {
            let marks = one_of(&Vec::from_iter(Mark::ALL.iter().map(|mark| mark.name())));
            let kinds =
                format!("city, road, field, monastery, shrine, garden or river, or {marks}");
            return Err(ParseError::new(word, "a segment", kinds));
        }
    };
    let has_sides = matches!(segment.kind(), FeatureKind::City | FeatureKind::Road);
    let is_field = segment.kind() == FeatureKind::Field;
    while let Some(word) = rest.next() {
        match word.to_ascii_lowercase().as_str() {
            "shield" => match segment.shields() {
                0 => segment = segment.with_shield(),
                1 => segment = segment.with_two_shields(),
                _ => return Err(ParseError::new(word, "allowed", "at most two shields to a city")),
            },
            "also" => segment = segment.with_shared_sides([rest.next().unwrap_or("").parse()?]),
            "no-castle" | "no_castle" => segment = segment.with_no_castle(),
            "shrine" => segment = segment.with_shrine(),
            "herd" => segment = segment.with_herd(),
            "carcassonne" => segment = segment.with_carcassonne(),
            "split" => segment = segment.with_split_side(),
            "inn" => segment = segment.with_inn(),
            "cathedral" => segment = segment.with_cathedral(),
            "princess" => segment = segment.with_princess(),
            "tunnel" => segment = segment.with_tunnel(),
            "inner" if is_field => {}
            "only" => segment = segment.with_only_bordered_sides([]),
            "by" => {
                let sides: Result<Vec<Side>, _> = rest.by_ref().map(str::parse).collect();
                segment = segment.with_bordered_sides(sides?);
            }
            _ => match (word.parse::<Goods>(), word.parse::<Side>()) {
                (Ok(goods), _) if segment.goods().is_none() => segment = segment.with_goods(goods),
                (Ok(_), _) => return Err(ParseError::new(word, "allowed", "one good to a city")),
                (_, Ok(side)) if has_sides => segment.sides |= 1 << side.index(),
                _ if is_field => segment.halves |= 1 << word.parse::<HalfSide>()?.index(),
                _ => {
                    let forms = "for a city or road N, E, S or W, then shield, cathedral, wine, \
                                 grain, cloth, princess, no-castle, also and a side, inn or tunnel";
                    return Err(ParseError::new(word, "a side or mark of this segment", forms));
                }
            },
        }
    }
    Ok(segment)
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind())?;
        if self.copies() != 1 {
            write!(f, " x{}", self.copies())?;
        }
        let segments = self.segments(Rotation::R0);
        let mut parts: Vec<String> = segments.iter().map(|&s| describe(s, segments)).collect();
        let river: Vec<_> = self.river(Rotation::R0).map(Side::name).collect();
        if !river.is_empty() {
            parts.insert(0, format!("river {}", river.join(" ")));
        }
        parts.extend(self.marks().map(|mark| mark.to_string()));
        write!(f, ": {}", parts.join("; "))
    }
}

fn describe(segment: Segment, all: &[Segment]) -> String {
    let mut words = vec![if segment.is_shrine() { "shrine" } else { segment.kind().name() }];
    words.extend(segment.sides().map(Side::name));
    words.extend(segment.half_sides().map(HalfSide::name));
    words.extend((segment.kind() == FeatureKind::Field && segment.halves == 0).then_some("inner"));
    words.extend(segment.shared_sides().flat_map(|side| ["also", side.name()]));
    words.extend(std::iter::repeat_n("shield", segment.shields()));
    words.extend(segment.has_cathedral().then_some("cathedral"));
    words.extend(segment.has_inn().then_some("inn"));
    words.extend(segment.has_princess().then_some("princess"));
    words.extend(segment.has_tunnel().then_some("tunnel"));
    words.extend(segment.goods().map(Goods::name));
    words.extend(segment.marks.has(SegmentMarks::NO_CASTLE).then_some("no-castle"));
    words.extend(segment.has_split_side().then_some("split"));
    words.extend(segment.has_herd().then_some("herd"));
    words.extend(segment.borders_carcassonne().then_some("carcassonne"));
    let implied = corner_sides(segment);
    let mut named = all
        .iter()
        .filter(|city| city.sides & segment.borders != 0 && city.sides & implied == 0)
        .filter_map(|city| city.sides().next().map(Side::name))
        .peekable();
    words.extend(segment.borders_only_named().then_some("only"));
    words.extend(named.peek().map(|_| "by"));
    words.extend(named);
    words.join(" ")
}

serde_as_text!(Tile);
