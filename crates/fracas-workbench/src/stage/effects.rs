//! What events and cues leave on screen for a while. It all runs on game time, so it stops when the game does.

use super::camera::Camera;
use super::figure::{self, Brush, Frame, bright};
use super::looks::{Animation, Cue, Look, Looks, Pose};
use super::{Scene, Thing};
use crate::fields::{Fields, Paint};

use egui::{Color32, Painter, Vec2};
use fracas_core::{Event, EventKind, Id, Kind, Table};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const MOST_SPARKS: usize = 6000;
const MOST_OTHERS: usize = 300;

#[derive(Clone, Copy)]
struct Life {
    start: f64,
    duration: f32,
}

impl Life {
    /// From 0 to 1, and beyond once it is over.
    fn share(self, now: f64) -> f32 {
        (now - self.start).max(0.0) as f32 / self.duration.max(1e-3)
    }
}

#[derive(Clone, Copy)]
struct Spot {
    position: Vec2,
    height: f32,
    facing: f32,
    team: Option<i32>,
}

struct Spark {
    life: Life,
    from: Spot,
    travel: Vec2,
    rise: f32,
    size: f32,
    color: Color32,
}

enum Lingering {
    Picture(Rc<Cue>, f32),
    Afterimage(Thing, Color32),
    Words(String, f32, Color32),
}

/// What a unit's picture is doing.
#[derive(Default)]
pub(crate) struct Acting {
    looping: Option<(Rc<Animation>, Life)>,
    once: Option<(Rc<Animation>, Life)>,
    flash: Option<(Color32, Life)>,
}

impl Acting {
    fn play(&mut self, animation: &Rc<Animation>, life: Life) {
        let is_outranked = self
            .once
            .as_ref()
            .is_some_and(|(other, own)| own.share(life.start) < 1.0 && other.priority > animation.priority);
        if animation.loops && self.looping.as_ref().is_none_or(|(other, _)| !Rc::ptr_eq(other, animation)) {
            self.looping = Some((animation.clone(), life));
        }
        if !is_outranked {
            self.once = (!animation.loops).then(|| (animation.clone(), life));
        }
    }

    pub(crate) fn pose(&self, now: f64) -> Option<(&Animation, Pose)> {
        let (animation, life) =
            self.once.as_ref().filter(|(_, life)| life.share(now) < 1.0).or(self.looping.as_ref())?;
        Some((animation, animation.pose(life.share(now).fract())))
    }

    pub(crate) fn tint(&self, now: f64) -> Option<(Color32, f32)> {
        self.flash.map(|(color, life)| (color, 1.0 - life.share(now))).filter(|(_, share)| *share > 0.0)
    }

    /// The cues that what it is playing has passed since `before`.
    fn cues_passed(&self, before: f64, now: f64) -> Vec<Fields> {
        let was_playing = |(_, life): &&(Rc<Animation>, Life)| life.share(before) < 1.0;
        let Some((animation, life)) = self.once.as_ref().filter(was_playing).or(self.looping.as_ref()) else {
            return Vec::new();
        };
        let is_passed = |cue: &&Fields| {
            let at = cue.number("at");
            let turn = if animation.loops { (life.share(now) - at).floor() } else { 0.0 };
            turn >= 0.0 && life.share(now) >= turn + at && (life.start > before || life.share(before) < turn + at)
        };
        animation.cues.iter().filter(is_passed).cloned().collect()
    }
}

#[derive(Default)]
pub(crate) struct Effects {
    sparks: Vec<Spark>,
    others: Vec<(Life, Spot, Lingering)>,
    pub(crate) acting: FxHashMap<Id, Acting>,
    shake: Option<(f32, Life)>,
    /// Cues with a sound, until they are played.
    pub(crate) heard: Vec<Rc<Cue>>,
}

/// The look of what an event is about.
fn subject_look<'a>(event: &Event, unit: Option<&'a Thing>, looks: &'a Looks) -> Option<&'a Rc<Look>> {
    match event.kind {
        EventKind::Cast | EventKind::Interrupt => looks.get("skill", &event.name),
        EventKind::Hit
        | EventKind::Heal
        | EventKind::Spawn
        | EventKind::Death
        | EventKind::Revive
        | EventKind::Despawn => unit?.look.as_ref(),
        _ => looks.get(event.subject.kind().name(), &event.name),
    }
}

