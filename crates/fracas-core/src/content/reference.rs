//! Every declared table, for tools that write references, types and forms.

use super::{Category, Limits, Record, RecordInfo, game};
use crate::{action, area, buff, bullet, flight, hit, input, presentation, scenario, skill, space, timeline, unit};

impl Category {
    /// The fields of its definitions, or `None` if it is declared within the game's.
    pub fn fields(self) -> Option<&'static RecordInfo> {
        Some(match self {
            Category::Game => game::GameModel::INFO,
            Category::Unit => unit::UnitModel::INFO,
            Category::Buff => buff::BuffModel::INFO,
            Category::Skill => skill::SkillModel::INFO,
            Category::Timeline => timeline::TimelineModel::INFO,
            Category::Bullet => bullet::BulletModel::INFO,
            Category::Area => area::AreaModel::INFO,
            Category::Item => unit::ItemModel::INFO,
            Category::Action => action::ActionModel::INFO,
            Category::Trigger => buff::TriggerModel::INFO,
            Category::Controller => unit::ControllerModel::INFO,
            Category::Tile => space::TileModel::INFO,
            Category::Input => input::InputModel::INFO,
            Category::Scenario => scenario::ScenarioModel::INFO,
            Category::Look => presentation::LookModel::INFO,
            Category::Cue => presentation::CueModel::INFO,
            Category::Hud => presentation::HudModel::INFO,
            Category::Stat | Category::Resource | Category::Channel => return None,
        })
    }
}

impl RecordInfo {
    /// The tables that appear inside definitions.
    pub const PARTS: &[&RecordInfo] = &[
        game::StatModel::INFO,
        game::ResourceModel::INFO,
        Limits::INFO,
        buff::Modifier::INFO,
        buff::Listener::INFO,
        timeline::Node::INFO,
        timeline::Hold::INFO,
        action::Step::INFO,
        flight::Eased::INFO,
        flight::Homing::INFO,
        flight::Orbit::INFO,
        flight::Wave::INFO,
        flight::Lob::INFO,
        space::Layout::INFO,
        presentation::Figure::INFO,
        presentation::Trail::INFO,
        presentation::Animation::INFO,
        presentation::Pose::INFO,
        presentation::Particles::INFO,
        presentation::Tone::INFO,
        presentation::Screen::INFO,
        presentation::Widget::INFO,
        presentation::Camera::INFO,
    ];

    /// The tables that methods take.
    pub const REQUESTS: &[&RecordInfo] = &[
        unit::SpawnFields::INFO,
        buff::AddFields::INFO,
        hit::DamageFields::INFO,
        hit::HealFields::INFO,
        skill::AimFields::INFO,
        timeline::Start::INFO,
        bullet::FireFields::INFO,
        area::PlaceFields::INFO,
        unit::Force::INFO,
        unit::Search::INFO,
        buff::Selection::INFO,
        crate::event::Cue::INFO,
        crate::world::Body::INFO,
    ];

    /// The arguments of each built-in action, under the action's name.
    pub const ACTIONS: &[&RecordInfo] = action::BUILT_IN;
}
