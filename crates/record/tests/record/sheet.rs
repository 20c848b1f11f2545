//! Score sheets.

use carcassonne::{Basis, Cell};
use carcassonne_record::Row;

use crate::{assert_says, assorted_records, read};

#[test]
fn the_rows_add_up_to_the_scores_and_each_farm_lists_its_cities() {
    for record in assorted_records() {
        let sheet = record.score_sheet();
        let mut sums = vec![0; sheet.scores.len()];
        for row in sheet.rows() {
            sums[row.player.index()] += row.signed_points() as i32;
            assert_eq!(row.signed_total, sums[row.player.index()]);
        }
        assert_eq!(sums, record.game.signed_scores());
        let ending_now = sheet.projected.last().map_or(&sheet.scores, |last| &last.totals);
        assert_eq!(ending_now, &record.game.projected_scores());
        for entry in sheet.entries.iter().chain(&sheet.projected) {
            if let (Basis::Field { cities, .. }, None) = (entry.score.basis, entry.turn) {
                assert_eq!(entry.cities.len(), usize::from(cities));
            }
        }
        assert!(!sheet.to_string().contains('\u{1b}'));
    }
}

#[test]
fn the_table_tells_the_whole_story() {
    let sheet =
        read("players: Ann, 太郎\nE 0,-1 180 city:S\nU 1,0 90 field:NNW\nend").score_sheet();
    assert_eq!(sheet.entries[1].score.location.unwrap().cell, Cell::new(1, 0), "the farmer");
    let table = "\
turn  who   score              at      Ann  太郎
   1  Ann   city: 2 tiles = 4  (0, 0)    4     0

Final scoring
      太郎  field: 1 city = 3  (1, 0)    4     3
        feeds city:N at (0, 0)

           Ann  太郎
city         4     0
road         0     0
monastery    0     0
field        0     3
total        4     3

The game was ended after 2 turns. Winner: Ann, with 4.";
    assert_eq!(sheet.to_string(), table);
}

#[test]
fn a_tie_a_concession_and_a_game_in_progress_are_told_apart() {
    let sheet = |last: &str| read(format!("U 1,0 90 road:E\nB 0,1 0 {last}")).score_sheet();
    assert_says(sheet(""), "The game is not over after 2 turns.");
    assert_says(sheet("\nconceded: 0"), "player 0 conceded after 2 turns. Winner: player 1");
    assert_says(
        read("U 1,0 90\nend").score_sheet(),
        "Winners: player 0 and player 1, with 0 each.",
    );
}

#[test]
fn a_name_stays_text_in_csv() {
    let row =
        read("players: \"=A1,\\\"x\\\"\", Bob\nE 0,-1 180 city:S").score_sheet().rows().remove(0);
    let line = r#"1,0,"'=A1,""x""",city,completed,2 tiles,4,4,0,0,city:N,,false"#;
    assert_eq!(row.to_csv(), line);
    for (name, field) in [("=1+1", ",'=1+1,"), ("Lee, Ann", ",\"Lee, Ann\",")] {
        let sheet = read("E 0,-1 180 city:S").with_names([name]).score_sheet();
        assert!(sheet.rows()[0].to_csv().contains(field), "{name}");
    }
    let fields = serde_json::to_value(&row).unwrap();
    assert_eq!(fields.as_object().unwrap().len(), Row::COLUMNS.len());
    assert!(Row::COLUMNS.iter().all(|column| fields.get(column).is_some()));
}
