/*
 * A typed call for each field and method of the reference. This file is generated from the engine's declarations, and
 * needs only fracas.h, whose rules hold here too.
 *
 * - fracas_unit_hp reads a unit's `hp`, fracas_unit_set_hp writes it, and fracas_unit_add_buff calls `add_buff`.
 * - Nil is an id of 0, or a null pointer. A number or a vector that may be nil is read with `is_set`, which may be null.
 * - A result's pointer may be null. Text that a field holds lasts as long as the world. Other text, and tables,
 *   last until the world next gives either.
 * - A list is written up to `capacity`, and `count` is given its whole length. With null for it, nothing else is.
 * - A request starts as {0}, and each field is set by its own call. What it points to must last until it is used.
 */

#ifndef FRACAS_MEMBERS_H
#define FRACAS_MEMBERS_H

#include "fracas.h"
#include <math.h>
#include <string.h>

// A place or a direction in metres. In a flat game z is 0.
typedef struct FracasPoint {
  float x, y, z;
} FracasPoint;

// More fields than any request has.
#define FRACAS_MOST_FIELDS 64

// The fields of a request that have been set.
typedef struct FracasFields {
  size_t count;
  FracasValue entries[2 * FRACAS_MOST_FIELDS];
} FracasFields;

static inline FracasValue fracas_of_kind(FracasValueKind kind) {
  FracasValue value;
  memset(&value, 0, sizeof value);
  value.kind = kind;
  return value;
}

static inline FracasValue fracas_of_value(const FracasValue *value) {
  return value ? *value : fracas_of_kind(FRACAS_VALUE_KIND_NIL);
}

static inline FracasValue fracas_of_bool(bool flag) {
  FracasValue value = fracas_of_kind(FRACAS_VALUE_KIND_BOOL);
  value.number = flag;
  return value;
}

static inline FracasValue fracas_of_number(double number) {
  FracasValue value = fracas_of_kind(FRACAS_VALUE_KIND_NUMBER);
  value.number = number;
  return value;
}

// INT64_MAX is a count with no end, as `math.huge` is.
static inline FracasValue fracas_of_integer(int64_t number) {
  return fracas_of_number(number == INT64_MAX ? HUGE_VAL : (double)number);
}

static inline FracasValue fracas_of_text(const char *text) {
  FracasValue value = fracas_of_kind(text ? FRACAS_VALUE_KIND_TEXT : FRACAS_VALUE_KIND_NIL);
  value.text = text;
  return value;
}

static inline FracasValue fracas_of_point(FracasPoint point) {
  FracasValue value = fracas_of_kind(FRACAS_VALUE_KIND_VECTOR);
  value.vector[0] = point.x;
  value.vector[1] = point.y;
  value.vector[2] = point.z;
  return value;
}

static inline FracasValue fracas_of_id(uint64_t id) {
  FracasValue value = fracas_of_kind(FRACAS_VALUE_KIND_ID);
  value.id = id;
  return value;
}

static inline FracasValue fracas_of_fields(const FracasFields *fields) {
  FracasValue value = fracas_of_kind(FRACAS_VALUE_KIND_TABLE);
  value.entries = fields->entries;
  value.count = fields->count;
  return value;
}

static inline void fracas_put(FracasFields *fields, const char *name, FracasValue value) {
  size_t place = 0;
  while (place < fields->count && strcmp(fields->entries[2 * place].text, name) != 0) place++;
  if (place == FRACAS_MOST_FIELDS) return;
  fields->count += place == fields->count;
  fields->entries[2 * place] = fracas_of_text(name);
  fields->entries[2 * place + 1] = value;
}

static inline bool fracas_to_bool(FracasValue value) { return value.kind == FRACAS_VALUE_KIND_BOOL && value.number != 0; }

static inline double fracas_to_number(FracasValue value) { return value.number; }

// A count that has no end, such as a bullet's `hits`, is INT64_MAX.
static inline int64_t fracas_to_integer(FracasValue value) { return value.number < 9e18 ? (int64_t)value.number : INT64_MAX; }

static inline const char *fracas_to_text(FracasValue value) { return value.text; }

static inline FracasPoint fracas_to_point(FracasValue value) {
  FracasPoint point = {value.vector[0], value.vector[1], value.vector[2]};
  return point;
}

static inline bool fracas_is_set(FracasValue value) {
  return value.kind != FRACAS_VALUE_KIND_NIL && value.kind != FRACAS_VALUE_KIND_BOOL;
}

// Why a cast did not start.
typedef enum FracasRefusal {
  FRACAS_REFUSAL_NONE,
  FRACAS_REFUSAL_DEAD,
  FRACAS_REFUSAL_UNKNOWN,
  FRACAS_REFUSAL_CANCELLED,
  FRACAS_REFUSAL_FORBIDDEN,
  FRACAS_REFUSAL_BUSY,
  FRACAS_REFUSAL_COOLDOWN,
  FRACAS_REFUSAL_CONDITION,
  FRACAS_REFUSAL_COST,
  FRACAS_REFUSAL_TARGET,
  FRACAS_REFUSAL_RANGE,
} FracasRefusal;

static inline FracasRefusal fracas_to_refusal(FracasValue reason) {
  if (!reason.text) return FRACAS_REFUSAL_NONE;
  if (strcmp(reason.text, "dead") == 0) return FRACAS_REFUSAL_DEAD;
  if (strcmp(reason.text, "unknown") == 0) return FRACAS_REFUSAL_UNKNOWN;
  if (strcmp(reason.text, "cancelled") == 0) return FRACAS_REFUSAL_CANCELLED;
  if (strcmp(reason.text, "forbidden") == 0) return FRACAS_REFUSAL_FORBIDDEN;
  if (strcmp(reason.text, "busy") == 0) return FRACAS_REFUSAL_BUSY;
  if (strcmp(reason.text, "cooldown") == 0) return FRACAS_REFUSAL_COOLDOWN;
  if (strcmp(reason.text, "condition") == 0) return FRACAS_REFUSAL_CONDITION;
  if (strcmp(reason.text, "cost") == 0) return FRACAS_REFUSAL_COST;
  if (strcmp(reason.text, "target") == 0) return FRACAS_REFUSAL_TARGET;
  if (strcmp(reason.text, "range") == 0) return FRACAS_REFUSAL_RANGE;
  // A reason that is newer than this header.
  return FRACAS_REFUSAL_CANCELLED;
}

// Names one unit.
typedef struct FracasUnitId {
  uint64_t id;
} FracasUnitId;

// Names one buff.
typedef struct FracasBuffId {
  uint64_t id;
} FracasBuffId;

// Names one skill.
typedef struct FracasSkillId {
  uint64_t id;
} FracasSkillId;

// Names one timeline.
typedef struct FracasTimelineId {
  uint64_t id;
} FracasTimelineId;

// Names one bullet.
typedef struct FracasBulletId {
  uint64_t id;
} FracasBulletId;

// Names one area.
typedef struct FracasAreaId {
  uint64_t id;
} FracasAreaId;

// Names one item.
typedef struct FracasItemId {
  uint64_t id;
} FracasItemId;

// What varies from one spawned unit to the next. It may also override any field of the model.
typedef struct FracasSpawnRequest {
  FracasFields fields;
} FracasSpawnRequest;
// Units on other teams are foes. By default 0.
static inline void fracas_spawn_request_team(FracasSpawnRequest *request, int64_t given) { fracas_put(&request->fields, "team", fracas_of_integer(given)); }
// Where it stands, or as near as it fits. By default the origin.
static inline void fracas_spawn_request_position(FracasSpawnRequest *request, FracasPoint given) { fracas_put(&request->fields, "position", fracas_of_point(given)); }
// Which way it looks. By default along x.
static inline void fracas_spawn_request_facing(FracasSpawnRequest *request, FracasPoint given) { fracas_put(&request->fields, "facing", fracas_of_point(given)); }
// Base stats, over the model's.
static inline void fracas_spawn_request_stats(FracasSpawnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "stats", fracas_of_value(given)); }
// The player whose inputs it reads.
static inline void fracas_spawn_request_player(FracasSpawnRequest *request, int64_t given) { fracas_put(&request->fields, "player", fracas_of_integer(given)); }
// Who summoned it, kept as `summoner`.
static inline void fracas_spawn_request_summoner(FracasSpawnRequest *request, FracasUnitId given) { fracas_put(&request->fields, "summoner", fracas_of_id(given.id)); }
// Seconds of its own time until it is removed, whether or not it dies and is revived meanwhile.
static inline void fracas_spawn_request_duration(FracasSpawnRequest *request, double given) { fracas_put(&request->fields, "duration", fracas_of_number(given)); }
// It is removed when this ends.
static inline void fracas_spawn_request_owner(FracasSpawnRequest *request, uint64_t given) { fracas_put(&request->fields, "owner", fracas_of_id(given)); }
// Put over the model's `data`.
static inline void fracas_spawn_request_data(FracasSpawnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }
// Its level. By default that of the hook which asks for it, or else 1.
static inline void fracas_spawn_request_level(FracasSpawnRequest *request, int64_t given) { fracas_put(&request->fields, "level", fracas_of_integer(given)); }
// Put over the values of the hook which asks for it.
static inline void fracas_spawn_request_values(FracasSpawnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "values", fracas_of_value(given)); }
// The realm that it is in. By default that of what makes it.
static inline void fracas_spawn_request_realm(FracasSpawnRequest *request, const char *given) { fracas_put(&request->fields, "realm", fracas_of_text(given)); }
// The circle that bullets and areas touch.
static inline void fracas_spawn_request_radius(FracasSpawnRequest *request, double given) { fracas_put(&request->fields, "radius", fracas_of_number(given)); }
// The circle that walls stop. By default `radius`.
static inline void fracas_spawn_request_body_radius(FracasSpawnRequest *request, double given) { fracas_put(&request->fields, "body_radius", fracas_of_number(given)); }
// In three dimensions, the metres from its feet to the top of its capsule. By default four times its radius.
static inline void fracas_spawn_request_tallness(FracasSpawnRequest *request, double given) { fracas_put(&request->fields, "tallness", fracas_of_number(given)); }
// Its own tags.
static inline void fracas_spawn_request_tags(FracasSpawnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "tags", fracas_of_value(given)); }
// Buffs that it gets when spawned and when revived.
static inline void fracas_spawn_request_buffs(FracasSpawnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "buffs", fracas_of_value(given)); }
// Skills that it knows from the start.
static inline void fracas_spawn_request_skills(FracasSpawnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "skills", fracas_of_value(given)); }
// Equipment that it wears from the start.
static inline void fracas_spawn_request_items(FracasSpawnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "items", fracas_of_value(given)); }
// What gives it orders.
static inline void fracas_spawn_request_controller(FracasSpawnRequest *request, const char *given) { fracas_put(&request->fields, "controller", fracas_of_text(given)); }
// What the game's gravity is multiplied by for it.
static inline void fracas_spawn_request_gravity_scale(FracasSpawnRequest *request, double given) { fracas_put(&request->fields, "gravity_scale", fracas_of_number(given)); }
// Which walls stop it.
static inline void fracas_spawn_request_layer(FracasSpawnRequest *request, const char *given) { fracas_put(&request->fields, "layer", fracas_of_text(given)); }
// Metres a second at which it steps away from other units that it overlaps and that have this too.
static inline void fracas_spawn_request_spacing(FracasSpawnRequest *request, double given) { fracas_put(&request->fields, "spacing", fracas_of_number(given)); }
// Seconds until its corpse is removed. Left out, the corpse stays.
static inline void fracas_spawn_request_corpse_time(FracasSpawnRequest *request, double given) { fracas_put(&request->fields, "corpse_time", fracas_of_number(given)); }
// Whether its `body_radius` stops other solid units on its layer, and is stopped by them.
static inline void fracas_spawn_request_solid(FracasSpawnRequest *request, bool given) { fracas_put(&request->fields, "solid", fracas_of_bool(given)); }
// Metres that it sees for its team. Once any of a team's units has this, the team sees nothing else.
static inline void fracas_spawn_request_sight(FracasSpawnRequest *request, double given) { fracas_put(&request->fields, "sight", fracas_of_number(given)); }
// Metres within which its team also sees the invisible.
static inline void fracas_spawn_request_true_sight(FracasSpawnRequest *request, double given) { fracas_put(&request->fields, "true_sight", fracas_of_number(given)); }
// Whether other teams see it only by true sight.
static inline void fracas_spawn_request_invisible(FracasSpawnRequest *request, bool given) { fracas_put(&request->fields, "invisible", fracas_of_bool(given)); }

