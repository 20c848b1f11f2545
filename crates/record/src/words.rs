//! Users' text on its way to a terminal, a spreadsheet or a message.

use std::borrow::Cow;
use std::fmt::Display;

/// The text with everything that could steer a terminal written as an escape: control
/// characters, line breaks and changes of writing direction.
///
/// ```
/// assert_eq!(carcassonne_record::printable("Zoë\x1b[2J"), r"Zoë\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers) {
        return text.into();
    }
    let shown = |c: char| if steers(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

/// The same JSON, with every control character and mark of writing direction in its strings
/// written as an escape. JSON itself demands that only of those below U+0020.
///
/// ```
/// assert_eq!(carcassonne_record::printable_json("[\"Zoë\u{202e}\"]".into()), r#"["Zoë\u202e"]"#);
/// ```
pub fn printable_json(json: String) -> String {
    // Outside its strings, JSON has nothing from U+007F up.
    let hidden =
        |c: char| c >= '\x7f' && (steers(c) || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}'));
    if !json.contains(hidden) {
        return json;
    }
    let shown = |c: char| if hidden(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    json.chars().map(shown).collect()
}

pub(crate) fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text as one field of a CSV file. What a spreadsheet would take for a formula, a number
/// or a date gets an apostrophe in front.
pub(crate) fn csv_text(text: &str) -> String {
    let text = printable(text);
    let bare = text.trim();
    let numeric = bare.starts_with(|c: char| c.is_ascii_digit())
        && (!bare.contains(char::is_alphabetic) || bare.parse::<f64>().is_ok());
    let formula = bare.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guard = if numeric || formula { "'" } else { "" };
    if text.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// The start of a text from a file, in quotes, for a message.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}

/// A string's own text, or else the value as JSON.
pub(crate) fn unquoted(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// "a, b or c", with any word in place of "or".
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(end) if !items.is_empty() => format!("{} {last} {end}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}
