// A mage burns a goblin. Run it from the root of the repository.
using System;
using System.Collections.Generic;
using Fracas;

static class Duel
{
    static void Main()
    {
        using (var pack = new Pack("hosts/duel.luau"))
        using (var world = new World(pack, seed: 7))
        {
            var mage = world.Spawn("mage", team: 1);
            var goblin = world.Spawn("goblin", team: 2, position: new Point(5, 0));
            world.Cast(mage, "fireball", target: goblin);
            var events = new List<CombatEvent>();
            for (int tick = 0; tick < 200; tick++)
            {
                world.Step();
                world.ReadEvents(events);
                foreach (var hit in events)
                    if (hit.Kind == "hit") Console.WriteLine($"{hit.Name} {hit.Amount:0.0}");
            }
            Console.WriteLine($"hash {world.Hash():x16}");
        }
    }
}
