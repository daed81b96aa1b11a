//! Every declared table, for tools that write references, types and forms.

use super::action::{ActionModel, BUILT_IN, Step};
use super::area::{AreaModel, PlaceFields};
use super::buff::{AddBuffFields, BuffModel, Listener, Modifier, SelectionFields, TriggerModel};
use super::bullet::{BulletCopyFields, BulletModel, FireFields};
use super::cue::CueFields;
use super::force::ForceFields;
use super::game::{GameModel, ResourceModel, StatModel};
use super::hit::{DamageFields, HealFields};
use super::input::InputModel;
use super::item::{EquipFields, ItemModel};
use super::map::{BodyFields, LayoutFields, RayFields, StridesFields, TileModel};
use super::path::{Eased, Homing, Lob, Orbit, Wave};
use super::scenario::ScenarioModel;
use super::search::SearchFields;
use super::skill::{AimFields, LearnFields, SkillModel, Targeting};
use super::timeline::{Hold, NodeModel, StartFields, TimelineModel};
use super::unit::{ControllerModel, KillFields, ReviveFields, SpawnFields, UnitModel};
use super::{ArrivalFields, QuestionModel, TouchFields};
use crate::base::Category;
use crate::schema::{Limits, Record, RecordInfo};

impl Category {
    /// The fields of its definitions, or `None` if it is declared within the game's, or is only kept for hosts, as a look is.
    pub fn fields(self) -> Option<&'static RecordInfo> {
        Some(match self {
            Category::Game => GameModel::INFO,
            Category::Unit => UnitModel::INFO,
            Category::Buff => BuffModel::INFO,
            Category::Skill => SkillModel::INFO,
            Category::Timeline => TimelineModel::INFO,
            Category::Bullet => BulletModel::INFO,
            Category::Area => AreaModel::INFO,
            Category::Item => ItemModel::INFO,
            Category::Action => ActionModel::INFO,
            Category::Trigger => TriggerModel::INFO,
            Category::Controller => ControllerModel::INFO,
            Category::Tile => TileModel::INFO,
            Category::Input => InputModel::INFO,
            Category::Question => QuestionModel::INFO,
            Category::Scenario => ScenarioModel::INFO,
            Category::Look | Category::Cue | Category::Hud => return None,
            Category::Stat | Category::Resource | Category::Channel => return None,
        })
    }
}

impl RecordInfo {
    /// The tables that appear inside definitions.
    pub const PARTS: &[&RecordInfo] = &[
        StatModel::INFO,
        ResourceModel::INFO,
        Limits::INFO,
        Modifier::INFO,
        Listener::INFO,
        NodeModel::INFO,
        Hold::INFO,
        Targeting::INFO,
        Step::INFO,
        Eased::INFO,
        Homing::INFO,
        Orbit::INFO,
        Wave::INFO,
        Lob::INFO,
        LayoutFields::INFO,
    ];

    /// The tables that methods take.
    pub const REQUESTS: &[&RecordInfo] = &[
        SpawnFields::INFO,
        AddBuffFields::INFO,
        DamageFields::INFO,
        HealFields::INFO,
        AimFields::INFO,
        StartFields::INFO,
        FireFields::INFO,
        PlaceFields::INFO,
        ForceFields::INFO,
        SearchFields::INFO,
        SelectionFields::INFO,
        CueFields::INFO,
        BodyFields::INFO,
        LearnFields::INFO,
        EquipFields::INFO,
        ReviveFields::INFO,
        KillFields::INFO,
        BulletCopyFields::INFO,
        RayFields::INFO,
        StridesFields::INFO,
        TouchFields::INFO,
        ArrivalFields::INFO,
    ];

    /// The arguments of each built-in action, under the action's name.
    pub const ACTIONS: &[&RecordInfo] = BUILT_IN;
}
