// The C# wrapper's tests. Each method is one.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text;
using Fracas;

static class Tests
{
    const string Content = @"
        define.unit('假人', {}) define.bullet('shot', { speed = 1, touches = 'none' })
        define.input('move', { kind = 'direction' }) define.input('buy', { kind = 'command' })
        define.buff('pulse', { period = 0.02, on_tick = { { action = 'cue', args = { name = 'beat', data = { pitch = 3 } } } } })
        define.skill('zap', { cooldown = 3 })
        define.question('gold', function() return 1 end)
        define.buff('broken', { on_apply = function() error('oops') end })
        define.scenario('idle', { on_tick = function() world.data.bought = world:pressed(1, 'buy') end })";

    static void Equal<T>(T actual, T wanted)
    {
        if (!Equals(actual, wanted)) throw new Exception($"expected {wanted}, but got {actual}");
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); } catch (T error) { return error; }
        throw new Exception($"expected a {typeof(T)}");
    }

    public static void ReadingAFrameAllocatesNothing(World world, Id unit)
    {
        var things = new List<Drawable>();
        var events = new List<CombatEvent>();
        world.AddBuff(unit, "pulse");
        for (int i = 0; i < 1000; i++) world.Call(Id.World, "fire", "shot");
        world.ReadEvents(events);
        Equal(events.Count, 1002);
        long before = 0;
        for (int frame = 0; frame < 110; frame++)
        {
            if (frame == 10) before = GC.GetAllocatedBytesForCurrentThread();
            world.SetInput(1, "move", new Point(1, 0));
            world.Step();
            world.ReadDrawables(things);
            world.ReadEvents(events);
            world.GetNumber(unit, "hp");
            if (!world.Unit(unit).Alive || world.Unit(unit).Position.X != 0) throw new Exception("it moved");
            world.TakeFaults();
        }
        Equal(GC.GetAllocatedBytesForCurrentThread() - before, 0L);
        Equal(things.Count, 1001);
        Equal(things[0].Model, "假人");
        Equal(things[0].Team, 3);
        Equal(things[1].Team, null);
        Equal(events.Single().Name, "beat");
        Equal(((Dictionary<object, object>)world.EventField(0, "data"))["pitch"], 3.0);
        Equal(GC.GetAllocatedBytesForCurrentThread() > before, true);
    }

    public static void ViewsAreTyped(World world, Id id)
    {
        var unit = world.Unit(id);
        unit.SetHp(40);
        unit.AddBuff("pulse", new AddBuffRequest { Caster = unit, Duration = 2, MaxStacks = 4, Stacks = 3 });
        var buff = unit.Buffs().Single();
        Equal((buff.ModelId, buff.Stacks, buff.Remaining), ("pulse", 3L, 2.0));
        Equal(buff.Caster.Value.Hp, 40.0);
        Equal(unit.Player, null);
        Equal(unit.CanCast("zap"), Refusal.Unknown);
        unit.Learn("zap");
        Equal(unit.Cast("zap"), null);
        Equal(unit.Cast("zap"), Refusal.Cooldown);
        var shot = world.Fire("shot", new FireRequest { Caster = unit, Direction = new Point(0, 1) });
        Equal((shot.Team, shot.Velocity.Y), (3L, 1f));
        shot.SetHits(long.MaxValue);
        shot.SetTags(new[] { "fire", "fast" });
        Equal((shot.Hits, string.Join(" ", shot.Tags)), (long.MaxValue, "fire fast"));
        Equal(world.Route(new Point(0, 0), new Point(2, 0)).Single().X, 2f);
        var other = world.Spawn("假人", new SpawnRequest { Position = new Point(4, 0) });
        Equal(world.Units(new SearchRequest { Center = new Point(5, 0), Count = 1 }).Single().Handle, other.Handle);
        Equal(Throws<FracasException>(() => world.Buff(id)).Status, Status.BadArgument);
    }

    public static void SnapshotsAndSavesBringTheStateBack(World world, Id unit)
    {
        using (var snapshot = world.Snapshot())
        {
            world.Damage(unit, 30, channel: "physical");
            var saved = world.SaveState();
            world.Restore(snapshot);
            Equal(world.GetNumber(unit, "hp"), 100.0);
            world.LoadState(saved);
            Equal(world.GetNumber(unit, "hp"), 70.0);
        }
    }

    public static void ValuesGoInAndComeOut(World world, Id unit)
    {
        world.Start();
        world.Press(1, "buy", new Dictionary<string, object> { ["who"] = unit, ["list"] = new[] { "é", "b" } });
        world.Step();
        var bought = (Dictionary<object, object>)((Dictionary<object, object>)world.Get(Id.World, "data"))["bought"];
        Equal(bought["who"], unit);
        Equal(((Dictionary<object, object>)bought["list"])[1.0], "é");
        world.Set(unit, "hp", 5);
        world.SetPosition(unit, new Point(4, 5));
        Equal(world.Get(unit, "position"), new Point(4, 5));
        Equal(world.Get(unit, "hp"), 5.0);
        Equal(world.Cast(unit, "nothing"), "unknown");
    }

    public static void AVectorKeepsItsThirdPart(World world, Id unit)
    {
        world.Set(unit, "data", new Dictionary<string, object> { ["high"] = new Point3(1, 2, 3) });
        Equal(((Dictionary<object, object>)world.Get(unit, "data"))["high"], new Point3(1, 2, 3));
    }

    public static void UnreadEventsDoNotSurviveARestore(World world, Id unit)
    {
        var events = new List<CombatEvent>();
        world.ReadEvents(events);
        using (var snapshot = world.Snapshot())
        {
            world.AddBuff(unit, "pulse");
            world.Restore(snapshot);
        }
        world.ReadEvents(events);
        Equal(events.Count, 0);
    }

    public static void ZeroIsNotTakenForLeftOut(World world, Id unit)
    {
        Throws<ArgumentOutOfRangeException>(() => world.AddBuff(unit, "pulse", stacks: 0));
        world.AddBuff(unit, "pulse", duration: 0);
        Equal(world.Get((Id)world.Call(unit, "buff", "pulse"), "remaining"), 0.0);
    }

    public static void MistakesThrowAndFaultsAreListed(World world, Id unit)
    {
        Equal(Throws<FracasException>(() => world.AddBuff(unit, "pulze")).Message.Contains("did you mean `pulse`"), true);
        Equal(Throws<FracasException>(() => world.Spawn(null)).Status, Status.BadArgument);
        world.AddBuff(unit, "broken");
        Equal(world.TakeFaults().Single().Contains("oops"), true);
        world.Remove(unit);
        Equal(Throws<FracasException>(() => world.Get(unit, "hp")).Status, Status.StaleId);
        world.Dispose();
        Throws<ObjectDisposedException>(world.Step);
    }

    public static void APartysHudAllocatesNothing(World world, Id foe)
    {
        var party = Enumerable.Range(0, 5).Select(_ => world.Spawn("假人", new SpawnRequest { Skills = new[] { "zap" }, Buffs = new[] { "pulse" } })).ToArray();
        party[0].Cast("zap");
        foreach (var hero in party) hero.Watch(true);
        foreach (var hero in party) hero.SetHostMoved(true);
        world.AnswerMoves((ref Move move) => move.To = new Point(world.Unit(move.Unit).Team + 1, 0));
        var skills = new List<SkillView>();
        var buffs = new List<BuffView>();
        var events = new List<CombatEvent>();
        var channels = new List<KeyValuePair<string, double>>();
        var pool = new ViewPool<object>(thing => new object(), (view, isActive) => { });
        long before = 0, refused = 0, changes = 0;
        double shown = 0;
        for (int frame = 0; frame < 60; frame++)
        {
            if (frame == 10) before = GC.GetAllocatedBytesForCurrentThread();
            world.Damage(party[1], 1, channel: "physical");
            world.Step();
            pool.Update(world);
            world.ReadEvents(events);
            for (int i = 0; i < events.Count; i++)
            {
                if (events[i].Kind == "hit") world.ReadChannels(i, channels);
                if (events[i].Kind == "resource") changes++;
            }
            foreach (var hero in party)
            {
                shown += hero.Hp / hero.MaxResource("hp") + hero.Stat("max_hp");
                hero.ReadSkills(skills);
                foreach (var skill in skills)
                {
                    shown += skill.Remaining + skill.Ready + skill.Charges;
                    if (hero.CanCast(skill.ModelId) == Refusal.Cooldown && world.CanCast(hero, skill.ModelId, target: foe) == Refusal.Cooldown) refused++;
                }
                hero.ReadBuffs(buffs);
                foreach (var buff in buffs) shown += buff.Stacks + buff.Remaining.GetValueOrDefault() + buff.ModelId.Length;
            }
        }
        Equal(GC.GetAllocatedBytesForCurrentThread() - before, 0L);
        Equal((refused, changes, buffs.Count, channels.Single().Key, party[4].Position.X), (60L, 60L, 1, "physical", 1f));
    }

    public static void AnExceptionInAnAnswerIsAFaultThatNamesTheQuestion(World world, Id unit)
    {
        world.Answer("scene.route", asked => new[] { new Point(1, 1), ((Point3)asked[1]).Ground });
        Equal(world.Route(new Point(0, 0), new Point(2, 0)).Length, 2);
        world.Answer("scene.route", asked => { world.Step(); return null; });
        Equal(world.Route(new Point(0, 0), new Point(2, 0)).Length, 1);
        var fault = world.TakeFaults().Single();
        Equal((fault.Contains("scene.route"), fault.Contains("no method can be called")), (true, true));
        Equal(Throws<FracasException>(() => world.Answer("glod", asked => 2)).Message.Contains("`gold`"), true);
    }

    public static void ARollbackCancelsWhatItUndoes(World world, Id unit)
    {
        var news = new List<Prediction>();
        world.Step();
        world.Observe();
        using (var snapshot = world.Snapshot())
        {
            world.Damage(unit, 5);
            world.Step();
            world.Observe();
            world.Restore(snapshot);
        }
        world.Step();
        world.Observe();
        world.Confirm(2);
        world.ReadPredictions(news);
        Equal(string.Join(", ", news.Select(one => $"{one.Event.Kind} {one.Certainty}")), "spawn Predicted, hit Predicted, hit Cancelled, spawn Confirmed");
    }

    public static void AUnitGoesToAnotherWorld(World world, Id unit)
    {
        world.AddBuff(unit, "pulse", duration: 2);
        var copy = world.ImportUnit(world.ExportUnit(unit), new ArrivalRequest { Team = 9 });
        Equal((copy.Team, copy.Buffs().Single().Remaining), (9L, 2.0));
    }

    public static void APoolUsesViewsAgainAndARouterFindsEffects(World world, Id unit)
    {
        int made = 0, showing = 0;
        var pool = new ViewPool<string>(thing => thing.Kind == "bullet" ? "view " + ++made : null, (view, isActive) => showing += isActive ? 1 : -1);
        var first = world.Fire("shot");
        pool.Update(world);
        first.Remove();
        var second = world.Fire("shot");
        pool.Update(world);
        world.Step();
        pool.Update(world);
        Equal((pool.Find(first), pool.Find(second), pool.Find(unit), showing), ((string)null, "view 1", (string)null, 1));
        var flying = pool.All.Single(shown => shown.View != null);
        Equal((flying.Before.Position.X, flying.Now.Position.X), (0f, 0.02f));

        var router = new CueRouter<string>();
        router.Add("", "beat", "drum");
        router.Add("buff_add", "", "glow");
        var events = new List<CombatEvent>();
        world.AddBuff(unit, "pulse");
        world.Step();
        world.ReadEvents(events);
        Equal(string.Join(" ", events.SelectMany(router.For)), "glow drum");
        Equal(CueRouter<string>.ActorOf(events.Last()), unit);
    }

    static void Main()
    {
        foreach (var test in typeof(Tests).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            using (var pack = new Pack(new Dictionary<string, byte[]> { ["pack.luau"] = Encoding.UTF8.GetBytes(Content) }))
            using (var world = new World(pack))
                test.Invoke(null, new object[] { world, world.Spawn("假人", team: 3) });
            Console.WriteLine($"ok    {test.Name}");
        }
    }
}
