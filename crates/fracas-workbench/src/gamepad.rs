//! The machine's own gamepads.

use crate::controls::Gamepad;
use gilrs::{Axis, EventType, Gilrs};

pub(crate) struct Gamepads(Option<Gilrs>);

impl Default for Gamepads {
    fn default() -> Gamepads {
        Gamepads(Gilrs::new().ok())
    }
}

impl Gamepads {
    /// It stops at a press, so that one which ends within the frame is still seen.
    pub(crate) fn read(&mut self, pad: &mut Gamepad) {
        let Some(pads) = &mut self.0 else { return };
        while let Some(event) = pads.next_event() {
            match event.event {
                EventType::ButtonPressed(button, _) => {
                    pad.held.push(format!("Pad{button:?}"));
                    break;
                }
                EventType::ButtonReleased(button, _) => pad.held.retain(|name| *name != format!("Pad{button:?}")),
                _ => {}
            }
        }
        let stick =
            |x, y| pads.gamepads().map(|(_, pad)| [pad.value(x), -pad.value(y)]).find(|stick| *stick != [0.0; 2]);
        pad.left = stick(Axis::LeftStickX, Axis::LeftStickY).unwrap_or_default();
        pad.right = stick(Axis::RightStickX, Axis::RightStickY).unwrap_or_default();
    }
}
