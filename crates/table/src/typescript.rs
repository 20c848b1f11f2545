//! Writes the page's types from the Rust ones, and checks that the page has them.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::replay::Replay;
use crate::session::{Reply, Request};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/protocol.d.ts");
const UPDATE: &str = "UPDATE_PROTOCOL=1 cargo test -p carcassonne-table --lib";

/// The declarations of some types and of all that they mention, by name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only our own types have a path. The others, such as lists, may hold some of ours.
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            let text = format!("// prettier-ignore\n{docs}{}\n", T::decl(&self.0));
            if self.1.insert(T::ident(&self.0), text).is_some() {
                return;
            }
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_page_has_the_types_of_the_protocol() {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    all.visit::<Request>();
    all.visit::<Reply>();
    all.visit::<Replay>();
    let head = format!("// Written from the Rust types by `{UPDATE}`.\n");
    let text = [head].into_iter().chain(all.1.into_values()).collect::<Vec<_>>().join("\n");
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    if std::env::var_os("UPDATE_PROTOCOL").is_some() {
        std::fs::write(PATH, &text).unwrap();
    }
    let stored = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(stored == text, "web/protocol.d.ts is stale: run `{UPDATE}`");
}
