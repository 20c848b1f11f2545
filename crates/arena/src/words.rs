//! Splitting the command of an `exec:` bot into words.

use std::iter::repeat_n;

/// Splits by the custom of this system, or says why not.
pub(crate) fn split(command: &str) -> Result<Vec<String>, String> {
    if cfg!(windows) {
        split_for_windows(command)
    } else {
        shell_words::split(command).map_err(|cause| cause.to_string())
    }
}

/// As a Windows program reads its arguments: a backslash is special only in a run that ends at a
/// double quote. Single quotes group too, but only from the start of a word, since a path may
/// hold an apostrophe.
fn split_for_windows(command: &str) -> Result<Vec<String>, String> {
    let (mut words, mut word) = (Vec::new(), None::<String>);
    let (mut chars, mut quote) = (command.chars().peekable(), None);
    while let Some(c) = chars.next() {
        match (c, quote) {
            (_, None) if c.is_whitespace() => words.extend(word.take()),
            ('\\', None | Some('"')) => {
                let run = 1 + std::iter::from_fn(|| chars.next_if_eq(&'\\')).count();
                let (word, escapes) = (word.get_or_insert_default(), chars.peek() == Some(&'"'));
                word.extend(repeat_n('\\', if escapes { run / 2 } else { run }));
                word.extend(chars.next_if(|_| escapes && run % 2 == 1));
            }
            (_, Some(open)) if c == open => quote = None,
            (_, None) if c == '"' || (c == '\'' && word.is_none()) => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    quote.map_or(Ok(words), |_| Err("missing closing quote".to_owned()))
}

#[cfg(test)]
mod tests {
    use super::split_for_windows as split;

    #[test]
    fn windows_paths_keep_their_backslashes() {
        let cases: [(&str, &[&str]); 6] = [
            (r"python bots\mine.py", &["python", r"bots\mine.py"]),
            (r#" "C:\Program Files\bot.exe"  "" -x "#, &[r"C:\Program Files\bot.exe", "", "-x"]),
            (
                r"\\server\share\bot.exe C:\Users\O'Neil\",
                &[r"\\server\share\bot.exe", r"C:\Users\O'Neil\"],
            ),
            (r"python 'my bots\a.py'", &["python", r"my bots\a.py"]),
            (r#"a\\\"b c"#, &[r#"a\"b"#, "c"]),
            (r#"a\\\\"b c" d"#, &[r"a\\b c", "d"]),
        ];
        for (command, words) in cases {
            assert_eq!(split(command).unwrap(), words);
        }
        assert!(split(r#"bot "C:\games"#).is_err());
    }
}
