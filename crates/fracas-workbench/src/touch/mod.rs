//! Controls on the screen, made from a pack's inputs.
//!
//! Dragging from a button aims, and a tap aims at the nearest foe. A command, or a skill with a long cooldown, goes off when
//! the finger lifts, unless that has come back to where it began. Any other button is down for as long as it is touched.

mod draw;
mod layout;
#[cfg(test)]
mod tests;

use crate::controls::{Binding, Controls, Switch};
use crate::session::PLAYER;
use crate::stage::Stage;
use egui::{Event, Modifiers, PointerButton, Pos2, Rect, TouchId, TouchPhase, Ui, Vec2};
use fracas_core::{UnitView, World};
use layout::{Control, Spot, lay_out};

/// A skill that cools for this many seconds is worth aiming before it goes off.
const AIMED_COOLDOWN: f64 = 1.0;

/// A drag shorter than this many of the button's radii is a tap, and one of `FULL_DRAG` aims `AIM_REACH` metres away.
const LEAST_DRAG: f32 = 0.5;
const FULL_DRAG: f32 = 3.0;
const AIM_REACH: f32 = 10.0;

/// One of this many radii is no tremble, so that coming back from it calls the skill off.
const SURE_DRAG: f32 = 1.5;

#[derive(Clone, Copy)]
struct Cooldown {
    left: f64,
    length: f64,
}

struct Finger {
    id: TouchId,
    spot: Spot,
    start: Pos2,
    now: Pos2,
    has_dragged: bool,
    /// How it left the screen. It is forgotten once the frame has acted on that.
    end: Option<TouchPhase>,
}

#[derive(Default)]
pub(crate) struct TouchControls {
    /// As the last frame drew them.
    spots: Vec<Spot>,
    fingers: Vec<Finger>,
    /// The one that acts as the mouse, and whether it has just lifted.
    pointing: Option<TouchId>,
    has_lifted: bool,
}

fn cooldown_of(binding: &Binding, world: &World, player: &UnitView<'_>) -> Option<Cooldown> {
    let known = player.skills().into_iter().filter_map(|skill| world.view(skill).ok()).collect::<Vec<_>>();
    let skill = binding.skills.iter().find_map(|id| known.iter().find(|skill| skill.id() == &**id))?;
    Some(Cooldown { left: if skill.ready() > 0 { 0.0 } else { skill.remaining() }, length: skill.model().cooldown() })
}

fn nearest_foe(world: &World, player: &UnitView<'_>) -> Option<Vec2> {
    let from = ground(player.position());
    let units =
        world.units().filter(|unit| player.can_target(*unit).unwrap_or(false)).filter_map(|unit| world.unit(unit).ok());
    let places = units.filter(|unit| unit.team() != player.team()).map(|unit| ground(unit.position()));
    places
        .filter(|place| (*place - from).length() <= AIM_REACH)
        .min_by(|a, b| (*a - from).length().total_cmp(&(*b - from).length()))
}

impl Finger {
    fn drag(&self) -> Option<Vec2> {
        let drag = (self.now - self.start) / self.spot.radius;
        (drag.length() >= LEAST_DRAG).then(|| drag / drag.length().max(FULL_DRAG))
    }

    fn aimed_point(&self, world: &World, player: &UnitView<'_>) -> Vec2 {
        let from = ground(player.position());
        let ahead = || from + Vec2::from(player.facing()) * AIM_REACH / 2.0;
        self.drag().map_or_else(|| nearest_foe(world, player).unwrap_or_else(ahead), |drag| from + drag * AIM_REACH)
    }

    fn tilt(&self) -> Vec2 {
        let tilt = (self.now - self.spot.center) / (self.spot.radius * 0.6);
        if self.end.is_some() { Vec2::ZERO } else { tilt / tilt.length().max(1.0) }
    }
}

impl TouchControls {
    /// Takes the touches that are on its controls, and gives the other events, with one other touch as the mouse.
    pub(crate) fn take_touches(&mut self, events: Vec<Event>) -> Vec<Event> {
        // A frame late, so that the click is where the finger was.
        let mut others = Vec::from_iter(std::mem::take(&mut self.has_lifted).then_some(Event::PointerGone));
        for event in events {
            match event {
                Event::Touch { id, phase, pos, .. } => self.follow(id, phase, pos, &mut others),
                other => others.push(other),
            }
        }
        others
    }

