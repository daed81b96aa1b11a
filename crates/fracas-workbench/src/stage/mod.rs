//! The picture of a world. It follows the logic, and nothing here can change a fight.

mod camera;
mod effects;
mod figure;
mod fog;
mod ground;
mod hud;
mod looks;
mod minds;
mod pick;
mod side;
#[cfg(test)]
mod tests;
mod things;

pub(crate) use looks::Looks;
pub(crate) use minds::states_in;

use crate::fields::Fields;
use crate::session::PLAYER;
use crate::sound::Sound;
use camera::Camera;
use effects::Effects;
use egui::{Pos2, Response, Sense, Ui, Vec2};
use figure::{Brush, Figure, Frame};
use fracas_core::{Event, Id, Kind, World, table};
use fracas_script::Source;
use looks::Look;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::rc::Rc;
use things::Drawing;

/// A move longer than this in one tick is a teleport, which is not drawn as a slide.
const LONGEST_BLENDED: f32 = 3.0;

#[derive(Clone)]
pub(crate) struct Thing {
    id: Id,
    look: Option<Rc<Look>>,
    position: Vec2,
    height: f32,
    facing: f32,
    pitch: f32,
    radius: f32,
    tallness: f32,
    team: Option<i32>,
    health: f32,
    is_alive: bool,
    /// By the player's team.
    is_seen: bool,
}

impl Thing {
    fn frame(&self, camera: &Camera, now: f64) -> Frame<'static> {
        let frame =
            Frame::new(camera.project(self.position, self.height), self.radius * camera.scale, (now % 3600.0) as f32);
        Frame { metre: camera.scale, facing: self.facing, team: self.team, ..frame }
    }

    fn blended(&self, before: Option<&Thing>, share: f32) -> Thing {
        let Some(before) = before.filter(|before| (before.position - self.position).length() < LONGEST_BLENDED) else {
            return self.clone();
        };
        let turn = (self.facing - before.facing + std::f32::consts::PI).rem_euclid(std::f32::consts::TAU)
            - std::f32::consts::PI;
        let position = before.position + (self.position - before.position) * share;
        let height = egui::lerp(before.height..=self.height, share);
        Thing { position, height, facing: before.facing + turn * share, ..self.clone() }
    }

    /// Where a named point of its look is, from its centre.
    fn offset_of(&self, point: &str) -> Vec2 {
        let offset = self.look.as_ref().and_then(|look| look.entry("points", point)?.as_point());
        egui::emath::Rot2::from_angle(self.facing) * Vec2::from(offset.unwrap_or_default()) * self.radius
    }
}

/// The last two ticks, each in the order of [`World::drawables`].
#[derive(Default)]
pub(crate) struct Scene {
    now: Vec<Thing>,
    before: Vec<Thing>,
    /// The world's time in the last of them.
    time: f64,
    /// The height that the camera is at.
    height: f32,
}

fn find(things: &[Thing], id: Id) -> Option<&Thing> {
    let key = |id: Id| ([Kind::Area, Kind::Unit].iter().position(|kind| *kind == id.kind()).unwrap_or(2), id);
    things.binary_search_by_key(&key(id), |thing| key(thing.id)).ok().map(|index| &things[index])
}

impl Scene {
    /// Even one that has just gone, whose last events are still to be shown.
    fn find(&self, id: impl Into<Id>) -> Option<&Thing> {
        let id = id.into();
        find(&self.now, id).or_else(|| find(&self.before, id))
    }
}

type Trails = FxHashMap<Id, VecDeque<(f64, Vec2, f32)>>;

pub(crate) struct Stage {
    pub(crate) looks: Looks,
    pub(crate) hud: hud::Hud,
    pub(crate) shows_hit_shapes: bool,
    pub(crate) shows_fog: bool,
    /// It counts only in a game with three dimensions.
    pub(crate) shows_side_view: bool,
    pub(crate) hides_banner: bool,
    pub(crate) shows_minds: bool,
    /// A unit, a bullet or an area.
    pub(crate) selected: Option<Id>,
    /// Where the camera has been dragged to. Until then it is where the game puts it.
    pub(crate) free_center: Option<Vec2>,
    /// Whether the left button drags the camera, as the middle one always does.
    pub(crate) can_pan: bool,
    /// What each unit's picture covered, in the last frame that had a click.
    pictures: Vec<pick::Picture>,
    /// A view that takes the place of the HUD's, and of the HUD: a centre, its height and a span.
    pub(crate) fixed_view: Option<(Vec2, f32, f32)>,
    brush: Brush,
    ground: ground::Ground,
    pub(crate) has_touch: bool,
    pub(crate) hides_touch: bool,
    /// Where the player last aimed, which counts while no mouse is over the window.
    pub(crate) aim: Option<Vec2>,
    fog: fog::Fog,
    /// The team whose sight is drawn: the last that was the own team of a unit of the player's.
    viewer: Option<i32>,
    scene: Scene,
    trails: Trails,
    effects: Effects,
    camera: Camera,
    zoom: f32,
    /// Whether the camera has found its place, and so glides rather than jumps.
    is_settled: bool,
}

