// Every function of the C interface, used rightly and wrongly.
#include "fracas.h"
#include <assert.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#define OK(call) assert((call) == FRACAS_STATUS_OK)
#define FAILS(call, status, words) assert((call) == FRACAS_STATUS_##status && strstr(fracas_last_error(), words))
#define TEXT(words) {.kind = FRACAS_VALUE_KIND_TEXT, .text = words}
#define NUMBER(amount) {.kind = FRACAS_VALUE_KIND_NUMBER, .number = amount}

static const char PACK[] =
    "define.unit('dummy', {}) define.bullet('shot', {}) define.input('jump')\n"
    "define.scenario('idle', { on_tick = function() world.data.jump = world:pressed(1, 'jump') end })\n"
    "define.buff('guard', { max_stacks = 5, on_hurt = function(_, hit) hit:scale(0.5) end })\n"
    "define.question('gold', { gives = 'number', fallback = function() return 1 end })\n"
    "define.buff('broken', { on_apply = function() error('oops') end })";
static const FracasSpawn SPAWN = {.size = sizeof(FracasSpawn), .team = 3, .position = {1, 2}};

static FracasWorld *make(uint64_t *unit) {
    FracasPack *pack;
    FracasWorld *world;
    OK(fracas_pack_from_files(&(FracasFile){"pack.luau", (const uint8_t *)PACK, strlen(PACK)}, 1, &pack));
    OK(fracas_world_new(pack, 0, &world));
    fracas_pack_free(pack);
    OK(fracas_spawn(world, "dummy", &SPAWN, unit));
    return world;
}

static double number(FracasWorld *world, uint64_t id, const char *field) {
    FracasValue value;
    OK(fracas_get(world, id, field, &value));
    return value.number;
}

static void bad_arguments_are_errors(FracasWorld *world, uint64_t unit) {
    FracasPack *pack;
    FracasValue value, cycle[2] = {TEXT("self"), {.kind = FRACAS_VALUE_KIND_TABLE, .entries = cycle, .count = 1}};
    size_t count;
    FAILS(fracas_step(NULL), BAD_ARGUMENT, "`world` is null");
    FAILS(fracas_world_new(NULL, 0, &world), BAD_ARGUMENT, "`pack` is null");
    FAILS(fracas_pack_open(NULL, &pack), BAD_ARGUMENT, "`path` is null");
    FAILS(fracas_pack_from_files(&(FracasFile){"a.luau", (const uint8_t *)"x x", 3}, 1, &pack), REFUSED, "a.luau:1");
    FAILS(fracas_spawn(world, "dummy", &SPAWN, NULL), BAD_ARGUMENT, "`unit` is null");
    FAILS(fracas_spawn(world, "dummy", NULL, &unit), BAD_ARGUMENT, "`request` is null");
    FAILS(fracas_spawn(world, "dummy", &(FracasSpawn){0}, &unit), BAD_ARGUMENT, "`size` is 0");
    FAILS(fracas_spawn(world, "\xff", &SPAWN, &unit), BAD_ARGUMENT, "UTF-8");
    FAILS(fracas_spawn(world, "dumy", &SPAWN, &unit), REFUSED, "did you mean `dummy`");
    FAILS(fracas_events(world, NULL, sizeof(FracasEvent), 4, &count), BAD_ARGUMENT, "`items` is null");
    FAILS(fracas_drawables(world, NULL, 1, 0, &count), BAD_ARGUMENT, "`item_size` is 1");
    FAILS(fracas_event_field(world, 9, "data", &value), BAD_ARGUMENT, "no event 9");
    FAILS(fracas_set(world, unit, "data", &cycle[1]), BAD_ARGUMENT, "holds itself");
    FAILS(fracas_set(world, unit, "hp", &(FracasValue){.kind = 99}), BAD_ARGUMENT, "99");
    FAILS(fracas_restore(world, NULL), BAD_ARGUMENT, "`snapshot` is null");
    FAILS(fracas_load_state(world, (const uint8_t *)"junk", 4), REFUSED, "not a Fracas state");
    FAILS(fracas_set_position(world, FRACAS_WORLD, 0, 0), BAD_ARGUMENT, "not a unit");
    fracas_world_free(NULL);
    OK(fracas_drawables(world, NULL, sizeof(FracasDrawable), 0, &count));
    assert(count == 1);
}

