//! Where a pack's inputs go on a touch screen: a stick under the left thumb, and rings of buttons round the right one.

use crate::controls::{Binding, Controls, Switch};
use egui::{PointerButton, Pos2, Rect, Vec2};
use fracas_core::Name;

#[derive(Clone, PartialEq)]
pub(super) enum Control {
    Stick,
    Button(Name),
}

#[derive(Clone)]
pub(super) struct Spot {
    pub(super) control: Control,
    pub(super) center: Pos2,
    pub(super) radius: f32,
}

/// Between the middles of two buttons, in radii.
const PITCH: f32 = 2.2;

impl Controls {
    pub(super) fn has_kind(&self, kind: &str) -> bool {
        self.bindings.iter().any(|binding| &*binding.kind == kind)
    }

    pub(super) fn hears_click(&self, button: PointerButton) -> bool {
        self.bindings.iter().any(|binding| binding.hears(&Switch::Mouse(button)))
    }
}

pub(super) fn lay_out(controls: &Controls, stage: Rect) -> Vec<Spot> {
    let has_stick = controls.bindings.iter().any(|binding| &*binding.kind == "direction" && binding.has_touch);
    // With no stick, a tap on the fight is the click.
    let tap = Switch::Mouse(if controls.clicks_right { PointerButton::Secondary } else { PointerButton::Primary });
    let has_button = |binding: &&Binding| {
        binding.has_touch && matches!(&*binding.kind, "button" | "command") && (has_stick || !binding.hears(&tap))
    };
    let buttons: Vec<&Binding> = controls.bindings.iter().filter(has_button).collect();
    let side = stage.size().min_elem();
    let radius = side * if buttons.len() > 8 { 0.058 } else { 0.07 };
    let corner = stage.right_bottom() - Vec2::splat(radius * 1.7);
    let mut spots: Vec<Spot> = (buttons.iter().zip(ring_places()).enumerate())
        .map(|(index, (binding, place))| Spot {
            control: Control::Button(binding.id.clone()),
            center: corner + place * radius,
            radius: if index == 0 { radius * 1.4 } else { radius },
        })
        .collect();
    if has_stick {
        let radius = side * 0.15;
        spots.push(Spot {
            control: Control::Stick,
            center: stage.left_bottom() + Vec2::new(1.5, -1.5) * radius,
            radius,
        });
    }
    spots
}

/// In radii from the first button, on quarter circles that grow outward.
fn ring_places() -> impl Iterator<Item = Vec2> {
    let ring = |number: u32| {
        let reach = 0.8 + PITCH * number as f32;
        let gaps = (reach * std::f32::consts::FRAC_PI_2 / PITCH).floor();
        (0..=gaps as u32).map(move |step| -Vec2::angled(std::f32::consts::FRAC_PI_2 * step as f32 / gaps) * reach)
    };
    std::iter::once(Vec2::ZERO).chain((1..).flat_map(ring))
}