impl Stage {
    pub(crate) fn new(world: &World, source: &Source) -> Stage {
        let looks = Looks::read(world.content());
        let mut stage = Stage {
            ground: ground::Ground::read(world, &looks),
            brush: Brush::new(source),
            hud: hud::Hud::default(),
            shows_hit_shapes: false,
            shows_fog: true,
            shows_side_view: true,
            has_touch: false,
            hides_touch: false,
            aim: None,
            fog: fog::Fog::default(),
            viewer: None,
            hides_banner: false,
            shows_minds: false,
            selected: None,
            free_center: None,
            can_pan: false,
            pictures: Vec::new(),
            fixed_view: None,
            scene: Scene::default(),
            trails: Trails::default(),
            effects: Effects::default(),
            camera: Camera::default(),
            zoom: 1.0,
            is_settled: false,
            looks,
        };
        stage.jump(world);
        stage
    }

    pub(crate) fn reload(&mut self, world: &World, source: &Source) {
        self.looks = Looks::read(world.content());
        self.ground = ground::Ground::read(world, &self.looks);
        self.brush = Brush::new(source);
        self.observe(world, &[]);
    }

    /// The world is at another moment, which what lingers on screen has nothing to do with.
    pub(crate) fn jump(&mut self, world: &World) {
        self.effects = Effects::default();
        self.trails = Trails::default();
        self.fog = fog::Fog::default();
        self.is_settled = false;
        self.scene.now.clear();
        self.observe(world, &[]);
    }

    /// Called after every tick.
    pub(crate) fn observe(&mut self, world: &World, events: &[Event]) {
        self.viewer =
            world.unit_of(PLAYER).and_then(|unit| world.unit(unit).ok()).map(|unit| unit.own_team()).or(self.viewer);
        let viewer = self.viewer.filter(|_| self.shows_fog);
        let scene = &mut self.scene;
        let now = world.time();
        let before = std::mem::replace(&mut scene.time, now);
        std::mem::swap(&mut scene.now, &mut scene.before);
        scene.now.clear();
        scene.now.extend(world.drawables().map(|seen| Thing {
            id: seen.id,
            look: self.looks.get(seen.id.kind().name(), seen.model).cloned(),
            position: seen.position.into(),
            height: seen.height,
            facing: Vec2::from(seen.direction).angle(),
            pitch: seen.pitch,
            radius: seen.radius,
            tallness: seen.tallness,
            team: seen.team,
            health: seen.health,
            is_alive: seen.is_alive,
            is_seen: viewer.is_none_or(|team| world.sees(team, seen.id)),
        }));
        self.trails.retain(|id, _| find(&scene.now, *id).is_some());
        for (thing, (_, duration, _)) in scene.now.iter().filter_map(|thing| Some((thing, thing.look.as_ref()?.trail?)))
        {
            let trail = self.trails.entry(thing.id).or_default();
            trail.retain(|(time, position, _)| now - time < duration.min(5.0).into() && position.is_finite());
            trail.push_back((now, thing.position, thing.height));
        }
        self.effects.forget_old(scene, now);
        // What happens to the unseen must not give them away.
        let is_seen = |event: &&Event| match event.target.or(event.source).and_then(|unit| scene.find(unit)) {
            Some(unit) if unit.is_seen && event.target.is_some() => true,
            Some(unit) if !unit.is_seen && (unit.position - Vec2::from(event.position)).length() <= unit.radius => {
                false
            }
            _ => viewer.is_none_or(|team| world.sees_point(team, event.position)),
        };
        for event in events.iter().filter(is_seen) {
            self.effects.observe(event, scene, &self.looks, now);
        }
        self.effects.play_on(scene, &self.looks, before, now);
    }

    pub(crate) fn problems(&self) -> &[String] {
        &self.brush.problems
    }

    /// The cues that have sounded since this was last asked. Each is worked out only if it is read.
    pub(crate) fn take_sounds(&mut self) -> impl Iterator<Item = Sound> {
        self.effects.heard.drain(..).map(|cue| Sound::of(&cue.fields, &mut self.brush.source))
    }

    pub(crate) fn asset(&mut self, path: &str) -> fracas_core::Result<std::sync::Arc<[u8]>> {
        self.brush.source.asset(path)
    }

