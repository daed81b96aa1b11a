//! Text from a pack, on its way to a terminal.

/// The text with its control codes written out, as JSON writes them, so that a terminal shows them and does not obey
/// them. New lines and tabs stay.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            shown += &format!("\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}
