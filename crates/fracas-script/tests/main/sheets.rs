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
    assert_eq!(error.location().unwrap().to_string(), "rows.csv:3, cell B3");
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

fn ids(name: &str, bytes: impl AsRef<[u8]>, options: &str) -> String {
    let text = format!(
        "local rows = sheet('{name}', {{ columns = {{ id = 'string', hp = 'number?' }}, {options} }})
        local seen = {{}} for _, row in rows do table.insert(seen, `{{row.id}}={{row.hp}}`) end
        define.buff(table.concat(seen, ' '), {{ data = rows[1] }})"
    );
    match Pack::load(&Source::from_files("pack", [("pack.luau", text.as_bytes()), (name, bytes.as_ref())])) {
        Ok(pack) => pack.content().ids(Category::Buff)[0].to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn no_row_is_lost_or_changed_without_a_word() {
    let right = [
        ("id,hp\n#ff0000,1\n#1,\n# troll,3\n## Bosses\n#id,health\n#a,b,c", "#ff0000=1 #1=nil"),
        ("id,hp\n12\" sword,1\n\"a \"\"b\"\"\",2\n\"c\" ,3", "12\" sword=1 a \"b\"=2 c=3"),
        ("id,hp,note\na,1,\"one\ntwo, three, four\"\nb,2,\"big\" one", "a=1 b=2"),
        ("id\thp\na\t1.500\nb\t0.25", "a=1.5 b=0.25"),
    ];
    for (text, rows) in right {
        assert_eq!(ids("rows.csv", text, ""), rows);
    }
    let refused = [
        ("id,hp\na,1\n#REF!,2", "cell A3: `id` must be a string, but holds the error #REF!"),
        ("id,hp,note\na,1,\"big\nb,2,x\nc,3,\"small\" one", "cell C2: its quotation mark"),
        ("id,hp,note\na,1,\"big\nb,2,12\"\nc,3,x", "cell C2: its quotation mark"),
        ("id,hp\n\"Big\" sword,1", "cell A2: `id` must be a string, but holds a stray quotation mark"),
        ("id,hp\na,\"1", "cell B2"),
        ("id\thp\na\t1.500", "cell B2: `hp` is \"1.500\", where the point could mark thousands"),
        ("id,hp\na,9007199254740993", "cell B2: `hp` is 9007199254740993, which is too large"),
    ];
    for (text, words) in refused {
        assert!(ids("rows.csv", text, "").contains(words), "{}", ids("rows.csv", text, ""));
    }
    assert!(
        ids("rows.csv", "id,hp\na,1", "first_row = 3").contains("cell A2: `first_row` is 3, but the last row is 2")
    );
    assert_eq!(ids("rows.json", r#"[{"id":9007199254740993,"hp":2}]"#, ""), "9007199254740993=2");
    assert!(ids("rows.json", r#"[{"id":123456789012345678901234}]"#, "").contains("item 1: `id` is 1.2"));
}

/// In each, the first tab is hidden, and one `hp` is merged over two rows. The tab "Unsaved" has a formula with no value.
#[test]
fn a_workbook_is_read_as_it_looks() {
    for name in ["merged.xlsx", "merged.xls", "merged.ods"] {
        let bytes = std::fs::read(format!("tests/workbooks/{name}")).unwrap();
        assert_eq!(ids(name, &bytes, ""), "a=10 b=10 c=nil", "{name}");
        assert_eq!(ids(name, &bytes, "tab = 'Old'"), "old=1", "{name}");
        let unsaved = ids(name, &bytes, "tab = 'Unsaved'");
        assert!(
            unsaved.contains("cell B2: `hp` must be a number, but holds a formula with no saved value"),
            "{unsaved}"
        );
    }
}

#[test]
fn the_pack_of_a_replay_loads_with_what_is_now_refused() {
    let text = "local columns = { id = 'string', hp = 'number' }
        local row = sheet('rows.tsv', { columns = columns })[1]
        assert(row.id == 'Big one' and row.hp == 1.5 and #sheet('rows.tsv', { columns = columns, first_row = 9 }) == 0)
        define.buff('idle', setmetatable({ on_tick = print }, {}))";
    let files = [("pack.luau", text.as_bytes()), ("rows.tsv", b"id\thp\n\"Big\" one\t1.500")];
    let source = Source::from_files("pack", files);
    assert!(Pack::load(&source).is_err());
    Pack::load(&source.recorded(vec!["pack.luau".into()])).unwrap();
}
