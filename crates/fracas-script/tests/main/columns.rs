//! Lists, references, choices, JSON and groups in sheets.

use fracas_core::Category;
use fracas_script::{Pack, Source};

const LIST: &str = "columns = { id = 'string', n = 'number[]' }";

/// The rows, or the error with its place and its help.
fn read(name: &str, text: &str, options: &str) -> String {
    let script = format!(
        "define.buff('burn', {{}}) define.buff('slow', {{}})
        define.buff('rows', {{ data = sheet('{name}', {{ {options} }}) }})"
    );
    match Pack::load(&Source::from_files("pack", [("pack.luau", script.as_bytes()), (name, text.as_bytes())])) {
        Ok(pack) => pack.content().definition(Category::Buff, "rows").unwrap().get("data").to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_list_reads_the_same_however_it_is_kept() {
    let texts = [
        "id,n\na,8|7|6",
        "id,n\na,8 | 7 | 6|",
        "id,n\na,\"8, 7,6\"",
        "id,n\na,8，7，6",
        "id,n\na,\"[8, 7, 6]\"",
        "id,n,n,n,n\na,8,7,6,",
        "id,n,,,note\na,8,7,6,x",
        "id,n,,\na,8,7,6",
    ];
    let clean = r#"{ { id = "a", n = { 8, 7, 6 } } }"#;
    for text in texts {
        assert_eq!(read("t.csv", text, LIST), clean, "{text}");
    }
    assert_eq!(read("t.csv", "id,a\nn,8|7|6", &format!("{LIST}, transposed = true")), clean);
    for text in [r#"[{"id":"a","n":[8,7,6]}]"#, r#"{"$schema":"s.json","a":{"n":"8|7|6"}}"#] {
        assert_eq!(read("t.json", text, LIST), clean, "{text}");
    }
}

#[test]
fn choices_json_and_groups_arrive_as_values() {
    let columns = "columns = { aim = 'unit|point', extra = 'json', cost = { kind = 'string', amount = 'number' } }";
    assert_eq!(
        read("t.csv", "aim,extra,cost,\n,,kind,amount\n Point ,\"{\"\"x\"\": [1]}\",mana,5", columns),
        r#"{ { aim = "point", cost = { amount = 5, kind = "mana" }, extra = { x = { 1 } } } }"#
    );
}

#[test]
fn slots_for_ids_may_be_empty() {
    assert_eq!(read("t.csv", "b,b,b\nburn,,slow", "columns = { b = 'buff[]' }"), r#"{ { b = { "burn", "slow" } } }"#);
}

#[test]
fn a_mistake_names_its_cell_and_its_cure() {
    let buffs = "columns = { id = 'string', b = 'buff[]' }";
    let cases: [(&str, &str, &str, &[&str]); 9] = [
        ("t.csv", "id,n\na,8||6", LIST, &["cell B2", "item 2"]),
        ("t.csv", "id,n,n,n\na,1,,3", LIST, &["cell C2", "is empty here"]),
        ("t.csv", "id,b,,\na,burn,,a note", buffs, &["cell C2", "is empty here"]),
        ("t.csv", "id,n\na,8/7/6", LIST, &["cell B2", "split at `|`"]),
        ("t.csv", "id,a\nn,8", LIST, &["transposed = true"]),
        ("t.csv", "id,b\na,burn\nb,burn|slwo", buffs, &["cell B3", "did you mean `slow`?"]),
        ("t.json", r#"[{"id":"a","b":"burn"},{"id":"b","b":["slwo"]}]"#, buffs, &["item 2", "did you mean `slow`?"]),
        ("t.csv", "k\npont", "columns = { k = 'unit|point' }", &["cell A2", "did you mean `point`?"]),
        ("t.csv", "k\n1", "columns = { k = 'int' }", &["did you mean `integer`?"]),
    ];
    for (name, text, options, words) in cases {
        let error = read(name, text, options);
        assert!(words.iter().all(|word| error.contains(word)), "{text}: {error}");
    }
}
