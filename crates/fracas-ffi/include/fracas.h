/*
 * Fracas, a deterministic combat engine. This file is generated from the library's source.
 *
 * - A function that can fail gives a FracasStatus, and fracas_last_error says why.
 * - Text is UTF-8 and ends with a zero byte. Null is an error, unless a comment allows it.
 * - Any other pointer must be valid for what it points to, and a handle must not have been freed.
 * - A handle may move between threads, and is used by one at a time. A call on a world that another thread is
 *   inside is refused.
 * - Set a request's `size` to its sizeof, and the fields that you do not use to zero.
 *   Later versions only add fields at the end, and take the sizes that earlier ones had.
 * - An id is never 0, so 0 means none.
 */

#ifndef FRACAS_H
#define FRACAS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The id of the world itself, for `fracas_get`, `fracas_set` and `fracas_call`.
#define FRACAS_WORLD 1

// How a call went. Later versions may add more.
typedef enum FracasStatus {
    // It worked.
    FRACAS_STATUS_OK = 0,
    // The engine refused: a pack has errors, a name is unknown, or a value is wrong.
    FRACAS_STATUS_REFUSED = 1,
    // A pointer is null, text is not UTF-8, or a size is not one that this version knows.
    FRACAS_STATUS_BAD_ARGUMENT = 2,
    // An id names nothing in this world, or nothing any more.
    FRACAS_STATUS_STALE_ID = 3,
    // A bug in the engine. The world that it happened in can only be freed.
    FRACAS_STATUS_PANIC = 4,
} FracasStatus;

// How far an event can be trusted.
typedef enum FracasCertainty {
    // It has happened for the first time. Show it now.
    FRACAS_CERTAINTY_PREDICTED = 0,
    // It was predicted, and no rollback can reach it any more.
    FRACAS_CERTAINTY_CONFIRMED = 1,
    // It was predicted, and a rollback undid it.
    FRACAS_CERTAINTY_CANCELLED = 2,
} FracasCertainty;

// What a FracasValue holds.
typedef enum FracasValueKind {
    // Nothing.
    FRACAS_VALUE_KIND_NIL = 0,
    // True if `number` is not 0.
    FRACAS_VALUE_KIND_BOOL = 1,
    // `number`.
    FRACAS_VALUE_KIND_NUMBER = 2,
    // `text`.
    FRACAS_VALUE_KIND_TEXT = 3,
    // `vector`.
    FRACAS_VALUE_KIND_VECTOR = 4,
    // `id`.
    FRACAS_VALUE_KIND_ID = 5,
    // `count` pairs in `entries`. A list has the keys 1, 2, 3 and so on.
    FRACAS_VALUE_KIND_TABLE = 6,
} FracasValueKind;

// A loaded pack. Worlds that share one take turns in its VM, so load one for each thread.
typedef struct FracasPack FracasPack;

// The whole state of a world at one moment.
typedef struct FracasSnapshot FracasSnapshot;

// One fight.
typedef struct FracasWorld FracasWorld;

// A value as content sees it. Text that a field holds lasts as long as its world. Other text and tables that the library gives
// last until the world next gives either.
typedef struct FracasValue {
    // A FracasValueKind.
    uint32_t kind;
    // For a vector.
    float vector[3];
    // For a number or a boolean.
    double number;
    // For a handle.
    uint64_t id;
    // For text.
    const char *text;
    // For a table: a key, its value, the next key, and so on.
    const struct FracasValue *entries;
    // For a table: how many keys.
    size_t count;
} FracasValue;

// Answers a question. It gives null, or else text that says why it failed, which becomes a fault. That text, and what the
// answer points to, must outlast the call. Meanwhile the world takes `fracas_get`, and no other call.
typedef const char *(*FracasAnswerer)(void *context,
                                      const struct FracasValue *arguments,
                                      size_t count,
                                      struct FracasValue *answer);

// A ball's move through the host's scene. If anything is in its way, the host sets the last three fields.
typedef struct FracasSweep {
    // The bullet, area or unit that it is for, or else FRACAS_WORLD.
    uint64_t subject;
    // Where its centre starts. In a flat game z is the height.
    float from[3];
    // Where its centre would end.
    float to[3];
    // Its radius. At 0 it is a ray.
    float radius;
    // Whether it is on the air layer, and not the ground layer.
    bool is_air;
    // Whether it touches something.
    bool is_stopped;
    // Where its centre then is.
    float center[3];
    // The way out of what it touches.
    float normal[3];
} FracasSweep;

