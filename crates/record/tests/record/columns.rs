//! Sheets, which are read by their headings, and workbooks.

use std::io::{Cursor, Write};

use carcassonne_record::{Reader, RecordError, RecordErrorKind, WarningKind};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::typed::{TURNS, understood};
use crate::{assert_says, read, refusal, warned};

/// The six turns under these headings, each put into a pattern of placeholders.
fn sheet(headings: &str, pattern: &str) -> String {
    let row = |(index, turn): (usize, &str)| {
        let parts: Vec<_> = turn.split([' ', ',']).chain([""]).collect();
        let (kind, side) = parts[4].split_once(':').unwrap_or((parts[4], ""));
        let (number, seat) = ((index + 1).to_string(), (index % 2 + 1).to_string());
        let values = [
            ("{t}", parts[0]),
            ("{x}", parts[1]),
            ("{y}", parts[2]),
            ("{r}", parts[3]),
            ("{spot}", parts[4]),
            ("{kind}", kind),
            ("{side}", side),
            ("{any}", if kind.is_empty() { "no" } else { "yes" }),
            ("{n}", &number),
            ("{seat}", &seat),
            ("{who}", ["Ann", "Bob"][index % 2]),
        ];
        values.iter().fold(pattern.to_owned(), |row, (name, value)| row.replace(name, value)) + "\n"
    };
    format!("{headings}\n{}", TURNS.lines().enumerate().map(row).collect::<String>())
}

#[test]
fn a_sheet_is_read_by_its_headings() {
    for (headings, pattern) in [
        (
            "sep=;\nZug;Drehung;Y;X;Plättchen;Gefolgsmann;Bemerkung",
            "{n};{r},0;{y};{x};{t};{spot};gut, 1 2 90",
        ),
        ("手番\tタイル\ty\tx\t回転\tミープル", "{n}\t{t}\t{y}\t{x}\t{r}\t{spot}"),
        ("ردیف،ستون،کاشی،چرخش،مهره", "{y}،{x}،{t}،{r}،{spot}"),
        (
            "| # | Tile | Row | Col | Angle | Spot |\n|--|--|",
            "| {n} | {t} | {y} | {x} | {r}° | {spot} |",
        ),
        ("#,tile,y,x,rot,follower", "{n},{t},{y},{x},{r},{spot}"),
        ("# tile,y,x,rot,follower", "{t},{y},{x},{r},{spot}"),
        ("# tile, x, y, rotation, follower", "{n}. {t} {x},{y} {r} {spot}"),
        ("tile y x rotation follower", "{t}  {y} {x} {r} {spot}"),
        ("tile x,y rotation follower", "{t} {x},{y} {r} {spot}"),
        ("tile,y,x,rotation,follower", "{t} {y} {x} {r} {spot}"),
        ("\ttile\tx\ty\trotation\tfollower", "{n}\t{t}\t{x}\t{y}\t{r}.0\t{spot}"),
        ("follower\ttile\tx\ty\trotation", "{spot}\t{t}\t{x}\t{y}\t{r}"),
        ("Tile ID,Position,Rotation (degrees),Meeple position", "{t},\"({x}, {y})\",{r},{spot}"),
        ("tile,position,rotation,follower,time", "{t},{x},{y},{r},{spot},19:3{n}"),
        ("tile;row, col;rotation;follower", "{t};{y}, {x};{r};{spot}"),
        (
            "tile_type,pos_x,pos_y,tile rotation,side,feature,meeple",
            "{t},{x},{y},{r},{side},{kind},{any}",
        ),
        (
            "notes,tile,x,y,rotation,spot,discarded",
            "\"two\n\"\"lines\"\", {n}\",{t},{x},{y},{r},{spot},FALSE",
        ),
        ("game,turn,player,tile,x,y,rotation,spot", "7,{n},{seat},{t},{x},{y},{r},{spot}"),
        ("turn,move", "{n},\"{t} {x},{y} {r} {spot}\""),
    ] {
        understood(sheet(headings, pattern));
    }
}

