//! A page's events, as egui takes them. `hosts/js/page/protocol.ts` has their fields.

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase,
};
use fracas_core::Table;

/// `code` is the key's place on the keyboard, such as `KeyW` or `ShiftLeft`.
fn key_at(code: &str) -> Option<Key> {
    Key::from_name(code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code))
}

/// `zoom` is how many of the page's pixels one of egui's points covers.
pub(crate) fn read_event(fields: &Table, zoom: f32) -> Option<Event> {
    let number = |name| fields.get(name).as_number().unwrap_or_default();
    let flag = |name| fields.get(name).is_truthy();
    let pos = Pos2::new(number("x") as f32, number("y") as f32) / zoom;
    let ctrl = flag("control");
    let modifiers = Modifiers { alt: flag("alt"), ctrl, shift: flag("shift"), mac_cmd: false, command: ctrl };
    let pressed = flag("down");
    let touch =
        |phase| Event::Touch { device_id: TouchDeviceId(0), id: TouchId(number("id") as u64), phase, pos, force: None };
    Some(match fields.get("kind").as_str()? {
        "move" => Event::PointerMoved(pos),
        "leave" => Event::PointerGone,
        "button" => {
            let buttons = [PointerButton::Primary, PointerButton::Middle, PointerButton::Secondary];
            Event::PointerButton { pos, button: *buttons.get(number("button") as usize)?, pressed, modifiers }
        }
        "wheel" => Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: -pos.to_vec2(),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Unknown,
            modifiers,
        },
        "key" => {
            let key = key_at(fields.get("code").as_str()?)?;
            Event::Key { key, physical_key: Some(key), pressed, repeat: flag("repeat"), modifiers }
        }
        "modifiers" => Event::ModifiersChanged(modifiers),
        "text" => Event::Text(fields.get("text").as_str()?.into()),
        "focus" => Event::WindowFocused(pressed),
        "touch_start" => touch(TouchPhase::Start),
        "touch_move" => touch(TouchPhase::Move),
        "touch_end" => touch(TouchPhase::End),
        "touch_cancel" => touch(TouchPhase::Cancel),
        _ => return None,
    })
}