// Makes sweeps. It gives what a FracasAnswerer does.
typedef const char *(*FracasSweeper)(void *context, struct FracasSweep *sweeps, size_t count);

// One tick's move of a unit that the host moves. The host sets the last two fields.
typedef struct FracasMove {
    // Whose it is.
    uint64_t unit;
    // Where its feet are. After a teleport or a rollback, the host's body is to be put here first.
    float from[3];
    // Its walk, its forced moves and its fall together, in metres a second.
    float velocity[3];
    // Where its feet end. At first it is where that velocity takes them in one tick.
    float to[3];
    // Whether it then stands on something. At first it is whether it did before.
    bool grounded;
} FracasMove;

// Moves bodies. It gives what a FracasAnswerer does.
typedef const char *(*FracasMover)(void *context, struct FracasMove *moves, size_t count);

// One file of a pack.
typedef struct FracasFile {
    // Its path within the pack, with `/` between folders.
    const char *path;
    // What it holds.
    const uint8_t *bytes;
    // How many bytes.
    size_t length;
} FracasFile;

// Something that happened. Each name has one address for the life of its world, and is empty rather than null.
typedef struct FracasEvent {
    // The tick in which it happened, or after which.
    uint64_t tick;
    // Its place among all the world's events. A restore rewinds it.
    uint64_t sequence;
    // Such as "hit", "death" or "cue".
    const char *kind;
    // The subject's model, or a cue's name. For a hit or a heal, the model of its origin.
    const char *name;
    // The skill whose cast it goes back to.
    const char *skill;
    // Why, or how, such as "critical" or "expired".
    const char *reason;
    // The instance that it is about.
    uint64_t subject;
    // Who did it, or 0.
    uint64_t source;
    // To whom, or 0.
    uint64_t target;
    // Where.
    float position[2];
    // How much.
    double amount;
    // Damage beyond the target's health, or healing beyond its maximum.
    double excess;
    // For a hit, the part of the body that it struck.
    const char *part;
    // The z of its position, in a game with three dimensions.
    float height;
    // For a hit, where it struck. For any other event, its position and its height.
    float place[3];
} FracasEvent;

// News of one event.
typedef struct FracasPrediction {
    // The same in the two pieces of news of one event.
    uint64_t ticket;
    // What is known now.
    enum FracasCertainty certainty;
    // The event, as it last happened.
    struct FracasEvent event;
} FracasPrediction;

// A unit, an area or a bullet, as a host draws it. Each name has one address for the life of its world.
typedef struct FracasDrawable {
    // Its id.
    uint64_t id;
    // "unit", "area" or "bullet".
    const char *kind;
    // The id of its definition.
    const char *model;
    // Where it is.
    float position[2];
    // Which way it faces or flies.
    float direction[2];
    // Its radius.
    float radius;
    // Metres above level 0.
    float height;
    // For a unit, the share of its health that it has. Otherwise 1.
    float health;
    // Its team, if `has_team`.
    int32_t team;
    // Whether it has a team.
    bool has_team;
    // False only for a corpse.
    bool is_alive;
    // In three dimensions, how much of a bullet's or an area's direction is upward, from -1 to 1.
    float pitch;
    // In three dimensions, a unit's tallness. Otherwise 0.
    float tallness;
} FracasDrawable;

// What varies from one spawned unit to the next.
typedef struct FracasSpawn {
    // sizeof(FracasSpawn).
    uint32_t size;
    // Units on other teams are foes.
    int32_t team;
    // Where it stands.
    float position[2];
    // Which way it looks. Zero means along x.
    float facing[2];
    // The player whose inputs it reads, or 0.
    uint32_t player;
} FracasSpawn;

// What a cast is aimed at. With none of these, it goes the way the caster faces.
typedef struct FracasAim {
    // sizeof(FracasAim).
    uint32_t size;
    // Whether `point` counts.
    bool has_point;
    // A place.
    float point[2];
    // A direction, or zero.
    float direction[2];
    // A unit, or 0.
    uint64_t target;
} FracasAim;

// What varies from one use of a buff to the next.
typedef struct FracasAddBuff {
    // sizeof(FracasAddBuff).
    uint32_t size;
    // How many stacks. 0 means 1.
    uint32_t stacks;
    // Who gives it, or 0. They may have been removed.
    uint64_t caster;
    // Seconds that it lasts. 0 means as the model has it.
    double duration;
} FracasAddBuff;

