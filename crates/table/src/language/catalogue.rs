//! The page's messages, parsed here so that it needs no library. `web/language.js` reads them.

use carcassonne_record::printable_json;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse_runtime;
use serde_json::{Map, Value, json};

use super::{LOCALES, Language, Locale};

/// The catalogue of one language, or of all, as JSON.
pub fn catalogues(only: Option<Language>) -> String {
    let wanted = LOCALES.iter().filter(|one| only.is_none_or(|only| only.code() == one.code));
    let catalogue = |&Locale { code, name, direction, page, .. }| {
        let entries = parse_runtime(page).expect("tested files").body;
        let messages = entries.into_iter().filter_map(|entry| {
            let Entry::Message(message) = entry else { return None };
            Some((message.id.name.to_owned(), pattern(&message.value?)))
        });
        let messages: Map<_, _> = messages.collect();
        json!({ "code": code, "name": name, "direction": direction, "messages": messages })
    };
    // Marks of direction are escaped, so that a page's source reads as it runs.
    let json = printable_json(Value::from_iter(wanted.map(catalogue)).to_string());
    json.replace('<', "\\u003c")
}

fn pattern(pattern: &Pattern<&str>) -> Value {
    let element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            if let InlineExpression::StringLiteral { value } = inline {
                json!(fluent_syntax::unicode::unescape_unicode_to_string(value))
            } else {
                json!({ "name": variable(inline) })
            }
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let variants = variants.iter().map(|variant| {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                (if variant.default { "*" } else { key }.to_owned(), self::pattern(&variant.value))
            });
            json!({ "name": variable(selector), "variants": variants.collect::<Map<_, _>>() })
        }
    };
    pattern.elements.iter().map(element).collect()
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> &'a str {
    let InlineExpression::VariableReference { id } = expression else {
        unreachable!("the page's messages have only variables, selectors and quoted text")
    };
    id.name
}
