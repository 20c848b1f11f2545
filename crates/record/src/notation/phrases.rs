//! Rules in words, as in "official, with the river, no farmers".

use carcassonne::{Edition, Expansion, Options, Part};

use super::chars::{folded, plain_text};
use super::keys::switch;
use super::terms::{Term, small_number};

/// The most words in the name of one thing.
const LONGEST: usize = 5;

/// What a text says of the rules.
pub(super) struct Phrases {
    pub options: Options,
    pub players: Option<usize>,
    /// Whether it has a word such as "with" or a count, which a mere title would lack.
    pub is_explicit: bool,
}

/// The options as a text changes them, or else its first item that is not understood.
pub(super) fn read(text: &str, options: &Options) -> Result<Phrases, String> {
    let mut phrases = Phrases { options: options.clone(), players: None, is_explicit: false };
    let text = plain_text(text).replace('&', " and ");
    for item in text.splitn(100, [',', ';', '\t', '+', '/', '|', '(', ')']) {
        let words =
            item.split([' ', '"', ':', '=', '[', ']']).map(|word| word.trim_end_matches('.'));
        let words =
            words.filter(|word| !matches!(*word, "" | "-") && !word.eq_ignore_ascii_case("the"));
        let words: Vec<_> = words.take(100).collect();
        if words.len() == 100 || phrases.take(&words).is_none() {
            return Err(item.trim().to_owned());
        }
    }
    Ok(phrases)
}

impl Phrases {
    fn take(&mut self, mut words: &[&str]) -> Option<()> {
        // A last "yes" or "no" answers all that stands before it.
        let (mut on, mut agreed) = (true, true);
        if let [rest @ .., _, last] = words
            && small_number(last).is_none()
            && (Term::No.is(last) || Term::Yes.is(last))
        {
            (words, agreed, self.is_explicit) =
                (&words[..rest.len() + 1], Term::Yes.is(last), true);
        }
        while let [first, rest @ ..] = words {
            let mut lengths = (1..=words.len().min(LONGEST)).rev();
            if let Some(length) =
                lengths.find(|&length| self.name(&words[..length].join("-"), on == agreed))
            {
                words = &words[length..];
            } else if let (Some(count), [what, rest @ ..]) = (small_number(first), rest) {
                if Term::Players.is(what) || Term::Player.is(what) {
                    self.players = Some(count);
                } else {
                    self.options.followers = Some(Term::Followers.is(what).then_some(count)?);
                }
                (words, self.is_explicit) = (rest, true);
            } else if Term::With.is(first) || Term::Without.is(first) {
                (words, on, self.is_explicit) = (rest, Term::With.is(first), true);
            } else {
                let fillers = ["game", "played", "only", "each", "a", "use"];
                let is_filler = fillers.iter().any(|filler| filler.eq_ignore_ascii_case(first))
                    || [Term::And, Term::Rules, Term::Expansions].iter().any(|term| term.is(first));
                // After a name, "I" or "1" is filler only where the name has taken it.
                words = (is_filler && !first.eq_ignore_ascii_case("i")).then_some(rest)?;
            }
        }
        Some(())
    }

    /// Applies one name, and says if it is one.
    fn name(&mut self, name: &str, on: bool) -> bool {
        if set(&mut self.options, name, on) {
            return true;
        } else if let (Ok(preset), true) = (name.parse(), on) {
            self.options.preset = preset;
        } else if let (Ok(scoring), true) = (name.parse(), on) {
            self.options.farm_scoring = scoring;
        } else if let Some(edition) =
            edition(name).filter(|_| on && folded(name).ends_with("edition"))
        {
            self.options.edition = edition;
        } else {
            return Term::BaseGame.is(name);
        }
        true
    }
}

/// Switches an option, an expansion or a part, and says if the name is that of one.
pub(super) fn set(options: &mut Options, name: &str, on: bool) -> bool {
    let (expansion, part) = (expansion(name), name.parse::<Part>().ok());
    let in_a_box = |part| options.expansions.iter().any(|own| own.parts().contains(&part));
    match (switch(name), expansion, part) {
        (Some(switch), ..) => *switch(options) = on,
        (None, Some(expansion), _) if on && !options.expansions.contains(&expansion) => {
            options.expansions.push(expansion);
        }
        (None, _, Some(part)) if on && !in_a_box(part) => options.enable.push(part),
        (None, expansion, Some(part)) if !on && (in_a_box(part) || expansion.is_none()) => {
            options.disable.push(part);
        }
        (None, Some(expansion), _) => options.expansions.retain(|&own| on || own != expansion),
        (None, None, part) => return part.is_some(),
    }
    true
}

/// Whether a name is that of an expansion or a part from King & Robber on. Those are such common
/// words that a line which starts with one need not be about the rules.
pub(super) fn is_everyday_word(name: &str) -> bool {
    expansion(name).is_some_and(|expansion| expansion >= Expansion::King)
        || name.parse().is_ok_and(|part: Part| part >= Part::KingTiles)
}

/// The edition in "second", "2nd edition" or "2".
pub(super) fn edition(text: &str) -> Option<Edition> {
    let word = folded(text);
    Edition::ALL.get(small_number(word.trim_end_matches("edition"))?.checked_sub(1)?).copied()
}

fn expansion(name: &str) -> Option<Expansion> {
    let others = [
        (Term::Inns, "inns"),
        (Term::Traders, "traders"),
        (Term::River, "river"),
        (Term::Abbot, "abbot"),
        (Term::Dragon, "dragon"),
    ];
    // As `folded` spells them.
    let later = [
        ("king", "kingrobber kingandrobberbaron konigundraubritter roietbrigand"),
        ("shrines", "shrine thecult shrinesandheretics kultstätten"),
        ("river2", "river2 riverii flussii derflussii riviereii"),
        ("tower", "turm derturm latour latorre"),
        ("abbey", "abbeymayor abteiundburgermeister mairesetmonasteres"),
        ("sheep", "hillssheep schafeundhugel moutonsetcollines"),
        ("circus", "underbigtop manegefrei tousenpiste"),
        ("count", "graf dergraf dergrafvoncarcassonne"),
        ("bridges", "bridgescastlesbazaars bruckenburgenundbasare"),
    ];
    let word = folded(name);
    if let Some((usual, _)) = later.iter().find(|(_, all)| all.split(' ').any(|own| own == word)) {
        return usual.parse().ok();
    }
    let name = name.strip_prefix("the-").unwrap_or(name).replace('&', "and");
    let short = name.replace("-and-", "-");
    let usual = others.into_iter().find(|(term, _)| term.is(&name) || term.is(&short));
    usual.map_or(&*name, |(_, usual)| usual).parse().ok()
}
