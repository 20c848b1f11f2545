//! The digits, commas, dashes and quotes of any script.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The ASCII character that does the same work as this one, if there is any.
pub(super) fn plain(c: char) -> char {
    let category = || c.general_category();
    match c {
        _ if c.is_ascii() => c,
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
        _ if category() == GeneralCategory::DecimalNumber => digit(c),
        _ if category() == GeneralCategory::DashPunctuation => '-',
        _ if category() == GeneralCategory::OpenPunctuation => '(',
        _ if category() == GeneralCategory::ClosePunctuation => ')',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Unicode encodes the digits of each script in one run, from 0 to 9.
fn digit(c: char) -> char {
    let is_digit = |code: &u32| {
        char::from_u32(*code)
            .is_some_and(|c| c.general_category() == GeneralCategory::DecimalNumber)
    };
    let before = (0..c as u32).rev().take_while(is_digit).count();
    char::from(b'0' + (before % 10) as u8)
}

/// Whether a character only steers the layout, as the marks of writing direction do.
pub(super) fn is_invisible(c: char) -> bool {
    !c.is_ascii() && plain(c) != ' ' && c.general_category() == GeneralCategory::Format
}

/// Whether a character sets the items of a list apart, or pads them.
pub(super) fn is_filler(c: char) -> bool {
    plain(c).is_whitespace() || ",;|".contains(plain(c)) || is_invisible(c)
}

/// The text with each character [`plain`], and none that is invisible.
pub(super) fn plain_text(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(plain).collect()
}

/// The letters and digits of a text, in lower case and without accents, to compare words by.
pub(super) fn folded(text: &str) -> String {
    // Arabic and Persian keyboards differ in these two letters.
    let persian = |c| match c {
        'ي' | 'ى' => 'ی',
        'ك' => 'ک',
        _ => plain(c),
    };
    let letters = text.chars().take(200).map(persian).nfkd().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
