//! PNG pictures.

use std::sync::{Arc, OnceLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};
use serde::{Deserialize, Serialize};

use crate::lettering;

/// The most pixels that a PNG may have: 400 MB while it is drawn.
pub(crate) const MAX_PIXELS: f32 = 100e6;

/// Why a PNG could not be made.
///
/// ```
/// let error = carcassonne_render::png("no picture", 1.0).unwrap_err();
/// assert!(matches!(error, carcassonne_render::PngError::Svg(_)));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PngError {
    /// The text is not SVG.
    #[error("the picture is not valid SVG: {0}")]
    Svg(String),
    /// The picture would have no pixels, or more than 100 million.
    #[error("a PNG of {width} by {height} pixels is out of range: it can have 1 to 100 million")]
    Size {
        /// In pixels.
        width: f32,
        /// In pixels.
        height: f32,
    },
}

impl PngError {
    /// A word for the kind of error that never changes, by which an app can translate it.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Svg(_) => "svg",
            Self::Size { .. } => "size",
        }
    }
}

/// One of this crate's pictures as a PNG file, at `scale` times its `width` and `height`.
///
/// Text is set in a font of the system. Where there is none, it is drawn in plain capitals.
///
/// ```
/// use carcassonne::{Rotation, Tile, TileKind};
/// let svg = carcassonne_render::tile_svg(Tile::standard(TileKind::D).unwrap(), Rotation::R0);
/// assert!(carcassonne_render::png(&svg, 2.0)?.starts_with(b"\x89PNG"));
/// # Ok::<(), carcassonne_render::PngError>(())
/// ```
///
/// # Errors
/// If the text is not SVG, or the size is out of range.
pub fn png(svg: &str, scale: f32) -> Result<Vec<u8>, PngError> {
    let pixels = rasterise(svg, scale, fonts_for(svg))?;
    Ok(pixels.encode_png().expect("any pixmap can be written to memory"))
}

pub(crate) fn fonts_for(svg: &str) -> Arc<fontdb::Database> {
    static FONTS: OnceLock<Arc<fontdb::Database>> = OnceLock::new();
    if !svg.contains("<text") {
        return Arc::default();
    }
    // They are loaded outside the lock, which a fork in the meantime would leave shut for ever.
    let fonts = FONTS.get().cloned().unwrap_or_else(|| Arc::new(system_fonts()));
    Arc::clone(FONTS.get_or_init(|| fonts))
}

fn system_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    // The last resort of the pictures' list of fonts must be one that is there.
    let families = fonts.faces().flat_map(|face| &face.families).map(|(name, _)| name);
    if let Some(name) = families.min_by_key(|name| (!name.contains("Sans"), name.len(), *name)) {
        fonts.set_sans_serif_family(name.clone());
    }
    fonts
}

pub(crate) fn parse(svg: &str, fonts: Arc<fontdb::Database>) -> Result<usvg::Tree, PngError> {
    let lettered = if fonts.is_empty() { lettering::without_fonts(svg) } else { None };
    let fonts = usvg::FontdbResolver::new(move || fonts);
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let svg = lettered.as_deref().unwrap_or(svg);
    usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(|error| PngError::Svg(error.to_string()))
}

pub(crate) fn rasterise(
    svg: &str,
    scale: f32,
    fonts: Arc<fontdb::Database>,
) -> Result<Pixmap, PngError> {
    let tree = parse(svg, fonts)?;
    let size = tree.size();
    let (width, height) = ((size.width() * scale).round(), (size.height() * scale).round());
    let pixels = (width * height <= MAX_PIXELS).then(|| Pixmap::new(width as u32, height as u32));
    let mut pixels = pixels.flatten().ok_or(PngError::Size { width, height })?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::svg::{Frame, SvgDefs, Type};

    #[test]
    fn text_is_drawn_on_a_machine_without_fonts() {
        let drawn = |text: &str| {
            let body = Type::bold(20).centred().set((50, 25), text);
            let svg = SvgDefs::default().finish(Frame::new(0, 0, 100, 30), 100, "", &body);
            rasterise(&svg, 1.0, Arc::default()).unwrap()
        };
        assert!(drawn("Ada 42").pixels().iter().filter(|pixel| pixel.alpha() > 0).count() > 200);
        assert_ne!(drawn("Ada 42"), drawn("Ada 43"));
    }
}
