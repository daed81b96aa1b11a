//! Editing a table in place gives just what building it afresh would.

use fastrand::Rng;
use fracas_core::{Category, Content, Edit, Edited, Id, Table, Value, World, table};

fn key(rng: &mut Rng) -> Value {
    match rng.u8(..6) {
        0..3 => rng.u32(1..14).into(),
        3 | 4 => format!("k{}", rng.u8(..12)).into(),
        _ => [true.into(), 2.5.into(), [1.0, 2.0].into(), Id::WORLD.into()].into_iter().nth(rng.usize(..4)).unwrap(),
    }
}

fn value(rng: &mut Rng, depth: u32) -> Value {
    match rng.u8(..6) {
        0 | 1 => Value::Nil,
        2 if depth > 0 => (0..rng.u8(..6)).map(|_| (key(rng), value(rng, depth - 1))).collect::<Table>().into(),
        3 => "text".repeat(rng.usize(..9)).into(),
        _ => rng.u32(..99).into(),
    }
}

/// Random edits, and the table that they should give.
fn edits_of(table: &Table, rng: &mut Rng) -> (Vec<Edit>, Table) {
    let mut entries: Vec<(Value, Value)> = table.clone().into();
    let mut edits: Vec<Edit> = Vec::new();
    for _ in 0..[1, 2, 4, 30][rng.usize(..4)] {
        let key = if rng.bool() { key(rng) } else { (table.list().len() + rng.usize(..2)).into() };
        if edits.iter().any(|edit| edit.key == key) {
            continue;
        }
        let (edited, new) = match table.find(&key) {
            Some((_, Value::Table(nested))) if rng.bool() => {
                let (within, new) = edits_of(nested, rng);
                (Edited::Within(within), new.into())
            }
            _ => {
                let new = value(rng, 3);
                (Edited::To(new.clone()), new)
            }
        };
        entries.push((key.clone(), new));
        edits.push(Edit { key, edited });
    }
    (edits, entries.into())
}

#[test]
fn edits_give_the_table_that_would_be_built_and_can_be_undone() {
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let mut table = Table::new();
        for _ in 0..200 {
            let before = table.clone();
            let (mut edits, built) = edits_of(&table, &mut rng);
            table.edit(&mut edits);
            assert_eq!(table, built);
            assert_eq!((table.weight(), table.depth()), (built.weight(), built.depth()));
            let mut undone = table.clone();
            undone.edit(&mut edits);
            assert_eq!(undone, before);
        }
    }
}

#[test]
fn a_snapshot_shares_the_tables_that_were_not_edited_and_a_refused_edit_changes_nothing() {
    let mut content = Content::builder();
    content.define(Category::Game, "", table! { limits: table! { data_values: 8 } });
    let mut world = World::new(&content.build().unwrap(), 0);
    let first = table! { log: vec![1, 2], names: vec!["a", "b"] };
    world.set_data(Id::WORLD, first.clone()).unwrap();
    let snapshot = world.snapshot().unwrap();
    let append = |world: &mut World, index: u32, item: f64| {
        let within = vec![Edit { key: index.into(), edited: Edited::To(item.into()) }];
        world.edit_data(Id::WORLD, &mut [Edit { key: "log".into(), edited: Edited::Within(within) }])
    };
    append(&mut world, 3, 3.0).unwrap();
    assert!(append(&mut world, 4, f64::NAN).unwrap_err().message().contains("data.log[4]"));
    append(&mut world, 4, 4.0).unwrap();
    assert!(append(&mut world, 5, 5.0).unwrap_err().message().contains("more than 8 values"));

    let now = world.data(Id::WORLD).unwrap();
    assert_eq!(now, table! { log: vec![1, 2, 3, 4], names: vec!["a", "b"] });
    assert!(now.get("names").as_table().unwrap().is_shared_with(first.get("names").as_table().unwrap()));
    world.restore(&snapshot).unwrap();
    assert_eq!(world.data(Id::WORLD).unwrap(), table! { log: vec![1, 2], names: vec!["a", "b"] });
}
