//! From keys and clicks to a pack's named inputs.

use crate::fields::Fields;
use crate::session::PLAYER;
use egui::{Event, Key, PointerButton, Vec2};
use fracas_core::{Category, Content, Input, Name, Value, World};

/// Anything that can be held down.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Switch {
    Key(Key),
    Mouse(PointerButton),
    /// Such as `PadSouth`.
    Pad(String),
    /// The touch button of the input with this id.
    Touch(Name),
}

/// What a gamepad's player is doing.
#[derive(Clone, Debug, Default)]
pub struct Gamepad {
    /// The buttons that are down, such as `PadSouth`.
    pub held: Vec<String>,
    /// The stick that directions follow, with y downward.
    pub left: [f32; 2],
    /// The stick that aims.
    pub right: [f32; 2],
}

/// Metres from the player's unit at which the right stick points.
const AIM_REACH: f32 = 5.0;

fn switches(name: &str) -> Vec<Switch> {
    match name {
        "MouseLeft" => vec![Switch::Mouse(PointerButton::Primary)],
        "MouseRight" => vec![Switch::Mouse(PointerButton::Secondary)],
        "MouseMiddle" => vec![Switch::Mouse(PointerButton::Middle)],
        "Shift" => vec![Switch::Key(Key::ShiftLeft), Switch::Key(Key::ShiftRight)],
        "Control" => vec![Switch::Key(Key::ControlLeft), Switch::Key(Key::ControlRight)],
        _ if name.starts_with("Pad") => vec![Switch::Pad(name.into())],
        _ => Key::from_name(name).map(Switch::Key).into_iter().collect(),
    }
}

pub(crate) struct Binding {
    pub(crate) id: Name,
    pub(crate) label: Name,
    pub(crate) kind: Name,
    pub(crate) keys: Vec<Name>,
    pub(crate) has_touch: bool,
    pub(crate) skills: Vec<Name>,
    pub(crate) switches: Vec<Vec<Switch>>,
}

impl Binding {
    pub(crate) fn hears(&self, switch: &Switch) -> bool {
        matches!(switch, Switch::Touch(id) if *id == self.id) || self.switches.iter().flatten().any(|own| own == switch)
    }
}

#[derive(Default)]
pub(crate) struct Controls {
    pub(crate) bindings: Vec<Binding>,
    held: Vec<Switch>,
    /// Presses and changes of level, in order, until a tick takes them. So none is lost, however short.
    waiting: Vec<Input>,
    pub(crate) pointer: Option<Vec2>,
    /// A gamepad's left stick, which every direction follows while no key is held.
    pub(crate) stick: Vec2,
    /// Whether a click counts as one of the right button, as a tap does in a game that has no use for the left.
    pub(crate) clicks_right: bool,
}

impl Controls {
    pub(crate) fn bind(&mut self, content: &Content) {
        let bind = |id: &Name| {
            let fields = Fields::new("InputModel", &content.definition(Category::Input, id).ok()?);
            let names =
                |field| fields.list(field).iter().filter_map(|name| name.as_str().map(Name::from)).collect::<Vec<_>>();
            let keys = names("keys");
            Some(Binding {
                has_touch: fields.is("touch") && !keys.is_empty(),
                skills: names("skills").into_iter().chain([id.clone()]).collect(),
                id: id.clone(),
                label: fields.text("label").unwrap_or(id.clone()),
                kind: fields.word("kind"),
                switches: keys.iter().map(|key| switches(key)).collect(),
                keys,
            })
        };
        self.bindings = content.ids(Category::Input).iter().filter_map(bind).collect();
        self.waiting.clear();
    }

    pub(crate) fn unknown_keys(&self) -> impl Iterator<Item = String> {
        self.bindings.iter().flat_map(|binding| {
            let unknown = binding.keys.iter().zip(&binding.switches).filter(|(_, switches)| switches.is_empty());
            unknown.map(|(key, _)| format!("input \"{}\": there is no key \"{key}\"", binding.id))
        })
    }