// A hit.
typedef struct FracasDamage {
    // sizeof(FracasDamage).
    uint32_t size;
    // Who deals it, or 0. They may have been removed.
    uint64_t source;
    // Who takes it.
    uint64_t target;
    // How much.
    double amount;
    // In which channel. Null means the first.
    const char *channel;
} FracasDamage;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Answers one of the pack's questions from now on, or the engine's "scene.stand" or "scene.route".
enum FracasStatus fracas_answer(struct FracasWorld *world,
                                const char *question,
                                FracasAnswerer answerer,
                                void *context);

// Sweeps the host's own scene from now on, for the need "walls", "sight" or "ground".
enum FracasStatus fracas_answer_sweeps(struct FracasWorld *world,
                                       const char *need,
                                       FracasSweeper sweeper,
                                       size_t item_size,
                                       void *context);

// Moves the bodies of all units that are "host_moved", once in each tick from now on.
enum FracasStatus fracas_answer_moves(struct FracasWorld *world, FracasMover mover, size_t item_size, void *context);

// Why this thread's last failed call failed. It is never null, and lasts until another fails.
const char *fracas_last_error(void);

// The library's version, such as "0.1.0".
const char *fracas_version(void);

// Loads a folder, or one `.luau` file. The error lists every problem in it.
enum FracasStatus fracas_pack_open(const char *path, struct FracasPack **pack);

// Loads files held in memory, which are copied. The disk is never read.
enum FracasStatus fracas_pack_from_files(const struct FracasFile *files, size_t count, struct FracasPack **pack);

// Frees a pack. Its worlds go on. Null is allowed.
void fracas_pack_free(struct FracasPack *pack);

// Takes the world's events as predictions. Call it after every step, those played again included.
enum FracasStatus fracas_observe(struct FracasWorld *world);

// Says that no rollback will undo this tick, or any before it.
enum FracasStatus fracas_confirm(struct FracasWorld *world, uint64_t tick);

// Takes up to `capacity` pieces of news, oldest first. `count` is given how many were written. `fracas_event_field` then
// reads their events.
enum FracasStatus fracas_predictions(struct FracasWorld *world,
                                     struct FracasPrediction *items,
                                     size_t item_size,
                                     size_t capacity,
                                     size_t *count);

// How many pieces of news are waiting to be read.
enum FracasStatus fracas_prediction_count(struct FracasWorld *world, size_t *count);

// Writes up to `capacity` of the areas, units and bullets. `count` is given how many there are, which may be more.
enum FracasStatus fracas_drawables(struct FracasWorld *world,
                                   struct FracasDrawable *items,
                                   size_t item_size,
                                   size_t capacity,
                                   size_t *count);

// How many events are waiting to be read.
enum FracasStatus fracas_event_count(struct FracasWorld *world, size_t *count);

// Takes up to `capacity` events, oldest first. `count` is given how many were written. The rest wait for the next call.
enum FracasStatus fracas_events(struct FracasWorld *world,
                                struct FracasEvent *items,
                                size_t item_size,
                                size_t capacity,
                                size_t *count);

// Reads the "data", "channels", "tags", "explanation" or "causes" of one of the events that `fracas_events` last wrote, from 0.
enum FracasStatus fracas_event_field(struct FracasWorld *world,
                                     size_t index,
                                     const char *field,
                                     struct FracasValue *value);

// Takes the faults so far, as a list of text.
enum FracasStatus fracas_take_faults(struct FracasWorld *world, struct FracasValue *faults);

// From now on, writes every request, move and answer to a replay at this path, a second at a time.
enum FracasStatus fracas_record(struct FracasWorld *world, const char *path);

// Closes the replay, if one is being written. Freeing the world does so too.
enum FracasStatus fracas_finish_recording(struct FracasWorld *world);

// Brings a unit into the world.
enum FracasStatus fracas_spawn(struct FracasWorld *world,
                               const char *model,
                               const struct FracasSpawn *request,
                               uint64_t *unit);

// Casts a skill. `refusal` may be null. It is given null if the cast started, or else a name such as "cooldown".
enum FracasStatus fracas_cast(struct FracasWorld *world,
                              uint64_t unit,
                              const char *skill,
                              const struct FracasAim *request,
                              const char **refusal);

// Adds a buff, or adds it again.
enum FracasStatus fracas_add_buff(struct FracasWorld *world,
                                  uint64_t unit,
                                  const char *buff,
                                  const struct FracasAddBuff *request);

// Deals a hit, with everything that it sets off.
enum FracasStatus fracas_damage(struct FracasWorld *world, const struct FracasDamage *request);