#[test]
fn rows_may_be_sorted_otherwise_unfilled_or_headed_again() {
    let text = sheet("turn,player,tile,x,y,rotation,follower", "{n},{who},{t},{x},{y},{r},{spot}");
    let (headings, rows) = text.split_once('\n').unwrap();
    let backward: Vec<_> = rows.lines().rev().collect();
    let record =
        understood(format!("{headings}\n{}\n{headings}\n7,Ann,,,,,\n8,,,,,,", backward.join("\n")));
    assert_eq!(record.names, ["Ann", "Bob"]);
    let three = sheet("player,tile,x,y,rotation", "P{n},{t},{x},{y},{r}").replace("P4", "P1");
    assert_eq!(read(three.replace("P5", "P2").replace("P6", "P3")).game.rules().player_count(), 3);
}

#[test]
fn a_column_that_is_guessed_or_not_read_is_named() {
    let record = read(sheet("laatta,y,x,kierto,nappula,sää", "{t},{y},{x},{r},{spot},sade"));
    assert_eq!(record.game, read(TURNS).game);
    let kinds: Vec<_> = warned(&record).into_iter().map(|(kind, _)| kind).collect();
    assert_eq!(
        kinds,
        [[WarningKind::GuessedMeaning; 3].as_slice(), &[WarningKind::UnreadCells]].concat()
    );
    assert_says(&record.warnings()[3], "line 1: the column \"sää\" is not read");
    let unknown = read(sheet("a,b,c,d,e", "{t},{x},{y},{r},{spot}"));
    assert_eq!(warned(&unknown), [(WarningKind::UnreadLine, Some(1))]);
}

#[test]
fn columns_of_scores_are_checked() {
    let headings = "player,tile,x,y,rotation,follower,Bob,Ann's score";
    understood(sheet(headings, "{who},{t},{x},{y},{r},{spot},0,4"));
    assert_says(refusal(sheet(headings, "{who},{t},{x},{y},{r},{spot},0,5")), "scores 5-0");
}

#[test]
fn a_fault_in_a_sheet_is_named_at_its_place() {
    for (text, says) in [
        ("tile,x,y\nE,0,-1", "line 1, column 1: the sheet has no column `rotation`"),
        ("tile,x,x,y,rot\nE,0,0,-1,180", "several columns could be the `x`"),
        ("y,x,tile,rot\n-1,0,E,45", "line 2, column 8"),
        ("y,x,tile,rot\n-1,0,,180", "line 2, column 6"),
        (
            "tile,x,y,rot,notes\nE,0,-1,180,\"oops\nU,1,0,90,\"",
            "line 2, column 1: a quote is opened",
        ),
        ("x,y,tile,rot\n#REF!,-1,E,180", "\"#REF!,-1\" is not a cell"),
        ("tile,x,y,rot,spot\nE,0,-1,180,#N/A", "line 2, column 12"),
        ("tile,x,y,rot,spot\nE,0,,180,city:S", "\"0,\" is not a cell"),
        ("game,tile,x,y,rot\n1,E,0,-1,180\n2,E,0,-1,180", "several games"),
    ] {
        assert_says(refusal(text), says);
    }
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An `.ods` whose sheets have these rows, in XML.
fn ods(sheets: &[&str]) -> Vec<u8> {
    let table =
        |(index, rows)| format!("<table:table table:name=\"s{index}\">{rows}</table:table>");
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &sheets.iter().enumerate().map(table).collect::<String>()),
    ])
}

fn row(text: &str, rows: usize, columns: usize) -> String {
    format!(
        "<table:table-row table:number-rows-repeated=\"{rows}\"><table:table-cell \
         table:number-columns-repeated=\"{columns}\" office:value-type=\"string\">{text}\
         </table:table-cell></table:table-row>"
    )
}

#[test]
fn each_sheet_with_turns_is_a_game() {
    let rows =
        ["players: Ann, Bob", "E 0,-1 180", "buy milk", "U 1,0 90"].map(|text| row(text, 1, 1));
    let book = ods(&rows.each_ref().map(String::as_str));
    let games: Vec<_> = Reader::new(&book[..]).map(Result::unwrap).collect();
    assert_eq!((games.len(), &*games[1].names[1]), (2, "Bob"));
    assert_says(&games[0].warnings()[0], "the sheet \"s2\" has no turns");
}