impl Effects {
    pub(crate) fn observe(&mut self, event: &Event, scene: &Scene, looks: &Looks, now: f64) {
        let unit = event
            .target
            .filter(|_| event.kind != EventKind::Cast)
            .or(event.source.filter(|_| event.kind == EventKind::Cast))
            .and_then(|unit| scene.find(unit));
        let about = unit.or_else(|| scene.find(event.subject));
        let facing = event.data.get("direction").as_point().map(|direction| Vec2::from(direction).angle());
        let mut spot = Spot {
            position: event.position.into(),
            height: about
                .or(event.source.and_then(|source| scene.find(source)))
                .map_or(scene.height, |thing| thing.height),
            facing: facing.or(about.map(|thing| thing.facing)).unwrap_or(0.0),
            team: about.and_then(|thing| thing.team),
        };
        if let Some((unit, point)) = unit.zip(event.data.get("point").as_str()) {
            spot.position += unit.offset_of(point);
        }
        let shown = |look: &Rc<Look>| looks.cues.get(look.entry("on", event.kind.name())?.as_str()?).cloned();
        let cue = if event.kind == EventKind::Cue {
            looks.cues.get(&event.name).cloned()
        } else {
            subject_look(event, unit, looks).and_then(shown).or_else(|| shown(&looks.game))
        };
        if let Some(cue) = &cue {
            self.show(cue, &event.data, spot, unit, now);
        }
        match (event.kind, unit) {
            (EventKind::Cue, Some(unit)) if &*event.name == "animate" => {
                self.animate(unit, event.data.get("animation").as_str(), &event.data, now)
            }
            (EventKind::Hit | EventKind::Heal, Some(unit)) => {
                self.number(event, Spot { height: spot.height + unit.radius * 2.0, ..spot }, now)
            }
            (EventKind::Cue, _) if cue.is_none() => self.words(
                event.data.get("text").as_str(),
                15.0,
                Color32::WHITE,
                Spot { height: spot.height + 1.5, ..spot },
                Life { start: now, duration: 1.2 },
            ),
            _ => {}
        }
    }

    fn number(&mut self, event: &Event, mut spot: Spot, now: f64) {
        let amount = if event.amount < 10.0 {
            format!("{}", (event.amount * 10.0).round() / 10.0)
        } else {
            format!("{:.0}", event.amount)
        };
        let (words, size, color) = match (event.kind, event.reason) {
            (_, "missed") => ("miss".into(), 13.0, Color32::GRAY),
            _ if event.amount < 0.05 => return,
            (EventKind::Heal, _) => (format!("+{amount}"), 14.0, Color32::from_rgb(130, 240, 140)),
            (_, "critical") => (format!("{amount}!"), 21.0, Color32::from_rgb(255, 205, 70)),
            _ => (amount, 14.0, Color32::WHITE),
        };
        spot.position.x += fastrand::f32() * 0.6 - 0.3;
        self.words(Some(&words), size, color, spot, Life { start: now, duration: 0.8 });
    }

    fn words(&mut self, words: Option<&str>, size: f32, color: Color32, spot: Spot, life: Life) {
        self.others.extend(words.map(|words| (life, spot, Lingering::Words(words.into(), size, color))));
    }

    fn animate(&mut self, unit: &Thing, name: Option<&str>, data: &Table, now: f64) {
        let Some((look, name)) = unit.look.as_ref().zip(name) else { return };
        let suffixed = ["variant", "direction"].map(|key| {
            data.get(key)
                .as_str()
                .map_or_else(|| format!("{name}.{}", data.get(key)), |suffix| format!("{name}.{suffix}"))
        });
        if let Some(animation) =
            suffixed.iter().map(String::as_str).chain([name]).find_map(|name| look.animations.get(name))
        {
            let speed = data.get("speed").as_number().unwrap_or(1.0).max(0.01) as f32;
            self.acting
                .entry(unit.id)
                .or_default()
                .play(animation, Life { start: now, duration: animation.duration / speed });
        }
    }

    fn show(&mut self, cue: &Rc<Cue>, data: &Table, spot: Spot, unit: Option<&Thing>, now: f64) {
        let fields = &cue.fields;
        let scale = data.get("scale").as_number().unwrap_or(1.0) as f32;
        let life = Life { start: now, duration: fields.number("duration") };
        let color = fields.paint("color");
        for burst in Fields::each("Particles", fields.list("particles")) {
            self.burst(&burst, spot, scale, now);
        }
        self.others.extend((!cue.shapes.is_empty()).then(|| (life, spot, Lingering::Picture(cue.clone(), scale))));
        let words_color = color.map_or(Color32::WHITE, |color| color.for_team(spot.team));
        self.words(
            data.get("text").as_str().or(fields.text("text").as_deref()),
            16.0,
            words_color,
            Spot { height: spot.height + 1.5, ..spot },
            Life { duration: life.duration.max(0.8), ..life },
        );
        if fields.number("shake") > self.shake_now(now) {
            self.shake = Some((fields.number("shake"), life));
        }
        if (fields.is("sound") || fields.is("tone")) && self.heard.iter().all(|other| !Rc::ptr_eq(other, cue)) {
            self.heard.push(cue.clone());
        }
        let Some(unit) = unit else { return };
        if let Some(flash) = fields.paint("flash") {
            self.acting.entry(unit.id).or_default().flash = Some((flash.for_team(unit.team), life));
        }
        if fields.is("afterimage") {
            let color = color.or(unit.look.as_ref().and_then(|look| look.color)).unwrap_or(Paint::Team);
            self.others.push((life, spot, Lingering::Afterimage(unit.clone(), color.for_team(unit.team))));
        }
        self.animate(unit, fields.text("animation").as_deref(), data, now);
    }

