//! What is authored: each subject's model and requests, and the checked set of them.

mod action;
mod area;
mod buff;
mod bullet;
mod check;
mod cue;
mod definition;
mod definitions;
mod description;
mod force;
mod game;
mod hit;
mod hook;
mod idle;
mod index;
mod input;
mod item;
mod makers;
mod map;
mod outline;
mod path;
mod question;
mod reason;
mod scenario;
mod search;
mod skill;
mod timeline;
mod unit;

pub(crate) use action::{
    ActionCall, ActionModel, AddBuffAction, Arguments, BuiltIn, ChangeResourceAction, CueAction, DamageAction,
    FireAction, Heading, HealAction, ImmunityAction, LockAction, MoveAction, PlaceAction, RemoveBuffAction,
    SelectAction, Spot, Step, SummonAction, Whom,
};
pub use area::{AreaDefinition, AreaModelView, Place};
pub(crate) use area::{AreaModel, PlaceFields};
pub use buff::{AddBuff, BuffDefinition, BuffModelView, Merge, ModifierDefinition, Refresh, Selection};
pub(crate) use buff::{
    AddBuffFields, Amount, BuffModel, BuffTraits, HookPoint, Modifier, Operation, Removable, SelectionFields, Side,
    long_forms,
};
pub use bullet::{BulletCopy, BulletDefinition, BulletModelView, Fire};
pub(crate) use bullet::{BulletCopyFields, BulletModel, FireFields};
pub(crate) use check::{HostCheck, check_definitions};
pub use cue::Cue;
pub(crate) use cue::CueFields;
pub(crate) use definition::{Definition, ModelRef};
pub(crate) use definitions::{Definitions, Written};
pub(crate) use description::describe_model;
pub use force::Force;
pub(crate) use force::ForceFields;
pub(crate) use game::{Channel, Game, Maximum, ResourceModel, StatModel, StatOrder, stat_bit};
pub use hit::Touch;
pub(crate) use hit::TouchFields;
pub(crate) use hit::{Amounts, DamageFields, HealFields};
pub use hit::{Damage, Heal, Skip};
pub(crate) use hook::Hook;
pub use idle::IdleField;
pub(crate) use input::{InputKind, InputModel};
pub use item::{Equip, ItemDefinition, ItemModelView};
pub(crate) use item::{EquipFields, ItemModel};
pub use map::{Body, Layout, Ray, Strides};
pub(crate) use map::{BodyFields, LayoutFields, RayFields, StridesFields, TileModel};
pub(crate) use outline::{NodeKey, Outline};
pub use path::AtWall;
pub(crate) use path::{Eased, Homing, Lob, Orbit, Path, Wave};
pub(crate) use question::QuestionModel;
pub(crate) use reason::Crossing;
pub use reason::{AreaEnding, BuffEnding, BulletEnding, HitOutcome, Interruption, Refusal};
pub use scenario::MEASURES;
pub(crate) use scenario::ScenarioModel;
pub(crate) use search::SearchFields;
pub use search::{Search, Touches};
pub use skill::{Aim, Check, Learn, SkillDefinition, SkillModelView, WhenBusy};
pub(crate) use skill::{AimFields, Cost, Launch, LearnFields, Learning, SkillModel, Targeting};
pub use timeline::{NodeDefinition, Start, TimelineDefinition, TimelineModelView};
pub(crate) use timeline::{NodeModel, StartFields, TimelineModel};
pub use unit::Arrival;
pub(crate) use unit::ArrivalFields;
pub use unit::{Control, Immunity, Kill, Revive, Spawn, UnitDefinition, UnitModelView};
pub(crate) use unit::{ControllerModel, KillFields, ReviveFields, SpawnFields, UnitModel};
