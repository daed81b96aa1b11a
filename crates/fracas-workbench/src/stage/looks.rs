//! A pack's looks and cues, read once.

use super::figure::Figure;
use crate::fields::{Fields, Paint};
use egui::{Color32, Vec2};
use fracas_core::{Category, Content, Kind, Name, Table, table};
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub(crate) struct Animation {
    pub(crate) duration: f32,
    pub(crate) priority: f32,
    pub(crate) loops: bool,
    /// By the share of the duration, from 0 to 1.
    poses: Vec<(f32, Pose)>,
    pub(crate) shapes: Vec<Figure>,
    pub(crate) cues: Vec<Fields>,
}

#[derive(Clone, Copy)]
pub(crate) struct Pose {
    pub(crate) offset: Vec2,
    pub(crate) scale: Vec2,
    pub(crate) turn: f32,
}

impl Pose {
    pub(crate) const REST: Pose = Pose { offset: Vec2::ZERO, scale: Vec2::splat(1.0), turn: 0.0 };
}

impl Animation {
    fn read(fields: &Fields) -> Animation {
        let pose = |pose: Fields| {
            (
                pose.number("at"),
                Pose {
                    offset: pose.point("offset").unwrap_or_default(),
                    scale: pose.point("scale").unwrap_or(Pose::REST.scale),
                    turn: pose.number("turn").to_radians(),
                },
            )
        };
        let poses = [(0.0, Pose::REST)]
            .into_iter()
            .chain(Fields::each("Pose", fields.list("poses")).map(pose))
            .chain([(1.0, Pose::REST)])
            .collect();
        Animation {
            duration: fields.number("duration").max(1e-3),
            priority: fields.number("priority"),
            loops: fields.is("loops"),
            poses,
            shapes: Figure::list(fields.list("shapes")),
            cues: Fields::each("AnimationCue", fields.list("cues")).collect(),
        }
    }

    pub(crate) fn pose(&self, share: f32) -> Pose {
        let Some(&[(start, from), (end, to)]) = self.poses.windows(2).find(|pair| share < pair[1].0) else {
            return Pose::REST;
        };
        let blend = ((share - start) / (end - start).max(1e-6)).clamp(0.0, 1.0);
        Pose {
            offset: from.offset + (to.offset - from.offset) * blend,
            scale: from.scale + (to.scale - from.scale) * blend,
            turn: from.turn + (to.turn - from.turn) * blend,
        }
    }
}

pub(crate) struct Look {
    pub(crate) id: Name,
    pub(crate) fields: Fields,
    pub(crate) shapes: Vec<Figure>,
    pub(crate) dead: Vec<Figure>,
    pub(crate) color: Option<Paint>,
    /// Its colour, duration and width.
    pub(crate) trail: Option<(Paint, f32, f32)>,
    pub(crate) animations: FxHashMap<Name, Rc<Animation>>,
    pub(crate) has_draw: bool,
    pub(crate) is_hidden: bool,
}

impl Look {
    fn read(id: &str, table: &Table) -> Rc<Look> {
        let fields = Fields::new("LookModel", table);
        let animations = fields.named("animations").filter_map(|(name, value)| {
            Some((name, Rc::new(Animation::read(&Fields::new("Animation", value.as_table()?)))))
        });
        Rc::new(Look {
            id: id.into(),
            shapes: Figure::list(fields.list("shapes")),
            dead: Figure::list(fields.list("dead")),
            color: fields.paint("color"),
            trail: fields
                .part("trail", "Trail")
                .and_then(|trail| Some((trail.paint("color")?, trail.number("duration"), trail.number("width")))),
            animations: animations.collect(),
            has_draw: fields.is("draw"),
            is_hidden: fields.is("hidden"),
            fields,
        })
    }

    pub(crate) fn entry(&self, field: &str, key: &str) -> Option<&fracas_core::Value> {
        self.fields.named(field).find(|(name, _)| **name == *key).map(|(_, value)| value)
    }
}

pub(crate) struct Cue {
    pub(crate) fields: Fields,
    pub(crate) shapes: Vec<Figure>,
}

pub(crate) struct Looks {
    /// By category, then by the model's id.
    looks: FxHashMap<Name, FxHashMap<Name, Rc<Look>>>,
    pub(crate) game: Rc<Look>,
    pub(crate) cues: FxHashMap<Name, Rc<Cue>>,
    /// The collision shapes of a unit, a bullet and an area.
    plain: [Vec<Figure>; 3],
}

impl Looks {
    pub(crate) fn read(content: &Content) -> Looks {
        let all = |category| {
            content.ids(category).iter().filter_map(move |id| Some((id, content.definition(category, id).ok()?)))
        };
        let mut looks: FxHashMap<Name, FxHashMap<Name, Rc<Look>>> = FxHashMap::default();
        for (id, table) in all(Category::Look) {
            let (category, model) = id.split_once('.').unwrap_or_default();
            looks.entry(category.into()).or_default().insert(model.into(), Look::read(id, &table));
        }
        let cue = |(id, table): (&Name, Table)| {
            let fields = Fields::new("CueModel", &table);
            (id.clone(), Rc::new(Cue { shapes: Figure::list(fields.list("shapes")), fields }))
        };
        let unit = [
            table! { color: "team", outline: "#00000080" }.into(),
            table! { shape: "line", to: [1.0, 0.0], color: "#ffffff", width: 0.15 }.into(),
        ];
        let plain = [
            &unit[..],
            &[table! { glow: 1 }.into()],
            &[table! { shape: "range", color: "#ffffff14", outline: "team", width: 0.04 }.into()],
        ]
        .map(Figure::list);
        Looks {
            looks,
            game: Look::read("game", &content.definition(Category::Look, "game").unwrap_or_default()),
            cues: all(Category::Cue).map(cue).collect(),
            plain,
        }
    }

    pub(crate) fn get(&self, category: &str, model: &str) -> Option<&Rc<Look>> {
        self.looks.get(category)?.get(model)
    }

    pub(crate) fn name(&self, category: &str, model: &str) -> Name {
        self.get(category, model).and_then(|look| look.fields.text("name")).unwrap_or(model.into())
    }

    pub(crate) fn shapes<'a>(&'a self, kind: Kind, look: Option<&'a Look>) -> &'a [Figure] {
        let plain = &self.plain[[Kind::Unit, Kind::Bullet].iter().position(|own| *own == kind).unwrap_or(2)];
        look.filter(|look| !look.shapes.is_empty() || look.has_draw).map_or(plain, |look| &look.shapes)
    }

    pub(crate) fn background(&self) -> Color32 {
        self.game.color.map_or(Color32::from_rgb(18, 20, 26), |color| color.for_team(None))
    }
}
