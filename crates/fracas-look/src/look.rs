//! Looks: what is drawn for each kind of unit, bullet, area, buff and tile.

use crate::cue::CueModel;
use crate::field::{Color, EventName, Point};
use fracas_core::schema::{ByName, Catalog, Length, Ref, Share, Time, choice, record};
use fracas_core::{Category, Error, Function, Name, Result};

choice!(pub(crate) Form { Circle = "circle", Rectangle = "rectangle", Line = "line", Polygon = "polygon", Sector = "sector", Text = "text", Image = "image", Range = "range" });

record! {
    /// One layer of a picture. In a look, lengths are in the radii of what is drawn, and x is the way it faces.
    pub(crate) struct Figure as "Shape" {
        /// `"range"` is an area's own range.
        shape: Form = "circle",
        /// Its centre, or where a line starts.
        at: Option<Point>,
        /// Where a line ends.
        to: Option<Point>,
        /// For a circle or a sector. For a rectangle it rounds the corners, and is 0 by default.
        radius: Option<Length>,
        /// The width and height of a rectangle or an image. A circle with this is an ellipse.
        size: Option<Point>,
        /// The corners of a polygon. Each must be in sight of their average, as in a star or an arrow.
        points: Vec<Point>,
        /// The degrees that a sector spans.
        angle: Length = 90,
        /// Degrees by which it is turned about `at`.
        turn: f32 = 0,
        /// Degrees a second at which it circles the centre of the picture.
        spin: f32 = 0,
        /// The share by which it swells and shrinks.
        pulse: Length = 0,
        /// Its fill.
        color: Option<Color>,
        /// Its edge.
        outline: Option<Color>,
        /// The thickness of its edge, or of a line.
        width: Length = 0.1,
        /// How far light of its colour reaches beyond it.
        glow: Length = 0,
        /// For `"text"`, whose height is `radius`.
        text: Option<Name>,
        /// For `"image"`: a PNG file in the pack.
        image: Option<Name>,
        /// Whether it stays as it is when what is drawn turns.
        upright: bool,
    }
}

record! {
    /// A streak left behind.
    pub(crate) struct Trail as "Trail" {
        /// Its colour.
        color: Color,
        /// How long each part of it lasts.
        duration: Time = 0.25,
        /// Its thickness at the head, in radii.
        width: Length = 1.5,
    }
}

record! {
    /// A key frame of an animation. Those between are blended.
    pub(crate) struct Pose as "Pose" {
        /// The share of the animation at which it is reached, from 0 to 1.
        at: Length,
        /// A shift of the whole picture.
        offset: Option<Point>,
        /// A stretch of it, along and across its facing.
        scale: Option<Point>,
        /// Degrees by which it is turned.
        turn: f32 = 0,
    }
}

record! {
    /// A movement of a unit's picture. It starts and ends at rest, unless a pose at 0 or 1 says otherwise.
    pub(crate) struct Animation as "Animation" {
        /// Its length.
        duration: Time = 0.3,
        /// While it plays, one of lower priority waits, if it loops, or else is dropped.
        priority: f64 = 0,
        /// Whether it repeats until another that loops is played.
        loops: bool,
        /// Its key frames, in order.
        poses: Vec<Pose>,
        /// Drawn over the look while it plays.
        shapes: Vec<Figure>,
        /// What it shows and plays on the way, such as footsteps. They are no part of the fight.
        cues: Vec<AnimationCue>,
    }
}

record! {
    /// A cue that an animation shows each time that it passes a moment.
    pub(crate) struct AnimationCue as "AnimationCue" {
        /// The share of the animation at which it comes, from 0 to 1.
        at: Share,
        /// Which cue.
        cue: Ref<CueModel>,
        /// A named point on the unit's body.
        point: Option<Name>,
    }
}

record! { /// How something is drawn. Its id says what: `"unit.goblin"`, and likewise for a bullet, area, buff, skill or tile, or `"game"`.
    pub(crate) struct LookModel as "LookModel" {
        /// What it is called on screen.
        name: Option<Name>,
        /// For the game: its goal, shown at the start.
        description: Option<Name>,
        /// Its main colour: a tile's ground, a buff's icon, a unit's afterimages, or the game's background.
        color: Option<Color>,
        /// Its picture, bottom layer first. A buff's is drawn on its carrier. With none, its collision shape is drawn.
        shapes: Vec<Figure>,
        /// A query `(instance)` that gives more shapes, every frame.
        draw: Option<Function>,
        /// A corpse's picture. By default the living one, faded.
        dead: Vec<Figure>,
        /// A streak behind it.
        trail: Option<Trail>,
        /// Named places on it, for cues.
        points: ByName<Name, Point>,
        /// By name. The cue `"animate"` plays `data.animation`, or better still `animation.variant` or `animation.direction`, at `data.speed`.
        animations: ByName<Name, Animation>,
        /// The cue that each kind of event about it shows, such as `hit`, `death`, `cast` or `bullet_end`. The game's are for all that have none.
        on: ByName<EventName, Ref<CueModel>>,
        /// A character or two for a buff's icon. A buff with a look but no icon shows none.
        icon: Option<Name>,
        /// Whether a unit has a health ring.
        health_ring: bool = true,
        /// How tall a tile is drawn, beyond its `height`.
        raised: Length = 0,
        /// The share of a tile's cells on which its `shapes` are drawn.
        chance: Share = 1,
        /// Whether it is not drawn at all.
        hidden: bool,
        /// For the game: a font file in the pack, for characters that the usual fonts lack.
        font: Option<Name>,
    }
}

pub(crate) fn check_look_id(id: &str, catalog: &Catalog) -> Result<()> {
    const DRAWN: [Category; 6] =
        [Category::Unit, Category::Bullet, Category::Area, Category::Buff, Category::Skill, Category::Tile];
    let subject =
        id.split_once('.').and_then(|(word, id)| Some((*DRAWN.iter().find(|category| category.name() == word)?, id)));
    match subject {
        Some((category, id)) => catalog.index_of(category, id).map(drop),
        None if id == "game" => Ok(()),
        None => Err(Error::predicate(
            "needs an id such as \"unit.goblin\", which names a unit, bullet, area, buff, skill or tile, or else \"game\"",
        )),
    }
}
