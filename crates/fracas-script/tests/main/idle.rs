//! What can be seen to do nothing does not load, unless something could still complete it.

use crate::source;
use fracas_script::Pack;

const SMASH: &str =
    "define.skill('smash', { timeline = { nodes = { { action = 'damage', args = { damage = 5 } } } } })";

fn load(definitions: &str, hook: &str) -> Result<(), String> {
    let text = format!("{definitions}\ndefine.action('use', function(unit) {hook} end)");
    Pack::load(&source(&text)).map(drop).map_err(|error| error.to_string())
}

#[test]
fn each_is_an_error_with_its_line_and_is_none_once_completed() {
    let cases = [
        (
            "define.buff('rot', { on_tick = print })",
            "unit:add_buff('other', { period = 1 })",
            "unit:add_buff('rot', { period = 1 })",
            "no `period`\n  --> pack.luau:1",
        ),
        ("define.area('zone', { on_tick = print })", "", "unit.data.zone.period = 1", "area \"zone\": `on_tick`"),
        ("define.area('cone', { angle = 60 })", "", "world:place('cone', { shape = 'sector' })", "only a sector"),
        ("define.area('wall', { shape = 'ring', width = 2 })", "", "local _ = { shape = 'beam' }", "only a rectangle"),
        (
            "define.area('lane', { shape = 'beam', length = 4, width = 1, radius = 3 })",
            "",
            "world:place('lane', { wall = 'end' })",
            "leave out `radius`",
        ),
        (
            "define.area('zone', { duration = 1, period = 2, on_tick = print })",
            "",
            "world:place('zone', { duration = 9 })",
            "longer than the `duration`",
        ),
        (
            "define.buff('rot', { merge = 'never', duration = 1, period = 2, on_tick = print })",
            "",
            "unit:buff('rot').remaining = 9",
            "longer than the `duration`",
        ),
        (
            "define.buff('rot', { clock = 'turns' })",
            "world:advance('turn')",
            "world:advance('turns')",
            "did you mean `turn`",
        ),
        ("define.buff('rot', { clock = 'Time' })", "", "world:advance('Time')", "did you mean `time`"),
        (
            "define.buff('rot', { clock = 'turn' })",
            "world:advance('turn') unit:advance('trun')",
            "",
            "no buff counts the clock \"trun\"",
        ),
        (
            SMASH,
            "unit:cast('smash', { point = vector.zero })",
            "unit:cast('smash', { target = unit })",
            "nobody to hit in this cast\n  --> pack.luau:2",
        ),
    ];
    for (definitions, idle, complete, words) in cases {
        let error = load(definitions, idle).unwrap_err();
        assert!(error.contains(words), "{error}");
        assert_eq!(load(definitions, complete), Ok(()));
    }
}
