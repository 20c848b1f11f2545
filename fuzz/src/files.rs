//! Game files in every format: what is read can be written, and reads back the same.

use carcassonne_record::{Reader, Record};

use crate::assert_printable;

pub fn check(input: &[u8]) -> bool {
    let mut accepted = true;
    for read in Reader::new(input).lenient().take(8) {
        accepted &= read.as_ref().is_ok_and(|record| record.differences().is_empty());
        read.map_or_else(assert_printable, |record| check_record(&record));
    }
    accepted
}

pub fn check_record(record: &Record) {
    assert_eq!(record.game.self_check(), Ok(()));
    for text in [record.to_json(), record.to_notation()] {
        assert_eq!(&read_back(&text), record, "{text}");
    }
    assert_eq!(read_back(&record.to_reference()).game.signed_scores(), record.game.signed_scores());
    assert_printable(record.score_sheet());
    record.differences().iter().for_each(assert_printable);
}

fn read_back(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}
