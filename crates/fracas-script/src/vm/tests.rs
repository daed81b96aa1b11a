//! Each misuse of the safe interface is refused, where Luau's own would read or write out of bounds.

use super::{Lua, Native, Type, View, Vm};
use fracas_core::Id;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// What the panic said, if there was one. A number and a table are on the stack.
fn refusal(misuse: impl FnOnce(Lua<'_>)) -> Option<String> {
    let mut said = None;
    let run = |lua: Lua<'_>| {
        lua.push_number(1.0);
        lua.push_table(0, 0);
        let panic = catch_unwind(AssertUnwindSafe(|| misuse(lua))).err();
        said = panic.map(|panic| panic.downcast_ref::<String>().cloned().unwrap_or_else(|| "inspecting".into()));
        Ok(())
    };
    Vm::new(1 << 24).enter(None, run).unwrap();
    said
}

#[test]
fn a_wrong_place_count_or_type_is_refused() {
    type Misuse = fn(Lua<'_>);
    let cases: [(Misuse, &str); _] = [
        (|lua| lua.pop(3), "too few"),
        (|lua| lua.pop(-1), "too few"),
        (|lua| lua.set_top(-5), "too few"),
        (|lua| lua.push_copy(0), "no such place"),
        (|lua| lua.push_copy(-3), "no such place"),
        (|lua| lua.push_copy(fracas_luau::ffi::LUA_REGISTRYINDEX), "no such place"),
        (|lua| lua.insert(3), "above the top"),
        (|lua| lua.replace(9), "above the top"),
        (|lua| lua.get(1), "no table"),
        (|lua| lua.set(1), "no table"),
        (|lua| lua.clear(5), "no table"),
        (|lua| _ = lua.next_entry(1, 0), "no table"),
        (|lua| _ = lua.is_frozen(1), "no table"),
        (|lua| lua.call(2, 0), "too few"),
        (|lua| _ = lua.try_call(0, -7), "no count"),
        (|lua| lua.push_native(c"f", |_| Ok(0), 3), "too few"),
        (|lua| lua.set_capture(0), "count from 1"),
        (|lua| lua.set_capture(1), "no such capture"),
        (|lua| _ = lua.hand_over(), "a call of its own"),
        (|lua| lua.inspect(2, |_| lua.clear(2)), "inspecting"),
        (|lua| lua.inspect(2, |_| lua.push_text("may run the collector")), "inspecting"),
    ];
    for (index, (misuse, expected)) in cases.into_iter().enumerate() {
        let said = refusal(misuse);
        assert!(said.as_ref().is_some_and(|said| said.contains(expected)), "case {index}: {said:?}");
    }
    let number_as_metatable = |lua: Lua<'_>| {
        lua.push_number(2.0);
        lua.set_metatable(2);
    };
    assert!(refusal(number_as_metatable).unwrap().contains("table or nil"));
}

#[test]
fn a_native_function_cannot_give_more_results_than_it_has() {
    let vm = Vm::new(1 << 24);
    let boast: Native = |_| Ok(50);
    let call = || {
        vm.enter(None, |lua| {
            lua.push_native(c"boast", boast, 0);
            lua.call(0, -1);
            Ok(())
        })
    };
    assert!(catch_unwind(AssertUnwindSafe(call)).is_err());
    assert!(vm.enter(None, |_| Ok(())).unwrap_err().message().contains("unusable"));
}

#[test]
fn pushes_make_their_own_room_and_a_released_value_harms_nothing() {
    let said = refusal(|lua| {
        let stored = lua.store(2);
        lua.release(stored);
        lua.release(stored);
        for index in 0..5000 {
            lua.push_number(index.into());
            lua.push_stored(stored);
        }
        assert!(lua.top() == 10_002 && lua.number(-2) == 4999.0 && lua.type_of(-1) == Type::Bool);
    });
    assert_eq!(said, None);
}

#[test]
fn handles_that_differ_only_above_32_bits_are_different_values_and_keys() {
    let ids = [2, 2 | 1 << 32, 2 | 1 << 63].map(|bits: u64| Id::try_from(bits).unwrap());
    let said = refusal(|lua| {
        for id in ids {
            lua.push_handle(id);
            assert!(lua.handle(-1) == Some(id) && !lua.are_same(-1, -2));
            lua.push_copy(-1);
            lua.push_bool(true);
            lua.set(2);
        }
        let id_of = |key: View<'_>| if let View::Handle(id) = key { id } else { Id::WORLD };
        let mut keys: Vec<Id> =
            lua.inspect_table(2, |table| table.entries().map(|(key, _)| id_of(key)).collect()).unwrap();
        keys.sort();
        assert_eq!(keys, ids);
    });
    assert_eq!(said, None);
}

#[test]
fn a_text_is_never_taken_for_one_that_was_pushed_before() {
    let run = |lua: Lua<'_>| {
        for _ in 0..2 {
            for (length, odd) in (0..20).flat_map(|length| (0..=length).map(move |odd| (length, odd))) {
                for letter in ['b', '\0', 'é'] {
                    let text: String = (0..length).map(|place| if place == odd { letter } else { 'a' }).collect();
                    lua.push_text(&text);
                    assert_eq!(lua.with_bytes(-1, |bytes| super::as_text(bytes).map(str::to_owned)), Some(Some(text)));
                    lua.pop(1);
                }
            }
        }
        Ok(())
    };
    Vm::new(1 << 24).enter(None, run).unwrap();
}

#[test]
fn a_stray_byte_anywhere_in_a_text_is_seen() {
    for (length, place) in (1..20).flat_map(|length| (0..length).map(move |place| (length, place))) {
        let mut bytes = vec![b'a'; length];
        bytes[place] = 0xff;
        assert_eq!(super::as_text(&bytes), None, "byte {place} of {length}");
    }
}

#[test]
fn what_is_written_to_a_list_that_the_collector_has_passed_stays_alive() {
    const ITEMS: usize = 4000;
    let text = |round: usize| format!("a text that is too long to be kept, number {round}");
    let run = |lua: Lua<'_>| {
        lua.push_table(ITEMS, 0);
        for round in 0..20 * ITEMS {
            if lua.get_item(1, round % ITEMS + 1) {
                assert_eq!(lua.display(-1), text(round - ITEMS));
            }
            lua.pop(1);
            lua.push_text(&text(round));
            lua.set_item(1, round % ITEMS + 1);
        }
        Ok(())
    };
    let vm = Vm::new(1 << 24);
    vm.set_collector(Some(120));
    vm.enter(None, run).unwrap();
}
