//! Mistakes with levels and values, which `check` finds before any fight.

use crate::source;
use fracas_script::Pack;

fn skill(fields: &str) -> String {
    format!("define.skill('zap', {{ values = {{ damage = {{ 5, 9 }} }}, {fields} }})")
}

fn hitting(damage: &str) -> String {
    skill(&format!("timeline = {{ nodes = {{ {{ action = 'damage', args = {{ damage = {damage} }} }} }} }}"))
}

#[test]
fn a_mistake_is_found_at_any_level_and_says_what_to_write() {
    let bullet = "define.bullet('bolt', { speed = '{speed}' }) define.skill('other', { values = { speed = 3 } })";
    let fires = skill("timeline = { nodes = { { action = 'fire', args = { bullet = 'bolt' } } } }");
    let cases = [
        (hitting("'{damge}'"), "did you mean `damage`?"),
        (hitting("'%damage'"), "written `\"{damage}\"`"),
        (hitting("'{damage}*2'"), "stands alone"),
        (skill("description = 'Deals {damge}'"), "did you mean `damage`?"),
        (skill("condition = function(cast) return cast:value('damge') > 0 end"), "did you mean `damage`?"),
        (skill("cooldown = { 8, -1 }"), "cooldown[2]"),
        (skill("cooldown = { 8, '7' }"), "cooldown[2]"),
        (skill("timeline = { duration = { 2, 1 }, nodes = { { at = 1.5, run = function() end } } }"), "after the"),
        (format!("{bullet} {fires}"), "add it to the `values` of skill \"zap\""),
        (
            skill("tags = { 'passive.aura' }") + "define.buff('b', { suspends = { 'pasive' } })",
            "did you mean `passive`?",
        ),
    ];
    assert!(Pack::check(&source(&hitting("'{damage}'"))).is_ok());
    for (text, words) in cases {
        let error = Pack::check(&source(&text)).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(error.contains(words), "{text}: {error}");
    }
}