    pub(crate) fn to_screen(&self, point: Vec2) -> Pos2 {
        self.camera.project(point, self.camera.height)
    }

    pub(crate) fn to_world(&self, point: Pos2) -> Vec2 {
        self.camera.unproject(point)
    }

    pub(crate) fn center(&self) -> Vec2 {
        self.camera.center
    }

    fn pan(&mut self, ui: &Ui, response: &Response) {
        let is_held = response.contains_pointer() && ui.input(|input| input.pointer.middle_down());
        let moved = ui.input(|input| input.pointer.delta());
        if (is_held || response.dragged_by(egui::PointerButton::Primary)) && moved != Vec2::ZERO {
            self.camera.center = self.camera.unproject(self.camera.rect.center() - moved);
            self.free_center = Some(self.camera.center);
        }
    }

    fn aim_camera(&mut self, ui: &Ui, world: &World, screens: &[Fields], things: &[Thing]) {
        let wanted = screens
            .iter()
            .rev()
            .find_map(|screen| screen.part("camera", "Camera"))
            .unwrap_or_else(|| Fields::new("Camera", &table! {}));
        let followed =
            wanted.get("follow").as_id().or(world.unit_of(PLAYER).map(Id::from)).and_then(|unit| find(things, unit));
        let whole = || {
            world
                .map()
                .map(|map| Vec2::from(map.origin()) + Vec2::from(map.size().map(|side| side as f32)) * map.cell() / 2.0)
        };
        let center = wanted.point("center").or(followed.map(|unit| unit.position)).or_else(whole).unwrap_or_default();
        let (center, height, span) = self.fixed_view.unwrap_or((
            center,
            followed.filter(|_| !wanted.is("center")).map_or(0.0, |unit| unit.height),
            wanted.number("span"),
        ));
        let center = self.free_center.unwrap_or(center);
        let glide =
            |rate: f32| if self.is_settled { 1.0 - (-rate * ui.input(|input| input.stable_dt)).exp() } else { 1.0 };
        let quick = glide(9.0);
        let slow = glide(2.5);
        let camera = &mut self.camera;
        camera.center += (center - camera.center) * quick;
        camera.height += (height - camera.height) * slow;
        camera.scale += ((camera.rect.height() / span.max(1.0) * self.zoom).max(0.5) - camera.scale) * quick;
        camera.tilt += (wanted.number("tilt").min(70.0).to_radians() - camera.tilt) * quick;
        self.scene.height = camera.height;
        self.is_settled = true;
    }

