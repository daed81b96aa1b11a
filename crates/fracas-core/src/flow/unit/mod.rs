//! What happens to units.

mod bodies;
mod clock;
mod death;
mod detour;
mod equipment;
mod footing;
mod force;
mod host_moved;
mod jam;
mod layers;
mod lock;
mod movement;
mod orders;
mod peek;
mod resource;
mod scenery;
mod search;
mod side;
mod spacing;
mod spawn;
mod stat;
mod think;
mod travel;
mod walk;

pub(crate) use bodies::{LEEWAY, Probe, has_room, is_solid, make_room};
pub(super) use clock::advance_unit_clocks;
pub(super) use death::{
    die_of_hit, remove_expired_units, remove_if_expired, remove_unit, schedule_removals, settle_deaths,
};
pub(crate) use death::{kill_unit, revive_unit};
pub(crate) use detour::route_round_bodies;
pub(crate) use equipment::equip;
pub(super) use equipment::{swap_item_model, take_off};
pub(super) use footing::{adapt_to_walls, regain_footing};
pub(crate) use footing::{find_footing, find_ground, footing_at, land_on_feet};
pub(crate) use force::force_move;
pub(crate) use host_moved::{report_move, set_host_moved};
pub(super) use lock::{EndedImmunity, add_lock, impose_lock, note_lifted, unlock, was_immune, would_preempt};
pub(super) use movement::move_units;
pub(crate) use movement::{note_jump, set_position};
pub(crate) use orders::{order_jump, order_turn, order_walk, order_walk_to};
pub(crate) use peek::peek_stat;
pub(super) use resource::{Shift, follow_computed_maxima, refresh_if_computed, refresh_unit};
pub(crate) use resource::{fill_to, maximum_of, refresh_loaded_units, set_resource};
pub(crate) use scenery::ground_below;
pub(crate) use search::{charge_for_sight, keep_seen, search_units};
pub(crate) use side::{follow_side, set_realm, set_team};
pub(crate) use spawn::spawn_unit;
pub(crate) use stat::{explain_stat, set_base, work_out_stat};
pub(super) use stat::{keep_stats, stat_or_default};
pub(super) use think::{run_controllers, run_due_thoughts};
pub(crate) use travel::{arrive_from_elsewhere, leave_all_behind};