static void stale_ids_are_errors(FracasWorld *world, uint64_t unit) {
    FracasValue value;
    uint64_t next;
    OK(fracas_remove(world, unit));
    OK(fracas_spawn(world, "dummy", &SPAWN, &next));
    const uint64_t ids[] = {unit, 0, 16, UINT64_MAX, 0xdeadbeef};
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++) {
        FAILS(fracas_get(world, ids[i], "hp", &value), STALE_ID, "not");
        FAILS(fracas_remove(world, ids[i]), STALE_ID, "not");
        FAILS(fracas_cast(world, ids[i], "x", &(FracasAim){.size = sizeof(FracasAim)}, NULL), STALE_ID, "not");
        FAILS(fracas_damage(world, &(FracasDamage){.size = sizeof(FracasDamage), .target = ids[i]}), STALE_ID, "not");
    }
    assert(number(world, next, "hp") == 100);
}

static void a_removed_unit_keeps_its_credit(FracasWorld *world, uint64_t unit) {
    FracasEvent events[8];
    uint64_t victim;
    size_t count;
    OK(fracas_spawn(world, "dummy", &SPAWN, &victim));
    assert(number(world, unit, "exists") == 1);
    OK(fracas_remove(world, unit));
    assert(number(world, unit, "exists") == 0 && number(world, unit, "team") == 3);
    OK(fracas_add_buff(world, victim, "guard", &(FracasAddBuff){.size = sizeof(FracasAddBuff), .caster = unit}));
    OK(fracas_damage(world, &(FracasDamage){.size = sizeof(FracasDamage), .source = unit, .target = victim, .amount = 8}));
    OK(fracas_events(world, events, sizeof *events, 8, &count));
    assert(events[count - 1].source == unit && events[count - 1].amount == 4);
}

static void hits_are_explained_and_can_be_taken_back(FracasWorld *world, uint64_t unit) {
    FracasSnapshot *snapshot;
    FracasEvent events[2];
    FracasValue value;
    const uint8_t *bytes;
    size_t length, count;
    OK(fracas_set_explaining(world, true));
    OK(fracas_add_buff(world, unit, "guard", &(FracasAddBuff){.size = sizeof(FracasAddBuff), .stacks = 2}));
    OK(fracas_snapshot(world, &snapshot));
    OK(fracas_damage(world, &(FracasDamage){.size = sizeof(FracasDamage), .target = unit, .amount = 30, .channel = "physical"}));
    OK(fracas_events(world, events, sizeof *events, 2, &count));
    assert(count == 2 && !strcmp(events[1].kind, "buff_add") && events[1].amount == 2);
    OK(fracas_events(world, events, sizeof *events, 2, &count));
    assert(count == 1 && events[0].target == unit && events[0].amount == 15);
    OK(fracas_event_field(world, 0, "explanation", &value));
    assert(!strcmp(value.text, "30 physical; x0.5 guard; 15 dealt"));
    FAILS(fracas_event_field(world, 0, "explanaton", &value), REFUSED, "did you mean `explanation`");
    OK(fracas_save_state(world, &bytes, &length));
    OK(fracas_restore(world, snapshot));
    assert(number(world, unit, "hp") == 100);
    OK(fracas_load_state(world, bytes, length));
    assert(number(world, unit, "hp") == 85);
    fracas_snapshot_free(snapshot);
}

