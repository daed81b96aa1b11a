//! Fingers on the controls.

use super::layout::Control;
use crate::{Embedded, Gamepad, Surround};
use egui::{Event, Pos2, RawInput, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2};
use fracas_core::{Id, Value};
use fracas_script::Source;

const PACK: &str = "
define.input('move', { kind = 'direction', keys = { 'W', 'A', 'S', 'D' } })
define.input('aim', { kind = 'point' })
define.input('fire', { keys = { 'MouseLeft', 'PadSouth' } })
define.input('first', { keys = { 'Q' }, skills = { 'other', 'nova' } })
define.input('menu', { keys = { 'M' }, touch = false })
define.skill('nova', { cooldown = 5 })
define.skill('other', {})
define.controller('hero', function()
    if world:pressed(1, 'first') then world.data.cast = world:input(1, 'aim') end
end)
define.unit('hero', { skills = { 'nova' }, controller = 'hero' })
define.unit('foe', {})
define.hud('menu', function() return { hides_touch = world.data.in_menu } end)
define.scenario('spar', {
    on_start = function()
        world:spawn('hero', { team = 1, player = 1 })
        world:spawn('foe', { team = 2, position = vector.create(4, 0) })
    end,
})";

struct Phone {
    game: Embedded,
    context: egui::Context,
    seconds: f64,
}

impl Phone {
    fn new() -> Phone {
        let source = Source::from_files("pack", [("pack.luau", PACK.as_bytes())]);
        let mut game = Embedded::open(&source, Surround::Game, None, 0).unwrap();
        game.show_touch_controls();
        let mut phone = Phone { game, context: egui::Context::default(), seconds: 0.0 };
        phone.frames(Vec::new());
        phone
    }

    /// One frame with the events, and two more for a tick to take them.
    fn frames(&mut self, events: Vec<Event>) {
        for events in [events, Vec::new(), Vec::new()] {
            self.seconds += 0.05;
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, Vec2::new(1100.0, 540.0)));
            let input = RawInput { screen_rect, time: Some(self.seconds), events, ..RawInput::default() };
            self.game.run(&self.context, input).textures_delta.clear();
        }
    }

    fn place(&self, control: &Control) -> Option<Pos2> {
        let spots = &self.game.workspace.touch.as_ref()?.spots;
        spots.iter().find(|spot| spot.control == *control).map(|spot| spot.center)
    }

    fn button(&self, id: &str) -> Pos2 {
        self.place(&Control::Button(id.into())).unwrap()
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        self.frames(vec![Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }]);
    }

    fn input(&self, name: &str) -> Value {
        self.game.world().input(1, name).unwrap()
    }

    fn cast(&self) -> Option<[f32; 2]> {
        self.game.world().data(Id::WORLD).unwrap().get("cast").as_point()
    }
}

#[test]
fn two_thumbs_walk_and_fire_at_once() {
    let mut phone = Phone::new();
    let stick = phone.place(&Control::Stick).unwrap();
    phone.touch(1, TouchPhase::Start, stick);
    phone.touch(1, TouchPhase::Move, stick + Vec2::X * 300.0);
    assert_eq!([phone.input("move"), phone.input("fire")], [[1.0, 0.0].into(), false.into()]);
    phone.touch(2, TouchPhase::Start, phone.button("fire"));
    assert_eq!([phone.input("move"), phone.input("fire")], [[1.0, 0.0].into(), true.into()]);
    phone.touch(1, TouchPhase::End, stick);
    phone.touch(2, TouchPhase::Cancel, stick);
    assert_eq!([phone.input("move"), phone.input("fire")], [[0.0, 0.0].into(), false.into()]);
}

#[test]
fn a_slow_skill_goes_off_where_it_was_dragged_when_the_finger_lifts() {
    let mut phone = Phone::new();
    let button = phone.button("first");
    phone.touch(1, TouchPhase::Start, button);
    phone.touch(1, TouchPhase::Move, button - Vec2::Y * 300.0);
    assert_eq!(phone.cast(), None);
    phone.touch(1, TouchPhase::End, button - Vec2::Y * 300.0);
    assert_eq!(phone.cast(), Some([0.0, -10.0]));
}

#[test]
fn dragging_back_calls_a_slow_skill_off() {
    let mut phone = Phone::new();
    let button = phone.button("first");
    phone.touch(1, TouchPhase::Start, button);
    phone.touch(1, TouchPhase::Move, button - Vec2::Y * 300.0);
    phone.touch(1, TouchPhase::End, button);
    assert_eq!(phone.cast(), None);
}

#[test]
fn a_hud_can_hide_the_controls() {
    let mut phone = Phone::new();
    assert!(phone.place(&Control::Stick).is_some());
    phone.game.workspace.session.fight.world_mut().set_data(Id::WORLD, fracas_core::table! { in_menu: true }).unwrap();
    phone.frames(Vec::new());
    assert_eq!(phone.place(&Control::Stick), None);
}

#[test]
fn a_tap_aims_at_the_nearest_foe() {
    let mut phone = Phone::new();
    phone.touch(1, TouchPhase::Start, phone.button("first"));
    phone.touch(1, TouchPhase::End, phone.button("first"));
    assert_eq!(phone.cast(), Some([4.0, 0.0]));
}

#[test]
fn an_input_can_go_without_a_button() {
    assert_eq!(Phone::new().place(&Control::Button("menu".into())), None);
}

#[test]
fn a_gamepad_walks_aims_and_fires() {
    let mut phone = Phone::new();
    phone.game.set_gamepad(&Gamepad { held: vec!["PadSouth".into()], left: [0.0, 1.0], right: [-1.0, 0.0] });
    phone.frames(Vec::new());
    assert_eq!(
        ["move", "aim", "fire"].map(|name| phone.input(name)),
        [[0.0, 1.0].into(), [-5.0, 0.0].into(), true.into()]
    );
    phone.game.set_gamepad(&Gamepad::default());
    phone.frames(Vec::new());
    assert_eq!(phone.input("fire"), false.into());
}
