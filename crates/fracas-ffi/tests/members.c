// The typed calls of fracas_members.h. It is built as C and as C++.
#include "fracas_members.h"
#include <assert.h>
#include <stdio.h>

#define OK(call) assert((call) == FRACAS_STATUS_OK)

static const char PACK[] =
    "define.game({ stats = { armor = 2 } })\n"
    "define.unit('mage', { skills = { 'zap' } })\n"
    "define.skill('zap', { cooldown = 3 })\n"
    "define.buff('guard', { max_stacks = 5, modifiers = { { stat = 'armor', flat = 10 } } })\n"
    "define.bullet('shot', { hits = math.huge })";

static FracasUnitId spawn_mage(FracasWorld *world) {
  static FracasSpawnRequest request;
  FracasPoint place = {1, 2, 0};
  FracasUnitId mage;
  fracas_spawn_request_team(&request, 7);
  fracas_spawn_request_team(&request, 3);
  fracas_spawn_request_position(&request, place);
  fracas_spawn_request_radius(&request, 2);
  OK(fracas_world_spawn(world, "mage", &request, &mage));
  return mage;
}

static void fields_are_read_and_written(FracasWorld *world, FracasUnitId mage) {
  int64_t team, player = 2;
  double number;
  bool is_set;
  FracasPoint place;
  OK(fracas_unit_team(world, mage, &team));
  OK(fracas_unit_position(world, mage, &place));
  OK(fracas_unit_radius(world, mage, &number));
  assert(team == 3 && place.x == 1 && place.y == 2 && number == 2);
  OK(fracas_unit_set_hp(world, mage, 40));
  OK(fracas_unit_hp(world, mage, &number));
  assert(number == 40);
  OK(fracas_unit_player(world, mage, NULL, &is_set));
  assert(!is_set);
  OK(fracas_unit_set_player(world, mage, &player));
  OK(fracas_unit_player(world, mage, &team, &is_set));
  assert(is_set && team == 2);
  assert(fracas_unit_set_time_scale(world, mage, -1) == FRACAS_STATUS_REFUSED);
}

static void methods_take_requests_and_give_lists(FracasWorld *world, FracasUnitId mage) {
  static FracasAddBuffRequest request;
  FracasBuffId buffs[2];
  FracasBulletId shot;
  FracasUnitId carrier;
  size_t count;
  double armor;
  int64_t hits;
  const char *id, *other_id;
  fracas_add_buff_request_stacks(&request, 3);
  OK(fracas_unit_add_buff(world, mage, "guard", &request));
  OK(fracas_unit_stat(world, mage, "armor", &armor));
  OK(fracas_unit_buffs(world, mage, NULL, buffs, 2, &count));
  OK(fracas_buff_carrier(world, buffs[0], &carrier));
  OK(fracas_buff_id(world, buffs[0], &id));
  OK(fracas_buff_stacks(world, buffs[0], &hits));
  OK(fracas_unit_id(world, mage, &other_id));
  OK(fracas_unit_buffs(world, mage, NULL, NULL, 2, &count));
  FracasUnitId not_a_unit = {buffs[0].id};
  assert(fracas_unit_remove(world, not_a_unit) == FRACAS_STATUS_BAD_ARGUMENT);
  assert(armor == 32 && count == 1 && carrier.id == mage.id && strcmp(id, "guard") == 0);
  OK(fracas_buff_remove(world, buffs[0]));
  assert(fracas_buff_carrier(world, buffs[0], &carrier) == FRACAS_STATUS_STALE_ID);
  OK(fracas_world_fire(world, "shot", NULL, &shot));
  OK(fracas_bullet_hits(world, shot, &hits));
  assert(hits == INT64_MAX);
  OK(fracas_bullet_set_hits(world, shot, hits));
}

static void a_refusal_is_an_enum(FracasWorld *world, FracasUnitId mage) {
  FracasRefusal refusal;
  OK(fracas_unit_cast(world, mage, "zap", NULL, &refusal));
  assert(refusal == FRACAS_REFUSAL_NONE);
  OK(fracas_unit_can_cast(world, mage, "zap", NULL, &refusal));
  assert(refusal == FRACAS_REFUSAL_COOLDOWN);
}

int main(void) {
  FracasFile file = {"pack.luau", (const uint8_t *)PACK, strlen(PACK)};
  FracasPack *pack;
  FracasWorld *world;
  OK(fracas_pack_from_files(&file, 1, &pack));
  OK(fracas_world_new(pack, 0, &world));
  FracasUnitId mage = spawn_mage(world);
  fields_are_read_and_written(world, mage);
  methods_take_requests_and_give_lists(world, mage);
  a_refusal_is_an_enum(world, mage);
  fracas_world_free(world);
  fracas_pack_free(pack);
  puts("the typed C calls work");
  return 0;
}