// What varies from one use of a buff to the next. It may also override any field of the model.
typedef struct FracasAddBuffRequest {
  FracasFields fields;
} FracasAddBuffRequest;
// Who gives it. No caster counts as one caster.
static inline void fracas_add_buff_request_caster(FracasAddBuffRequest *request, FracasUnitId given) { fracas_put(&request->fields, "caster", fracas_of_id(given.id)); }
// How many stacks to add. By default 1.
static inline void fracas_add_buff_request_stacks(FracasAddBuffRequest *request, int64_t given) { fracas_put(&request->fields, "stacks", fracas_of_integer(given)); }
// How long it lasts, instead of the model's.
static inline void fracas_add_buff_request_duration(FracasAddBuffRequest *request, double given) { fracas_put(&request->fields, "duration", fracas_of_number(given)); }
// Put over the model's `data` in a new instance.
static inline void fracas_add_buff_request_data(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }
// It lasts only while an owner holds it.
static inline void fracas_add_buff_request_owner(FracasAddBuffRequest *request, uint64_t given) { fracas_put(&request->fields, "owner", fracas_of_id(given)); }
// Its level. By default that of the hook which asks for it, or else 1.
static inline void fracas_add_buff_request_level(FracasAddBuffRequest *request, int64_t given) { fracas_put(&request->fields, "level", fracas_of_integer(given)); }
// Put over the values of the hook which asks for it.
static inline void fracas_add_buff_request_values(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "values", fracas_of_value(given)); }
// Tags that it and its carrier have.
static inline void fracas_add_buff_request_tags(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "tags", fracas_of_value(given)); }
// Lower runs first. Among equals the older runs first.
static inline void fracas_add_buff_request_priority(FracasAddBuffRequest *request, double given) { fracas_put(&request->fields, "priority", fracas_of_number(given)); }
// The time between calls of `on_tick`.
static inline void fracas_add_buff_request_period(FracasAddBuffRequest *request, double given) { fracas_put(&request->fields, "period", fracas_of_number(given)); }
// The most stacks it can have.
static inline void fracas_add_buff_request_max_stacks(FracasAddBuffRequest *request, int64_t given) { fracas_put(&request->fields, "max_stacks", fracas_of_integer(given)); }
// Its changes to stats, for each stack.
static inline void fracas_add_buff_request_modifiers(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "modifiers", fracas_of_value(given)); }
// What its carrier may not do.
static inline void fracas_add_buff_request_forbids(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "forbids", fracas_of_value(given)); }
// What cannot touch its carrier.
static inline void fracas_add_buff_request_immune(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "immune", fracas_of_value(given)); }
// One instance for each caster, one in all, or a new one each time.
static inline void fracas_add_buff_request_merge(FracasAddBuffRequest *request, const char *given) { fracas_put(&request->fields, "merge", fracas_of_text(given)); }
// What adding again does to the time left: takes the longer, takes the new, adds the two, or keeps the old.
static inline void fracas_add_buff_request_refresh(FracasAddBuffRequest *request, const char *given) { fracas_put(&request->fields, "refresh", fracas_of_text(given)); }
// Whether adding again restarts the tick timer.
static inline void fracas_add_buff_request_restart_period(FracasAddBuffRequest *request, bool given) { fracas_put(&request->fields, "restart_period", fracas_of_bool(given)); }
// Whether it ticks once more, when first added.
static inline void fracas_add_buff_request_tick_on_apply(FracasAddBuffRequest *request, bool given) { fracas_put(&request->fields, "tick_on_apply", fracas_of_bool(given)); }
// With any other name, `duration` and `period` count calls of `advance` with that name.
static inline void fracas_add_buff_request_clock(FracasAddBuffRequest *request, const char *given) { fracas_put(&request->fields, "clock", fracas_of_text(given)); }
// What its carrier's `time_scale` is multiplied by. With any but 1, its own times run on the world's clock.
static inline void fracas_add_buff_request_time_scale(FracasAddBuffRequest *request, double given) { fracas_put(&request->fields, "time_scale", fracas_of_number(given)); }
// What its carrier's `gravity_scale` is multiplied by.
static inline void fracas_add_buff_request_gravity_scale(FracasAddBuffRequest *request, double given) { fracas_put(&request->fields, "gravity_scale", fracas_of_number(given)); }
// Whether it stays on the corpse. There it ticks and expires, but hears nothing.
static inline void fracas_add_buff_request_survives_death(FracasAddBuffRequest *request, bool given) { fracas_put(&request->fields, "survives_death", fracas_of_bool(given)); }
// A controller that replaces the carrier's.
static inline void fracas_add_buff_request_controller(FracasAddBuffRequest *request, const char *given) { fracas_put(&request->fields, "controller", fracas_of_text(given)); }
// Whether the carrier's `target` is the caster, while the caster lives.
static inline void fracas_add_buff_request_taunts(FracasAddBuffRequest *request, bool given) { fracas_put(&request->fields, "taunts", fracas_of_bool(given)); }
// A team that the carrier is on meanwhile. The newest buff's counts.
static inline void fracas_add_buff_request_team(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "team", fracas_of_value(given)); }
// A realm that the carrier is in meanwhile. The newest buff's counts.
static inline void fracas_add_buff_request_realm(FracasAddBuffRequest *request, const char *given) { fracas_put(&request->fields, "realm", fracas_of_text(given)); }
// The carrier's buffs, skills and items with any of these tags do nothing meanwhile. Their times run on.
static inline void fracas_add_buff_request_suspends(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "suspends", fracas_of_value(given)); }
// Whether other teams see the carrier only by true sight.
static inline void fracas_add_buff_request_invisible(FracasAddBuffRequest *request, bool given) { fracas_put(&request->fields, "invisible", fracas_of_bool(given)); }
// Whether the caster's team sees the carrier wherever it is, even if it is invisible.
static inline void fracas_add_buff_request_reveals(FracasAddBuffRequest *request, bool given) { fracas_put(&request->fields, "reveals", fracas_of_bool(given)); }
// Metres that the carrier sees, if that is more than its own.
static inline void fracas_add_buff_request_sight(FracasAddBuffRequest *request, double given) { fracas_put(&request->fields, "sight", fracas_of_number(given)); }
// Metres of true sight, likewise.
static inline void fracas_add_buff_request_true_sight(FracasAddBuffRequest *request, double given) { fracas_put(&request->fields, "true_sight", fracas_of_number(given)); }
// Whether a dispel, or a `remove` by any hook but its own, ends it. A query `(buff, reason, by)` is asked each time.
static inline void fracas_add_buff_request_removable(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "removable", fracas_of_value(given)); }
// Its tooltip, as a skill's.
static inline void fracas_add_buff_request_description(FracasAddBuffRequest *request, const char *given) { fracas_put(&request->fields, "description", fracas_of_text(given)); }
// `(buff, stack_change, request)`: on creation, on adding again, and when `stacks` is set above 0.
static inline void fracas_add_buff_request_on_apply(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_apply", fracas_of_value(given)); }
// `(buff)`: each period.
static inline void fracas_add_buff_request_on_tick(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_tick", fracas_of_value(given)); }
// `(buff, reason, by)`, where the reason is `"expired"`, `"dispelled"` or `"removed"`. Not called on death.
static inline void fracas_add_buff_request_on_remove(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_remove", fracas_of_value(given)); }
// `(buff, request)`: another buff is on its way in, and may be edited or cancelled.
static inline void fracas_add_buff_request_on_receive_buff(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_receive_buff", fracas_of_value(given)); }
// `(buff, hit)`: step 2 of a hit that the carrier deals.
static inline void fracas_add_buff_request_on_hit(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_hit", fracas_of_value(given)); }
// `(buff, hit)`: step 3 of a hit that the carrier takes.
static inline void fracas_add_buff_request_on_hurt(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_hurt", fracas_of_value(given)); }
// `(buff, hit)`: step 5, after the formula. Shields live here.
static inline void fracas_add_buff_request_on_absorb(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_absorb", fracas_of_value(given)); }
// `(buff, hit)`: step 6, while the hit would kill.
static inline void fracas_add_buff_request_on_lethal(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_lethal", fracas_of_value(given)); }
// `(buff, hit)`: step 7, for the source.
static inline void fracas_add_buff_request_after_hit(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "after_hit", fracas_of_value(given)); }
// `(buff, hit)`: step 7, for the target.
static inline void fracas_add_buff_request_after_hurt(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "after_hurt", fracas_of_value(given)); }
// `(buff, hit)`: step 8, for the source.
static inline void fracas_add_buff_request_on_kill(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_kill", fracas_of_value(given)); }
// `(buff, hit)`: step 8, for the target.
static inline void fracas_add_buff_request_on_death(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_death", fracas_of_value(given)); }
// `(buff, heal)`: the carrier is about to heal someone.
static inline void fracas_add_buff_request_on_heal(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_heal", fracas_of_value(given)); }
// `(buff, heal)`: the carrier is about to be healed.
static inline void fracas_add_buff_request_on_healed(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_healed", fracas_of_value(given)); }
// `(buff, heal)`: the carrier has been healed.
static inline void fracas_add_buff_request_after_healed(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "after_healed", fracas_of_value(given)); }
// `(buff, cast)`: a query that may change the cast, and only the cast.
static inline void fracas_add_buff_request_on_cast(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_cast", fracas_of_value(given)); }
// `(buff, cast)`: the cast has started.
static inline void fracas_add_buff_request_after_cast(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "after_cast", fracas_of_value(given)); }
// `(buff, unit)`: the carrier has been spawned.
static inline void fracas_add_buff_request_on_spawn(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_spawn", fracas_of_value(given)); }
// `(buff, unit)`: the carrier has been revived.
static inline void fracas_add_buff_request_on_revive(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_revive", fracas_of_value(given)); }
// Listeners by trigger, or by any hook from `on_receive_buff` down.
static inline void fracas_add_buff_request_on(FracasAddBuffRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on", fracas_of_value(given)); }

// A hit, to join the queue.
typedef struct FracasDamageRequest {
  FracasFields fields;
} FracasDamageRequest;
// Who deals it.
static inline void fracas_damage_request_source(FracasDamageRequest *request, FracasUnitId given) { fracas_put(&request->fields, "source", fracas_of_id(given.id)); }
// Who takes it.
static inline void fracas_damage_request_target(FracasDamageRequest *request, FracasUnitId given) { fracas_put(&request->fields, "target", fracas_of_id(given.id)); }
// How much. A number means the first channel.
static inline void fracas_damage_request_damage(FracasDamageRequest *request, const FracasValue *given) { fracas_put(&request->fields, "damage", fracas_of_value(given)); }
// Labels that hooks can test.
static inline void fracas_damage_request_tags(FracasDamageRequest *request, const FracasValue *given) { fracas_put(&request->fields, "tags", fracas_of_value(given)); }
// Which way it travels. By default that of the bullet that made it, or from the source to the target.
static inline void fracas_damage_request_direction(FracasDamageRequest *request, FracasPoint given) { fracas_put(&request->fields, "direction", fracas_of_point(given)); }
// Where it strikes. By default where its bullet or the host's hitbox touched, or else the target's middle.
static inline void fracas_damage_request_place(FracasDamageRequest *request, FracasPoint given) { fracas_put(&request->fields, "place", fracas_of_point(given)); }
// The part of the body that it strikes, such as `"head"`. By default the one that the host's hitbox touched.
static inline void fracas_damage_request_part(FracasDamageRequest *request, const char *given) { fracas_put(&request->fields, "part", fracas_of_text(given)); }
// The chance of a crit, from 0 to 1.
static inline void fracas_damage_request_crit_chance(FracasDamageRequest *request, double given) { fracas_put(&request->fields, "crit_chance", fracas_of_number(given)); }
// The chance that it does not miss.
static inline void fracas_damage_request_hit_chance(FracasDamageRequest *request, double given) { fracas_put(&request->fields, "hit_chance", fracas_of_number(given)); }
// Buffs that the source gives the target, unless it misses or is cancelled.
static inline void fracas_damage_request_buffs(FracasDamageRequest *request, const FracasValue *given) { fracas_put(&request->fields, "buffs", fracas_of_value(given)); }
// Steps to leave out, for damage that is dealt again and must not be amplified twice.
static inline void fracas_damage_request_skip(FracasDamageRequest *request, const FracasValue *given) { fracas_put(&request->fields, "skip", fracas_of_value(given)); }
// Whether a death that it causes counts as its source's kill.
static inline void fracas_damage_request_credited(FracasDamageRequest *request, bool given) { fracas_put(&request->fields, "credited", fracas_of_bool(given)); }
// What logs and reports put it down to. By default the skill whose cast it goes back to.
static inline void fracas_damage_request_skill(FracasDamageRequest *request, const char *given) { fracas_put(&request->fields, "skill", fracas_of_text(given)); }
// Whatever its hooks should know.
static inline void fracas_damage_request_data(FracasDamageRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }

// A heal, to join the queue.
typedef struct FracasHealRequest {
  FracasFields fields;
} FracasHealRequest;
// Who gives it.
static inline void fracas_heal_request_source(FracasHealRequest *request, FracasUnitId given) { fracas_put(&request->fields, "source", fracas_of_id(given.id)); }
// Who gets it.
static inline void fracas_heal_request_target(FracasHealRequest *request, FracasUnitId given) { fracas_put(&request->fields, "target", fracas_of_id(given.id)); }
// How much. Below 0 counts as 0.
static inline void fracas_heal_request_amount(FracasHealRequest *request, double given) { fracas_put(&request->fields, "amount", fracas_of_number(given)); }
// Labels that hooks can test.
static inline void fracas_heal_request_tags(FracasHealRequest *request, const FracasValue *given) { fracas_put(&request->fields, "tags", fracas_of_value(given)); }
// Whatever its hooks should know.
static inline void fracas_heal_request_data(FracasHealRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }

// What a cast is aimed at. Any of it may be left out.
typedef struct FracasAimRequest {
  FracasFields fields;
} FracasAimRequest;
// A unit.
static inline void fracas_aim_request_target(FracasAimRequest *request, FracasUnitId given) { fracas_put(&request->fields, "target", fracas_of_id(given.id)); }
// A place.
static inline void fracas_aim_request_point(FracasAimRequest *request, FracasPoint given) { fracas_put(&request->fields, "point", fracas_of_point(given)); }
// A direction. By default toward the point or the target, or else the way the caster faces.
static inline void fracas_aim_request_direction(FracasAimRequest *request, FracasPoint given) { fracas_put(&request->fields, "direction", fracas_of_point(given)); }
// The first `data` of the cast, and then of its timeline.
static inline void fracas_aim_request_data(FracasAimRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }

// Starts a timeline without a skill. It may also override any field of the model.
typedef struct FracasStartRequest {
  FracasFields fields;
} FracasStartRequest;
// Whose it is.
static inline void fracas_start_request_caster(FracasStartRequest *request, FracasUnitId given) { fracas_put(&request->fields, "caster", fracas_of_id(given.id)); }
// The unit it is aimed at.
static inline void fracas_start_request_target(FracasStartRequest *request, FracasUnitId given) { fracas_put(&request->fields, "target", fracas_of_id(given.id)); }
// The place it is aimed at.
static inline void fracas_start_request_point(FracasStartRequest *request, FracasPoint given) { fracas_put(&request->fields, "point", fracas_of_point(given)); }
// Which way it is aimed.
static inline void fracas_start_request_direction(FracasStartRequest *request, FracasPoint given) { fracas_put(&request->fields, "direction", fracas_of_point(given)); }
// Where it takes place, instead of wherever its caster is.
static inline void fracas_start_request_position(FracasStartRequest *request, FracasPoint given) { fracas_put(&request->fields, "position", fracas_of_point(given)); }
// Its level. By default that of the hook which asks for it, or else 1.
static inline void fracas_start_request_level(FracasStartRequest *request, int64_t given) { fracas_put(&request->fields, "level", fracas_of_integer(given)); }
// Put over the values of the hook which asks for it.
static inline void fracas_start_request_values(FracasStartRequest *request, const FracasValue *given) { fracas_put(&request->fields, "values", fracas_of_value(given)); }
// Its speed.
static inline void fracas_start_request_speed(FracasStartRequest *request, double given) { fracas_put(&request->fields, "speed", fracas_of_number(given)); }
// Put over the model's `data`.
static inline void fracas_start_request_data(FracasStartRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }
// It is interrupted when this ends.
static inline void fracas_start_request_owner(FracasStartRequest *request, uint64_t given) { fracas_put(&request->fields, "owner", fracas_of_id(given)); }
// Its length. By default up to its last node.
static inline void fracas_start_request_duration(FracasStartRequest *request, double given) { fracas_put(&request->fields, "duration", fracas_of_number(given)); }
// What happens in it.
static inline void fracas_start_request_nodes(FracasStartRequest *request, const FracasValue *given) { fracas_put(&request->fields, "nodes", fracas_of_value(given)); }
// A stretch that repeats while a button is held.
static inline void fracas_start_request_hold(FracasStartRequest *request, const FracasValue *given) { fracas_put(&request->fields, "hold", fracas_of_value(given)); }
// What the caster may not do from its start to its end.
static inline void fracas_start_request_forbids(FracasStartRequest *request, const FracasValue *given) { fracas_put(&request->fields, "forbids", fracas_of_value(given)); }
// What cannot touch the caster from its start to its end.
static inline void fracas_start_request_immune(FracasStartRequest *request, const FracasValue *given) { fracas_put(&request->fields, "immune", fracas_of_value(given)); }
// Whether other casts are refused as `"busy"` meanwhile.
static inline void fracas_start_request_busy(FracasStartRequest *request, bool given) { fracas_put(&request->fields, "busy", fracas_of_bool(given)); }
// Whether a buff that forbids casting, or a skill that interrupts, stops it.
static inline void fracas_start_request_interruptible(FracasStartRequest *request, bool given) { fracas_put(&request->fields, "interruptible", fracas_of_bool(given)); }
// Whether it goes on after its caster is dead or gone.
static inline void fracas_start_request_survives_death(FracasStartRequest *request, bool given) { fracas_put(&request->fields, "survives_death", fracas_of_bool(given)); }
// A stat of the caster's that multiplies its speed.
static inline void fracas_start_request_speed_stat(FracasStartRequest *request, const char *given) { fracas_put(&request->fields, "speed_stat", fracas_of_text(given)); }
// `(timeline, reason)`, where the reason is `"died"`, `"forbidden"`, `"interrupted"` or `"removed"`.
static inline void fracas_start_request_on_interrupt(FracasStartRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_interrupt", fracas_of_value(given)); }
// `(timeline)`: it has run to its end, and the caster is free.
static inline void fracas_start_request_on_end(FracasStartRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_end", fracas_of_value(given)); }

// What varies from one shot to the next. It may also override any field of the model.
typedef struct FracasFireRequest {
  FracasFields fields;
} FracasFireRequest;
// Who fires it. It keeps their team and stats from this moment.
static inline void fracas_fire_request_caster(FracasFireRequest *request, FracasUnitId given) { fracas_put(&request->fields, "caster", fracas_of_id(given.id)); }
// Its team, instead of the caster's.
static inline void fracas_fire_request_team(FracasFireRequest *request, int64_t given) { fracas_put(&request->fields, "team", fracas_of_integer(given)); }
// Where it starts. By default at the caster.
static inline void fracas_fire_request_position(FracasFireRequest *request, FracasPoint given) { fracas_put(&request->fields, "position", fracas_of_point(given)); }
// Which way it flies. By default toward the target, or the way the caster faces.
static inline void fracas_fire_request_direction(FracasFireRequest *request, FracasPoint given) { fracas_put(&request->fields, "direction", fracas_of_point(given)); }
// Metres along that direction at which it starts, or less if a wall is in the way.
static inline void fracas_fire_request_ahead(FracasFireRequest *request, double given) { fracas_put(&request->fields, "ahead", fracas_of_number(given)); }
// Degrees off that direction, from x toward y.
static inline void fracas_fire_request_turn(FracasFireRequest *request, double given) { fracas_put(&request->fields, "turn", fracas_of_number(given)); }
// Metres above level 0. By default the caster's.
static inline void fracas_fire_request_height(FracasFireRequest *request, double given) { fracas_put(&request->fields, "height", fracas_of_number(given)); }
// Metres a second.
static inline void fracas_fire_request_speed(FracasFireRequest *request, double given) { fracas_put(&request->fields, "speed", fracas_of_number(given)); }
// Its radius.
static inline void fracas_fire_request_radius(FracasFireRequest *request, double given) { fracas_put(&request->fields, "radius", fracas_of_number(given)); }
// Seconds until it expires.
static inline void fracas_fire_request_duration(FracasFireRequest *request, double given) { fracas_put(&request->fields, "duration", fracas_of_number(given)); }
// Whom its path follows or circles.
static inline void fracas_fire_request_target(FracasFireRequest *request, FracasUnitId given) { fracas_put(&request->fields, "target", fracas_of_id(given.id)); }
// A place that it flies to, and no further. With a `duration` and no speed, it takes that long.
static inline void fracas_fire_request_point(FracasFireRequest *request, FracasPoint given) { fracas_put(&request->fields, "point", fracas_of_point(given)); }
// Seconds before it can touch units.
static inline void fracas_fire_request_arm_delay(FracasFireRequest *request, double given) { fracas_put(&request->fields, "arm_delay", fracas_of_number(given)); }
// Put over the model's `data`.
static inline void fracas_fire_request_data(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }
// It is removed when this ends.
static inline void fracas_fire_request_owner(FracasFireRequest *request, uint64_t given) { fracas_put(&request->fields, "owner", fracas_of_id(given)); }
// Its level. By default that of the hook which asks for it, or else 1.
static inline void fracas_fire_request_level(FracasFireRequest *request, int64_t given) { fracas_put(&request->fields, "level", fracas_of_integer(given)); }
// Put over the values of the hook which asks for it.
static inline void fracas_fire_request_values(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "values", fracas_of_value(given)); }
// The realm that it is in. By default that of what makes it.
static inline void fracas_fire_request_realm(FracasFireRequest *request, const char *given) { fracas_put(&request->fields, "realm", fracas_of_text(given)); }
// Labels that content can test.
static inline void fracas_fire_request_tags(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "tags", fracas_of_value(given)); }
// The circle that walls stop. By default `radius`.
static inline void fracas_fire_request_body_radius(FracasFireRequest *request, double given) { fracas_put(&request->fields, "body_radius", fracas_of_number(given)); }
// How many hits it makes before it is spent. `math.huge` pierces all.
static inline void fracas_fire_request_hits(FracasFireRequest *request, int64_t given) { fracas_put(&request->fields, "hits", fracas_of_integer(given)); }
// Seconds until it may hit the same unit again. Left out, it never does.
static inline void fracas_fire_request_rehit_delay(FracasFireRequest *request, double given) { fracas_put(&request->fields, "rehit_delay", fracas_of_number(given)); }
// Whom it touches, by its team.
static inline void fracas_fire_request_touches(FracasFireRequest *request, const char *given) { fracas_put(&request->fields, "touches", fracas_of_text(given)); }
// A query `(bullet, unit)`. It passes through a unit unless this gives true.
static inline void fracas_fire_request_filter(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "filter", fracas_of_value(given)); }
// Whether it touches its `target` alone, on any team. One that is homing expires when it loses them.
static inline void fracas_fire_request_only_target(FracasFireRequest *request, bool given) { fracas_put(&request->fields, "only_target", fracas_of_bool(given)); }
// It touches only units whose height is within this of its own. Left out, height does not matter.
static inline void fracas_fire_request_height_reach(FracasFireRequest *request, double given) { fracas_put(&request->fields, "height_reach", fracas_of_number(given)); }
// Which walls stop it. A lob also meets the ground layer where it lands.
static inline void fracas_fire_request_layer(FracasFireRequest *request, const char *given) { fracas_put(&request->fields, "layer", fracas_of_text(given)); }
// What a wall does to it.
static inline void fracas_fire_request_wall(FracasFireRequest *request, const char *given) { fracas_put(&request->fields, "wall", fracas_of_text(given)); }
// The share of its speed that it keeps at each bounce.
static inline void fracas_fire_request_bounciness(FracasFireRequest *request, double given) { fracas_put(&request->fields, "bounciness", fracas_of_number(given)); }
// In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there.
static inline void fracas_fire_request_gravity_scale(FracasFireRequest *request, double given) { fracas_put(&request->fields, "gravity_scale", fracas_of_number(given)); }
// While `world.host_contacts` is on, it hits only the units that the host says it touches.
static inline void fracas_fire_request_host_contacts(FracasFireRequest *request, bool given) { fracas_put(&request->fields, "host_contacts", fracas_of_bool(given)); }
// How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is.
static inline void fracas_fire_request_path(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "path", fracas_of_value(given)); }
// `(bullet)`: it has been fired.
static inline void fracas_fire_request_on_create(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_create", fracas_of_value(given)); }
// `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part.
static inline void fracas_fire_request_on_hit(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_hit", fracas_of_value(given)); }
// `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one.
static inline void fracas_fire_request_on_wall(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_wall", fracas_of_value(given)); }
// `(bullet)`: a lob has landed.
static inline void fracas_fire_request_on_land(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_land", fracas_of_value(given)); }
// `(bullet)`: it has reached its `point`. It then ends, unless this gives it another.
static inline void fracas_fire_request_on_arrive(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_arrive", fracas_of_value(given)); }
// `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`.
static inline void fracas_fire_request_on_remove(FracasFireRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_remove", fracas_of_value(given)); }

// What varies from one placed area to the next. It may also override any field of the model.
typedef struct FracasPlaceRequest {
  FracasFields fields;
} FracasPlaceRequest;
// Who places it. It keeps their team and stats from this moment.
static inline void fracas_place_request_caster(FracasPlaceRequest *request, FracasUnitId given) { fracas_put(&request->fields, "caster", fracas_of_id(given.id)); }
// Its team, instead of the caster's.
static inline void fracas_place_request_team(FracasPlaceRequest *request, int64_t given) { fracas_put(&request->fields, "team", fracas_of_integer(given)); }
// Where it is. By default at the caster.
static inline void fracas_place_request_position(FracasPlaceRequest *request, FracasPoint given) { fracas_put(&request->fields, "position", fracas_of_point(given)); }
// Which way it points and moves. By default toward the target, or the way the caster faces.
static inline void fracas_place_request_direction(FracasPlaceRequest *request, FracasPoint given) { fracas_put(&request->fields, "direction", fracas_of_point(given)); }
// Metres along that direction at which it starts, or less if a wall that it heeds is in the way.
static inline void fracas_place_request_ahead(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "ahead", fracas_of_number(given)); }
// Degrees off that direction, from x toward y.
static inline void fracas_place_request_turn(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "turn", fracas_of_number(given)); }
// Metres above level 0. By default the caster's.
static inline void fracas_place_request_height(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "height", fracas_of_number(given)); }
// Metres a second.
static inline void fracas_place_request_speed(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "speed", fracas_of_number(given)); }
// Its radius.
static inline void fracas_place_request_radius(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "radius", fracas_of_number(given)); }
// Seconds until it expires.
static inline void fracas_place_request_duration(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "duration", fracas_of_number(given)); }
// Whom its path follows or circles.
static inline void fracas_place_request_target(FracasPlaceRequest *request, FracasUnitId given) { fracas_put(&request->fields, "target", fracas_of_id(given.id)); }
// A place that it moves to, and stops at. With a `duration` and no speed, it takes that long.
static inline void fracas_place_request_point(FracasPlaceRequest *request, FracasPoint given) { fracas_put(&request->fields, "point", fracas_of_point(given)); }
// A unit that it stays on. It ends when they die.
static inline void fracas_place_request_follow(FracasPlaceRequest *request, FracasUnitId given) { fracas_put(&request->fields, "follow", fracas_of_id(given.id)); }
// Put over the model's `data`.
static inline void fracas_place_request_data(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }
// It is removed when this ends.
static inline void fracas_place_request_owner(FracasPlaceRequest *request, uint64_t given) { fracas_put(&request->fields, "owner", fracas_of_id(given)); }
// Its level. By default that of the hook which asks for it, or else 1.
static inline void fracas_place_request_level(FracasPlaceRequest *request, int64_t given) { fracas_put(&request->fields, "level", fracas_of_integer(given)); }
// Put over the values of the hook which asks for it.
static inline void fracas_place_request_values(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "values", fracas_of_value(given)); }
// The realm that it is in. By default that of what makes it.
static inline void fracas_place_request_realm(FracasPlaceRequest *request, const char *given) { fracas_put(&request->fields, "realm", fracas_of_text(given)); }
// Labels that content can test.
static inline void fracas_place_request_tags(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "tags", fracas_of_value(given)); }
// A rectangle is centred on its position, and a beam starts there. Both lie along its direction.
static inline void fracas_place_request_shape(FracasPlaceRequest *request, const char *given) { fracas_put(&request->fields, "shape", fracas_of_text(given)); }
// The hole of a ring.
static inline void fracas_place_request_inner_radius(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "inner_radius", fracas_of_number(given)); }
// The degrees that a sector spans.
static inline void fracas_place_request_angle(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "angle", fracas_of_number(given)); }
// For a rectangle or a beam.
static inline void fracas_place_request_length(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "length", fracas_of_number(given)); }
// For a rectangle or a beam.
static inline void fracas_place_request_width(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "width", fracas_of_number(given)); }
// In three dimensions it is then its flat shape, standing this many metres tall on its position.
static inline void fracas_place_request_tallness(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "tallness", fracas_of_number(given)); }
// While `world.host_contacts` is on, it takes in only the units that the host says it touches.
static inline void fracas_place_request_host_contacts(FracasPlaceRequest *request, bool given) { fracas_put(&request->fields, "host_contacts", fracas_of_bool(given)); }
// It holds only what is not behind a wall of this layer, seen from its position.
static inline void fracas_place_request_blocked_by(FracasPlaceRequest *request, const char *given) { fracas_put(&request->fields, "blocked_by", fracas_of_text(given)); }
// It holds only what is within this of its own height. Left out, height does not matter.
static inline void fracas_place_request_height_reach(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "height_reach", fracas_of_number(given)); }
// Which units it holds, by its team.
static inline void fracas_place_request_touches(FracasPlaceRequest *request, const char *given) { fracas_put(&request->fields, "touches", fracas_of_text(given)); }
// Which bullets it holds, by its team.
static inline void fracas_place_request_touches_bullets(FracasPlaceRequest *request, const char *given) { fracas_put(&request->fields, "touches_bullets", fracas_of_text(given)); }
// Which other areas it holds, by its team: those whose `radius` reaches into it.
static inline void fracas_place_request_touches_areas(FracasPlaceRequest *request, const char *given) { fracas_put(&request->fields, "touches_areas", fracas_of_text(given)); }
// A beam ends at this many units, nearest first. Left out, it passes through all.
static inline void fracas_place_request_hits(FracasPlaceRequest *request, int64_t given) { fracas_put(&request->fields, "hits", fracas_of_integer(given)); }
// A query `(area, unit)`, asked every tick. It holds a unit only while this gives true.
static inline void fracas_place_request_filter(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "filter", fracas_of_value(given)); }
// A query `(area, bullet)`, likewise.
static inline void fracas_place_request_bullet_filter(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "bullet_filter", fracas_of_value(given)); }
// A query `(area, other)`, likewise.
static inline void fracas_place_request_area_filter(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "area_filter", fracas_of_value(given)); }
// The time between calls of `on_tick`.
static inline void fracas_place_request_period(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "period", fracas_of_number(given)); }
// With any other name, `duration` and `period` count calls of `advance` with that name.
static inline void fracas_place_request_clock(FracasPlaceRequest *request, const char *given) { fracas_put(&request->fields, "clock", fracas_of_text(given)); }
// Metres that it sees for its team.
static inline void fracas_place_request_sight(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "sight", fracas_of_number(given)); }
// Metres within which its team also sees the invisible.
static inline void fracas_place_request_true_sight(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "true_sight", fracas_of_number(given)); }
// Whether other teams see it only by true sight.
static inline void fracas_place_request_invisible(FracasPlaceRequest *request, bool given) { fracas_put(&request->fields, "invisible", fracas_of_bool(given)); }
// How it moves, as for a bullet. Any path but straight takes the place of following.
static inline void fracas_place_request_path(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "path", fracas_of_value(given)); }
// What the `time_scale` of each unit and bullet in it is multiplied by.
static inline void fracas_place_request_member_time_scale(FracasPlaceRequest *request, double given) { fracas_put(&request->fields, "member_time_scale", fracas_of_number(given)); }
// Whether it turns with the unit that it follows.
static inline void fracas_place_request_follows_facing(FracasPlaceRequest *request, bool given) { fracas_put(&request->fields, "follows_facing", fracas_of_bool(given)); }
// Which walls its `radius` meets, unless it passes them.
static inline void fracas_place_request_layer(FracasPlaceRequest *request, const char *given) { fracas_put(&request->fields, "layer", fracas_of_text(given)); }
// What a wall does to it.
static inline void fracas_place_request_wall(FracasPlaceRequest *request, const char *given) { fracas_put(&request->fields, "wall", fracas_of_text(given)); }
// `(area)`: it has been placed, and lists its first members.
static inline void fracas_place_request_on_create(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_create", fracas_of_value(given)); }
// `(area, unit, why)`, where why is `"created"` or `"moved"`.
static inline void fracas_place_request_on_enter(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_enter", fracas_of_value(given)); }
// `(area, unit, why)`, where why is `"moved"`, `"died"`, `"removed"` or `"ended"`.
static inline void fracas_place_request_on_leave(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_leave", fracas_of_value(given)); }
// `(area, bullet, why)`.
static inline void fracas_place_request_on_bullet_enter(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_bullet_enter", fracas_of_value(given)); }
// `(area, bullet, why)`.
static inline void fracas_place_request_on_bullet_leave(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_bullet_leave", fracas_of_value(given)); }
// `(area, other, why)`.
static inline void fracas_place_request_on_area_enter(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_area_enter", fracas_of_value(given)); }
// `(area, other, why)`.
static inline void fracas_place_request_on_area_leave(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_area_leave", fracas_of_value(given)); }
// `(area)`: it has reached its `point`, and stopped.
static inline void fracas_place_request_on_arrive(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_arrive", fracas_of_value(given)); }
// `(area)`: each period.
static inline void fracas_place_request_on_tick(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_tick", fracas_of_value(given)); }
// `(area, reason)`, where the reason is `"expired"`, `"wall"` or `"removed"`. Its members are still listed.
static inline void fracas_place_request_on_remove(FracasPlaceRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_remove", fracas_of_value(given)); }

// A forced move. It covers exactly its distance, walls permitting, whatever the unit's controls.
typedef struct FracasForceRequest {
  FracasFields fields;
} FracasForceRequest;
// Any word. `"teleport"` skips what lies between, and does nothing if the unit cannot stand at the end. Immunity to `"forces"` stops all but `"dash"` and `"teleport"`.
static inline void fracas_force_request_kind(FracasForceRequest *request, const char *given) { fracas_put(&request->fields, "kind", fracas_of_text(given)); }
// Which way. By default the unit's facing.
static inline void fracas_force_request_direction(FracasForceRequest *request, FracasPoint given) { fracas_put(&request->fields, "direction", fracas_of_point(given)); }
// Go toward this point instead, and no further than it.
static inline void fracas_force_request_point(FracasForceRequest *request, FracasPoint given) { fracas_put(&request->fields, "point", fracas_of_point(given)); }
// How far. It may be left out when there is a `point`.
static inline void fracas_force_request_distance(FracasForceRequest *request, double given) { fracas_put(&request->fields, "distance", fracas_of_number(given)); }
// Seconds it takes. At 0 it happens at once.
static inline void fracas_force_request_duration(FracasForceRequest *request, double given) { fracas_put(&request->fields, "duration", fracas_of_number(given)); }

// Which units to find. With a `center` they come nearest first, and otherwise oldest first.
typedef struct FracasSearchRequest {
  FracasFields fields;
} FracasSearchRequest;
// The point to measure from.
static inline void fracas_search_request_center(FracasSearchRequest *request, FracasPoint given) { fracas_put(&request->fields, "center", fracas_of_point(given)); }
// Only those whose circles come within this of the centre.
static inline void fracas_search_request_radius(FracasSearchRequest *request, double given) { fracas_put(&request->fields, "radius", fracas_of_number(given)); }
// With `radius` and `direction`, only those in a sector this many degrees wide.
static inline void fracas_search_request_angle(FracasSearchRequest *request, double given) { fracas_put(&request->fields, "angle", fracas_of_number(given)); }
// With `radius` and `direction`, only those in a strip this wide, `radius` long.
static inline void fracas_search_request_width(FracasSearchRequest *request, double given) { fracas_put(&request->fields, "width", fracas_of_number(given)); }
// Which way the sector or the strip points.
static inline void fracas_search_request_direction(FracasSearchRequest *request, FracasPoint given) { fracas_put(&request->fields, "direction", fracas_of_point(given)); }
// Only those on this team.
static inline void fracas_search_request_team(FracasSearchRequest *request, int64_t given) { fracas_put(&request->fields, "team", fracas_of_integer(given)); }
// Only those on any team but this.
static inline void fracas_search_request_not_team(FracasSearchRequest *request, int64_t given) { fracas_put(&request->fields, "not_team", fracas_of_integer(given)); }
// Only those with this tag.
static inline void fracas_search_request_tag(FracasSearchRequest *request, const char *given) { fracas_put(&request->fields, "tag", fracas_of_text(given)); }
// Not this one.
static inline void fracas_search_request_except(FracasSearchRequest *request, FracasUnitId given) { fracas_put(&request->fields, "except", fracas_of_id(given.id)); }
// At most this many.
static inline void fracas_search_request_count(FracasSearchRequest *request, int64_t given) { fracas_put(&request->fields, "count", fracas_of_integer(given)); }
// Find corpses instead of the living.
static inline void fracas_search_request_dead(FracasSearchRequest *request, bool given) { fracas_put(&request->fields, "dead", fracas_of_bool(given)); }
// Only those that this team sees. In a controller or a bot, by default its own.
static inline void fracas_search_request_seen_by(FracasSearchRequest *request, int64_t given) { fracas_put(&request->fields, "seen_by", fracas_of_integer(given)); }
// Only those that this unit could aim at: seen, in its realm, and not immune to `"targeting"`.
static inline void fracas_search_request_targetable_by(FracasSearchRequest *request, FracasUnitId given) { fracas_put(&request->fields, "targetable_by", fracas_of_id(given.id)); }
// Only those in this realm. In an instance's hook, by default its own.
static inline void fracas_search_request_realm(FracasSearchRequest *request, const char *given) { fracas_put(&request->fields, "realm", fracas_of_text(given)); }
// Drops those defaults, and so finds the unseen, the untargetable and those in other realms.
static inline void fracas_search_request_hidden(FracasSearchRequest *request, bool given) { fracas_put(&request->fields, "hidden", fracas_of_bool(given)); }

// Which of a unit's buffs. An empty table means all.
typedef struct FracasSelectionRequest {
  FracasFields fields;
} FracasSelectionRequest;
// Only those of this model.
static inline void fracas_selection_request_id(FracasSelectionRequest *request, const char *given) { fracas_put(&request->fields, "id", fracas_of_text(given)); }
// Only those with this tag.
static inline void fracas_selection_request_tag(FracasSelectionRequest *request, const char *given) { fracas_put(&request->fields, "tag", fracas_of_text(given)); }
// Only those from this caster.
static inline void fracas_selection_request_caster(FracasSelectionRequest *request, FracasUnitId given) { fracas_put(&request->fields, "caster", fracas_of_id(given.id)); }
// At most this many.
static inline void fracas_selection_request_count(FracasSelectionRequest *request, int64_t given) { fracas_put(&request->fields, "count", fracas_of_integer(given)); }
// For `dispel`: who does it, passed to `on_remove`.
static inline void fracas_selection_request_by(FracasSelectionRequest *request, uint64_t given) { fracas_put(&request->fields, "by", fracas_of_id(given)); }

// Something for the presentation to show or play. It changes nothing in the fight.
typedef struct FracasCueRequest {
  FracasFields fields;
} FracasCueRequest;
// The unit that it is tied to.
static inline void fracas_cue_request_unit(FracasCueRequest *request, FracasUnitId given) { fracas_put(&request->fields, "unit", fracas_of_id(given.id)); }
// Where. By default at the unit.
static inline void fracas_cue_request_position(FracasCueRequest *request, FracasPoint given) { fracas_put(&request->fields, "position", fracas_of_point(given)); }
// Which way. It arrives as `data.direction`.
static inline void fracas_cue_request_direction(FracasCueRequest *request, FracasPoint given) { fracas_put(&request->fields, "direction", fracas_of_point(given)); }
// A named point on the unit's body. It arrives as `data.point`.
static inline void fracas_cue_request_point(FracasCueRequest *request, const char *given) { fracas_put(&request->fields, "point", fracas_of_text(given)); }
// Anything else that the presentation needs.
static inline void fracas_cue_request_data(FracasCueRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }

// What meets the walls.
typedef struct FracasBodyRequest {
  FracasFields fields;
} FracasBodyRequest;
// Its radius.
static inline void fracas_body_request_radius(FracasBodyRequest *request, double given) { fracas_put(&request->fields, "radius", fracas_of_number(given)); }
// Which walls stop it.
static inline void fracas_body_request_layer(FracasBodyRequest *request, const char *given) { fracas_put(&request->fields, "layer", fracas_of_text(given)); }
// Its height, so that higher ground stops it too. Left out, height does not matter.
static inline void fracas_body_request_height(FracasBodyRequest *request, double given) { fracas_put(&request->fields, "height", fracas_of_number(given)); }
// Whether solid units stop it too.
static inline void fracas_body_request_solid(FracasBodyRequest *request, bool given) { fracas_put(&request->fields, "solid", fracas_of_bool(given)); }

// How a unit learns a skill. It may also override any field of the model.
typedef struct FracasLearnRequest {
  FracasFields fields;
} FracasLearnRequest;
// Its level. By default 1, or the one that it has.
static inline void fracas_learn_request_level(FracasLearnRequest *request, int64_t given) { fracas_put(&request->fields, "level", fracas_of_integer(given)); }
// It is forgotten when this ends.
static inline void fracas_learn_request_owner(FracasLearnRequest *request, uint64_t given) { fracas_put(&request->fields, "owner", fracas_of_id(given)); }
// Labels that `on_cast` can test.
static inline void fracas_learn_request_tags(FracasLearnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "tags", fracas_of_value(given)); }
// Its tooltip. `{name}` shows a value or one of its own numbers, and `{name:%}` shows a share as a percentage.
static inline void fracas_learn_request_description(FracasLearnRequest *request, const char *given) { fracas_put(&request->fields, "description", fracas_of_text(given)); }
// Numbers by name, for all that a cast makes. `"{name}"` stands for one wherever a number goes.
static inline void fracas_learn_request_values(FracasLearnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "values", fracas_of_value(given)); }
// Whom or where it must be aimed at.
static inline void fracas_learn_request_target(FracasLearnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "target", fracas_of_value(given)); }
// A query `(cast)`. The cast is refused unless it gives true.
static inline void fracas_learn_request_condition(FracasLearnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "condition", fracas_of_value(given)); }
// What a cast takes from each resource.
static inline void fracas_learn_request_cost(FracasLearnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "cost", fracas_of_value(given)); }
// Seconds until a used charge comes back.
static inline void fracas_learn_request_cooldown(FracasLearnRequest *request, double given) { fracas_put(&request->fields, "cooldown", fracas_of_number(given)); }
// With any other name, `cooldown` counts calls of `advance` with that name.
static inline void fracas_learn_request_clock(FracasLearnRequest *request, const char *given) { fracas_put(&request->fields, "clock", fracas_of_text(given)); }
// Casts in hand. They come back one after another.
static inline void fracas_learn_request_charges(FracasLearnRequest *request, int64_t given) { fracas_put(&request->fields, "charges", fracas_of_integer(given)); }
// Buffs that the unit holds while it knows the skill.
static inline void fracas_learn_request_passives(FracasLearnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "passives", fracas_of_value(given)); }
// What a cast starts.
static inline void fracas_learn_request_timeline(FracasLearnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "timeline", fracas_of_value(given)); }
// What a cast does about a timeline that keeps the caster busy.
static inline void fracas_learn_request_when_busy(FracasLearnRequest *request, const char *given) { fracas_put(&request->fields, "when_busy", fracas_of_text(given)); }
// What each learned skill's `data` starts as.
static inline void fracas_learn_request_data(FracasLearnRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }

// How an item is put on. It may also override any field of the model.
typedef struct FracasEquipRequest {
  FracasFields fields;
} FracasEquipRequest;
// Its level, which its buffs and skills have too.
static inline void fracas_equip_request_level(FracasEquipRequest *request, int64_t given) { fracas_put(&request->fields, "level", fracas_of_integer(given)); }
// Equipping it takes off whatever is in the same slot. With no slot, any number may be worn.
static inline void fracas_equip_request_slot(FracasEquipRequest *request, const char *given) { fracas_put(&request->fields, "slot", fracas_of_text(given)); }
// What it adds to base stats.
static inline void fracas_equip_request_stats(FracasEquipRequest *request, const FracasValue *given) { fracas_put(&request->fields, "stats", fracas_of_value(given)); }
// Buffs held while it is worn.
static inline void fracas_equip_request_buffs(FracasEquipRequest *request, const FracasValue *given) { fracas_put(&request->fields, "buffs", fracas_of_value(given)); }
// Skills known while it is worn.
static inline void fracas_equip_request_skills(FracasEquipRequest *request, const FracasValue *given) { fracas_put(&request->fields, "skills", fracas_of_value(given)); }
// Tags that its wearer has.
static inline void fracas_equip_request_tags(FracasEquipRequest *request, const FracasValue *given) { fracas_put(&request->fields, "tags", fracas_of_value(given)); }
// Its tooltip, as a skill's.
static inline void fracas_equip_request_description(FracasEquipRequest *request, const char *given) { fracas_put(&request->fields, "description", fracas_of_text(given)); }
// Numbers by name, for itself and its buffs, as a skill's.
static inline void fracas_equip_request_values(FracasEquipRequest *request, const FracasValue *given) { fracas_put(&request->fields, "values", fracas_of_value(given)); }

// How a corpse comes back.
typedef struct FracasReviveRequest {
  FracasFields fields;
} FracasReviveRequest;
// Its health. By default full.
static inline void fracas_revive_request_hp(FracasReviveRequest *request, double given) { fracas_put(&request->fields, "hp", fracas_of_number(given)); }

// A death that no damage causes, and that nothing can prevent.
typedef struct FracasKillRequest {
  FracasFields fields;
} FracasKillRequest;
// Who has the credit. By default nobody.
static inline void fracas_kill_request_source(FracasKillRequest *request, FracasUnitId given) { fracas_put(&request->fields, "source", fracas_of_id(given.id)); }
// The tags of the hit that `on_death` is given.
static inline void fracas_kill_request_tags(FracasKillRequest *request, const FracasValue *given) { fracas_put(&request->fields, "tags", fracas_of_value(given)); }
// That hit's `data`.
static inline void fracas_kill_request_data(FracasKillRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }

// How a bullet's copy differs from it. It may also override any field of the model.
typedef struct FracasBulletCopyRequest {
  FracasFields fields;
} FracasBulletCopyRequest;
// Where it starts.
static inline void fracas_bullet_copy_request_position(FracasBulletCopyRequest *request, FracasPoint given) { fracas_put(&request->fields, "position", fracas_of_point(given)); }
// Which way it flies.
static inline void fracas_bullet_copy_request_direction(FracasBulletCopyRequest *request, FracasPoint given) { fracas_put(&request->fields, "direction", fracas_of_point(given)); }
// Degrees off that direction, from x toward y.
static inline void fracas_bullet_copy_request_turn(FracasBulletCopyRequest *request, double given) { fracas_put(&request->fields, "turn", fracas_of_number(given)); }
// Metres a second.
static inline void fracas_bullet_copy_request_speed(FracasBulletCopyRequest *request, double given) { fracas_put(&request->fields, "speed", fracas_of_number(given)); }
// Its radius.
static inline void fracas_bullet_copy_request_radius(FracasBulletCopyRequest *request, double given) { fracas_put(&request->fields, "radius", fracas_of_number(given)); }
// Seconds from now until it expires.
static inline void fracas_bullet_copy_request_duration(FracasBulletCopyRequest *request, double given) { fracas_put(&request->fields, "duration", fracas_of_number(given)); }
// Whom its path follows or circles.
static inline void fracas_bullet_copy_request_target(FracasBulletCopyRequest *request, FracasUnitId given) { fracas_put(&request->fields, "target", fracas_of_id(given.id)); }
// Put over the copied `data`.
static inline void fracas_bullet_copy_request_data(FracasBulletCopyRequest *request, const FracasValue *given) { fracas_put(&request->fields, "data", fracas_of_value(given)); }
// Labels that content can test.
static inline void fracas_bullet_copy_request_tags(FracasBulletCopyRequest *request, const FracasValue *given) { fracas_put(&request->fields, "tags", fracas_of_value(given)); }
// The circle that walls stop. By default `radius`.
static inline void fracas_bullet_copy_request_body_radius(FracasBulletCopyRequest *request, double given) { fracas_put(&request->fields, "body_radius", fracas_of_number(given)); }
// How many hits it makes before it is spent. `math.huge` pierces all.
static inline void fracas_bullet_copy_request_hits(FracasBulletCopyRequest *request, int64_t given) { fracas_put(&request->fields, "hits", fracas_of_integer(given)); }
// Seconds until it may hit the same unit again. Left out, it never does.
static inline void fracas_bullet_copy_request_rehit_delay(FracasBulletCopyRequest *request, double given) { fracas_put(&request->fields, "rehit_delay", fracas_of_number(given)); }
// Whom it touches, by its team.
static inline void fracas_bullet_copy_request_touches(FracasBulletCopyRequest *request, const char *given) { fracas_put(&request->fields, "touches", fracas_of_text(given)); }
// A query `(bullet, unit)`. It passes through a unit unless this gives true.
static inline void fracas_bullet_copy_request_filter(FracasBulletCopyRequest *request, const FracasValue *given) { fracas_put(&request->fields, "filter", fracas_of_value(given)); }
// Whether it touches its `target` alone, on any team. One that is homing expires when it loses them.
static inline void fracas_bullet_copy_request_only_target(FracasBulletCopyRequest *request, bool given) { fracas_put(&request->fields, "only_target", fracas_of_bool(given)); }
// It touches only units whose height is within this of its own. Left out, height does not matter.
static inline void fracas_bullet_copy_request_height_reach(FracasBulletCopyRequest *request, double given) { fracas_put(&request->fields, "height_reach", fracas_of_number(given)); }
// Which walls stop it. A lob also meets the ground layer where it lands.
static inline void fracas_bullet_copy_request_layer(FracasBulletCopyRequest *request, const char *given) { fracas_put(&request->fields, "layer", fracas_of_text(given)); }
// What a wall does to it.
static inline void fracas_bullet_copy_request_wall(FracasBulletCopyRequest *request, const char *given) { fracas_put(&request->fields, "wall", fracas_of_text(given)); }
// The share of its speed that it keeps at each bounce.
static inline void fracas_bullet_copy_request_bounciness(FracasBulletCopyRequest *request, double given) { fracas_put(&request->fields, "bounciness", fracas_of_number(given)); }
// In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there.
static inline void fracas_bullet_copy_request_gravity_scale(FracasBulletCopyRequest *request, double given) { fracas_put(&request->fields, "gravity_scale", fracas_of_number(given)); }
// While `world.host_contacts` is on, it hits only the units that the host says it touches.
static inline void fracas_bullet_copy_request_host_contacts(FracasBulletCopyRequest *request, bool given) { fracas_put(&request->fields, "host_contacts", fracas_of_bool(given)); }
// How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is.
static inline void fracas_bullet_copy_request_path(FracasBulletCopyRequest *request, const FracasValue *given) { fracas_put(&request->fields, "path", fracas_of_value(given)); }
// `(bullet)`: it has been fired.
static inline void fracas_bullet_copy_request_on_create(FracasBulletCopyRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_create", fracas_of_value(given)); }
// `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part.
static inline void fracas_bullet_copy_request_on_hit(FracasBulletCopyRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_hit", fracas_of_value(given)); }
// `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one.
static inline void fracas_bullet_copy_request_on_wall(FracasBulletCopyRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_wall", fracas_of_value(given)); }
// `(bullet)`: a lob has landed.
static inline void fracas_bullet_copy_request_on_land(FracasBulletCopyRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_land", fracas_of_value(given)); }
// `(bullet)`: it has reached its `point`. It then ends, unless this gives it another.
static inline void fracas_bullet_copy_request_on_arrive(FracasBulletCopyRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_arrive", fracas_of_value(given)); }
// `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`.
static inline void fracas_bullet_copy_request_on_remove(FracasBulletCopyRequest *request, const FracasValue *given) { fracas_put(&request->fields, "on_remove", fracas_of_value(given)); }

// What a ray meets.
typedef struct FracasRayRequest {
  FracasFields fields;
} FracasRayRequest;
// Its radius.
static inline void fracas_ray_request_radius(FracasRayRequest *request, double given) { fracas_put(&request->fields, "radius", fracas_of_number(given)); }
// Which walls stop it.
static inline void fracas_ray_request_layer(FracasRayRequest *request, const char *given) { fracas_put(&request->fields, "layer", fracas_of_text(given)); }
// Its height, so that higher ground stops it too. Left out, height does not matter.
static inline void fracas_ray_request_height(FracasRayRequest *request, double given) { fracas_put(&request->fields, "height", fracas_of_number(given)); }
// Who casts it. It passes through them, and has their team and realm.
static inline void fracas_ray_request_caster(FracasRayRequest *request, FracasUnitId given) { fracas_put(&request->fields, "caster", fracas_of_id(given.id)); }
// Its team, instead of the caster's.
static inline void fracas_ray_request_team(FracasRayRequest *request, int64_t given) { fracas_put(&request->fields, "team", fracas_of_integer(given)); }
// Which units stop it, unless they are immune to bullets. By default foes, or with no team none.
static inline void fracas_ray_request_touches(FracasRayRequest *request, const char *given) { fracas_put(&request->fields, "touches", fracas_of_text(given)); }
// Only those with this tag.
static inline void fracas_ray_request_tag(FracasRayRequest *request, const char *given) { fracas_put(&request->fields, "tag", fracas_of_text(given)); }

// How something goes from cell to cell. A step costs its length in metres times the `cost` of the tile that it enters.
typedef struct FracasStridesRequest {
  FracasFields fields;
} FracasStridesRequest;
// Which walls stop it. In the air every tile costs 1.
static inline void fracas_strides_request_layer(FracasStridesRequest *request, const char *given) { fracas_put(&request->fields, "layer", fracas_of_text(given)); }
// How many times as long a diagonal step counts as a straight one. With `false` there are none.
static inline void fracas_strides_request_diagonal(FracasStridesRequest *request, double given) { fracas_put(&request->fields, "diagonal", fracas_of_number(given)); }
// Whether a cell in which a solid unit stands is closed, but for the first.
static inline void fracas_strides_request_solid(FracasStridesRequest *request, bool given) { fracas_put(&request->fields, "solid", fracas_of_bool(given)); }
// Costs by tile, instead of the tiles' own. `math.huge` closes one.
static inline void fracas_strides_request_costs(FracasStridesRequest *request, const FracasValue *given) { fracas_put(&request->fields, "costs", fracas_of_value(given)); }

// Where the host's hitboxes found a bullet or an area to touch a unit.
typedef struct FracasTouchRequest {
  FracasFields fields;
} FracasTouchRequest;
// The part of the body, such as `"head"`. The hits that follow have it as their `part`.
static inline void fracas_touch_request_part(FracasTouchRequest *request, const char *given) { fracas_put(&request->fields, "part", fracas_of_text(given)); }
// The point. They have it as their `place`, and a bullet is there while its `on_hit` runs.
static inline void fracas_touch_request_place(FracasTouchRequest *request, FracasPoint given) { fracas_put(&request->fields, "place", fracas_of_point(given)); }

// Where a unit from another world comes into this one.
typedef struct FracasArrivalRequest {
  FracasFields fields;
} FracasArrivalRequest;
// Where it stands, or as near as it fits. By default where it stood.
static inline void fracas_arrival_request_position(FracasArrivalRequest *request, FracasPoint given) { fracas_put(&request->fields, "position", fracas_of_point(given)); }
// Which way it looks. By default the way it did.
static inline void fracas_arrival_request_facing(FracasArrivalRequest *request, FracasPoint given) { fracas_put(&request->fields, "facing", fracas_of_point(given)); }
// Its team, instead of the one that it had.
static inline void fracas_arrival_request_team(FracasArrivalRequest *request, int64_t given) { fracas_put(&request->fields, "team", fracas_of_integer(given)); }
// The player whose inputs it reads, instead of the one that it had.
static inline void fracas_arrival_request_player(FracasArrivalRequest *request, int64_t given) { fracas_put(&request->fields, "player", fracas_of_integer(given)); }

// A map, drawn with one character for each cell. Everything outside it is a wall.
typedef struct FracasLayoutRequest {
  FracasFields fields;
} FracasLayoutRequest;
// Rows of equal length. The first has the least y.
static inline void fracas_layout_request_rows(FracasLayoutRequest *request, const FracasValue *given) { fracas_put(&request->fields, "rows", fracas_of_value(given)); }
// The tile for each character.
static inline void fracas_layout_request_legend(FracasLayoutRequest *request, const FracasValue *given) { fracas_put(&request->fields, "legend", fracas_of_value(given)); }
// The side of a cell.
static inline void fracas_layout_request_cell(FracasLayoutRequest *request, double given) { fracas_put(&request->fields, "cell", fracas_of_number(given)); }
// The corner with the least x and y. By default the origin.
static inline void fracas_layout_request_origin(FracasLayoutRequest *request, FracasPoint given) { fracas_put(&request->fields, "origin", fracas_of_point(given)); }

// Seconds since it began.
static inline FracasStatus fracas_world_time(FracasWorld *world, double *result) {
  FracasValue value;
  FracasStatus status = fracas_get(world, FRACAS_WORLD, "time", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Ticks since it began.
static inline FracasStatus fracas_world_tick(FracasWorld *world, int64_t *result) {
  FracasValue value;
  FracasStatus status = fracas_get(world, FRACAS_WORLD, "tick", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}

// Seconds in a tick.
static inline FracasStatus fracas_world_tick_length(FracasWorld *world, double *result) {
  FracasValue value;
  FracasStatus status = fracas_get(world, FRACAS_WORLD, "tick_length", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// The id of the scenario that was started.
static inline FracasStatus fracas_world_scenario(FracasWorld *world, const char **result) {
  FracasValue value;
  FracasStatus status = fracas_get(world, FRACAS_WORLD, "scenario", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// The scenario's `parameters`. With no scenario it is empty.
static inline FracasStatus fracas_world_parameters(FracasWorld *world, FracasValue *result) {
  FracasValue value;
  FracasStatus status = fracas_get(world, FRACAS_WORLD, "parameters", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// How the match ended, once it has.
static inline FracasStatus fracas_world_outcome(FracasWorld *world, const char **result) {
  FracasValue value;
  FracasStatus status = fracas_get(world, FRACAS_WORLD, "outcome", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Whether the host's hitboxes say what the bullets and areas that have `host_contacts` touch.
static inline FracasStatus fracas_world_host_contacts(FracasWorld *world, bool *result) {
  FracasValue value;
  FracasStatus status = fracas_get(world, FRACAS_WORLD, "host_contacts", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Whatever hooks keep on it.
static inline FracasStatus fracas_world_data(FracasWorld *world, FracasValue *result) {
  FracasValue value;
  FracasStatus status = fracas_get(world, FRACAS_WORLD, "data", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_world_set_data(FracasWorld *world, const FracasValue *given) {
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, FRACAS_WORLD, "data", &value);
}

// False once it has been removed.
static inline FracasStatus fracas_world_exists(FracasWorld *world, bool *result) {
  FracasValue value;
  FracasStatus status = fracas_get(world, FRACAS_WORLD, "exists", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// What it is, such as `"unit"` or `"bullet"`.
static inline FracasStatus fracas_world_kind(FracasWorld *world, const char **result) {
  FracasValue value;
  FracasStatus status = fracas_get(world, FRACAS_WORLD, "kind", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Brings a unit into the world.
static inline FracasStatus fracas_world_spawn(FracasWorld *world, const char *id, const FracasSpawnRequest *request, FracasUnitId *result) {
  FracasValue arguments[] = {fracas_of_text(id), request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "spawn", arguments, 2, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// Puts a hit at the back of the queue.
static inline FracasStatus fracas_world_damage(FracasWorld *world, const FracasDamageRequest *request) {
  FracasValue arguments[] = {request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  return fracas_call(world, FRACAS_WORLD, "damage", arguments, 1, NULL);
}

// Puts a heal at the back of the queue.
static inline FracasStatus fracas_world_heal(FracasWorld *world, const FracasHealRequest *request) {
  FracasValue arguments[] = {request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  return fracas_call(world, FRACAS_WORLD, "heal", arguments, 1, NULL);
}

// Fires a bullet.
static inline FracasStatus fracas_world_fire(FracasWorld *world, const char *id, const FracasFireRequest *request, FracasBulletId *result) {
  FracasValue arguments[] = {fracas_of_text(id), request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "fire", arguments, 2, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// Places an area. Nil if whom it would follow, or its owner, is dead or gone.
static inline FracasStatus fracas_world_place(FracasWorld *world, const char *id, const FracasPlaceRequest *request, FracasAreaId *result) {
  FracasValue arguments[] = {fracas_of_text(id), request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "place", arguments, 2, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// Starts a timeline without a skill, and runs its nodes at 0.
static inline FracasStatus fracas_world_start_timeline(FracasWorld *world, const char *id, const FracasStartRequest *request, FracasTimelineId *result) {
  FracasValue arguments[] = {fracas_of_text(id), request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "start_timeline", arguments, 2, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// Starts a skill's timeline without a cast: nobody need know it, and no check, cost or cast hook applies.
static inline FracasStatus fracas_world_start_skill(FracasWorld *world, const char *id, const FracasStartRequest *request, FracasTimelineId *result) {
  FracasValue arguments[] = {fracas_of_text(id), request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "start_skill", arguments, 2, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// Tells the host to show or play something.
static inline FracasStatus fracas_world_cue(FracasWorld *world, const char *name, const FracasCueRequest *cue) {
  FracasValue arguments[] = {fracas_of_text(name), cue ? fracas_of_fields(&cue->fields) : fracas_of_value(NULL)};
  return fracas_call(world, FRACAS_WORLD, "cue", arguments, 2, NULL);
}

// A number from 0 up to 1. Each named stream goes on by itself.
static inline FracasStatus fracas_world_random(FracasWorld *world, const char *stream, double *result) {
  FracasValue arguments[] = {fracas_of_text(stream)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "random", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Calls the trigger's listeners at once, and gives the event as they left it.
static inline FracasStatus fracas_world_raise(FracasWorld *world, const char *trigger, const FracasValue *event, FracasValue *result) {
  FracasValue arguments[] = {fracas_of_text(trigger), fracas_of_value(event)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "raise", arguments, 2, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// The buffs that `raise` would run. It also takes one of the engine's hooks, whose `when` is given `event.about` if there is one.
static inline FracasStatus fracas_world_would_trigger(FracasWorld *world, const char *trigger, const FracasValue *event, FracasBuffId *items, size_t capacity, size_t *count) {
  FracasValue arguments[] = {fracas_of_text(trigger), fracas_of_value(event)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "would_trigger", arguments, 2, &value);
  if (status) return status;
  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;
  if (count) *count = value.count;
  return status;
}

// Counts one on a named clock, for every buff, skill and area.
static inline FracasStatus fracas_world_advance(FracasWorld *world, const char *clock) {
  FracasValue arguments[] = {fracas_of_text(clock)};
  return fracas_call(world, FRACAS_WORLD, "advance", arguments, 1, NULL);
}

// Calls an action with `(nil, data)` once the queue is empty and deaths are settled.
static inline FracasStatus fracas_world_after_queue(FracasWorld *world, const char *action, const FracasValue *data) {
  FracasValue arguments[] = {fracas_of_text(action), fracas_of_value(data)};
  return fracas_call(world, FRACAS_WORLD, "after_queue", arguments, 2, NULL);
}

// Ends the match. The first outcome stands.
static inline FracasStatus fracas_world_finish(FracasWorld *world, const char *outcome) {
  FracasValue arguments[] = {fracas_of_text(outcome)};
  return fracas_call(world, FRACAS_WORLD, "finish", arguments, 1, NULL);
}

// Starts a scenario: the one named, or else the game's default. A host or a test does this, once.
static inline FracasStatus fracas_world_start(FracasWorld *world, const char *scenario) {
  FracasValue arguments[] = {fracas_of_text(scenario)};
  return fracas_call(world, FRACAS_WORLD, "start", arguments, 1, NULL);
}

// Living units: nearest first, or with no centre oldest first. A controller or a bot finds only what its team sees, here and below.
static inline FracasStatus fracas_world_units(FracasWorld *world, const FracasSearchRequest *search, FracasUnitId *items, size_t capacity, size_t *count) {
  FracasValue arguments[] = {search ? fracas_of_fields(&search->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "units", arguments, 1, &value);
  if (status) return status;
  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;
  if (count) *count = value.count;
  return status;
}

// The bullets, or those of one model, oldest first.
static inline FracasStatus fracas_world_bullets(FracasWorld *world, const char *id, FracasBulletId *items, size_t capacity, size_t *count) {
  FracasValue arguments[] = {fracas_of_text(id)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "bullets", arguments, 1, &value);
  if (status) return status;
  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;
  if (count) *count = value.count;
  return status;
}

// The areas, or those of one model, oldest first.
static inline FracasStatus fracas_world_areas(FracasWorld *world, const char *id, FracasAreaId *items, size_t capacity, size_t *count) {
  FracasValue arguments[] = {fracas_of_text(id)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "areas", arguments, 1, &value);
  if (status) return status;
  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;
  if (count) *count = value.count;
  return status;
}

// A copy of a definition as it was written.
static inline FracasStatus fracas_world_definition(FracasWorld *world, const char *category, const char *id, FracasValue *result) {
  FracasValue arguments[] = {fracas_of_text(category), fracas_of_text(id)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "definition", arguments, 2, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// The ids in a category, in the order they were defined.
static inline FracasStatus fracas_world_definitions(FracasWorld *world, const char *category, FracasValue *result) {
  FracasValue arguments[] = {fracas_of_text(category)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "definitions", arguments, 1, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// The `description` of a skill or an item that nobody need have, at a level. By default that is 1.
static inline FracasStatus fracas_world_describe(FracasWorld *world, const char *category, const char *id, const int64_t *level, const char **result) {
  FracasValue arguments[] = {fracas_of_text(category), fracas_of_text(id), level ? fracas_of_integer(*level) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "describe", arguments, 3, &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// The level of an input: whether a button is held, or a vector. A command has none, so for one it is as `pressed`.
static inline FracasStatus fracas_world_input(FracasWorld *world, int64_t player, const char *input, FracasValue *result) {
  FracasValue arguments[] = {fracas_of_integer(player), fracas_of_text(input)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "input", arguments, 2, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// False, unless it was pressed for this tick: then true, or the press's argument.
static inline FracasStatus fracas_world_pressed(FracasWorld *world, int64_t player, const char *input, FracasValue *result) {
  FracasValue arguments[] = {fracas_of_integer(player), fracas_of_text(input)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "pressed", arguments, 2, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// The tick in which the press that `pressed` gives was made. It is an earlier one if the unit was not thinking then.
static inline FracasStatus fracas_world_press_tick(FracasWorld *world, int64_t player, const char *input, int64_t *result, bool *is_set) {
  FracasValue arguments[] = {fracas_of_integer(player), fracas_of_text(input)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "press_tick", arguments, 2, &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}

// As `pressed`, but nothing else then sees the press.
static inline FracasStatus fracas_world_take_press(FracasWorld *world, int64_t player, const char *input, FracasValue *result) {
  FracasValue arguments[] = {fracas_of_integer(player), fracas_of_text(input)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "take_press", arguments, 2, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// Sets an input's level, as a host does.
static inline FracasStatus fracas_world_set_input(FracasWorld *world, int64_t player, const char *input, const FracasValue *given) {
  FracasValue arguments[] = {fracas_of_integer(player), fracas_of_text(input), fracas_of_value(given)};
  return fracas_call(world, FRACAS_WORLD, "set_input", arguments, 3, NULL);
}

// Presses an input for the next tick, as a host does.
static inline FracasStatus fracas_world_press(FracasWorld *world, int64_t player, const char *input, const FracasValue *argument) {
  FracasValue arguments[] = {fracas_of_integer(player), fracas_of_text(input), fracas_of_value(argument)};
  return fracas_call(world, FRACAS_WORLD, "press", arguments, 3, NULL);
}

// Replaces the map.
static inline FracasStatus fracas_world_set_map(FracasWorld *world, const FracasLayoutRequest *layout) {
  FracasValue arguments[] = {layout ? fracas_of_fields(&layout->fields) : fracas_of_value(NULL)};
  return fracas_call(world, FRACAS_WORLD, "set_map", arguments, 1, NULL);
}

// The id of the tile there, or nil off the map.
static inline FracasStatus fracas_world_tile_at(FracasWorld *world, FracasPoint point, const char **result) {
  FracasValue arguments[] = {fracas_of_point(point)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "tile_at", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// The height of the ground there. The host's is the first below the point, or with none that of the world's bottom.
static inline FracasStatus fracas_world_ground_at(FracasWorld *world, FracasPoint point, double *result) {
  FracasValue arguments[] = {fracas_of_point(point)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "ground_at", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Changes the cell there.
static inline FracasStatus fracas_world_set_tile(FracasWorld *world, FracasPoint point, const char *tile) {
  FracasValue arguments[] = {fracas_of_point(point), fracas_of_text(tile)};
  return fracas_call(world, FRACAS_WORLD, "set_tile", arguments, 2, NULL);
}

// Whether a circle would fit there.
static inline FracasStatus fracas_world_can_stand(FracasWorld *world, FracasPoint point, const FracasBodyRequest *body, bool *result) {
  FracasValue arguments[] = {fracas_of_point(point), body ? fracas_of_fields(&body->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "can_stand", arguments, 2, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Where a moving circle first meets a wall, or a unit that it touches, if it does.
static inline FracasStatus fracas_world_raycast(FracasWorld *world, FracasPoint from, FracasPoint to, const FracasRayRequest *ray, FracasValue *result) {
  FracasValue arguments[] = {fracas_of_point(from), fracas_of_point(to), ray ? fracas_of_fields(&ray->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "raycast", arguments, 3, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// The points to pass through to get round walls and standing bodies, or nil if there is no way.
static inline FracasStatus fracas_world_route(FracasWorld *world, FracasPoint from, FracasPoint to, const FracasBodyRequest *body, FracasValue *result) {
  FracasValue arguments[] = {fracas_of_point(from), fracas_of_point(to), body ? fracas_of_fields(&body->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "route", arguments, 3, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// What the cheapest way from cell to cell costs, or nil if there is none. With no map it is the distance.
static inline FracasStatus fracas_world_route_cost(FracasWorld *world, FracasPoint from, FracasPoint to, const FracasStridesRequest *strides, double *result, bool *is_set) {
  FracasValue arguments[] = {fracas_of_point(from), fracas_of_point(to), strides ? fracas_of_fields(&strides->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "route_cost", arguments, 3, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}

// The centres of the cells on that way, without the first.
static inline FracasStatus fracas_world_cell_route(FracasWorld *world, FracasPoint from, FracasPoint to, const FracasStridesRequest *strides, FracasValue *result) {
  FracasValue arguments[] = {fracas_of_point(from), fracas_of_point(to), strides ? fracas_of_fields(&strides->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "cell_route", arguments, 3, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// The cells that can be reached for at most `budget`, cheapest first. The first is that of `from`.
static inline FracasStatus fracas_world_cells_within(FracasWorld *world, FracasPoint from, double budget, const FracasStridesRequest *strides, FracasValue *result) {
  FracasValue arguments[] = {fracas_of_point(from), fracas_of_number(budget), strides ? fracas_of_fields(&strides->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "cells_within", arguments, 3, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// Whether a team sees a unit, a bullet, an area or a place.
static inline FracasStatus fracas_world_sees(FracasWorld *world, int64_t team, const FracasValue *thing, bool *result) {
  FracasValue arguments[] = {fracas_of_integer(team), fracas_of_value(thing)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "sees", arguments, 2, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Whether a team sees only what its units and areas do, as it does once any of its units has had `sight`.
static inline FracasStatus fracas_world_has_fog(FracasWorld *world, int64_t team, bool *result) {
  FracasValue arguments[] = {fracas_of_integer(team)};
  FracasValue value;
  FracasStatus status = fracas_call(world, FRACAS_WORLD, "has_fog", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// For a host that has hitboxes of its own, and calls `touch`. Until then the engine finds every contact.
static inline FracasStatus fracas_world_set_host_contacts(FracasWorld *world, bool is_on) {
  FracasValue arguments[] = {fracas_of_bool(is_on)};
  return fracas_call(world, FRACAS_WORLD, "set_host_contacts", arguments, 1, NULL);
}

// Has the engine move every unit and find every contact again, for a fight that goes on without its game.
static inline FracasStatus fracas_world_release_from_host(FracasWorld *world) {
  return fracas_call(world, FRACAS_WORLD, "release_from_host", NULL, 0, NULL);
}

// The id of its definition.
static inline FracasStatus fracas_unit_id(FracasWorld *world, FracasUnitId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "id", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// False for a corpse, and once it is removed.
static inline FracasStatus fracas_unit_alive(FracasWorld *world, FracasUnitId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "alive", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Its team. While a buff has it on another, writing this says where it goes back to. It stays readable after the unit is removed.
static inline FracasStatus fracas_unit_team(FracasWorld *world, FracasUnitId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "team", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_unit_set_team(FracasWorld *world, FracasUnitId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "team", &value);
}

// The team that it goes back to when no buff has it on another.
static inline FracasStatus fracas_unit_own_team(FracasWorld *world, FracasUnitId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "own_team", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}

// Its health. Setting it runs no hit, but 0 kills.
static inline FracasStatus fracas_unit_hp(FracasWorld *world, FracasUnitId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "hp", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_unit_set_hp(FracasWorld *world, FracasUnitId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "hp", &value);
}

// The circle that bullets and areas touch.
static inline FracasStatus fracas_unit_radius(FracasWorld *world, FracasUnitId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "radius", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_unit_set_radius(FracasWorld *world, FracasUnitId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "radius", &value);
}

// The realm that it is in, or nil for the usual one. While a buff has it in another, writing this says where it goes back to.
static inline FracasStatus fracas_unit_realm(FracasWorld *world, FracasUnitId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "realm", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_unit_set_realm(FracasWorld *world, FracasUnitId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "realm", &value);
}

// Whether it or any of its buffs is `invisible`. Writing it changes only its own part.
static inline FracasStatus fracas_unit_invisible(FracasWorld *world, FracasUnitId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "invisible", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_unit_set_invisible(FracasWorld *world, FracasUnitId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "invisible", &value);
}

// The skill that it is walking into range to cast.
static inline FracasStatus fracas_unit_ordered_cast(FracasWorld *world, FracasUnitId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "ordered_cast", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Who summoned it. It stays readable after the unit is removed.
static inline FracasStatus fracas_unit_summoner(FracasWorld *world, FracasUnitId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "summoner", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// How often it has died.
static inline FracasStatus fracas_unit_deaths(FracasWorld *world, FracasUnitId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "deaths", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}

// Seconds of its own time since it was spawned, under every slow and hit stop.
static inline FracasStatus fracas_unit_clock(FracasWorld *world, FracasUnitId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "clock", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// The timeline that keeps it busy.
static inline FracasStatus fracas_unit_timeline(FracasWorld *world, FracasUnitId self, FracasTimelineId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "timeline", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// Where it is: in three dimensions, its feet. Setting it teleports.
static inline FracasStatus fracas_unit_position(FracasWorld *world, FracasUnitId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "position", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}
static inline FracasStatus fracas_unit_set_position(FracasWorld *world, FracasUnitId self, FracasPoint given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_point(given);
  return fracas_set(world, self.id, "position", &value);
}

// Which way it looks along the ground, with length 1. Setting it ignores locks.
static inline FracasStatus fracas_unit_facing(FracasWorld *world, FracasUnitId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "facing", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}
static inline FracasStatus fracas_unit_set_facing(FracasWorld *world, FracasUnitId self, FracasPoint given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_point(given);
  return fracas_set(world, self.id, "facing", &value);
}

// Metres above level 0. In the air only what blocks the air layer stops it.
static inline FracasStatus fracas_unit_height(FracasWorld *world, FracasUnitId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "height", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_unit_set_height(FracasWorld *world, FracasUnitId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "height", &value);
}

// Metres a second upward.
static inline FracasStatus fracas_unit_rise(FracasWorld *world, FracasUnitId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "rise", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_unit_set_rise(FracasWorld *world, FracasUnitId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "rise", &value);
}

// Whether it stands on the ground.
static inline FracasStatus fracas_unit_grounded(FracasWorld *world, FracasUnitId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "grounded", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// How it moved in the last tick, in metres a second.
static inline FracasStatus fracas_unit_velocity(FracasWorld *world, FracasUnitId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "velocity", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}

// In three dimensions, the metres from its feet to the top of its capsule.
static inline FracasStatus fracas_unit_tallness(FracasWorld *world, FracasUnitId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "tallness", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_unit_set_tallness(FracasWorld *world, FracasUnitId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "tallness", &value);
}

// Whether the host moves its body, and the engine only wishes for a velocity. The host sets this.
static inline FracasStatus fracas_unit_host_moved(FracasWorld *world, FracasUnitId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "host_moved", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_unit_set_host_moved(FracasWorld *world, FracasUnitId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "host_moved", &value);
}

// While the host moves it: its walk, its forced moves and its fall in the last tick, in metres a second.
static inline FracasStatus fracas_unit_wished_velocity(FracasWorld *world, FracasUnitId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "wished_velocity", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}

// Metres walked in all, without forced moves and teleports.
static inline FracasStatus fracas_unit_walked(FracasWorld *world, FracasUnitId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "walked", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// The kind of the newest forced move under way.
static inline FracasStatus fracas_unit_forced(FracasWorld *world, FracasUnitId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "forced", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// How fast its movement, timelines, cooldowns and buffs run. At 0 it does not think either.
static inline FracasStatus fracas_unit_time_scale(FracasWorld *world, FracasUnitId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "time_scale", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_unit_set_time_scale(FracasWorld *world, FracasUnitId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "time_scale", &value);
}

// The player whose inputs its controller should read.
static inline FracasStatus fracas_unit_player(FracasWorld *world, FracasUnitId self, int64_t *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "player", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_unit_set_player(FracasWorld *world, FracasUnitId self, const int64_t *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_integer(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "player", &value);
}

// Whom it is after, while they live and it could aim at them. A buff that `taunts` takes this over.
static inline FracasStatus fracas_unit_target(FracasWorld *world, FracasUnitId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "target", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}
static inline FracasStatus fracas_unit_set_target(FracasWorld *world, FracasUnitId self, FracasUnitId given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_id(given.id);
  return fracas_set(world, self.id, "target", &value);
}

// Its level, from 1. What a cast makes has that of the cast.
static inline FracasStatus fracas_unit_level(FracasWorld *world, FracasUnitId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "level", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_unit_set_level(FracasWorld *world, FracasUnitId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "level", &value);
}

// Whatever hooks keep on it.
static inline FracasStatus fracas_unit_data(FracasWorld *world, FracasUnitId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "data", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_unit_set_data(FracasWorld *world, FracasUnitId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "data", &value);
}

// False once it has been removed.
static inline FracasStatus fracas_unit_exists(FracasWorld *world, FracasUnitId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "exists", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// What it is, such as `"unit"` or `"bullet"`.
static inline FracasStatus fracas_unit_kind(FracasWorld *world, FracasUnitId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "kind", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Whether it could aim at a unit: one that its team sees, in its realm, and not immune to `"targeting"`.
static inline FracasStatus fracas_unit_can_target(FracasWorld *world, FracasUnitId self, FracasUnitId unit, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_id(unit.id)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "can_target", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// The stat's base, without equipment.
static inline FracasStatus fracas_unit_base_stat(FracasWorld *world, FracasUnitId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "base_stat", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// How much it has.
static inline FracasStatus fracas_unit_resource(FracasWorld *world, FracasUnitId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "resource", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Whether it, or any of its buffs or items, has the tag.
static inline FracasStatus fracas_unit_has_tag(FracasWorld *world, FracasUnitId self, const char *tag, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(tag)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "has_tag", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Its oldest buff with this id.
static inline FracasStatus fracas_unit_buff(FracasWorld *world, FracasUnitId self, const char *id, FracasBuffId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(id)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "buff", arguments, 1, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// The skill, if it is known.
static inline FracasStatus fracas_unit_skill(FracasWorld *world, FracasUnitId self, const char *id, FracasSkillId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(id)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "skill", arguments, 1, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// The skills it knows, oldest first.
static inline FracasStatus fracas_unit_skills(FracasWorld *world, FracasUnitId self, FracasSkillId *items, size_t capacity, size_t *count) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "skills", NULL, 0, &value);
  if (status) return status;
  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;
  if (count) *count = value.count;
  return status;
}

// The item it wears with this id, or in this slot. `item:remove()` takes it off.
static inline FracasStatus fracas_unit_item(FracasWorld *world, FracasUnitId self, const char *id_or_slot, FracasItemId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(id_or_slot)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "item", arguments, 1, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// The items it wears, oldest first.
static inline FracasStatus fracas_unit_equipment(FracasWorld *world, FracasUnitId self, FracasItemId *items, size_t capacity, size_t *count) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "equipment", NULL, 0, &value);
  if (status) return status;
  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;
  if (count) *count = value.count;
  return status;
}

// The stat with every modifier.
static inline FracasStatus fracas_unit_stat(FracasWorld *world, FracasUnitId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "stat", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// The stat without computed modifiers or its formula, so that two stats can feed each other.
static inline FracasStatus fracas_unit_plain_stat(FracasWorld *world, FracasUnitId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "plain_stat", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Changes the base.
static inline FracasStatus fracas_unit_set_base_stat(FracasWorld *world, FracasUnitId self, const char *name, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name), fracas_of_number(given)};
  return fracas_call(world, self.id, "set_base_stat", arguments, 2, NULL);
}

// The base and each modifier, such as `100 base; +25% rage; 125 in all`.
static inline FracasStatus fracas_unit_explain_stat(FracasWorld *world, FracasUnitId self, const char *name, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "explain_stat", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// How much it can have.
static inline FracasStatus fracas_unit_max_resource(FracasWorld *world, FracasUnitId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "max_resource", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Sets it, within 0 and its maximum.
static inline FracasStatus fracas_unit_set_resource(FracasWorld *world, FracasUnitId self, const char *name, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name), fracas_of_number(given)};
  return fracas_call(world, self.id, "set_resource", arguments, 2, NULL);
}

// Adds a buff, or adds it again. During a hit it waits for the hit's last step.
static inline FracasStatus fracas_unit_add_buff(FracasWorld *world, FracasUnitId self, const char *id, const FracasAddBuffRequest *request) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(id), request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  return fracas_call(world, self.id, "add_buff", arguments, 2, NULL);
}

// Its buffs, by priority and then by age.
static inline FracasStatus fracas_unit_buffs(FracasWorld *world, FracasUnitId self, const FracasSelectionRequest *which, FracasBuffId *items, size_t capacity, size_t *count) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {which ? fracas_of_fields(&which->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "buffs", arguments, 1, &value);
  if (status) return status;
  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;
  if (count) *count = value.count;
  return status;
}

// Ends buffs as `"dispelled"`, and gives how many.
static inline FracasStatus fracas_unit_dispel(FracasWorld *world, FracasUnitId self, const FracasSelectionRequest *which, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {which ? fracas_of_fields(&which->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "dispel", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}

// Counts one on a named clock, for this unit's buffs and skills, and the areas that it cast.
static inline FracasStatus fracas_unit_advance(FracasWorld *world, FracasUnitId self, const char *clock) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(clock)};
  return fracas_call(world, self.id, "advance", arguments, 1, NULL);
}

// Learns a skill, or sets its level. A table holds `level`, `owner`, and overrides of the model.
static inline FracasStatus fracas_unit_learn(FracasWorld *world, FracasUnitId self, const char *id, const FracasValue *level, FracasSkillId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(id), fracas_of_value(level)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "learn", arguments, 2, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// Casts a skill. A refused cast changes nothing, and gives false and the reason.
static inline FracasStatus fracas_unit_cast(FracasWorld *world, FracasUnitId self, const char *id, const FracasAimRequest *aim, FracasRefusal *refusal) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(id), aim ? fracas_of_fields(&aim->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call_for_reason(world, self.id, "cast", arguments, 2, &value);
  if (status) return status;
  if (refusal) *refusal = fracas_to_refusal(value);
  return status;
}

// What `cast` would give, without casting.
static inline FracasStatus fracas_unit_can_cast(FracasWorld *world, FracasUnitId self, const char *id, const FracasAimRequest *aim, FracasRefusal *refusal) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(id), aim ? fracas_of_fields(&aim->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call_for_reason(world, self.id, "can_cast", arguments, 2, &value);
  if (status) return status;
  if (refusal) *refusal = fracas_to_refusal(value);
  return status;
}

// Orders it to walk into range, wait until it is free, turn and cast. It gives false for any other refusal. One that comes later ends the order, as `move` and `move_to` do.
static inline FracasStatus fracas_unit_order_cast(FracasWorld *world, FracasUnitId self, const char *id, const FracasAimRequest *aim, FracasRefusal *refusal) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(id), aim ? fracas_of_fields(&aim->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call_for_reason(world, self.id, "order_cast", arguments, 2, &value);
  if (status) return status;
  if (refusal) *refusal = fracas_to_refusal(value);
  return status;
}

// Kills it without a hit, whatever would save it. With no `source`, nobody has the credit and no `on_kill` runs.
static inline FracasStatus fracas_unit_kill(FracasWorld *world, FracasUnitId self, const FracasKillRequest *request) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  return fracas_call(world, self.id, "kill", arguments, 1, NULL);
}

// Interrupts the timelines that keep it busy.
static inline FracasStatus fracas_unit_interrupt(FracasWorld *world, FracasUnitId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "interrupt", NULL, 0, NULL);
}

// Puts on an item. A corpse gets its buffs when it is revived.
static inline FracasStatus fracas_unit_equip(FracasWorld *world, FracasUnitId self, const char *id, const FracasEquipRequest *request, FracasItemId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(id), request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "equip", arguments, 2, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// For a host: turns on or off the events that tell of each change to its resources, stats, stacks and cooldowns.
static inline FracasStatus fracas_unit_watch(FracasWorld *world, FracasUnitId self, bool is_on) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_bool(is_on)};
  return fracas_call(world, self.id, "watch", arguments, 1, NULL);
}

// Brings a corpse back, with full health by default.
static inline FracasStatus fracas_unit_revive(FracasWorld *world, FracasUnitId self, const FracasReviveRequest *request) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {request ? fracas_of_fields(&request->fields) : fracas_of_value(NULL)};
  return fracas_call(world, self.id, "revive", arguments, 1, NULL);
}

// The points that it has yet to walk through after `move_to`, the next one first.
static inline FracasStatus fracas_unit_waypoints(FracasWorld *world, FracasUnitId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "waypoints", NULL, 0, &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// Whether it lives and nothing forbids this.
static inline FracasStatus fracas_unit_can(FracasWorld *world, FracasUnitId self, const char *control, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(control)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "can", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Whether a buff or a timeline gives it this immunity.
static inline FracasStatus fracas_unit_is_immune(FracasWorld *world, FracasUnitId self, const char *to, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(to)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "is_immune", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Whether its body would fit there.
static inline FracasStatus fracas_unit_can_stand(FracasWorld *world, FracasUnitId self, FracasPoint point, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_point(point)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "can_stand", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// For a host: says where its body has moved to, and whether it then stands on something. It meets all that lies on the way, and its forced moves go on.
static inline FracasStatus fracas_unit_report_move(FracasWorld *world, FracasUnitId self, FracasPoint to, bool grounded) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_point(to), fracas_of_bool(grounded)};
  return fracas_call(world, self.id, "report_move", arguments, 2, NULL);
}

// Orders it to walk this way until told otherwise. A length under 1 is slower, and nil stops it.
static inline FracasStatus fracas_unit_move(FracasWorld *world, FracasUnitId self, const FracasPoint *direction) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {direction ? fracas_of_point(*direction) : fracas_of_value(NULL)};
  return fracas_call(world, self.id, "move", arguments, 1, NULL);
}

// Orders it to walk there, round walls. With no way there it stops, and the result is false. It finds a new way when the map changes.
static inline FracasStatus fracas_unit_move_to(FracasWorld *world, FracasUnitId self, FracasPoint point, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_point(point)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "move_to", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Orders it to turn, if it may.
static inline FracasStatus fracas_unit_face(FracasWorld *world, FracasUnitId self, FracasPoint direction, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_point(direction)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "face", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Orders it to leave the ground at this speed, if it is there and may.
static inline FracasStatus fracas_unit_jump(FracasWorld *world, FracasUnitId self, double speed, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_number(speed)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "jump", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Starts a forced move. False if it is immune, or a teleport has nowhere to land.
static inline FracasStatus fracas_unit_force(FracasWorld *world, FracasUnitId self, const FracasForceRequest *force, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {force ? fracas_of_fields(&force->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "force", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Ends its forced moves.
static inline FracasStatus fracas_unit_stop_forces(FracasWorld *world, FracasUnitId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "stop_forces", NULL, 0, NULL);
}

// One of the `values` of the skill or the item that it goes back to, at its level.
static inline FracasStatus fracas_unit_value(FracasWorld *world, FracasUnitId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "value", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Takes it out of the world.
static inline FracasStatus fracas_unit_remove(FracasWorld *world, FracasUnitId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "remove", NULL, 0, NULL);
}

// Its base stats, where they differ from the game's defaults.
static inline FracasStatus fracas_unit_stats(FracasWorld *world, FracasUnitId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "stats", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// The circle that walls stop. By default `radius`.
static inline FracasStatus fracas_unit_body_radius(FracasWorld *world, FracasUnitId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "body_radius", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_unit_set_body_radius(FracasWorld *world, FracasUnitId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "body_radius", &value);
}

// Its own tags.
static inline FracasStatus fracas_unit_tags(FracasWorld *world, FracasUnitId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "tags", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_unit_set_tags(FracasWorld *world, FracasUnitId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "tags", &value);
}

// Equipment that it wears from the start.
static inline FracasStatus fracas_unit_items(FracasWorld *world, FracasUnitId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "items", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// What gives it orders.
static inline FracasStatus fracas_unit_controller(FracasWorld *world, FracasUnitId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "controller", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_unit_set_controller(FracasWorld *world, FracasUnitId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "controller", &value);
}

// What the game's gravity is multiplied by for it.
static inline FracasStatus fracas_unit_gravity_scale(FracasWorld *world, FracasUnitId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "gravity_scale", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_unit_set_gravity_scale(FracasWorld *world, FracasUnitId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "gravity_scale", &value);
}

// Which walls stop it.
static inline FracasStatus fracas_unit_layer(FracasWorld *world, FracasUnitId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "layer", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_unit_set_layer(FracasWorld *world, FracasUnitId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "layer", &value);
}

// Metres a second at which it steps away from other units that it overlaps and that have this too.
static inline FracasStatus fracas_unit_spacing(FracasWorld *world, FracasUnitId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "spacing", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_unit_set_spacing(FracasWorld *world, FracasUnitId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "spacing", &value);
}

// Seconds until its corpse is removed. Left out, the corpse stays.
static inline FracasStatus fracas_unit_corpse_time(FracasWorld *world, FracasUnitId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "corpse_time", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_unit_set_corpse_time(FracasWorld *world, FracasUnitId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "corpse_time", &value);
}

// Whether its `body_radius` stops other solid units on its layer, and is stopped by them.
static inline FracasStatus fracas_unit_solid(FracasWorld *world, FracasUnitId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "solid", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_unit_set_solid(FracasWorld *world, FracasUnitId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "solid", &value);
}

// Metres that it sees for its team. Once any of a team's units has this, the team sees nothing else.
static inline FracasStatus fracas_unit_sight(FracasWorld *world, FracasUnitId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "sight", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_unit_set_sight(FracasWorld *world, FracasUnitId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "sight", &value);
}

// Metres within which its team also sees the invisible.
static inline FracasStatus fracas_unit_true_sight(FracasWorld *world, FracasUnitId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "true_sight", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_unit_set_true_sight(FracasWorld *world, FracasUnitId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "unit");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "true_sight", &value);
}

// The id of its definition.
static inline FracasStatus fracas_buff_id(FracasWorld *world, FracasBuffId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "id", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// The unit that it is on.
static inline FracasStatus fracas_buff_carrier(FracasWorld *world, FracasBuffId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "carrier", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// Who first gave it.
static inline FracasStatus fracas_buff_caster(FracasWorld *world, FracasBuffId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "caster", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}
static inline FracasStatus fracas_buff_set_caster(FracasWorld *world, FracasBuffId self, FracasUnitId given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_id(given.id);
  return fracas_set(world, self.id, "caster", &value);
}

// Its stacks. At 0 it is removed.
static inline FracasStatus fracas_buff_stacks(FracasWorld *world, FracasBuffId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "stacks", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_buff_set_stacks(FracasWorld *world, FracasBuffId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "stacks", &value);
}

// The time left, or nil if it is permanent or lasts while a giver does.
static inline FracasStatus fracas_buff_remaining(FracasWorld *world, FracasBuffId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "remaining", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_buff_set_remaining(FracasWorld *world, FracasBuffId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "remaining", &value);
}

// The time from its last start to its end, or nil if it is permanent. What is written also holds when it is added again.
static inline FracasStatus fracas_buff_duration(FracasWorld *world, FracasBuffId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "duration", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_buff_set_duration(FracasWorld *world, FracasBuffId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "duration", &value);
}

// The time since it was first added.
static inline FracasStatus fracas_buff_elapsed(FracasWorld *world, FracasBuffId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "elapsed", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// How often it has ticked, this time included.
static inline FracasStatus fracas_buff_ticks(FracasWorld *world, FracasBuffId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "ticks", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}

// The time until its next tick, or nil if none will come.
static inline FracasStatus fracas_buff_next_tick(FracasWorld *world, FracasBuffId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "next_tick", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}

// Its level, from 1. What a cast makes has that of the cast.
static inline FracasStatus fracas_buff_level(FracasWorld *world, FracasBuffId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "level", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_buff_set_level(FracasWorld *world, FracasBuffId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "level", &value);
}

// Whether a buff has suspended it, or all that give it.
static inline FracasStatus fracas_buff_suspended(FracasWorld *world, FracasBuffId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "suspended", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Whatever hooks keep on it.
static inline FracasStatus fracas_buff_data(FracasWorld *world, FracasBuffId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "data", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_buff_set_data(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "data", &value);
}

// False once it has been removed.
static inline FracasStatus fracas_buff_exists(FracasWorld *world, FracasBuffId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "exists", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// What it is, such as `"unit"` or `"bullet"`.
static inline FracasStatus fracas_buff_kind(FracasWorld *world, FracasBuffId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "kind", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Whether it has the tag.
static inline FracasStatus fracas_buff_has_tag(FracasWorld *world, FracasBuffId self, const char *tag, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(tag)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "has_tag", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Attaches a listener to this instance, beside any that it has.
static inline FracasStatus fracas_buff_listen(FracasWorld *world, FracasBuffId self, const char *trigger, const FracasValue *listener) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(trigger), fracas_of_value(listener)};
  return fracas_call(world, self.id, "listen", arguments, 2, NULL);
}

// Detaches this instance's listeners in `on` for a trigger.
static inline FracasStatus fracas_buff_unlisten(FracasWorld *world, FracasBuffId self, const char *trigger) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(trigger)};
  return fracas_call(world, self.id, "unlisten", arguments, 1, NULL);
}

// One of the `values` of the skill or the item that it goes back to, at its level.
static inline FracasStatus fracas_buff_value(FracasWorld *world, FracasBuffId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "value", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Its `description` with the numbers filled in: those of its level, or of another.
static inline FracasStatus fracas_buff_describe(FracasWorld *world, FracasBuffId self, const int64_t *level, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue arguments[] = {level ? fracas_of_integer(*level) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "describe", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Takes it out of the world.
static inline FracasStatus fracas_buff_remove(FracasWorld *world, FracasBuffId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "remove", NULL, 0, NULL);
}

// Tags that it and its carrier have.
static inline FracasStatus fracas_buff_tags(FracasWorld *world, FracasBuffId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "tags", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_buff_set_tags(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "tags", &value);
}

// Lower runs first. Among equals the older runs first.
static inline FracasStatus fracas_buff_priority(FracasWorld *world, FracasBuffId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "priority", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_buff_set_priority(FracasWorld *world, FracasBuffId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "priority", &value);
}

// The time between calls of `on_tick`.
static inline FracasStatus fracas_buff_period(FracasWorld *world, FracasBuffId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "period", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_buff_set_period(FracasWorld *world, FracasBuffId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "period", &value);
}

// The most stacks it can have.
static inline FracasStatus fracas_buff_max_stacks(FracasWorld *world, FracasBuffId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "max_stacks", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_buff_set_max_stacks(FracasWorld *world, FracasBuffId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "max_stacks", &value);
}

// Its changes to stats, for each stack.
static inline FracasStatus fracas_buff_modifiers(FracasWorld *world, FracasBuffId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "modifiers", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_buff_set_modifiers(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "modifiers", &value);
}

// What its carrier may not do.
static inline FracasStatus fracas_buff_forbids(FracasWorld *world, FracasBuffId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "forbids", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_buff_set_forbids(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "forbids", &value);
}

// What cannot touch its carrier.
static inline FracasStatus fracas_buff_immune(FracasWorld *world, FracasBuffId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "immune", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_buff_set_immune(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "immune", &value);
}

// One instance for each caster, one in all, or a new one each time.
static inline FracasStatus fracas_buff_merge(FracasWorld *world, FracasBuffId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "merge", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// What adding again does to the time left: takes the longer, takes the new, adds the two, or keeps the old.
static inline FracasStatus fracas_buff_refresh(FracasWorld *world, FracasBuffId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "refresh", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_buff_set_refresh(FracasWorld *world, FracasBuffId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "refresh", &value);
}

// Whether adding again restarts the tick timer.
static inline FracasStatus fracas_buff_restart_period(FracasWorld *world, FracasBuffId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "restart_period", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_buff_set_restart_period(FracasWorld *world, FracasBuffId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "restart_period", &value);
}

// Whether it ticks once more, when first added.
static inline FracasStatus fracas_buff_tick_on_apply(FracasWorld *world, FracasBuffId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "tick_on_apply", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// With any other name, `duration` and `period` count calls of `advance` with that name.
static inline FracasStatus fracas_buff_clock(FracasWorld *world, FracasBuffId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "clock", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// What its carrier's `time_scale` is multiplied by. With any but 1, its own times run on the world's clock.
static inline FracasStatus fracas_buff_time_scale(FracasWorld *world, FracasBuffId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "time_scale", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_buff_set_time_scale(FracasWorld *world, FracasBuffId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "time_scale", &value);
}

// What its carrier's `gravity_scale` is multiplied by.
static inline FracasStatus fracas_buff_gravity_scale(FracasWorld *world, FracasBuffId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "gravity_scale", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_buff_set_gravity_scale(FracasWorld *world, FracasBuffId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "gravity_scale", &value);
}

// Whether it stays on the corpse. There it ticks and expires, but hears nothing.
static inline FracasStatus fracas_buff_survives_death(FracasWorld *world, FracasBuffId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "survives_death", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_buff_set_survives_death(FracasWorld *world, FracasBuffId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "survives_death", &value);
}

// A controller that replaces the carrier's.
static inline FracasStatus fracas_buff_controller(FracasWorld *world, FracasBuffId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "controller", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_buff_set_controller(FracasWorld *world, FracasBuffId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "controller", &value);
}

// Whether the carrier's `target` is the caster, while the caster lives.
static inline FracasStatus fracas_buff_taunts(FracasWorld *world, FracasBuffId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "taunts", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_buff_set_taunts(FracasWorld *world, FracasBuffId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "taunts", &value);
}

// A team that the carrier is on meanwhile. The newest buff's counts.
static inline FracasStatus fracas_buff_team(FracasWorld *world, FracasBuffId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "team", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_buff_set_team(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "team", &value);
}

// A realm that the carrier is in meanwhile. The newest buff's counts.
static inline FracasStatus fracas_buff_realm(FracasWorld *world, FracasBuffId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "realm", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_buff_set_realm(FracasWorld *world, FracasBuffId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "realm", &value);
}

// The carrier's buffs, skills and items with any of these tags do nothing meanwhile. Their times run on.
static inline FracasStatus fracas_buff_suspends(FracasWorld *world, FracasBuffId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "suspends", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_buff_set_suspends(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "suspends", &value);
}

// Whether other teams see the carrier only by true sight.
static inline FracasStatus fracas_buff_invisible(FracasWorld *world, FracasBuffId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "invisible", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_buff_set_invisible(FracasWorld *world, FracasBuffId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "invisible", &value);
}

// Whether the caster's team sees the carrier wherever it is, even if it is invisible.
static inline FracasStatus fracas_buff_reveals(FracasWorld *world, FracasBuffId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "reveals", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_buff_set_reveals(FracasWorld *world, FracasBuffId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "reveals", &value);
}

// Metres that the carrier sees, if that is more than its own.
static inline FracasStatus fracas_buff_sight(FracasWorld *world, FracasBuffId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "sight", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_buff_set_sight(FracasWorld *world, FracasBuffId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "sight", &value);
}

// Metres of true sight, likewise.
static inline FracasStatus fracas_buff_true_sight(FracasWorld *world, FracasBuffId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "true_sight", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_buff_set_true_sight(FracasWorld *world, FracasBuffId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "true_sight", &value);
}

// Whether a dispel, or a `remove` by any hook but its own, ends it. A query `(buff, reason, by)` is asked each time.
static inline FracasStatus fracas_buff_removable(FracasWorld *world, FracasBuffId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "removable", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_buff_set_removable(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "removable", &value);
}

// Its tooltip, as a skill's.
static inline FracasStatus fracas_buff_description(FracasWorld *world, FracasBuffId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "description", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_buff_set_description(FracasWorld *world, FracasBuffId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "description", &value);
}

// `(buff, stack_change, request)`: on creation, on adding again, and when `stacks` is set above 0.
static inline FracasStatus fracas_buff_set_on_apply(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_apply", &value);
}

// `(buff)`: each period.
static inline FracasStatus fracas_buff_set_on_tick(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_tick", &value);
}

// `(buff, reason, by)`, where the reason is `"expired"`, `"dispelled"` or `"removed"`. Not called on death.
static inline FracasStatus fracas_buff_set_on_remove(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_remove", &value);
}

// `(buff, request)`: another buff is on its way in, and may be edited or cancelled.
static inline FracasStatus fracas_buff_set_on_receive_buff(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_receive_buff", &value);
}

// `(buff, hit)`: step 2 of a hit that the carrier deals.
static inline FracasStatus fracas_buff_set_on_hit(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_hit", &value);
}

// `(buff, hit)`: step 3 of a hit that the carrier takes.
static inline FracasStatus fracas_buff_set_on_hurt(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_hurt", &value);
}

// `(buff, hit)`: step 5, after the formula. Shields live here.
static inline FracasStatus fracas_buff_set_on_absorb(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_absorb", &value);
}

// `(buff, hit)`: step 6, while the hit would kill.
static inline FracasStatus fracas_buff_set_on_lethal(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_lethal", &value);
}

// `(buff, hit)`: step 7, for the source.
static inline FracasStatus fracas_buff_set_after_hit(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "after_hit", &value);
}

// `(buff, hit)`: step 7, for the target.
static inline FracasStatus fracas_buff_set_after_hurt(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "after_hurt", &value);
}

// `(buff, hit)`: step 8, for the source.
static inline FracasStatus fracas_buff_set_on_kill(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_kill", &value);
}

// `(buff, hit)`: step 8, for the target.
static inline FracasStatus fracas_buff_set_on_death(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_death", &value);
}

// `(buff, heal)`: the carrier is about to heal someone.
static inline FracasStatus fracas_buff_set_on_heal(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_heal", &value);
}

// `(buff, heal)`: the carrier is about to be healed.
static inline FracasStatus fracas_buff_set_on_healed(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_healed", &value);
}

// `(buff, heal)`: the carrier has been healed.
static inline FracasStatus fracas_buff_set_after_healed(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "after_healed", &value);
}

// `(buff, cast)`: a query that may change the cast, and only the cast.
static inline FracasStatus fracas_buff_set_on_cast(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_cast", &value);
}

// `(buff, cast)`: the cast has started.
static inline FracasStatus fracas_buff_set_after_cast(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "after_cast", &value);
}

// `(buff, unit)`: the carrier has been spawned.
static inline FracasStatus fracas_buff_set_on_spawn(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_spawn", &value);
}

// `(buff, unit)`: the carrier has been revived.
static inline FracasStatus fracas_buff_set_on_revive(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_revive", &value);
}

// Listeners by trigger, or by any hook from `on_receive_buff` down.
static inline FracasStatus fracas_buff_on(FracasWorld *world, FracasBuffId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "on", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_buff_set_on(FracasWorld *world, FracasBuffId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "buff");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on", &value);
}

// The id of its definition.
static inline FracasStatus fracas_skill_id(FracasWorld *world, FracasSkillId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "id", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Who knows it.
static inline FracasStatus fracas_skill_unit(FracasWorld *world, FracasSkillId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "unit", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// Seconds until the next charge is back, or 0 if none is missing. What is cut beyond 0 comes off the charge after.
static inline FracasStatus fracas_skill_remaining(FracasWorld *world, FracasSkillId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "remaining", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_skill_set_remaining(FracasWorld *world, FracasSkillId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "remaining", &value);
}

// Charges in hand.
static inline FracasStatus fracas_skill_ready(FracasWorld *world, FracasSkillId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "ready", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}

// Its level, from 1. What a cast makes has that of the cast.
static inline FracasStatus fracas_skill_level(FracasWorld *world, FracasSkillId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "level", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_skill_set_level(FracasWorld *world, FracasSkillId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "level", &value);
}

// Whether a buff has suspended it, or all that give it.
static inline FracasStatus fracas_skill_suspended(FracasWorld *world, FracasSkillId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "suspended", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Whatever hooks keep on it.
static inline FracasStatus fracas_skill_data(FracasWorld *world, FracasSkillId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "data", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_skill_set_data(FracasWorld *world, FracasSkillId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "data", &value);
}

// False once it has been removed.
static inline FracasStatus fracas_skill_exists(FracasWorld *world, FracasSkillId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "exists", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// What it is, such as `"unit"` or `"bullet"`.
static inline FracasStatus fracas_skill_kind(FracasWorld *world, FracasSkillId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "kind", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Whether it has the tag.
static inline FracasStatus fracas_skill_has_tag(FracasWorld *world, FracasSkillId self, const char *tag, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(tag)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "has_tag", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Gives back every charge.
static inline FracasStatus fracas_skill_recharge(FracasWorld *world, FracasSkillId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "recharge", NULL, 0, NULL);
}

// Changes one of its `values`, to a number or a list by level. Its passives and its next casts follow.
static inline FracasStatus fracas_skill_set_value(FracasWorld *world, FracasSkillId self, const char *name, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name), fracas_of_value(given)};
  return fracas_call(world, self.id, "set_value", arguments, 2, NULL);
}

// Changes the first node of its timeline that has this name. `args` are put over the node's own.
static inline FracasStatus fracas_skill_change_node(FracasWorld *world, FracasSkillId self, const char *name, const FracasValue *changes) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name), fracas_of_value(changes)};
  return fracas_call(world, self.id, "change_node", arguments, 2, NULL);
}

// Adds a node to its timeline, after any others at the same time.
static inline FracasStatus fracas_skill_insert_node(FracasWorld *world, FracasSkillId self, const FracasValue *node) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_value(node)};
  return fracas_call(world, self.id, "insert_node", arguments, 1, NULL);
}

// Drops every change to its model. Its level, its cooldown and its `data` stay.
static inline FracasStatus fracas_skill_reset(FracasWorld *world, FracasSkillId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "reset", NULL, 0, NULL);
}

// One of the `values` of the skill or the item that it goes back to, at its level.
static inline FracasStatus fracas_skill_value(FracasWorld *world, FracasSkillId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "value", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Its `description` with the numbers filled in: those of its level, or of another.
static inline FracasStatus fracas_skill_describe(FracasWorld *world, FracasSkillId self, const int64_t *level, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue arguments[] = {level ? fracas_of_integer(*level) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "describe", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Takes it out of the world.
static inline FracasStatus fracas_skill_remove(FracasWorld *world, FracasSkillId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "remove", NULL, 0, NULL);
}

// Labels that `on_cast` can test.
static inline FracasStatus fracas_skill_tags(FracasWorld *world, FracasSkillId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "tags", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_skill_set_tags(FracasWorld *world, FracasSkillId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "tags", &value);
}

// Its tooltip. `{name}` shows a value or one of its own numbers, and `{name:%}` shows a share as a percentage.
static inline FracasStatus fracas_skill_description(FracasWorld *world, FracasSkillId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "description", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_skill_set_description(FracasWorld *world, FracasSkillId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "description", &value);
}

// Numbers by name, for all that a cast makes. `"{name}"` stands for one wherever a number goes.
static inline FracasStatus fracas_skill_values(FracasWorld *world, FracasSkillId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "values", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_skill_set_values(FracasWorld *world, FracasSkillId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "values", &value);
}

// Whom or where it must be aimed at.
static inline FracasStatus fracas_skill_target(FracasWorld *world, FracasSkillId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "target", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_skill_set_target(FracasWorld *world, FracasSkillId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "target", &value);
}

// What a cast takes from each resource.
static inline FracasStatus fracas_skill_cost(FracasWorld *world, FracasSkillId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "cost", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_skill_set_cost(FracasWorld *world, FracasSkillId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "cost", &value);
}

// Seconds until a used charge comes back.
static inline FracasStatus fracas_skill_cooldown(FracasWorld *world, FracasSkillId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "cooldown", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_skill_set_cooldown(FracasWorld *world, FracasSkillId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "cooldown", &value);
}

// With any other name, `cooldown` counts calls of `advance` with that name.
static inline FracasStatus fracas_skill_clock(FracasWorld *world, FracasSkillId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "clock", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Casts in hand. They come back one after another.
static inline FracasStatus fracas_skill_charges(FracasWorld *world, FracasSkillId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "charges", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_skill_set_charges(FracasWorld *world, FracasSkillId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "charges", &value);
}

// Buffs that the unit holds while it knows the skill.
static inline FracasStatus fracas_skill_passives(FracasWorld *world, FracasSkillId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "passives", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_skill_set_passives(FracasWorld *world, FracasSkillId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "passives", &value);
}

// What a cast starts.
static inline FracasStatus fracas_skill_timeline(FracasWorld *world, FracasSkillId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "timeline", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_skill_set_timeline(FracasWorld *world, FracasSkillId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "timeline", &value);
}

// What a cast does about a timeline that keeps the caster busy.
static inline FracasStatus fracas_skill_when_busy(FracasWorld *world, FracasSkillId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "when_busy", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_skill_set_when_busy(FracasWorld *world, FracasSkillId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "skill");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "when_busy", &value);
}

// The id of its definition.
static inline FracasStatus fracas_timeline_id(FracasWorld *world, FracasTimelineId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "id", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// The skill whose cast it goes back to.
static inline FracasStatus fracas_timeline_skill(FracasWorld *world, FracasTimelineId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "skill", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Whose it is.
static inline FracasStatus fracas_timeline_caster(FracasWorld *world, FracasTimelineId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "caster", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// The unit it is aimed at.
static inline FracasStatus fracas_timeline_target(FracasWorld *world, FracasTimelineId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "target", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}
static inline FracasStatus fracas_timeline_set_target(FracasWorld *world, FracasTimelineId self, FracasUnitId given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_id(given.id);
  return fracas_set(world, self.id, "target", &value);
}

// The place it is aimed at.
static inline FracasStatus fracas_timeline_point(FracasWorld *world, FracasTimelineId self, FracasPoint *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "point", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_timeline_set_point(FracasWorld *world, FracasTimelineId self, const FracasPoint *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_point(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "point", &value);
}

// Which way it is aimed. If none was given, it follows the point, the target or the caster's facing.
static inline FracasStatus fracas_timeline_direction(FracasWorld *world, FracasTimelineId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "direction", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}
static inline FracasStatus fracas_timeline_set_direction(FracasWorld *world, FracasTimelineId self, FracasPoint given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_point(given);
  return fracas_set(world, self.id, "direction", &value);
}

// How fast it runs, before `speed_stat` and the caster's `time_scale`.
static inline FracasStatus fracas_timeline_speed(FracasWorld *world, FracasTimelineId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "speed", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_timeline_set_speed(FracasWorld *world, FracasTimelineId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "speed", &value);
}

// Its length in seconds. No node may be later.
static inline FracasStatus fracas_timeline_duration(FracasWorld *world, FracasTimelineId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "duration", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_timeline_set_duration(FracasWorld *world, FracasTimelineId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "duration", &value);
}

// Its place, in its own seconds. A hold turns this back.
static inline FracasStatus fracas_timeline_elapsed(FracasWorld *world, FracasTimelineId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "elapsed", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// How often its hold has turned back.
static inline FracasStatus fracas_timeline_loops(FracasWorld *world, FracasTimelineId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "loops", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}

// Whether its hold will turn back. Setting it overrules the button.
static inline FracasStatus fracas_timeline_held(FracasWorld *world, FracasTimelineId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "held", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_timeline_set_held(FracasWorld *world, FracasTimelineId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "held", &value);
}

// Where it takes place: the position that it was started with, or else its caster's.
static inline FracasStatus fracas_timeline_position(FracasWorld *world, FracasTimelineId self, FracasPoint *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "position", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}

// Its level, from 1. What a cast makes has that of the cast.
static inline FracasStatus fracas_timeline_level(FracasWorld *world, FracasTimelineId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "level", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_timeline_set_level(FracasWorld *world, FracasTimelineId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "level", &value);
}

// Whatever hooks keep on it.
static inline FracasStatus fracas_timeline_data(FracasWorld *world, FracasTimelineId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "data", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_timeline_set_data(FracasWorld *world, FracasTimelineId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "data", &value);
}

// False once it has been removed.
static inline FracasStatus fracas_timeline_exists(FracasWorld *world, FracasTimelineId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "exists", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// What it is, such as `"unit"` or `"bullet"`.
static inline FracasStatus fracas_timeline_kind(FracasWorld *world, FracasTimelineId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "kind", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Stops it as `"interrupted"`.
static inline FracasStatus fracas_timeline_interrupt(FracasWorld *world, FracasTimelineId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "interrupt", NULL, 0, NULL);
}

// One of the `values` of the skill or the item that it goes back to, at its level.
static inline FracasStatus fracas_timeline_value(FracasWorld *world, FracasTimelineId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "value", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Takes it out of the world.
static inline FracasStatus fracas_timeline_remove(FracasWorld *world, FracasTimelineId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "remove", NULL, 0, NULL);
}

// What happens in it.
static inline FracasStatus fracas_timeline_nodes(FracasWorld *world, FracasTimelineId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "nodes", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// A stretch that repeats while a button is held.
static inline FracasStatus fracas_timeline_hold(FracasWorld *world, FracasTimelineId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "hold", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_timeline_set_hold(FracasWorld *world, FracasTimelineId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "hold", &value);
}

// What the caster may not do from its start to its end.
static inline FracasStatus fracas_timeline_forbids(FracasWorld *world, FracasTimelineId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "forbids", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// What cannot touch the caster from its start to its end.
static inline FracasStatus fracas_timeline_immune(FracasWorld *world, FracasTimelineId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "immune", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// Whether other casts are refused as `"busy"` meanwhile.
static inline FracasStatus fracas_timeline_busy(FracasWorld *world, FracasTimelineId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "busy", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_timeline_set_busy(FracasWorld *world, FracasTimelineId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "busy", &value);
}

// Whether a buff that forbids casting, or a skill that interrupts, stops it.
static inline FracasStatus fracas_timeline_interruptible(FracasWorld *world, FracasTimelineId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "interruptible", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_timeline_set_interruptible(FracasWorld *world, FracasTimelineId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "interruptible", &value);
}

// Whether it goes on after its caster is dead or gone.
static inline FracasStatus fracas_timeline_survives_death(FracasWorld *world, FracasTimelineId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "survives_death", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_timeline_set_survives_death(FracasWorld *world, FracasTimelineId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "survives_death", &value);
}

// A stat of the caster's that multiplies its speed.
static inline FracasStatus fracas_timeline_speed_stat(FracasWorld *world, FracasTimelineId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "speed_stat", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_timeline_set_speed_stat(FracasWorld *world, FracasTimelineId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "speed_stat", &value);
}

// `(timeline, reason)`, where the reason is `"died"`, `"forbidden"`, `"interrupted"` or `"removed"`.
static inline FracasStatus fracas_timeline_set_on_interrupt(FracasWorld *world, FracasTimelineId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_interrupt", &value);
}

// `(timeline)`: it has run to its end, and the caster is free.
static inline FracasStatus fracas_timeline_set_on_end(FracasWorld *world, FracasTimelineId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "timeline");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_end", &value);
}

// The id of its definition.
static inline FracasStatus fracas_bullet_id(FracasWorld *world, FracasBulletId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "id", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Who made it. Setting it also sets its team.
static inline FracasStatus fracas_bullet_caster(FracasWorld *world, FracasBulletId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "caster", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}
static inline FracasStatus fracas_bullet_set_caster(FracasWorld *world, FracasBulletId self, FracasUnitId given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_id(given.id);
  return fracas_set(world, self.id, "caster", &value);
}

// Its caster's team when it was made, or for an aura its bearer's. With none, everyone is a foe.
static inline FracasStatus fracas_bullet_team(FracasWorld *world, FracasBulletId self, int64_t *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "team", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_team(FracasWorld *world, FracasBulletId self, const int64_t *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_integer(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "team", &value);
}

// Whom its path follows or circles.
static inline FracasStatus fracas_bullet_target(FracasWorld *world, FracasBulletId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "target", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}
static inline FracasStatus fracas_bullet_set_target(FracasWorld *world, FracasBulletId self, FracasUnitId given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_id(given.id);
  return fracas_set(world, self.id, "target", &value);
}

// The place that it is making for.
static inline FracasStatus fracas_bullet_point(FracasWorld *world, FracasBulletId self, FracasPoint *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "point", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_point(FracasWorld *world, FracasBulletId self, const FracasPoint *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_point(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "point", &value);
}

// The realm that it is in, or nil for the usual one.
static inline FracasStatus fracas_bullet_realm(FracasWorld *world, FracasBulletId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "realm", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_realm(FracasWorld *world, FracasBulletId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "realm", &value);
}

// Where it is. Setting it skips what lies between.
static inline FracasStatus fracas_bullet_position(FracasWorld *world, FracasBulletId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "position", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_position(FracasWorld *world, FracasBulletId self, FracasPoint given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_point(given);
  return fracas_set(world, self.id, "position", &value);
}

// Which way it points and moves, with length 1.
static inline FracasStatus fracas_bullet_direction(FracasWorld *world, FracasBulletId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "direction", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_direction(FracasWorld *world, FracasBulletId self, FracasPoint given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_point(given);
  return fracas_set(world, self.id, "direction", &value);
}

// Metres a second.
static inline FracasStatus fracas_bullet_speed(FracasWorld *world, FracasBulletId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "speed", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_speed(FracasWorld *world, FracasBulletId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "speed", &value);
}

// Its direction times its speed.
static inline FracasStatus fracas_bullet_velocity(FracasWorld *world, FracasBulletId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "velocity", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_velocity(FracasWorld *world, FracasBulletId self, FracasPoint given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_point(given);
  return fracas_set(world, self.id, "velocity", &value);
}

// Its radius.
static inline FracasStatus fracas_bullet_radius(FracasWorld *world, FracasBulletId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "radius", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_radius(FracasWorld *world, FracasBulletId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "radius", &value);
}

// Metres above level 0.
static inline FracasStatus fracas_bullet_height(FracasWorld *world, FracasBulletId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "height", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_height(FracasWorld *world, FracasBulletId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "height", &value);
}

// How fast it moves and ages.
static inline FracasStatus fracas_bullet_time_scale(FracasWorld *world, FracasBulletId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "time_scale", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_time_scale(FracasWorld *world, FracasBulletId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "time_scale", &value);
}

// Metres that it has moved by itself.
static inline FracasStatus fracas_bullet_travelled(FracasWorld *world, FracasBulletId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "travelled", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Its age in seconds. In `path` it is that before the move, and in a bullet's `on_hit` that at the end of the tick.
static inline FracasStatus fracas_bullet_elapsed(FracasWorld *world, FracasBulletId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "elapsed", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// The age at which it expires, or nil for never.
static inline FracasStatus fracas_bullet_duration(FracasWorld *world, FracasBulletId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "duration", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_duration(FracasWorld *world, FracasBulletId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "duration", &value);
}

// Seconds until it expires, or nil for never.
static inline FracasStatus fracas_bullet_remaining(FracasWorld *world, FracasBulletId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "remaining", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_remaining(FracasWorld *world, FracasBulletId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "remaining", &value);
}

// The skill whose cast it goes back to.
static inline FracasStatus fracas_bullet_skill(FracasWorld *world, FracasBulletId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "skill", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// How many hits it has made, this one included.
static inline FracasStatus fracas_bullet_hits_made(FracasWorld *world, FracasBulletId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "hits_made", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}

// Its level, from 1. What a cast makes has that of the cast.
static inline FracasStatus fracas_bullet_level(FracasWorld *world, FracasBulletId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "level", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_level(FracasWorld *world, FracasBulletId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "level", &value);
}

// Whatever hooks keep on it.
static inline FracasStatus fracas_bullet_data(FracasWorld *world, FracasBulletId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "data", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_bullet_set_data(FracasWorld *world, FracasBulletId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "data", &value);
}

// False once it has been removed.
static inline FracasStatus fracas_bullet_exists(FracasWorld *world, FracasBulletId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "exists", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// What it is, such as `"unit"` or `"bullet"`.
static inline FracasStatus fracas_bullet_kind(FracasWorld *world, FracasBulletId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "kind", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Its caster's stat, as it was when this was made.
static inline FracasStatus fracas_bullet_stat(FracasWorld *world, FracasBulletId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "stat", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Whether it has the tag.
static inline FracasStatus fracas_bullet_has_tag(FracasWorld *world, FracasBulletId self, const char *tag, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(tag)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "has_tag", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Whether it has hit this unit.
static inline FracasStatus fracas_bullet_has_hit(FracasWorld *world, FracasBulletId self, FracasUnitId unit, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_id(unit.id)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "has_hit", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Treats a unit as just hit, so that a fragment does not hit what its parent did.
static inline FracasStatus fracas_bullet_spare(FracasWorld *world, FracasBulletId self, FracasUnitId unit) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_id(unit.id)};
  return fracas_call(world, self.id, "spare", arguments, 1, NULL);
}

// For a host: says that its hitboxes found it to touch a unit. Gives whether that is a hit, by the rules for any touch.
static inline FracasStatus fracas_bullet_touch(FracasWorld *world, FracasBulletId self, FracasUnitId unit, const FracasTouchRequest *touch, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_id(unit.id), touch ? fracas_of_fields(&touch->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "touch", arguments, 2, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Makes a copy with its age, `data`, level and victims, which first moves in the next tick. It has no `on_create`.
static inline FracasStatus fracas_bullet_clone(FracasWorld *world, FracasBulletId self, const FracasBulletCopyRequest *changes, FracasBulletId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue arguments[] = {changes ? fracas_of_fields(&changes->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "clone", arguments, 1, &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// One of the `values` of the skill or the item that it goes back to, at its level.
static inline FracasStatus fracas_bullet_value(FracasWorld *world, FracasBulletId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "value", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Takes it out of the world.
static inline FracasStatus fracas_bullet_remove(FracasWorld *world, FracasBulletId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "remove", NULL, 0, NULL);
}

// Labels that content can test.
static inline FracasStatus fracas_bullet_tags(FracasWorld *world, FracasBulletId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "tags", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_bullet_set_tags(FracasWorld *world, FracasBulletId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "tags", &value);
}

// The circle that walls stop. By default `radius`.
static inline FracasStatus fracas_bullet_body_radius(FracasWorld *world, FracasBulletId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "body_radius", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_body_radius(FracasWorld *world, FracasBulletId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "body_radius", &value);
}

// How many hits it makes before it is spent. `math.huge` pierces all.
static inline FracasStatus fracas_bullet_hits(FracasWorld *world, FracasBulletId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "hits", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_hits(FracasWorld *world, FracasBulletId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "hits", &value);
}

// Seconds until it may hit the same unit again. Left out, it never does.
static inline FracasStatus fracas_bullet_rehit_delay(FracasWorld *world, FracasBulletId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "rehit_delay", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_rehit_delay(FracasWorld *world, FracasBulletId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "rehit_delay", &value);
}

// Whom it touches, by its team.
static inline FracasStatus fracas_bullet_touches(FracasWorld *world, FracasBulletId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "touches", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_touches(FracasWorld *world, FracasBulletId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "touches", &value);
}

// Whether it touches its `target` alone, on any team. One that is homing expires when it loses them.
static inline FracasStatus fracas_bullet_only_target(FracasWorld *world, FracasBulletId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "only_target", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_only_target(FracasWorld *world, FracasBulletId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "only_target", &value);
}

// It touches only units whose height is within this of its own. Left out, height does not matter.
static inline FracasStatus fracas_bullet_height_reach(FracasWorld *world, FracasBulletId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "height_reach", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_height_reach(FracasWorld *world, FracasBulletId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "height_reach", &value);
}

// Which walls stop it. A lob also meets the ground layer where it lands.
static inline FracasStatus fracas_bullet_layer(FracasWorld *world, FracasBulletId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "layer", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_layer(FracasWorld *world, FracasBulletId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "layer", &value);
}

// What a wall does to it.
static inline FracasStatus fracas_bullet_wall(FracasWorld *world, FracasBulletId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "wall", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_wall(FracasWorld *world, FracasBulletId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "wall", &value);
}

// The share of its speed that it keeps at each bounce.
static inline FracasStatus fracas_bullet_bounciness(FracasWorld *world, FracasBulletId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "bounciness", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_bounciness(FracasWorld *world, FracasBulletId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "bounciness", &value);
}

// In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there.
static inline FracasStatus fracas_bullet_gravity_scale(FracasWorld *world, FracasBulletId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "gravity_scale", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_gravity_scale(FracasWorld *world, FracasBulletId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "gravity_scale", &value);
}

// While `world.host_contacts` is on, it hits only the units that the host says it touches.
static inline FracasStatus fracas_bullet_host_contacts(FracasWorld *world, FracasBulletId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "host_contacts", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_bullet_set_host_contacts(FracasWorld *world, FracasBulletId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "host_contacts", &value);
}

// How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is.
static inline FracasStatus fracas_bullet_path(FracasWorld *world, FracasBulletId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "path", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_bullet_set_path(FracasWorld *world, FracasBulletId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "path", &value);
}

// `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part.
static inline FracasStatus fracas_bullet_set_on_hit(FracasWorld *world, FracasBulletId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_hit", &value);
}

// `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one.
static inline FracasStatus fracas_bullet_set_on_wall(FracasWorld *world, FracasBulletId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_wall", &value);
}

// `(bullet)`: a lob has landed.
static inline FracasStatus fracas_bullet_set_on_land(FracasWorld *world, FracasBulletId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_land", &value);
}

// `(bullet)`: it has reached its `point`. It then ends, unless this gives it another.
static inline FracasStatus fracas_bullet_set_on_arrive(FracasWorld *world, FracasBulletId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_arrive", &value);
}

// `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`.
static inline FracasStatus fracas_bullet_set_on_remove(FracasWorld *world, FracasBulletId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "bullet");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_remove", &value);
}

// The id of its definition.
static inline FracasStatus fracas_area_id(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "id", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Who made it. Setting it also sets its team.
static inline FracasStatus fracas_area_caster(FracasWorld *world, FracasAreaId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "caster", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}
static inline FracasStatus fracas_area_set_caster(FracasWorld *world, FracasAreaId self, FracasUnitId given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_id(given.id);
  return fracas_set(world, self.id, "caster", &value);
}

// Its caster's team when it was made, or for an aura its bearer's. With none, everyone is a foe.
static inline FracasStatus fracas_area_team(FracasWorld *world, FracasAreaId self, int64_t *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "team", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_team(FracasWorld *world, FracasAreaId self, const int64_t *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_integer(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "team", &value);
}

// Whom its path follows or circles.
static inline FracasStatus fracas_area_target(FracasWorld *world, FracasAreaId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "target", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}
static inline FracasStatus fracas_area_set_target(FracasWorld *world, FracasAreaId self, FracasUnitId given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_id(given.id);
  return fracas_set(world, self.id, "target", &value);
}

// The place that it is making for.
static inline FracasStatus fracas_area_point(FracasWorld *world, FracasAreaId self, FracasPoint *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "point", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_point(FracasWorld *world, FracasAreaId self, const FracasPoint *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_point(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "point", &value);
}

// The realm that it is in, or nil for the usual one.
static inline FracasStatus fracas_area_realm(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "realm", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_area_set_realm(FracasWorld *world, FracasAreaId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "realm", &value);
}

// Where it is. Setting it skips what lies between.
static inline FracasStatus fracas_area_position(FracasWorld *world, FracasAreaId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "position", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}
static inline FracasStatus fracas_area_set_position(FracasWorld *world, FracasAreaId self, FracasPoint given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_point(given);
  return fracas_set(world, self.id, "position", &value);
}

// Which way it points and moves, with length 1.
static inline FracasStatus fracas_area_direction(FracasWorld *world, FracasAreaId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "direction", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}
static inline FracasStatus fracas_area_set_direction(FracasWorld *world, FracasAreaId self, FracasPoint given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_point(given);
  return fracas_set(world, self.id, "direction", &value);
}

// Metres a second.
static inline FracasStatus fracas_area_speed(FracasWorld *world, FracasAreaId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "speed", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_area_set_speed(FracasWorld *world, FracasAreaId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "speed", &value);
}

// Its direction times its speed.
static inline FracasStatus fracas_area_velocity(FracasWorld *world, FracasAreaId self, FracasPoint *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "velocity", &value);
  if (status) return status;
  if (result) *result = fracas_to_point(value);
  return status;
}
static inline FracasStatus fracas_area_set_velocity(FracasWorld *world, FracasAreaId self, FracasPoint given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_point(given);
  return fracas_set(world, self.id, "velocity", &value);
}

// Its radius.
static inline FracasStatus fracas_area_radius(FracasWorld *world, FracasAreaId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "radius", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_area_set_radius(FracasWorld *world, FracasAreaId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "radius", &value);
}

// Metres above level 0.
static inline FracasStatus fracas_area_height(FracasWorld *world, FracasAreaId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "height", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_area_set_height(FracasWorld *world, FracasAreaId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "height", &value);
}

// How fast it moves and ages.
static inline FracasStatus fracas_area_time_scale(FracasWorld *world, FracasAreaId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "time_scale", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_area_set_time_scale(FracasWorld *world, FracasAreaId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "time_scale", &value);
}

// Metres that it has moved by itself.
static inline FracasStatus fracas_area_travelled(FracasWorld *world, FracasAreaId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "travelled", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Its age in seconds. In `path` it is that before the move, and in a bullet's `on_hit` that at the end of the tick.
static inline FracasStatus fracas_area_elapsed(FracasWorld *world, FracasAreaId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "elapsed", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// The age at which it expires, or nil for never.
static inline FracasStatus fracas_area_duration(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "duration", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_duration(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "duration", &value);
}

// Seconds until it expires, or nil for never.
static inline FracasStatus fracas_area_remaining(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "remaining", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_remaining(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "remaining", &value);
}

// The skill whose cast it goes back to.
static inline FracasStatus fracas_area_skill(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "skill", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// The unit that it stays on.
static inline FracasStatus fracas_area_follow(FracasWorld *world, FracasAreaId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "follow", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// How often it has ticked, this time included.
static inline FracasStatus fracas_area_ticks(FracasWorld *world, FracasAreaId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "ticks", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}

// How much of its `length` lies before a wall that it is `blocked_by`, or the last of its `hits`.
static inline FracasStatus fracas_area_clear_length(FracasWorld *world, FracasAreaId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "clear_length", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Its level, from 1. What a cast makes has that of the cast.
static inline FracasStatus fracas_area_level(FracasWorld *world, FracasAreaId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "level", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_area_set_level(FracasWorld *world, FracasAreaId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "level", &value);
}

// Whatever hooks keep on it.
static inline FracasStatus fracas_area_data(FracasWorld *world, FracasAreaId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "data", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_area_set_data(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "data", &value);
}

// False once it has been removed.
static inline FracasStatus fracas_area_exists(FracasWorld *world, FracasAreaId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "exists", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// What it is, such as `"unit"` or `"bullet"`.
static inline FracasStatus fracas_area_kind(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "kind", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Its caster's stat, as it was when this was made.
static inline FracasStatus fracas_area_stat(FracasWorld *world, FracasAreaId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "stat", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Whether it has the tag.
static inline FracasStatus fracas_area_has_tag(FracasWorld *world, FracasAreaId self, const char *tag, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(tag)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "has_tag", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Whether it is a member.
static inline FracasStatus fracas_area_holds(FracasWorld *world, FracasAreaId self, uint64_t thing, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_id(thing)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "holds", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Whether a point is in its range.
static inline FracasStatus fracas_area_covers(FracasWorld *world, FracasAreaId self, FracasPoint point, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_point(point)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "covers", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// The areas in it, oldest first.
static inline FracasStatus fracas_area_areas(FracasWorld *world, FracasAreaId self, FracasAreaId *items, size_t capacity, size_t *count) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "areas", NULL, 0, &value);
  if (status) return status;
  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;
  if (count) *count = value.count;
  return status;
}

// The units in it, oldest first.
static inline FracasStatus fracas_area_units(FracasWorld *world, FracasAreaId self, FracasUnitId *items, size_t capacity, size_t *count) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "units", NULL, 0, &value);
  if (status) return status;
  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;
  if (count) *count = value.count;
  return status;
}

// The bullets in it, oldest first.
static inline FracasStatus fracas_area_bullets(FracasWorld *world, FracasAreaId self, FracasBulletId *items, size_t capacity, size_t *count) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "bullets", NULL, 0, &value);
  if (status) return status;
  for (size_t i = 0; items && i < value.count && i < capacity; i++) items[i].id = value.entries[2 * i + 1].id;
  if (count) *count = value.count;
  return status;
}

// For a host: says that its hitboxes found it to touch a unit. Gives whether that takes the unit in. One with `host_contacts` then holds it until it ends.
static inline FracasStatus fracas_area_touch(FracasWorld *world, FracasAreaId self, FracasUnitId unit, const FracasTouchRequest *touch, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_id(unit.id), touch ? fracas_of_fields(&touch->fields) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "touch", arguments, 2, &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// One of the `values` of the skill or the item that it goes back to, at its level.
static inline FracasStatus fracas_area_value(FracasWorld *world, FracasAreaId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "value", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Takes it out of the world.
static inline FracasStatus fracas_area_remove(FracasWorld *world, FracasAreaId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "remove", NULL, 0, NULL);
}

// Labels that content can test.
static inline FracasStatus fracas_area_tags(FracasWorld *world, FracasAreaId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "tags", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_area_set_tags(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "tags", &value);
}

// A rectangle is centred on its position, and a beam starts there. Both lie along its direction.
static inline FracasStatus fracas_area_shape(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "shape", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_area_set_shape(FracasWorld *world, FracasAreaId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "shape", &value);
}

// The hole of a ring.
static inline FracasStatus fracas_area_inner_radius(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "inner_radius", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_inner_radius(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "inner_radius", &value);
}

// The degrees that a sector spans.
static inline FracasStatus fracas_area_angle(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "angle", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_angle(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "angle", &value);
}

// For a rectangle or a beam.
static inline FracasStatus fracas_area_length(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "length", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_length(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "length", &value);
}

// For a rectangle or a beam.
static inline FracasStatus fracas_area_width(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "width", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_width(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "width", &value);
}

// In three dimensions it is then its flat shape, standing this many metres tall on its position.
static inline FracasStatus fracas_area_tallness(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "tallness", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_tallness(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "tallness", &value);
}

// While `world.host_contacts` is on, it takes in only the units that the host says it touches.
static inline FracasStatus fracas_area_host_contacts(FracasWorld *world, FracasAreaId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "host_contacts", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_area_set_host_contacts(FracasWorld *world, FracasAreaId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "host_contacts", &value);
}

// It holds only what is not behind a wall of this layer, seen from its position.
static inline FracasStatus fracas_area_blocked_by(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "blocked_by", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_area_set_blocked_by(FracasWorld *world, FracasAreaId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "blocked_by", &value);
}

// It holds only what is within this of its own height. Left out, height does not matter.
static inline FracasStatus fracas_area_height_reach(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "height_reach", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_height_reach(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "height_reach", &value);
}

// Which units it holds, by its team.
static inline FracasStatus fracas_area_touches(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "touches", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_area_set_touches(FracasWorld *world, FracasAreaId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "touches", &value);
}

// Which bullets it holds, by its team.
static inline FracasStatus fracas_area_touches_bullets(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "touches_bullets", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_area_set_touches_bullets(FracasWorld *world, FracasAreaId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "touches_bullets", &value);
}

// Which other areas it holds, by its team: those whose `radius` reaches into it.
static inline FracasStatus fracas_area_touches_areas(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "touches_areas", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_area_set_touches_areas(FracasWorld *world, FracasAreaId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "touches_areas", &value);
}

// A beam ends at this many units, nearest first. Left out, it passes through all.
static inline FracasStatus fracas_area_hits(FracasWorld *world, FracasAreaId self, int64_t *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "hits", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_hits(FracasWorld *world, FracasAreaId self, const int64_t *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_integer(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "hits", &value);
}

// The time between calls of `on_tick`.
static inline FracasStatus fracas_area_period(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "period", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_period(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "period", &value);
}

// With any other name, `duration` and `period` count calls of `advance` with that name.
static inline FracasStatus fracas_area_clock(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "clock", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Metres that it sees for its team.
static inline FracasStatus fracas_area_sight(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "sight", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_sight(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "sight", &value);
}

// Metres within which its team also sees the invisible.
static inline FracasStatus fracas_area_true_sight(FracasWorld *world, FracasAreaId self, double *result, bool *is_set) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "true_sight", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  if (is_set) *is_set = fracas_is_set(value);
  return status;
}
static inline FracasStatus fracas_area_set_true_sight(FracasWorld *world, FracasAreaId self, const double *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = given ? fracas_of_number(*given) : fracas_of_value(NULL);
  return fracas_set(world, self.id, "true_sight", &value);
}

// Whether other teams see it only by true sight.
static inline FracasStatus fracas_area_invisible(FracasWorld *world, FracasAreaId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "invisible", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_area_set_invisible(FracasWorld *world, FracasAreaId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "invisible", &value);
}

// How it moves, as for a bullet. Any path but straight takes the place of following.
static inline FracasStatus fracas_area_path(FracasWorld *world, FracasAreaId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "path", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_area_set_path(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "path", &value);
}

// What the `time_scale` of each unit and bullet in it is multiplied by.
static inline FracasStatus fracas_area_member_time_scale(FracasWorld *world, FracasAreaId self, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "member_time_scale", &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}
static inline FracasStatus fracas_area_set_member_time_scale(FracasWorld *world, FracasAreaId self, double given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_number(given);
  return fracas_set(world, self.id, "member_time_scale", &value);
}

// Whether it turns with the unit that it follows.
static inline FracasStatus fracas_area_follows_facing(FracasWorld *world, FracasAreaId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "follows_facing", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}
static inline FracasStatus fracas_area_set_follows_facing(FracasWorld *world, FracasAreaId self, bool given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_bool(given);
  return fracas_set(world, self.id, "follows_facing", &value);
}

// Which walls its `radius` meets, unless it passes them.
static inline FracasStatus fracas_area_layer(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "layer", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_area_set_layer(FracasWorld *world, FracasAreaId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "layer", &value);
}

// What a wall does to it.
static inline FracasStatus fracas_area_wall(FracasWorld *world, FracasAreaId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "wall", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_area_set_wall(FracasWorld *world, FracasAreaId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "wall", &value);
}

// `(area, unit, why)`, where why is `"created"` or `"moved"`.
static inline FracasStatus fracas_area_set_on_enter(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_enter", &value);
}

// `(area, unit, why)`, where why is `"moved"`, `"died"`, `"removed"` or `"ended"`.
static inline FracasStatus fracas_area_set_on_leave(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_leave", &value);
}

// `(area, bullet, why)`.
static inline FracasStatus fracas_area_set_on_bullet_enter(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_bullet_enter", &value);
}

// `(area, bullet, why)`.
static inline FracasStatus fracas_area_set_on_bullet_leave(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_bullet_leave", &value);
}

// `(area, other, why)`.
static inline FracasStatus fracas_area_set_on_area_enter(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_area_enter", &value);
}

// `(area, other, why)`.
static inline FracasStatus fracas_area_set_on_area_leave(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_area_leave", &value);
}

// `(area)`: it has reached its `point`, and stopped.
static inline FracasStatus fracas_area_set_on_arrive(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_arrive", &value);
}

// `(area)`: each period.
static inline FracasStatus fracas_area_set_on_tick(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_tick", &value);
}

// `(area, reason)`, where the reason is `"expired"`, `"wall"` or `"removed"`. Its members are still listed.
static inline FracasStatus fracas_area_set_on_remove(FracasWorld *world, FracasAreaId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "area");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "on_remove", &value);
}

// The id of its definition.
static inline FracasStatus fracas_item_id(FracasWorld *world, FracasItemId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "id", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Who wears it.
static inline FracasStatus fracas_item_unit(FracasWorld *world, FracasItemId self, FracasUnitId *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "unit", &value);
  if (status) return status;
  if (result) result->id = value.id;
  return status;
}

// Its level, from 1. What a cast makes has that of the cast.
static inline FracasStatus fracas_item_level(FracasWorld *world, FracasItemId self, int64_t *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "level", &value);
  if (status) return status;
  if (result) *result = fracas_to_integer(value);
  return status;
}
static inline FracasStatus fracas_item_set_level(FracasWorld *world, FracasItemId self, int64_t given) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value = fracas_of_integer(given);
  return fracas_set(world, self.id, "level", &value);
}

// Whether a buff has suspended it, or all that give it.
static inline FracasStatus fracas_item_suspended(FracasWorld *world, FracasItemId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "suspended", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// Whatever hooks keep on it.
static inline FracasStatus fracas_item_data(FracasWorld *world, FracasItemId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "data", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_item_set_data(FracasWorld *world, FracasItemId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "data", &value);
}

// False once it has been removed.
static inline FracasStatus fracas_item_exists(FracasWorld *world, FracasItemId self, bool *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "exists", &value);
  if (status) return status;
  if (result) *result = fracas_to_bool(value);
  return status;
}

// What it is, such as `"unit"` or `"bullet"`.
static inline FracasStatus fracas_item_kind(FracasWorld *world, FracasItemId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "kind", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// One of the `values` of the skill or the item that it goes back to, at its level.
static inline FracasStatus fracas_item_value(FracasWorld *world, FracasItemId self, const char *name, double *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue arguments[] = {fracas_of_text(name)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "value", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_number(value);
  return status;
}

// Its `description` with the numbers filled in: those of its level, or of another.
static inline FracasStatus fracas_item_describe(FracasWorld *world, FracasItemId self, const int64_t *level, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue arguments[] = {level ? fracas_of_integer(*level) : fracas_of_value(NULL)};
  FracasValue value;
  FracasStatus status = fracas_call(world, self.id, "describe", arguments, 1, &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// Takes it out of the world.
static inline FracasStatus fracas_item_remove(FracasWorld *world, FracasItemId self) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  return fracas_call(world, self.id, "remove", NULL, 0, NULL);
}

// Equipping it takes off whatever is in the same slot. With no slot, any number may be worn.
static inline FracasStatus fracas_item_slot(FracasWorld *world, FracasItemId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "slot", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}

// What it adds to base stats.
static inline FracasStatus fracas_item_stats(FracasWorld *world, FracasItemId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "stats", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_item_set_stats(FracasWorld *world, FracasItemId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "stats", &value);
}

// Buffs held while it is worn.
static inline FracasStatus fracas_item_buffs(FracasWorld *world, FracasItemId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "buffs", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// Skills known while it is worn.
static inline FracasStatus fracas_item_skills(FracasWorld *world, FracasItemId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "skills", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}

// Tags that its wearer has.
static inline FracasStatus fracas_item_tags(FracasWorld *world, FracasItemId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "tags", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_item_set_tags(FracasWorld *world, FracasItemId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "tags", &value);
}

// Its tooltip, as a skill's.
static inline FracasStatus fracas_item_description(FracasWorld *world, FracasItemId self, const char **result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "description", &value);
  if (status) return status;
  if (result) *result = fracas_to_text(value);
  return status;
}
static inline FracasStatus fracas_item_set_description(FracasWorld *world, FracasItemId self, const char *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value = fracas_of_text(given);
  return fracas_set(world, self.id, "description", &value);
}

// Numbers by name, for itself and its buffs, as a skill's.
static inline FracasStatus fracas_item_values(FracasWorld *world, FracasItemId self, FracasValue *result) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value;
  FracasStatus status = fracas_get(world, self.id, "values", &value);
  if (status) return status;
  if (result) *result = value;
  return status;
}
static inline FracasStatus fracas_item_set_values(FracasWorld *world, FracasItemId self, const FracasValue *given) {
  FracasStatus wrong = fracas_check_kind(self.id, "item");
  if (wrong) return wrong;
  FracasValue value = fracas_of_value(given);
  return fracas_set(world, self.id, "values", &value);
}

#endif  /* FRACAS_MEMBERS_H */