#[test]
fn a_small_workbook_cannot_unpack_to_a_huge_one() {
    let error = |bytes: Vec<u8>| -> RecordError { Reader::new(&bytes[..]).only().unwrap_err() };
    let empty_runs = "<table:table-row><table:table-cell table:number-columns-repeated=\"16000\"/>\
                      <table:table-cell/></table:table-row>";
    for (bytes, says) in [
        (ods(&[&row("x", 1_000_000, 90)]), "more cells"),
        (ods(&[&empty_runs.repeat(100)]), "more cells"),
        (ods(&[&row("<text:s text:c=\"30000\"/>", 400, 400)]), "longer than the limit"),
        (xlsx("<c r=\"A1\"><v>1</v></c><c r=\"XFD1048576\"><v>1</v></c>"), "more cells"),
        (xlsx(&" ".repeat(9 << 20)), "longer than the limit"),
    ] {
        let error = error(bytes);
        assert!(matches!(error.kind(), RecordErrorKind::Limit(_)), "{error}");
        assert_says(error, says);
    }
    assert_says(error(archive(&[("word/document.xml", "")])), "no .xlsx or .ods workbook");
}

/// An `.xlsx` whose one row has these cells, in XML.
fn xlsx(cells: &str) -> Vec<u8> {
    let link = "<Relationship Id=\"a\" Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    archive(&[
        (
            "_rels/.rels",
            &format!(
                "<Relationships>{link}/officeDocument\" Target=\"xl/workbook.xml\"/></Relationships>"
            ),
        ),
        ("xl/workbook.xml", "<workbook><sheets><sheet name=\"s\" r:id=\"a\"/></sheets></workbook>"),
        (
            "xl/_rels/workbook.xml.rels",
            &format!(
                "<Relationships>{link}/worksheet\" Target=\"worksheets/s.xml\"/></Relationships>"
            ),
        ),
        (
            "xl/worksheets/s.xml",
            &format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"),
        ),
    ])
}

#[test]
fn a_formula_without_a_value_is_named() {
    let warnings = |cell: &str| {
        let book = xlsx(&format!("<c t=\"str\"><v>E 0,-1 180</v></c>{cell}"));
        warned(&Reader::new(&book[..]).only().unwrap())
    };
    for cell in ["<c><f>A9</f><v/></c>", "<c t=\"str\"><f>A9</f></c>"] {
        assert_eq!(warnings(cell), [(WarningKind::UnreadCells, Some(1))], "{cell}");
    }
    assert_eq!(warnings("<c t=\"str\"><f>A9</f><v></v></c>"), []);
}

#[test]
fn a_list_of_members_does_not_seat_them() {
    let table = |name: &str, text: &str| {
        format!("<table:table table:name=\"{name}\">{}</table:table>", row(text, 1, 1))
    };
    let book = archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &(table("Members", "players: Ann, Bob, Cy") + &table("1", "E 0,-1 180"))),
    ]);
    let record = Reader::new(&book[..]).only().unwrap();
    assert_eq!(record.game.rules().player_count(), 2);
    assert_says(&record.warnings()[0], "\"Members\" has no turns");
}

#[test]
fn a_spot_among_the_notes_is_named() {
    let rows = [2, 3, 4].map(|line| (WarningKind::UnreadCells, Some(line)));
    for (headings, cells) in [("description", "{spot}"), ("follower,notes", ",{spot}")] {
        let text = sheet(
            &format!("tile,x,y,rotation,{headings}"),
            &format!("{{t}},{{x}},{{y}},{{r}},{cells}"),
        );
        assert_eq!(warned(&read(text)), rows, "{headings}");
    }
    understood(sheet("tile,x,y,rotation,follower,notes", "{t},{x},{y},{r},{spot},blocks the city"));
}
