//! How a fight looks and sounds, as content: looks, cues and HUDs. No fight depends on any of it, and this crate reads
//! the engine as any host does.
//!
//! ```
//! use fracas_core::{Category, Content, World, table};
//!
//! let mut content = Content::builder();
//! fracas_look::check_in(&mut content);
//! let draw = content.function("clock", |world, _| {
//!     Ok(table! { widgets: vec![table! { text: format!("tick {}", world.tick()) }] })
//! });
//! content.define(Category::Hud, "clock", table! { draw: draw });
//!
//! let mut world = World::new(&content.build()?, 0);
//! let screens = fracas_look::screens(&mut world, 1, &fracas_look::windowless_view());
//! assert_eq!(screens[0].to_string(), r#"{ widgets = { { text = "tick 0" } } }"#);
//! # Ok::<(), fracas_core::Error>(())
//! ```
#![forbid(unsafe_code)]

mod cue;
mod field;
mod hud;
mod look;

use cue::{CueModel, Particles, Tone};
use fracas_core::schema::{Catalog, Record};
use fracas_core::{Category, ContentBuilder, Error, Id, RecordInfo, Result, Table, World, table};
use hud::{Camera, HudModel, Screen, Widget};
use look::{Animation, AnimationCue, Figure, LookModel, Pose, Trail, check_look_id};

/// The tables that appear inside looks, cues and screens.
pub const PARTS: &[&RecordInfo] = &[
    Figure::INFO,
    Trail::INFO,
    Animation::INFO,
    Pose::INFO,
    AnimationCue::INFO,
    Particles::INFO,
    Tone::INFO,
    Screen::INFO,
    Widget::INFO,
    Camera::INFO,
];

/// As [`Category::fields`], but also for looks, cues and HUDs.
pub fn fields(category: Category) -> Option<&'static RecordInfo> {
    match category {
        Category::Look => Some(LookModel::INFO),
        Category::Cue => Some(CueModel::INFO),
        Category::Hud => Some(HudModel::INFO),
        _ => category.fields(),
    }
}

/// Has looks, cues and HUDs checked when the content is built. Loading a pack does this.
pub fn check_in(content: &mut ContentBuilder) {
    content.check_with(Category::Look, check_look);
    content.check_with(Category::Cue, |_, cue, catalog| CueModel::from_table(cue, catalog).map(drop));
    content.check_with(Category::Hud, |_, hud, catalog| HudModel::from_table(hud, catalog).map(drop));
}

fn check_look(id: &str, look: &Table, catalog: &Catalog) -> Result<()> {
    let problems = [LookModel::from_table(look, catalog).err(), check_look_id(id, catalog).err()];
    Error::join(problems.into_iter().flatten().collect())
}

/// Asks each HUD for its `Screen`, which has been checked. One that faults gives none. The state stays as it was.
pub fn screens(world: &mut World, player: u32, view: &Table) -> Vec<Table> {
    let content = world.content().clone();
    let args = [player.into(), view.clone().into()];
    let draw =
        |hud: &str| world.query::<Option<Screen>>((Category::Hud, hud), "draw", Id::WORLD, &args)?.as_table().cloned();
    content.ids(Category::Hud).iter().map(|hud| &**hud).filter_map(draw).collect()
}

/// What a HUD is given where there is no window.
pub fn windowless_view() -> Table {
    table! { size: [1280.0, 720.0], pointer: [0.0, 0.0], state: Table::new() }
}

/// Asks a look's `draw` for an instance's list of shapes, which has been checked. The state stays as it was.
pub fn drawn_shapes(world: &mut World, look: &str, instance: impl Into<Id>) -> Option<Table> {
    let instance = instance.into();
    world
        .query::<Option<Vec<Figure>>>((Category::Look, look), "draw", instance, &[instance.into()])?
        .as_table()
        .cloned()
}
