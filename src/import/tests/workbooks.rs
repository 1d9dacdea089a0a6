use std::io::{Cursor, Write};

use rust_xlsxwriter::Workbook;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

/// Each sheet's name, and its rows with tabs between the cells. A name that starts with a dot is hidden.
pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = Workbook::new();
    for (name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap().set_hidden(name.starts_with('.'));
        for (row, cells) in (0..).zip(rows.lines()) {
            for (column, cell) in (0..).zip(cells.split('\t')) {
                cell.parse::<u32>()
                    .map(|number| sheet.write(row, column, number).map(drop))
                    .unwrap_or_else(|_| sheet.write(row, column, cell).map(drop))
                    .unwrap();
            }
        }
    }
    book.save_to_buffer().unwrap()
}

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods_of(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="A">{rows}</table:table></office:document-content>"#
    );
    let manifest = "<manifest:manifest></manifest:manifest>";
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", manifest),
        ("content.xml", &content),
    ])
}

fn ods_row(attribute: &str, cells: &str) -> String {
    format!("<table:table-row {attribute}>{cells}</table:table-row>")
}

fn ods_cell(attribute: &str, text: &str) -> String {
    match text {
        "" => format!("<table:table-cell {attribute}/>"),
        _ => format!(
            r#"<table:table-cell office:value-type="string" {attribute}><text:p>{text}</text:p></table:table-cell>"#
        ),
    }
}

/// With the million empty rows at the end that LibreOffice writes for a styled column.
pub fn ods(rows: &str) -> Vec<u8> {
    let rows = rows.replace('&', "&amp;");
    let rows = rows.lines().map(|row| ods_row("", &String::from_iter(row.split('\t').map(|cell| ods_cell("", cell)))));
    let rest =
        ods_row(r#"table:number-rows-repeated="1048000""#, &ods_cell(r#"table:number-columns-repeated="1024""#, ""));
    ods_of(&(String::from_iter(rows) + &rest))
}

#[test]
fn a_workbook_gives_the_same_pack_and_lines_as_its_csv() {
    let rows = "\tTiere, Woche 3\n\nNr.\tDeutsch\tEnglisch\n1\tder Hund\t\"dog\", hound\n2\tdie Katze\tcat\n3\tEi\tegg";
    let csv =
        ";Tiere, Woche 3;\n;;\nNr.;Deutsch;Englisch\n1;der Hund;\"\"\"dog\"\", hound\"\n2;die Katze;cat\n3;Ei;egg";
    assert_eq!(outcome(csv), "DER HUND=\"dog\", hound, DIE KATZE=cat");
    for file in [xlsx(&[("A", rows), ("Empty", ""), (".Hidden", "otter")]), ods(rows), zip(&[("pack.csv", csv)])] {
        assert_eq!(pack(&file), pack(csv));
        assert_eq!(skipped(&file), [(Skip::Title, vec![1]), (Skip::Header, vec![3]), (Skip::Short, vec![6])]);
    }
}

#[test]
fn several_sheets_are_asked_about_before_their_readings() {
    let file = xlsx(&[("Birds", "heron\neagle"), ("Marks", "1\t2"), ("Doubt", "Animals\notter\ncamel\nfox")]);
    let question = question_about(&file);
    assert_eq!(Vec::from_iter(question.iter().map(|it| it.sheet.as_deref().unwrap())), ["Birds", "Doubt"]);
    assert_eq!(outcome(file), "EAGLE, HERON | ANIMALS, CAMEL, FOX, OTTER | CAMEL, FOX, OTTER");
}

#[test]
fn a_small_file_that_unpacks_to_a_huge_one_is_refused() {
    let (rows, columns) = (r#"table:number-rows-repeated="90000""#, r#"table:number-columns-repeated="1000""#);
    let one = ods_row("", &ods_cell("", "otter"));
    for file in [
        zip(&[("a.xml", &" ".repeat(33 << 20)), ("b.xml", "")]),
        ods_of(&ods_row(rows, &ods_cell(columns, "otter"))),
        ods_of(&ods_row(rows, &ods_cell("", &"otter".repeat(1000)))),
        ods_of(&ods_row(rows, &ods_cell("", r#"a<text:s text:c="30000"/>b"#))),
        ods_of(
            &[
                one.clone(),
                ods_row(rows, &ods_cell("", "")),
                ods_row("", &(ods_cell(columns, "") + &ods_cell("", "far"))),
            ]
            .concat(),
        ),
        xlsx(&[("A", &format!("{}\n", "a".repeat(30_000)).repeat(800))]),
    ] {
        assert!(file.len() < 1 << 20);
        assert_eq!(read_as(file, None).unwrap_err(), Unreadable::UnpacksTooLarge);
    }
    assert_eq!(outcome(ods_of(&one)), "OTTER");
    assert_eq!(outcome(zip(&[("word/document.xml", "<p>otter</p>"), ("b.xml", "")])), "NotText(Zip)");
}
