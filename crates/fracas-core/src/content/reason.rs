//! The words that say why something was refused or ended.

use crate::schema::choice;

choice!(
    /// Why a cast did not start, in the order in which they are checked.
    pub Refusal {
        /// The caster is dead or gone.
        Dead = "dead",
        /// The caster does not know the skill.
        Unknown = "unknown",
        /// An `on_cast` hook cancelled it.
        Cancelled = "cancelled",
        /// A buff or a lock forbids casting.
        Forbidden = "forbidden",
        /// The caster is in another timeline.
        Busy = "busy",
        /// No charge is ready.
        Cooldown = "cooldown",
        /// The skill's `condition` said no.
        Condition = "condition",
        /// The caster cannot pay.
        Cost = "cost",
        /// It has no target, or one that it does not take. This and `Range` are checked before `Condition`.
        Target = "target",
        /// Its target is too far, or behind a wall.
        Range = "range",
    }
);

choice!(
    /// Why a buff left its carrier.
    pub BuffEnding { Expired = "expired", Dispelled = "dispelled", Removed = "removed", Died = "died" }
);

choice!(
    /// Why a timeline was cut short.
    pub Interruption { Died = "died", Forbidden = "forbidden", Interrupted = "interrupted", Removed = "removed" }
);

choice!(
    /// Why a bullet ended.
    pub BulletEnding { Expired = "expired", Spent = "spent", Wall = "wall", Removed = "removed", Arrived = "arrived" }
);

choice!(
    /// Why an area ended.
    pub AreaEnding { Expired = "expired", Wall = "wall", Removed = "removed" }
);

choice!(
    /// How a hit went.
    pub HitOutcome { Landed = "", Critical = "critical", Missed = "missed", Cancelled = "cancelled" }
);

choice!(
    /// Why something came into an area, or left it.
    pub(crate) Crossing { Created = "created", Moved = "moved", Died = "died", Removed = "removed", Ended = "ended" }
);