    fn follow(&mut self, id: TouchId, phase: TouchPhase, pos: Pos2, events: &mut Vec<Event>) {
        let is_over = matches!(phase, TouchPhase::End | TouchPhase::Cancel);
        if let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id && finger.end.is_none()) {
            finger.now = pos;
            finger.has_dragged |= (pos - finger.start).length() >= SURE_DRAG * finger.spot.radius;
            finger.end = is_over.then_some(phase);
            return;
        }
        if phase == TouchPhase::Start {
            let share = |spot: &Spot| spot.center.distance(pos) / spot.radius;
            match self.spots.iter().filter(|spot| share(spot) <= 1.25).min_by(|a, b| share(a).total_cmp(&share(b))) {
                Some(spot) => self.fingers.push(Finger {
                    id,
                    spot: spot.clone(),
                    start: pos,
                    now: pos,
                    has_dragged: false,
                    end: None,
                }),
                None => self.pointing = self.pointing.or(Some(id)),
            }
        }
        if self.pointing == Some(id) {
            events.push(Event::PointerMoved(pos));
            if phase != TouchPhase::Move {
                let button = PointerButton::Primary;
                events.push(Event::PointerButton { pos, button, pressed: !is_over, modifiers: Modifiers::NONE });
            }
            self.pointing.take_if(|_| is_over);
            self.has_lifted = is_over;
        }
    }

    fn give(finger: &Finger, world: &World, player: Option<&UnitView<'_>>, controls: &mut Controls) {
        let Control::Button(id) = &finger.spot.control else {
            controls.stick = finger.tilt();
            return;
        };
        let Some(binding) = controls.bindings.iter().find(|binding| binding.id == *id) else { return };
        let cooldown = player.and_then(|player| cooldown_of(binding, world, player));
        let is_slow = cooldown.is_some_and(|cooldown| cooldown.length >= AIMED_COOLDOWN);
        let waits = controls.has_kind("point") && (&*binding.kind == "command" || is_slow);
        controls.pointer = player.map(|player| finger.aimed_point(world, player)).or(controls.pointer);
        let is_called_off = finger.has_dragged && finger.drag().is_none();
        if !waits || (finger.end == Some(TouchPhase::End) && !is_called_off) {
            controls.flip(Switch::Touch(id.clone()), true);
        }
        if finger.end.is_some() {
            controls.flip(Switch::Touch(id.clone()), false);
        }
    }

    /// Gives what the fingers do to `controls`, and draws it all over the fight.
    pub(crate) fn show(&mut self, ui: &Ui, rect: Rect, stage: &Stage, world: &World, controls: &mut Controls) {
        controls.clicks_right = !controls.hears_click(PointerButton::Primary);
        self.spots = if stage.hides_touch { Vec::new() } else { lay_out(controls, rect) };
        let player = world.unit_of(PLAYER).and_then(|unit| world.unit(unit).ok());
        for finger in &self.fingers {
            TouchControls::give(finger, world, player.as_ref(), controls);
        }
        self.fingers.retain(|finger| finger.end.is_none());

        let painter = ui.painter_at(rect);
        for spot in &self.spots {
            let finger = self.fingers.iter().find(|finger| finger.spot.control == spot.control);
            let Some(binding) = controls.bindings.iter().find(|own| spot.control == Control::Button(own.id.clone()))
            else {
                draw::stick(&painter, spot, finger.map_or(Vec2::ZERO, Finger::tilt));
                continue;
            };
            let cooldown = player.as_ref().and_then(|player| cooldown_of(binding, world, player));
            draw::button(&painter, spot, &binding.label, finger.is_some(), cooldown);
            let aiming = finger.filter(|finger| finger.drag().is_some() && controls.has_kind("point"));
            if let Some((finger, player)) = aiming.zip(player.as_ref()) {
                let to = stage.to_screen(finger.aimed_point(world, player));
                draw::aim(&painter, stage.to_screen(ground(player.position())), to);
            }
        }
    }
}

fn ground([x, y, _]: [f32; 3]) -> Vec2 {
    Vec2::new(x, y)
}