    /// Fills the rest of `ui`. `blend` is how far the picture is from the tick before to the last.
    pub(crate) fn show(&mut self, ui: &mut Ui, world: &mut World, blend: f32) -> Response {
        let has_side_view = self.shows_side_view && world.content().dimensions() == 3;
        let side = has_side_view.then(|| {
            let panel = egui::Panel::bottom("side view").resizable(true).default_size(190.0).min_size(80.0);
            panel
                .frame(egui::Frame::NONE)
                .show(ui, |ui| ui.allocate_rect(ui.available_rect_before_wrap(), Sense::hover()).rect)
                .inner
        });
        let sense = if self.can_pan { Sense::CLICK | Sense::DRAG } else { Sense::CLICK };
        let response = ui.allocate_rect(ui.available_rect_before_wrap(), sense);
        let rect = response.rect;
        let now = world.time() - f64::from(1.0 - blend) / f64::from(world.content().tick_rate());
        if response.contains_pointer() {
            self.zoom = (self.zoom * (ui.input(|input| input.smooth_scroll_delta.y) * 0.002).exp()).clamp(0.1, 6.0);
        }
        self.camera.rect = rect;
        self.pan(ui, &response);
        let pointer = ui
            .ctx()
            .pointer_latest_pos()
            .map(|pointer| self.to_world(pointer))
            .or(self.aim)
            .unwrap_or(self.camera.center);
        let view = table! { size: [rect.width(), rect.height()], pointer: [pointer.x, pointer.y], touch: self.has_touch, hovered: self.hud.hovered.clone(), state: self.hud.state.clone() };
        let screens: Vec<Fields> = if self.fixed_view.is_some() {
            Vec::new()
        } else {
            fracas_look::screens(world, PLAYER, &view).iter().map(|screen| Fields::new("Screen", screen)).collect()
        };
        self.hides_banner = screens.iter().any(|screen| screen.is("hides_banner"));
        self.hides_touch = screens.iter().any(|screen| screen.is("hides_touch"));
        let mut things: Vec<Thing> = self
            .scene
            .now
            .iter()
            .filter(|thing| thing.is_seen)
            .map(|thing| thing.blended(find(&self.scene.before, thing.id), blend))
            .collect();
        self.aim_camera(ui, world, &screens, &things);
        if let Some(rect) = side {
            side::draw(
                &ui.ctx().layer_painter(ui.layer_id()).with_clip_rect(rect),
                &self.camera,
                world,
                &things,
                self.selected.and_then(|id| id.try_into().ok()),
            );
        }

        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(rect));
        ui.set_clip_rect(rect);
        ui.painter().rect_filled(rect, 0.0, self.looks.background());
        if !screens.iter().any(|screen| screen.is("hides_world")) {
            let shake = Vec2::new((now * 91.0).sin() as f32, (now * 113.0).cos() as f32) * self.effects.shake_now(now);
            let camera = Camera { center: self.camera.center + shake, ..self.camera };
            let reach = |thing: &Thing| thing.radius * camera.scale * 4.0 + 60.0;
            things.retain(|thing| {
                thing.id.kind() == Kind::Area
                    || rect.expand(reach(thing)).contains(camera.project(thing.position, thing.height))
            });
            self.draw_world(&ui, world, &camera, &screens, &mut things, now);
        }
        self.hud.show(&ui, &mut self.brush, &self.camera, &screens, (now % 3600.0) as f32);
        response
    }

    fn draw_world(
        &mut self,
        ui: &Ui,
        world: &mut World,
        camera: &Camera,
        screens: &[Fields],
        things: &mut [Thing],
        now: f64,
    ) {
        let painter = ui.painter();
        let seconds = (now % 3600.0) as f32;
        let in_metres = Frame {
            squash: camera.squash(),
            team: Some(1),
            ..Frame::new(camera.project(Vec2::ZERO, camera.height), camera.scale, seconds)
        };
        let layer = |brush: &mut Brush, name: &str| {
            for screen in screens {
                brush.draw(painter, &Figure::list(screen.list(name)), &in_metres);
            }
        };
        self.ground.draw(painter, &mut self.brush, camera, world.map(), seconds);
        if let Some(team) = self.viewer.filter(|team| self.shows_fog && world.has_fog(*team)) {
            self.fog.draw(ui, camera, world, team);
        }
        layer(&mut self.brush, "ground");

        let [first, last] =
            [Kind::Area, Kind::Bullet].map(|kind| things.iter().filter(|thing| thing.id.kind() == kind).count());
        let units = first..things.len() - last;
        things[units].sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        let shown = |kind: Kind| {
            things
                .iter()
                .filter(move |thing| thing.id.kind() == kind && thing.look.as_ref().is_none_or(|look| !look.is_hidden))
        };
        let mut drawing =
            Drawing { painter, brush: &mut self.brush, camera, looks: &self.looks, effects: &self.effects, world, now };
        for corpse in shown(Kind::Unit).filter(|unit| !unit.is_alive) {
            drawing.corpse(corpse);
        }
        for area in shown(Kind::Area) {
            drawing.area(area);
        }
        for thing in shown(Kind::Unit).chain(shown(Kind::Bullet)) {
            drawing.shadow(thing);
        }
        drawing.trails(things, &self.trails);
        self.effects.draw_afterimages(painter, drawing.brush, camera, &self.looks, now);
        let is_clicked = ui.input(|input| input.pointer.any_released());
        self.pictures.clear();
        for unit in shown(Kind::Unit).filter(|unit| unit.is_alive) {
            let first = is_clicked.then(|| pick::shape_count(painter));
            drawing.unit(unit);
            self.pictures.extend(first.map(|first| pick::Picture::since(first, painter, unit.id)));
        }
        for bullet in shown(Kind::Bullet) {
            drawing.bullet(bullet);
        }
        self.effects.draw(painter, drawing.brush, camera, now);
        layer(drawing.brush, "overlay");
        for thing in things.iter().filter(|thing| self.shows_hit_shapes && thing.is_alive) {
            drawing.hit_shape(thing);
        }
        if self.shows_minds {
            drawing.minds(things, self.selected);
        }
        for thing in things.iter().filter(|thing| self.selected == Some(thing.id)) {
            drawing.selection(thing);
        }
    }

    pub(crate) fn toggle_fog(&mut self, world: &World) {
        self.shows_fog = !self.shows_fog;
        self.observe(world, &[]);
    }

    /// Whether the fog hides anything, or would.
    pub(crate) fn can_have_fog(&self, world: &World) -> bool {
        !self.shows_fog
            || self.viewer.is_some_and(|team| world.has_fog(team))
            || self.scene.now.iter().any(|thing| !thing.is_seen)
    }
}
