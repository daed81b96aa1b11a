// A host with a wall, a floor and a light of its own. Run it from the root of the repository, with the replay to write.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "fracas_members.h"

static void check(FracasStatus status) {
  if (status == FRACAS_STATUS_OK) return;
  fprintf(stderr, "error: %s\n", fracas_last_error());
  exit(1);
}

static const char *is_lit(void *context, const FracasValue *arguments, size_t count, FracasValue *answer) {
  (void)context;
  if (count < 1) return "it takes a point";
  *answer = fracas_of_bool(arguments[0].vector[1] >= 0);
  return NULL;
}

static const char *sweep_walls(void *wall, FracasSweep *sweeps, size_t count) {
  for (FracasSweep *sweep = sweeps; sweep < sweeps + count; sweep++) {
    sweep->is_stopped = sweep->to[0] > *(float *)wall;
    sweep->center[0] = *(float *)wall;
    sweep->normal[0] = -1;
  }
  return NULL;
}

static const char *move_bodies(void *wall, FracasMove *moves, size_t count) {
  for (FracasMove *move = moves; move < moves + count; move++) {
    move->grounded = move->to[2] <= 0;
    if (move->grounded) move->to[2] = 0;
    if (move->to[0] > *(float *)wall - 0.5f) move->to[0] = *(float *)wall - 0.5f;
  }
  return NULL;
}

static FracasUnitId spawn(FracasWorld *world, const char *model, int team, FracasPoint position) {
  FracasSpawnRequest request = {0};
  FracasUnitId unit;
  fracas_spawn_request_team(&request, team);
  fracas_spawn_request_position(&request, position);
  check(fracas_world_spawn(world, model, &request, &unit));
  return unit;
}

int main(int count, char **arguments) {
  FracasPack *pack;
  FracasWorld *world;
  float wall = 8;
  if (count < 2) return 2;
  check(fracas_pack_open("hosts/scene.luau", &pack));
  check(fracas_world_new(pack, 7, &world));
  check(fracas_answer(world, "is_lit", is_lit, NULL));
  check(fracas_answer_sweeps(world, "walls", sweep_walls, sizeof(FracasSweep), &wall));
  check(fracas_answer_moves(world, move_bodies, sizeof(FracasMove), &wall));
  check(fracas_record(world, arguments[1]));

  FracasUnitId hero = spawn(world, "hero", 1, (FracasPoint){0, 0, 0});
  FracasUnitId lit = spawn(world, "goblin", 2, (FracasPoint){4, 0, 0});
  FracasUnitId dark = spawn(world, "goblin", 2, (FracasPoint){4, -3, 2});
  FracasUnitId goblins[] = {dark, lit};
  for (int i = 0; i < 2; i++) {
    const char *refusal;
    check(fracas_unit_set_host_moved(world, goblins[i], true));
    check(fracas_cast(world, hero.id, "blast", &(FracasAim){.size = sizeof(FracasAim), .target = goblins[i].id}, &refusal));
    puts(refusal ? refusal : "cast");
  }
  for (int tick = 0; tick < 64; tick++) check(fracas_step(world));

  FracasPoint pushed, fallen;
  uint64_t hash;
  check(fracas_unit_position(world, lit, &pushed));
  check(fracas_unit_position(world, dark, &fallen));
  check(fracas_hash(world, &hash));
  printf("x %.2f, z %.2f\nhash %016" PRIx64 "\n", pushed.x, fallen.z, hash);
  fracas_world_free(world);
  fracas_pack_free(pack);
  return 0;
}