    fn burst(&mut self, burst: &Fields, from: Spot, scale: f32, now: f64) {
        let color = burst.paint("color").unwrap_or(Paint::Team).for_team(from.team);
        let [count, speed, spread, size, duration, rise] =
            ["count", "speed", "spread", "size", "duration", "rise"].map(|name| burst.number(name));
        let color = if burst.is("bright") { bright(color, 1.0) } else { color };
        let some = || 0.35 + 0.65 * fastrand::f32();
        self.sparks.extend((0..(count as usize).min(MOST_SPARKS.saturating_sub(self.sparks.len()))).map(|_| {
            let life = Life { start: now, duration: duration * some() };
            let angle = from.facing + (fastrand::f32() - 0.5) * spread.to_radians();
            Spark {
                life,
                from,
                travel: Vec2::angled(angle) * speed * some() * scale * life.duration / 2.0,
                rise: rise * life.duration,
                size: size * some() * scale.abs().sqrt(),
                color,
            }
        }));
    }

    pub(crate) fn shake_now(&self, now: f64) -> f32 {
        self.shake.map_or(0.0, |(reach, life)| reach * (1.0 - life.share(now)).max(0.0))
    }

    pub(crate) fn forget_old(&mut self, scene: &Scene, now: f64) {
        self.sparks.retain(|spark| spark.life.share(now) < 1.0);
        self.others.retain(|(life, ..)| life.share(now) < 1.0);
        self.others.drain(..self.others.len().saturating_sub(MOST_OTHERS));
        self.acting.retain(|unit, _| scene.find(*unit).is_some());
    }

    pub(crate) fn draw_afterimages(
        &self,
        painter: &Painter,
        brush: &mut Brush,
        camera: &Camera,
        looks: &Looks,
        now: f64,
    ) {
        for (life, _, lingering) in &self.others {
            if let Lingering::Afterimage(unit, color) = lingering {
                let frame = Frame {
                    opacity: 0.45 * (1.0 - life.share(now)),
                    tint: (*color, 1.0),
                    ..unit.frame(camera, life.start)
                };
                brush.draw(painter, looks.shapes(Kind::Unit, unit.look.as_deref()), &frame);
            }
        }
    }

    pub(crate) fn draw(&self, painter: &Painter, brush: &mut Brush, camera: &Camera, now: f64) {
        let eased = |share: f32| 1.0 - (1.0 - share.min(1.0)).powi(2);
        for Spark { life, from, travel, rise, size, color } in &self.sparks {
            let share = life.share(now).min(1.0);
            let at = camera.project(from.position + *travel * eased(share), from.height + rise * share);
            painter.circle_filled(
                at,
                size * camera.scale * (1.0 - share * 0.6),
                color.gamma_multiply(1.0 - share * share),
            );
        }
        for (life, spot, lingering) in &self.others {
            let share = life.share(now).min(1.0);
            let origin = camera.project(spot.position, spot.height);
            match lingering {
                Lingering::Picture(cue, scale) => {
                    let first = cue.fields.number("grow_from");
                    let frame = Frame::new(
                        origin,
                        camera.scale * scale * (first + (1.0 - first) * eased(share)),
                        (now - life.start) as f32,
                    );
                    brush.draw(
                        painter,
                        &cue.shapes,
                        &Frame {
                            facing: spot.facing,
                            squash: camera.squash(),
                            team: spot.team,
                            opacity: 1.0 - share * share,
                            ..frame
                        },
                    );
                }
                Lingering::Words(words, size, color) => figure::text(
                    painter,
                    origin - Vec2::Y * 30.0 * eased(share),
                    words,
                    *size,
                    color.gamma_multiply(1.0 - share.powi(4)),
                ),
                Lingering::Afterimage(..) => {}
            }
        }
    }

    /// Shows the cues of the animations that have played on since `before`.
    pub(crate) fn play_on(&mut self, scene: &Scene, looks: &Looks, before: f64, now: f64) {
        let passed = self
            .acting
            .iter()
            .flat_map(|(unit, acting)| acting.cues_passed(before, now).into_iter().map(|cue| (*unit, cue)));
        for (unit, entry) in passed.collect::<Vec<_>>() {
            let cue = entry.text("cue").and_then(|name| looks.cues.get(&name));
            let Some((unit, cue)) = scene.find(unit).filter(|unit| unit.is_seen).zip(cue) else { continue };
            let position = unit.position + entry.text("point").map_or(Vec2::ZERO, |point| unit.offset_of(&point));
            self.show(
                cue,
                &Table::new(),
                Spot { position, height: unit.height, facing: unit.facing, team: unit.team },
                Some(unit),
                now,
            );
        }
    }
}