static void any_method_can_be_called(FracasWorld *world, uint64_t unit) {
    FracasValue fields[] = {TEXT("speed"), NUMBER(50)}, bullet;
    FracasValue arguments[] = {TEXT("shot"), {.kind = FRACAS_VALUE_KIND_TABLE, .entries = fields, .count = 1}};
    FracasDrawable things[2];
    const char *refusal;
    size_t count;
    OK(fracas_call(world, FRACAS_WORLD, "fire", arguments, 2, &bullet));
    OK(fracas_set_position(world, unit, 7, 8));
    OK(fracas_step(world));
    OK(fracas_drawables(world, things, sizeof *things, 2, &count));
    assert(count == 2 && things[0].position[1] == 8 && things[0].team == 3 && things[0].is_alive);
    assert(things[1].id == bullet.id && !strcmp(things[1].model, "shot") && things[1].position[0] == 1 && !things[1].has_team);
    OK(fracas_cast(world, unit, "nothing", &(FracasAim){.size = sizeof(FracasAim)}, &refusal));
    assert(!strcmp(refusal, "unknown"));
}

static void inputs_reach_the_pack_and_faults_the_host(FracasWorld *world, uint64_t unit) {
    FracasValue value;
    uint32_t rate;
    OK(fracas_start(world, NULL));
    OK(fracas_press(world, 1, "jump", &(FracasValue)NUMBER(4)));
    OK(fracas_step(world));
    OK(fracas_get(world, FRACAS_WORLD, "data", &value));
    assert(value.count == 1 && !strcmp(value.entries[0].text, "jump") && value.entries[1].number == 4);
    FAILS(fracas_set_input(world, 1, "jump", &(FracasValue)NUMBER(4)), REFUSED, "true or false");
    OK(fracas_add_buff(world, unit, "broken", &(FracasAddBuff){.size = sizeof(FracasAddBuff)}));
    OK(fracas_take_faults(world, &value));
    assert(value.count == 1 && strstr(value.entries[1].text, "oops (pack.luau:5)"));
    OK(fracas_tick_rate(world, &rate));
    assert(rate == 50);
}

static const char *step_meanwhile(void *world, const FracasValue *arguments, size_t count, FracasValue *answer) {
    *answer = (FracasValue)NUMBER(number(world, arguments[count - 1].id, "hp"));
    return count == 1 ? NULL : fracas_step(world) == FRACAS_STATUS_OK ? "it stepped" : "the step was refused";
}

static void an_answer_may_read_and_its_failure_is_a_fault(FracasWorld *world, uint64_t unit) {
    FracasValue asked[] = {TEXT("gold"), {.kind = FRACAS_VALUE_KIND_ID, .id = unit}, {.kind = FRACAS_VALUE_KIND_ID, .id = unit}}, value;
    FAILS(fracas_answer(world, "glod", step_meanwhile, world), REFUSED, "did you mean `gold`");
    FAILS(fracas_answer(world, "gold", NULL, world), BAD_ARGUMENT, "null");
    OK(fracas_answer(world, "gold", step_meanwhile, world));
    OK(fracas_call(world, FRACAS_WORLD, "ask", asked, 2, &value));
    assert(value.number == 100);
    OK(fracas_call(world, FRACAS_WORLD, "ask", asked, 3, &value));
    assert(value.number == 1);
    OK(fracas_take_faults(world, &value));
    assert(value.count == 1 && strstr(value.entries[1].text, "gold") && strstr(value.entries[1].text, "the step was refused"));
}

// A program that was built with a header whose structs were shorter.
static void shorter_items_are_filled_only_as_far_as_they_go(FracasWorld *world, uint64_t unit) {
    FracasEvent event;
    size_t count;
    event.height = 7;
    OK(fracas_events(world, &event, offsetof(FracasEvent, part), 1, &count));
    assert(count == 1 && event.target == unit && event.height == 7);
}

int main(void) {
    void (*const tests[])(FracasWorld *, uint64_t) = {
        bad_arguments_are_errors, stale_ids_are_errors, a_removed_unit_keeps_its_credit,
        hits_are_explained_and_can_be_taken_back,
        any_method_can_be_called, inputs_reach_the_pack_and_faults_the_host,
        an_answer_may_read_and_its_failure_is_a_fault, shorter_items_are_filled_only_as_far_as_they_go,
    };
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        uint64_t unit;
        FracasWorld *world = make(&unit);
        tests[i](world, unit);
        fracas_world_free(world);
    }
    printf("the C interface of %s holds\n", fracas_version());
    return 0;
}
