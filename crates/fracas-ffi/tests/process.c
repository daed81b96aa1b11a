// A host's process: its locale, its threads and their stacks. The argument is a locale with a decimal comma.
#include "fracas.h"
#include <assert.h>
#include <locale.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#define OK(call) assert((call) == FRACAS_STATUS_OK)

static const char PACK[] =
    "define.scenario('idle', { on_tick = function()\n"
    "  assert(tonumber('2.5') == 2.5 and tonumber('2,5') == nil and '0.5' + 1 == 1.5)\n"
    "  assert(string.format('%.2f %g', 0.25, 1.5) == '0.25 1.5')\n"
    "  assert(string.upper('\\233') == '\\233' and not string.find('\\233', '%a') and 'Z' < 'a')\n"
    "  world.data.sum = (world.data.sum or 0) + 0.5\n"
    "end })";

static FracasWorld *make(void) {
    FracasPack *pack;
    FracasWorld *world;
    OK(fracas_pack_from_files(&(FracasFile){".\\rules\\pack.luau", (const uint8_t *)PACK, strlen(PACK)}, 1, &pack));
    OK(fracas_world_new(pack, 0, &world));
    fracas_pack_free(pack);
    OK(fracas_start(world, NULL));
    return world;
}

static double sum(FracasWorld *world) {
    FracasValue data;
    OK(fracas_get(world, FRACAS_WORLD, "data", &data));
    assert(data.count == 1);
    return data.entries[1].number;
}

static void *plays(void *unused) {
    FracasWorld *world = make();
    OK(fracas_step(world));
    assert(sum(world) == 0.5);
    fracas_world_free(world);
    return unused;
}

static atomic_int steps, refusals;

static void *steps_until_refused(void *world) {
    while (refusals == 0) {
        FracasStatus status = fracas_step(world);
        if (status == FRACAS_STATUS_OK) {
            steps++;
        } else {
            assert(status == FRACAS_STATUS_REFUSED && strstr(fracas_last_error(), "another thread"));
            refusals++;
        }
    }
    return NULL;
}

int main(int count, char **arguments) {
    assert(count == 2 && setlocale(LC_ALL, arguments[1]));
    plays(NULL);
    assert(strcmp(localeconv()->decimal_point, ",") == 0);

    pthread_t thread;
    pthread_attr_t small;
    assert(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, 128 << 10) == 0);
    assert(pthread_create(&thread, &small, plays, NULL) == 0 && pthread_join(thread, NULL) == 0);

    FracasWorld *shared = make();
    assert(pthread_create(&thread, NULL, steps_until_refused, shared) == 0);
    steps_until_refused(shared);
    assert(pthread_join(thread, NULL) == 0);
    assert(sum(shared) == steps * 0.5);
    fracas_world_free(shared);
    return 0;
}
