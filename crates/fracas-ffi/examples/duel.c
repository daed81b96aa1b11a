// A mage burns a goblin. Run it from the root of the repository.
#include "fracas.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(FracasStatus status) {
    if (status != FRACAS_STATUS_OK) {
        fprintf(stderr, "error: %s\n", fracas_last_error());
        exit(1);
    }
}

int main(void) {
    FracasPack *pack;
    FracasWorld *world;
    uint64_t mage, goblin, hash;
    check(fracas_pack_open("hosts/duel.luau", &pack));
    check(fracas_world_new(pack, 7, &world));
    check(fracas_spawn(world, "mage", &(FracasSpawn){.size = sizeof(FracasSpawn), .team = 1}, &mage));
    check(fracas_spawn(world, "goblin", &(FracasSpawn){.size = sizeof(FracasSpawn), .team = 2, .position = {5, 0}}, &goblin));
    check(fracas_cast(world, mage, "fireball", &(FracasAim){.size = sizeof(FracasAim), .target = goblin}, NULL));
    for (int tick = 0; tick < 200; tick++) {
        FracasEvent events[64];
        size_t count;
        check(fracas_step(world));
        check(fracas_events(world, events, sizeof(FracasEvent), 64, &count));
        for (size_t i = 0; i < count; i++) {
            if (strcmp(events[i].kind, "hit") == 0) printf("%s %.1f\n", events[i].name, events[i].amount);
        }
    }
    check(fracas_hash(world, &hash));
    printf("hash %016" PRIx64 "\n", hash);
    fracas_world_free(world);
    fracas_pack_free(pack);
    return 0;
}
