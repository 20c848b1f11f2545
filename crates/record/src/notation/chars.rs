//! The digits, commas, dashes and quotes of any script.

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The ASCII character that does the same work as this one, if there is any.
#[inline]
pub(super) fn plain(c: char) -> char {
    if c.is_ascii() { c } else { plain_twin(c) }
}

fn plain_twin(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '−' | '➖' | '˗' => '-',
        '،' | '٫' | '٬' | '、' | '､' | '﹐' | '﹑' | '︐' | '՝' | '፣' | '၊' | '᠂' | '߸' => {
            ','
        }
        '؛' | '\u{37e}' | '﹔' | '፤' => ';',
        '։' | '׃' | '∶' | '﹕' | '꞉' | '፥' => ':',
        '。' | '｡' | '۔' | '।' | '።' => '.',
        '“' | '”' | '„' | '‟' | '«' | '»' | '「' | '」' | '『' | '』' | '｢' | '｣' => {
            '"'
        }
        '〝' | '〞' | '〟' | '″' | '״' | '《' | '》' => '"',
        '‘' | '’' | '‚' | '‛' | '‹' | '›' | '′' | '´' => '\'',
        'º' | '˚' | '⁰' | '度' => '°',
        '│' | '┃' | '║' | '¦' => '|',
        '؟' => '?',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        // These two have quicker tables than the category has.
        _ if c.is_alphabetic() => c,
        _ if c.is_numeric() => digit(c).unwrap_or(c),
        _ => {
            let marks = [
                (GeneralCategory::DashPunctuation, '-'),
                (GeneralCategory::OpenPunctuation, '('),
                (GeneralCategory::ClosePunctuation, ')'),
            ];
            let category = c.general_category();
            marks.into_iter().find(|&(own, _)| own == category).map_or(c, |(_, mark)| mark)
        }
    }
}

/// Unicode encodes the digits of each script in one run, from 0 to 9.
fn digit(c: char) -> Option<char> {
    let is_digit = |code: &u32| {
        char::from_u32(*code)
            .is_some_and(|c| c.general_category() == GeneralCategory::DecimalNumber)
    };
    let before = (0..=c as u32).rev().take_while(is_digit).count().checked_sub(1)?;
    char::from_digit(before as u32 % 10, 10)
}

/// Whether a character only steers the layout, as the marks of writing direction do.
pub(super) fn is_invisible(c: char) -> bool {
    let may_be = !c.is_ascii() && !c.is_alphanumeric() && plain(c) != ' ';
    may_be && c.general_category() == GeneralCategory::Format
}

/// Whether a character sets the items of a list apart, or pads them.
pub(super) fn is_filler(c: char) -> bool {
    plain(c).is_whitespace() || matches!(plain(c), ',' | ';' | '|') || is_invisible(c)
}

/// The text with each character [`plain`], and none that is invisible.
pub(super) fn plain_text(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(plain).collect()
}

/// The letters and digits of a text, in lower case and without accents, to compare words by.
pub(super) fn folded(text: &str) -> CompactString {
    if text.is_ascii() {
        let (mut letters, mut count) = ([0; 200], 0);
        for byte in text.bytes().take(200).filter(u8::is_ascii_alphanumeric) {
            letters[count] = byte.to_ascii_lowercase();
            count += 1;
        }
        return CompactString::from_utf8(&letters[..count]).unwrap_or_default();
    }
    // Arabic and Persian keyboards differ in these two letters.
    let persian = |c| match c {
        'ي' | 'ى' => 'ی',
        'ك' => 'ک',
        _ => plain(c),
    };
    let letters = text.chars().take(200).map(persian).nfkd().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