// Moves a unit there at once.
enum FracasStatus fracas_set_position(struct FracasWorld *world, uint64_t unit, float x, float y);

// Takes a unit, buff, skill, item, timeline, bullet or area out of the world.
enum FracasStatus fracas_remove(struct FracasWorld *world, uint64_t id);

// Copies the state.
enum FracasStatus fracas_snapshot(struct FracasWorld *world, struct FracasSnapshot **snapshot);

// Goes to a snapshot, and drops the unread events from after it. One from another pack is matched up by name, which makes a hot reload.
enum FracasStatus fracas_restore(struct FracasWorld *world,
                                 const struct FracasSnapshot *snapshot);

// Frees a snapshot. Null is allowed.
void fracas_snapshot_free(struct FracasSnapshot *snapshot);

// The state as bytes to keep. They last until this is next called on the world.
enum FracasStatus fracas_save_state(struct FracasWorld *world, const uint8_t **bytes, size_t *length);

// Takes on a saved state. If it is damaged or names content that is missing, the world stays as it was.
enum FracasStatus fracas_load_state(struct FracasWorld *world, const uint8_t *bytes, size_t length);

// A fingerprint of the whole state.
enum FracasStatus fracas_hash(struct FracasWorld *world, uint64_t *hash);

// A living unit as bytes to keep, with its items, skills, cooldowns and buffs. They last as those of `fracas_save_state` do.
enum FracasStatus fracas_export_unit(struct FracasWorld *world,
                                     uint64_t unit,
                                     const uint8_t **bytes,
                                     size_t *length);

// Brings in an exported unit. `arrival` is null, or a table with any of "position", "facing", "team" and "player".
enum FracasStatus fracas_import_unit(struct FracasWorld *world,
                                     const uint8_t *bytes,
                                     size_t length,
                                     const struct FracasValue *arrival,
                                     uint64_t *unit);

// Reads any field that the reference lists, such as a unit's "hp".
enum FracasStatus fracas_get(struct FracasWorld *world, uint64_t id, const char *field, struct FracasValue *value);

// Writes any field that the reference lists.
enum FracasStatus fracas_set(struct FracasWorld *world,
                             uint64_t id,
                             const char *field,
                             const struct FracasValue *value);

// Calls any method that the reference lists, such as the world's "fire", but for those that only scripts have. `result` may be null.
enum FracasStatus fracas_call(struct FracasWorld *world,
                              uint64_t id,
                              const char *method,
                              const struct FracasValue *arguments,
                              size_t count,
                              struct FracasValue *result);

// As `fracas_call`, for "cast" and "can_cast". `reason` is given nil, or else why the cast is refused.
enum FracasStatus fracas_call_for_reason(struct FracasWorld *world,
                                         uint64_t id,
                                         const char *method,
                                         const struct FracasValue *arguments,
                                         size_t count,
                                         struct FracasValue *reason);

// Sets a player's input to a level, which stands until it is set again: a boolean, or a vector. Players count from 1.
enum FracasStatus fracas_set_input(struct FracasWorld *world,
                                   uint32_t player,
                                   const char *input,
                                   const struct FracasValue *level);

// Presses a player's input for the next tick. `argument` may be null.
enum FracasStatus fracas_press(struct FracasWorld *world,
                               uint32_t player,
                               const char *input,
                               const struct FracasValue *argument);

// Fails unless the id names a thing of this kind, such as "unit", whether or not that still exists.
enum FracasStatus fracas_check_kind(uint64_t id, const char *kind);

// Makes an empty world.
enum FracasStatus fracas_world_new(const struct FracasPack *pack, uint64_t seed, struct FracasWorld **world);

// Frees a world, and all the text that it has given. Null is allowed.
void fracas_world_free(struct FracasWorld *world);

// Starts a scenario. Null means the game's default.
enum FracasStatus fracas_start(struct FracasWorld *world, const char *scenario);

// Runs one tick.
enum FracasStatus fracas_step(struct FracasWorld *world);

// Ticks in a second of the world's game.
enum FracasStatus fracas_tick_rate(struct FracasWorld *world, uint32_t *rate);

// Turns on the `explanation` of each hit's and heal's event. It changes nothing in the fight.
enum FracasStatus fracas_set_explaining(struct FracasWorld *world, bool on);

// Goes on under another pack, as a hot reload does. Its answerers stay. If that fails, the world stays as it was.
enum FracasStatus fracas_reload(struct FracasWorld *world, const struct FracasPack *pack);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* FRACAS_H */
