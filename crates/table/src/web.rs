//! The front end, which is part of the binary.
//!
//! Its ES modules are joined into one, since a widget and a replay cannot fetch any. For that they
//! keep to three habits: imports stand at the top, only declarations are exported, and no two
//! modules export the same name.

use crate::language::{Language, catalogues};

macro_rules! sources {
    ($($name:literal),+ $(,)?) => { [$(include_str!(concat!("../web/", $name, ".js"))),+] };
}

/// Each module comes after those that it imports.
const MODULES: &[&str] = &sources![
    "language",
    "dom",
    "buttons",
    "sprites",
    "store",
    "turn",
    "choice",
    "pace",
    "camera",
    "marks",
    "spots",
    "board",
    "choicebar",
    "turnbar",
    "clocks",
    "players",
    "log",
    "deck",
    "result",
    "review",
    "panels",
    "timeline",
    "notices",
    "fields",
    "dialog",
    "options",
    "tournament",
    "links",
    "files",
    "setup",
    "keys",
    "help",
    "draft",
    "countboard",
    "countcell",
    "countforms",
    "count",
    "app",
];

/// The table's style sheet.
pub const STYLE: &str = concat!(
    include_str!("../web/style/base.css"),
    include_str!("../web/style/board.css"),
    include_str!("../web/style/turnbar.css"),
    include_str!("../web/style/panels.css"),
    include_str!("../web/style/dialog.css"),
    include_str!("../web/style/narrow.css"),
    include_str!("../web/style/count.css"),
);

/// The front end as an [anywidget](https://anywidget.dev) module. It reads the traits `_style`
/// ([`STYLE`]), `_view` and `_art` (a session's [`view`](crate::Session::view) and
/// [`art`](crate::Session::art)) and `height`. To each message `{id, request}` it expects
/// `{id, reply}`, from [`Session::handle`](crate::Session::handle).
///
/// ```
/// assert!(carcassonne_table::widget_module().contains("export default"));
/// ```
pub fn widget_module() -> String {
    bundle(include_str!("../web/widget.js"))
}

pub(crate) fn page_module() -> String {
    bundle(include_str!("../web/page.js"))
}

/// The front end as the static site imports it.
pub fn site_module() -> String {
    bundle(include_str!("../web/site.js"))
}

/// A replay's log is worded already, so it speaks only that language.
pub(crate) fn replay_module(language: Language) -> String {
    bundle_in(Some(language), include_str!("../web/replay.js"))
}

/// A whole web page. The arguments are markup.
pub(crate) fn document(title: &str, head: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n{head}\n<style>\n\
         html, body {{ height: 100%; margin: 0; }}\n{STYLE}</style>\n</head>\n<body>\n\
         <noscript>The table needs JavaScript.</noscript>\n{body}\n</body>\n</html>\n"
    )
}

fn bundle(entry: &str) -> String {
    bundle_in(None, entry)
}

fn bundle_in(only: Option<Language>, entry: &str) -> String {
    let mut script = format!("const CATALOGUES = {};\n", catalogues(only));
    for module in MODULES {
        let (mut body, mut names) = (String::new(), Vec::new());
        for line in without_imports(module) {
            let declaration = line.strip_prefix("export ");
            names.extend(declaration.and_then(declared_name));
            body.extend([declaration.unwrap_or(line), "\n"]);
        }
        let names = names.join(", ");
        script +=
            &format!("const {{ {names} }} = (() => {{\n{body}return {{ {names} }};\n}})();\n");
    }
    script.extend(without_imports(entry).flat_map(|line| [line, "\n"]));
    script
}

fn without_imports(module: &str) -> impl Iterator<Item = &str> {
    let mut importing = false;
    module.lines().filter(move |line| {
        let skipped = importing || line.starts_with("import ");
        importing = skipped && !line.ends_with(';');
        !skipped
    })
}

fn declared_name(declaration: &str) -> Option<&str> {
    let mut words = declaration.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| !["async", "function", "const", "class"].contains(word))
}
