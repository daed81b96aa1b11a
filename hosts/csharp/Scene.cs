// A host with a wall, a floor and a light of its own. Run it from the root of the repository, with the replay to write.
using System;
using Fracas;

static class Scene
{
    const float Wall = 8;

    static void Main(string[] arguments)
    {
        using (var pack = new Pack("hosts/scene.luau"))
        using (var world = new World(pack, seed: 7))
        {
            world.Answer("is_lit", asked => ((Point3)asked[0]).Y >= 0);
            world.AnswerSweeps(Need.Walls, (ref Sweep sweep) =>
            {
                if (sweep.To.X > Wall) sweep.Stop(new Point3(Wall, sweep.From.Y, sweep.From.Z), new Point3(-1, 0, 0));
            });
            world.AnswerMoves((ref Move move) =>
            {
                move.Grounded = move.To.Z <= 0;
                move.To = new Point3(Math.Min(move.To.X, Wall - 0.5f), move.To.Y, Math.Max(move.To.Z, 0));
            });
            world.Record(arguments[0]);

            var hero = world.Spawn("hero", new SpawnRequest { Team = 1 });
            var lit = world.Spawn("goblin", new SpawnRequest { Team = 2, Position = new Point(4, 0) });
            var dark = world.Spawn("goblin", new SpawnRequest { Team = 2, Position = new Point3(4, -3, 2) });
            foreach (var goblin in new[] { dark, lit })
            {
                goblin.SetHostMoved(true);
                Console.WriteLine(world.Cast(hero, "blast", target: goblin) ?? "cast");
            }
            for (int tick = 0; tick < 64; tick++) world.Step();
            Console.WriteLine($"x {lit.Position.X:0.00}, z {dark.Position.Z:0.00}");
            Console.WriteLine($"hash {world.Hash():x16}");
        }
    }
}
