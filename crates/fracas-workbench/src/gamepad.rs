//! Gamepads: buttons by name, the left stick for directions, and the right stick for the pointer.

use crate::controls::{Controls, Switch};
use eframe::egui::Vec2;
use gilrs::{Axis, EventType, Gilrs};

/// Metres from the player's unit at which the right stick points.
const AIM_REACH: f32 = 5.0;

pub(crate) struct Gamepads(Option<Gilrs>);

impl Default for Gamepads {
    fn default() -> Gamepads {
        Gamepads(Gilrs::new().ok())
    }
}

impl Gamepads {
    pub(crate) fn read(&mut self, controls: &mut Controls, player: Option<Vec2>) {
        let Some(pads) = &mut self.0 else { return };
        while let Some(event) = pads.next_event() {
            if let EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) = event.event {
                controls
                    .flip(Switch::Pad(format!("Pad{button:?}")), matches!(event.event, EventType::ButtonPressed(..)));
            }
        }
        let stick = |x, y| {
            pads.gamepads().map(|(_, pad)| Vec2::new(pad.value(x), -pad.value(y))).find(|stick| *stick != Vec2::ZERO)
        };
        controls.stick = stick(Axis::LeftStickX, Axis::LeftStickY).unwrap_or_default();
        if let Some((aim, player)) = stick(Axis::RightStickX, Axis::RightStickY).zip(player) {
            controls.pointer = Some(player + aim.normalized() * AIM_REACH);
        }
    }
}
