//! A timeline played by the real engine against a dummy, up to any instant.

use super::document::Document;
use crate::fields::list_of;
use crate::fields::part_info;
use crate::session::{PLAYER, Session};
use crate::stage::Stage;
use egui::Vec2;
use fracas_core::Content;
use fracas_core::{Category, Error, EventKind, Name, Result, Spawn, Table, UnitId, Value, World, table};
use fracas_script::Pack;

const MOST_TICKS: u64 = 6000;

pub(crate) struct Preview {
    pack: Pack,
    pub(crate) caster: Name,
    pub(crate) dummy: Name,
    /// The player's unit, and a foe.
    usual: [Name; 2],
    pub(crate) distance: f32,
    pub(crate) world: World,
    pub(crate) stage: Stage,
    /// The time and the damage of each hit, over the whole timeline.
    pub(crate) hits: Vec<(f64, f64)>,
    /// Where the caster and the dummy are before each tick.
    places: Vec<[Vec2; 2]>,
    pub(crate) error: Option<Error>,
    /// What `hits` and `world` were worked out from.
    basis: Option<(Table, Name, Name, f32)>,
}

fn launches(content: &Content, skill: &str, timeline: &str) -> bool {
    let Ok(model) = content.definition(Category::Skill, skill) else { return false };
    match model.get("timeline") {
        Value::Table(_) => timeline.strip_suffix(".timeline") == Some(skill),
        named => named.as_str() == Some(timeline),
    }
}

impl Preview {
    pub(crate) fn new(session: &Session) -> Preview {
        let pack = session.pack.clone();
        let live = session.world();
        let first = || pack.content().ids(Category::Unit).first().cloned().unwrap_or_default();
        let own = live.unit_of(PLAYER);
        let model = |unit: Option<UnitId>| unit.and_then(|unit| live.model_id(unit)).map(Name::from);
        let caster = model(own).unwrap_or_else(first);
        let dummy = model(live.units().find(|unit| live.team(*unit) != own.and_then(|own| live.team(own))))
            .unwrap_or(caster.clone());
        let world = World::new(pack.content(), 0);
        let mut stage = Stage::new(&world, pack.source());
        stage.shows_hit_shapes = true;
        Preview {
            usual: [caster.clone(), dummy.clone()],
            pack,
            caster,
            dummy,
            distance: 1.5,
            world,
            stage,
            hits: Vec::new(),
            places: Vec::new(),
            error: None,
            basis: None,
        }
    }

    /// A unit that knows a skill with this timeline, or else the player's.
    pub(crate) fn choose_caster(&mut self, timeline: &str) {
        let content = self.pack.content();
        let launches = |skill: &str| launches(content, skill, timeline);
        let knows = |unit: &&Name| {
            content
                .definition(Category::Unit, unit)
                .is_ok_and(|unit| list_of(unit.get("skills")).iter().filter_map(Value::as_str).any(launches))
        };
        let [own, foe] = self.usual.clone();
        self.caster = [&own].into_iter().chain(content.ids(Category::Unit)).find(knows).unwrap_or(&own).clone();
        self.dummy = if self.caster == own { foe } else { own };
    }

    pub(crate) fn reload(&mut self, pack: &Pack) {
        self.pack = pack.clone();
        self.basis = None;
        self.stage.reload(&World::new(pack.content(), 0), pack.source());
    }

    fn begin(&self, document: &Document) -> Result<World> {
        let mut world = World::new(self.pack.content(), 0);
        let caster = world.spawn(&self.caster, Spawn::new().team(1).with("controller", false))?;
        let dummy = world.spawn(
            &self.dummy,
            Spawn::new().team(2).position([self.distance, 0.0]).with("facing", [-1.0, 0.0]).with("controller", false),
        )?;
        // What has not been saved goes in as overrides. A field that was cleared must be overridden too.
        let mut request = table! { caster: caster, target: dummy, point: [self.distance, 0.0] };
        let blank = |field: &fracas_core::FieldInfo| match (field.default(), field.type_name()) {
            (Value::Nil, name) if name.ends_with('?') || name == "boolean" => false.into(),
            (Value::Nil, _) => Table::new().into(),
            (default, _) => default,
        };
        for field in part_info("TimelineModel")
            .into_iter()
            .flat_map(|info| info.fields())
            .filter(|_| document.why_read_only().is_none())
        {
            request.set(
                field.name(),
                Some(document.fields.get(field.name()).clone())
                    .filter(|value| !value.is_nil())
                    .unwrap_or_else(|| blank(field)),
            );
        }
        // Through a skill it has that skill's values.
        let content = self.pack.content();
        let (method, id) =
            match content.ids(Category::Skill).iter().find(|skill| launches(content, skill, &document.id)) {
                Some(skill) => ("start_skill", skill),
                None => ("start_timeline", &document.id),
            };
        world.call(fracas_core::Id::WORLD, method, &[id.clone().into(), request.into()]).map(|_| world)
    }

    pub(super) fn places_at(&self, seconds: f64) -> [Vec2; 2] {
        let known = self.places.get(self.ticks(seconds).saturating_sub(1) as usize).or(self.places.last());
        known.copied().unwrap_or([Vec2::ZERO, Vec2::X * self.distance])
    }

    fn ticks(&self, seconds: f64) -> u64 {
        ((seconds * f64::from(self.pack.content().tick_rate())).round() as u64).min(MOST_TICKS)
    }

    fn survey(&mut self, document: &Document, length: f64) -> Result<()> {
        let mut world = self.begin(document)?;
        let units: Vec<UnitId> = world.units().take(2).collect();
        self.places.clear();
        for _ in 0..self.ticks(length) {
            self.places.push(
                [0, 1].map(|index| units.get(index).and_then(|unit| world.position(*unit)).unwrap_or_default().into()),
            );
            world.step()?;
        }
        let rate = f64::from(self.pack.content().tick_rate());
        self.hits = world
            .events()
            .filter(|event| event.kind == EventKind::Hit)
            .map(|hit| (hit.tick as f64 / rate, hit.amount))
            .collect();
        Ok(())
    }

    /// Brings `world` to this instant of the document as it stands.
    pub(crate) fn go_to(&mut self, document: &Document, seconds: f64, length: f64) {
        let basis = Some((document.fields.clone(), self.caster.clone(), self.dummy.clone(), self.distance));
        let tick = self.ticks(seconds);
        let is_new = basis != self.basis;
        if is_new {
            self.basis = basis;
            self.hits = Vec::new();
            self.error = self.survey(document, length).err();
        }
        if is_new || tick < self.world.tick() {
            self.world = self.begin(document).unwrap_or_else(|_| World::new(self.pack.content(), 0));
            self.stage.jump(&self.world);
            self.observe();
        }
        while self.world.tick() < tick && self.world.step().is_ok() {
            self.observe();
        }
        self.stage.fixed_view = Some((Vec2::X * self.distance / 2.0, 0.0, (self.distance * 1.2).max(7.0)));
        drop(self.stage.take_sounds());
    }

    fn observe(&mut self) {
        let events: Vec<_> = self.world.drain_events().collect();
        self.stage.observe(&self.world, &events);
    }
}