    fn level(&self, binding: &Binding) -> Option<Value> {
        let mut down = binding.switches.iter().map(|switches| switches.iter().any(|switch| self.held.contains(switch)));
        match &*binding.kind {
            "button" if !binding.keys.is_empty() => {
                Some((down.any(|is_down| is_down) || self.held.contains(&Switch::Touch(binding.id.clone()))).into())
            }
            "direction" => {
                let ways: Vec<bool> = down.collect();
                // More keys than four are further sets of four.
                let way = |index: usize| f32::from(ways.iter().skip(index).step_by(4).any(|is_down| *is_down));
                let keys = Vec2::new(way(3) - way(1), way(2) - way(0)).normalized();
                Some(<[f32; 2]>::from(if keys == Vec2::ZERO { self.stick } else { keys }).into())
            }
            "point" => self.pointer.map(|pointer| <[f32; 2]>::from(pointer).into()),
            _ => None,
        }
    }

    pub(crate) fn flip(&mut self, switch: Switch, is_down: bool) {
        if self.held.contains(&switch) == is_down {
            return;
        }
        self.held.retain(|held| *held != switch);
        self.held.extend(is_down.then(|| switch.clone()));
        let bound = self.bindings.iter().filter(|binding| binding.hears(&switch));
        let inputs: Vec<Input> = bound
            .filter_map(|binding| match &*binding.kind {
                "command" => is_down.then(|| Input::press(PLAYER, &binding.id, true)),
                _ => self.level(binding).map(|level| Input::set(PLAYER, &binding.id, level)),
            })
            .collect();
        self.waiting.extend(inputs);
    }

    /// `player` is where the player's unit is.
    pub(crate) fn follow_gamepad(&mut self, pad: &Gamepad, player: Option<Vec2>) {
        let is_let_go = |switch: &&Switch| matches!(switch, Switch::Pad(name) if !pad.held.contains(name));
        for switch in self.held.iter().filter(is_let_go).cloned().collect::<Vec<_>>() {
            self.flip(switch, false);
        }
        for name in &pad.held {
            self.flip(Switch::Pad(name.clone()), true);
        }
        self.stick = pad.left.into();
        if let Some(player) = player.filter(|_| pad.right != [0.0; 2]) {
            self.pointer = Some(player + Vec2::from(pad.right).normalized() * AIM_REACH);
        }
    }

    pub(crate) fn press(&mut self, input: &str, argument: Value) {
        self.waiting.push(Input::press(PLAYER, input, argument));
    }

    /// A key or a button goes down only if the game has it. It comes up in any case.
    pub(crate) fn read(&mut self, input: &egui::InputState, has_keys: bool, has_mouse: bool) {
        for event in &input.events {
            match *event {
                Event::Key { key, physical_key, pressed, repeat: false, .. } if has_keys || !pressed => {
                    self.flip(Switch::Key(physical_key.unwrap_or(key)), pressed)
                }
                Event::PointerButton { button, pressed, .. } if has_mouse || !pressed => {
                    self.flip(Switch::Mouse(if self.clicks_right { PointerButton::Secondary } else { button }), pressed)
                }
                Event::WindowFocused(false) => {
                    self.held.clone().into_iter().for_each(|switch| self.flip(switch, false))
                }
                _ => {}
            }
        }
    }

    /// What the next tick should be given. Levels are compared with the world's, which a rewind or a bot may have left otherwise.
    pub(crate) fn take(&mut self, world: &World) -> Vec<Input> {
        let mut inputs = std::mem::take(&mut self.waiting);
        for binding in &self.bindings {
            let level =
                self.level(binding).filter(|level| world.input(PLAYER, &binding.id).is_ok_and(|now| now != *level));
            let is_on_its_way = |level: &Value| {
                inputs
                    .iter()
                    .rfind(|input| input.name == binding.id && !input.is_press)
                    .is_some_and(|input| input.value == *level)
            };
            inputs.extend(
                level.filter(|level| !is_on_its_way(level)).map(|level| Input::set(PLAYER, &binding.id, level)),
            );
        }
        inputs
    }

    /// Presses made while nothing will take them, which would otherwise all arrive later.
    pub(crate) fn forget_presses(&mut self) {
        self.waiting.clear();
    }
}
