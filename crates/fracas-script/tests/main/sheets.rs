//! Sheets as people save them.

use fracas_core::{Category, Result};
use fracas_script::{Pack, Source};

const CLEAN: &str =
    r#"{ { count = 7, id = "imp", rate = 0.25 }, { count = 2, flies = true, id = "蝙蝠", rate = 1.5 } }"#;

fn load(name: &str, bytes: &[u8], then: &str) -> Result<Pack> {
    let text = format!(
        "local rows = sheet('{name}', {{ columns = {{ id = 'string', count = 'integer', rate = 'number', flies = 'boolean?' }} }})\n{then}"
    );
    Pack::load(&Source::from_files("pack", [("pack.luau", text.as_bytes()), (name, bytes)]))
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> String {
    match load(name, bytes.as_ref(), "define.buff('rows', { data = rows })") {
        Ok(pack) => pack.content().definition(Category::Buff, "rows").unwrap().get("data").to_string(),
        Err(error) => error.to_string(),
    }
}

fn fixture(name: &str) -> String {
    read(name, std::fs::read(format!("tests/workbooks/{name}")).unwrap())
}

#[test]
fn text_as_people_save_it_reads_as_the_clean_file() {
    let clean = "id,count,rate,flies\nimp,7,0.25,\n蝙蝠,2,1.5,yes\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{}", clean.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let messy = "\u{feff}Monsters,,\r\n\r\n,, ID ,Count,RATE,Flies,Notes\r\n,,# a comment\r\n,, imp ,7.0000000000000009,25%,,x\r\n,,,,\r\n,,蝙蝠,2,1.5,是\r\n";
    for bytes in [
        clean.into(),
        messy.into(),
        clean.replace(',', ";").replace('.', ",").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        utf16,
    ] {
        assert_eq!(read("rows.csv", bytes), CLEAN);
    }
    assert_eq!(
        read("rows.json", r#"[{"id":"imp","count":7,"rate":0.25},{"id":"蝙蝠","count":2,"rate":1.5,"flies":true}]"#),
        CLEAN
    );
}

/// Each has a title, starts in column C, and holds a blank row, a percent cell, stray spaces and, but for the xls, a formula.
#[test]
fn workbooks_read_as_the_clean_file() {
    for name in ["messy.xlsx", "messy.xls", "messy.ods"] {
        assert_eq!(fixture(name), CLEAN, "{name}");
    }
}

#[test]
fn a_wrong_cell_is_named_and_never_misread() {
    let cases: [(&[u8], &str); 6] = [
        (b"id,count,rate,flies\n\nimp,7.5,1,", "rows.csv, cell B3: `count` must be an integer"),
        (b"id,count,rate,flies\nimp,7,,", "cell C2: `rate` is empty"),
        (b"id,count,rate,flies\nimp,7,2,5,yes", "cell E2 lies beyond"),
        (b"id;count;rate;flies\nimp;7;1.500;", "thousands or decimals"),
        (b"id,cuont,rate,flies\nimp,7,1,", "did you mean `cuont`"),
        (b"id,count,rate,flies\n\xf2\xf9,7,1,", "`encoding`"),
    ];
    for (bytes, words) in cases {
        assert!(read("rows.csv", bytes).contains(words), "{}", read("rows.csv", bytes));
    }
    assert!(fixture("wrong.xlsx").contains("wrong.xlsx, tab \"Monsters\", cell B2: `count` must be a"));
    assert!(read("rows.xlsx", "not a workbook").contains("cannot be read as a workbook"));
}

#[test]
fn a_definition_made_from_a_row_reports_its_errors_there() {
    let rows = b"id,count,rate,flies\nimp,1,1,\nbat,0,1,";
    let error = load("rows.csv", rows, "for _, row in rows do define.buff(row.id, { max_stacks = row.count }) end")
        .unwrap_err();
    assert_eq!(error.location().unwrap().to_string(), "rows.csv:3");
}

#[test]
fn a_column_read_in_the_wrong_case_is_an_error() {
    let rows = b"ID,count,rate,flies\nimp,1,1,";
    assert_eq!(load("rows.csv", rows, "local _ = rows[1].ID").unwrap_err().help(), Some("did you mean `id`?"));
    assert!(load("rows.csv", rows, "assert(rows[1].flies == nil) return rows").is_ok());
}

#[test]
fn a_sparse_sheet_is_refused_before_memory_is_spent() {
    for name in ["sparse.xlsx", "sparse.xls", "sparse.ods"] {
        assert!(fixture(name).contains("million cells"), "{}", fixture(name));
    }
}
