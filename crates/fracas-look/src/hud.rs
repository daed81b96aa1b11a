//! The HUD: a query that says what is on a player's screen.

use crate::field::{Color, InputModel, Point};
use crate::look::Figure;
use fracas_core::schema::{Length, Ref, choice, record};
use fracas_core::{Function, Name, Table, UnitId, Value};

choice!(pub(crate) WidgetKind { Column = "column", Row = "row", Text = "text", Bar = "bar", Button = "button", Card = "card" });

choice!(pub(crate) Anchor {
    TopLeft = "top_left", Top = "top", TopRight = "top_right", Left = "left", Center = "center", Right = "right",
    BottomLeft = "bottom_left", Bottom = "bottom", BottomRight = "bottom_right",
});

record! {
    /// A part of the player's screen.
    pub(crate) struct HudModel as "HudModel" {
        /// A query `(player, view)` that gives a `Screen`. `view` has `size` in points, `pointer` in metres, whether there are `touch` controls, the `hovered` widget's id, and the `state` that widgets have `set`.
        draw: Function,
    }
}

record! {
    /// Something on screen. Lengths are in points.
    pub(crate) struct Widget as "Widget" {
        /// A column or a row holds others.
        kind: WidgetKind = "text",
        /// Where an outermost widget goes.
        anchor: Anchor = "top_left",
        /// A place in the world for it, instead.
        at: Option<Point>,
        /// A shift from either.
        offset: Option<Point>,
        /// What a column or a row holds.
        children: Vec<Widget>,
        /// The space between them.
        gap: Length = 6,
        /// Its words. On a card, the rule.
        text: Option<Name>,
        /// A card's name, or the small words under a button.
        title: Option<Name>,
        /// In a button's or a card's top left corner: a key or a cost.
        badge: Option<Name>,
        /// In its bottom left corner.
        left: Option<Name>,
        /// In its bottom right corner.
        right: Option<Name>,
        /// A picture on a button or a card, about 1 in radius.
        shapes: Vec<Figure>,
        /// The height of its text.
        font_size: Length = 14,
        /// Its width and height. Text wraps at the width.
        size: Option<Point>,
        /// The colour of text, of a bar's fill, or of a button's or a card's edge.
        color: Option<Color>,
        /// The colour behind it. A column or a row has none by default.
        background: Option<Color>,
        /// The share of a bar that is full, or of a button that its cooldown covers.
        fill: f64 = 0,
        /// Shown while the pointer is on it.
        tooltip: Option<Name>,
        /// Whether it is dimmed, and takes no clicks.
        disabled: bool,
        /// Whether it is lit up.
        selected: bool,
        /// The input that a click presses.
        input: Option<Ref<InputModel>>,
        /// That press's argument.
        value: Value,
        /// What a click puts in `view.state`. That is not part of the fight, and is for such things as a chosen card.
        set: Table,
        /// What `view.hovered` is while the pointer is on it.
        id: Value,
    }
}

record! {
    /// What the player sees of the world.
    pub(crate) struct Camera as "Camera" {
        /// The unit that it stays on. By default the player's.
        follow: Option<UnitId>,
        /// A place to look at, instead.
        center: Option<Point>,
        /// Metres of ground from the top of the window to the bottom, before the player zooms.
        span: Length = 18,
        /// Degrees from straight down, up to 70.
        tilt: Length = 0,
    }
}

record! {
    /// What a HUD gives.
    pub(crate) struct Screen as "Screen" {
        /// Panels, bars, buttons and cards.
        widgets: Vec<Widget>,
        /// Drawn on the ground, under the units, in metres.
        ground: Vec<Figure>,
        /// Drawn over the world, in metres.
        overlay: Vec<Figure>,
        /// The last HUD that gives one decides.
        camera: Option<Camera>,
        /// Whether the world is left out, for a game that is all widgets.
        hides_world: bool,
        /// Whether the workbench leaves out its own banner of the goal or the outcome, since the HUD shows that.
        hides_banner: bool,
        /// Whether the touch controls are left out, for a menu that they would cover.
        hides_touch: bool,
    }
}
