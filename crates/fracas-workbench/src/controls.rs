//! From keys and clicks to a pack's named inputs.

use crate::fields::Fields;
use crate::session::PLAYER;
use eframe::egui::{self, Event, Key, PointerButton, Vec2};
use fracas_core::{Category, Content, Input, Name, Value, World};

/// Anything that can be held down.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Switch {
    Key(Key),
    Mouse(PointerButton),
    /// Such as `PadSouth`.
    Pad(String),
}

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
    switches: Vec<Vec<Switch>>,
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
}

impl Controls {
    pub(crate) fn bind(&mut self, content: &Content) {
        let bind = |id: &Name| {
            let fields = Fields::new("InputModel", &content.definition(Category::Input, id).ok()?);
            let keys: Vec<Name> = fields.list("keys").iter().filter_map(|key| key.as_str().map(Name::from)).collect();
            Some(Binding {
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
            "button" if !binding.keys.is_empty() => Some(down.any(|is_down| is_down).into()),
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
        let bound = self.bindings.iter().filter(|binding| binding.switches.iter().flatten().any(|own| *own == switch));
        let inputs: Vec<Input> = bound
            .filter_map(|binding| match &*binding.kind {
                "command" => is_down.then(|| Input::press(PLAYER, &binding.id, true)),
                _ => self.level(binding).map(|level| Input::set(PLAYER, &binding.id, level)),
            })
            .collect();
        self.waiting.extend(inputs);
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
                    self.flip(Switch::Mouse(button), pressed)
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
