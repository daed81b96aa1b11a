using System;
using System.Runtime.InteropServices;
using static Fracas.Native;

namespace Fracas
{
    /// <summary>
    /// One fight. Give it inputs and requests, step it, and read it. A call that is refused throws a <see cref="FracasException"/>.
    /// A value is null, a bool, a double, a string, a Point, an Id or a Dictionary&lt;object, object&gt;. Any number, list or dictionary may be given.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        readonly WorldHandle handle;

        /// <summary>An empty world.</summary>
        public World(Pack pack, ulong seed = 0) { Check(fracas_world_new(pack.Handle, seed, out handle)); }

        /// <summary>Frees it.</summary>
        public void Dispose()
        {
            handle.Dispose();
            answers.Clear();
        }

        /// <summary>Ticks in a second.</summary>
        public int TickRate { get { uint rate; Check(fracas_tick_rate(handle, out rate)); return (int)rate; } }

        /// <summary>Starts a scenario: the one named, or else the game's default.</summary>
        public void Start(string scenario = null) => Check(fracas_start(handle, scenario));

        /// <summary>Runs one tick.</summary>
        public void Step() => Check(fracas_step(handle));

        /// <summary>Turns on the "explanation" of each hit's and heal's event.</summary>
        public void SetExplaining(bool on) => Check(fracas_set_explaining(handle, (byte)(on ? 1 : 0)));

        /// <summary>Brings a unit into the world.</summary>
        public Id Spawn(string model, int team = 0, Point position = default(Point), Point facing = default(Point), int player = 0)
        {
            var request = new Spawn { Size = sizeof(Spawn), Team = team, Position = position, Facing = facing, Player = checked((uint)player) };
            Id unit;
            Check(fracas_spawn(handle, model, &request, &unit));
            return unit;
        }

        /// <summary>Casts a skill. It gives null if the cast started, or else the reason, such as "cooldown".</summary>
        public string Cast(Id unit, string skill, Id target = default(Id), Point? point = null, Point direction = default(Point))
        {
            var request = new Aim { Size = sizeof(Aim), Target = target, HasPoint = (byte)(point.HasValue ? 1 : 0), Point = point.GetValueOrDefault(), Direction = direction };
            IntPtr refusal;
            Check(fracas_cast(handle, unit.Bits, skill, &request, out refusal));
            return refusal == IntPtr.Zero ? null : Name(refusal);
        }

        /// <summary>Adds a buff, or adds it again. With no duration it has the model's.</summary>
        public void AddBuff(Id unit, string buff, Id caster = default(Id), int stacks = 1, double? duration = null)
        {
            // To the library a zero means that the field is left out.
            if (stacks < 1) throw new ArgumentOutOfRangeException(nameof(stacks), "It must be 1 or more.");
            var seconds = duration == 0 ? double.Epsilon : duration.GetValueOrDefault();
            var request = new AddBuff { Size = sizeof(AddBuff), Caster = caster, Stacks = (uint)stacks, Duration = seconds };
            Check(fracas_add_buff(handle, unit.Bits, buff, &request));
        }

        /// <summary>Deals a hit, by default in the first channel.</summary>
        public void Damage(Id target, double amount, Id source = default(Id), string channel = null)
        {
            var request = new Damage { Size = sizeof(Damage), Source = source, Target = target, Amount = amount, Channel = Marshaller.Begin().Copy(channel) };
            Check(fracas_damage(handle, &request));
        }

        /// <summary>Why a cast at a unit or a point would be refused, or null if it would start. It does not allocate.</summary>
        public Refusal? CanCast(Id unit, string skill, Id? target = null, Point3? point = null)
        {
            var given = Marshaller.Begin().Add(skill);
            var aim = given.TakeValues(4);
            aim[0] = given.Write("target");
            aim[1] = Marshaller.Of(target);
            aim[2] = given.Write("point");
            aim[3] = Marshaller.Of(point);
            return Refusals.Of(ToText(CallForReason(unit, "can_cast", given.Put(Marshaller.TableOf(aim, 2)))));
        }

        /// <summary>Moves a unit there at once, whatever lies between.</summary>
        public void SetPosition(Id unit, Point position) => Check(fracas_set_position(handle, unit.Bits, position.X, position.Y));

        /// <summary>Takes a unit, buff, skill, item, timeline, bullet or area out of the world.</summary>
        public void Remove(Id id) => Check(fracas_remove(handle, id.Bits));

        /// <summary>Holds a player's button down, or lets it go. Players count from 1.</summary>
        public void SetInput(int player, string input, bool isDown) => SetInput(player, input, new Value { Kind = ValueKind.Bool, Number = isDown ? 1 : 0 });

        /// <summary>Sets a player's direction or point.</summary>
        public void SetInput(int player, string input, Point3 level) => SetInput(player, input, new Value { Kind = ValueKind.Vector, Vector = level });

        void SetInput(int player, string input, Value level) => Check(fracas_set_input(handle, checked((uint)player), input, &level));

        /// <summary>Presses a player's input for the next tick.</summary>
        public void Press(int player, string input, object argument = null) =>
            Check(fracas_press(handle, checked((uint)player), input, Marshaller.Begin().Add(argument).Arguments));

        /// <summary>Writes any field that the reference lists.</summary>
        public void Set(Id id, string field, object value) => SetRaw(id, field, Marshaller.Begin().Add(value));

        internal void SetRaw(Id id, string field, Marshaller given) => Check(fracas_set(handle, id.Bits, field, given.Arguments));

        /// <summary>Calls any method that the reference lists, such as the world's "fire", but for those that only scripts have.</summary>
        public object Call(Id id, string method, params object[] arguments)
        {
            arguments = arguments ?? new object[1];
            var given = Marshaller.Begin(arguments.Length);
            foreach (var argument in arguments) given.Add(argument);
            return Read(CallRaw(id, method, given));
        }

        internal Value CallRaw(Id id, string method, Marshaller given)
        {
            Value result;
            Check(fracas_call(handle, id.Bits, method, given.Arguments, (UIntPtr)given.Count, &result));
            return result;
        }

        /// <summary>Goes on under another pack, as a hot reload does. Its answers stay. If that throws, the world stays as it was.</summary>
        public void Reload(Pack pack) => Check(fracas_reload(handle, pack.Handle));

        /// <summary>From now on, writes every request, move and answer to a replay, a second at a time.</summary>
        public void Record(string path) => Check(fracas_record(handle, path));

        /// <summary>Closes the replay, if one is being written. Disposing of the world does so too.</summary>
        public void FinishRecording() => Check(fracas_finish_recording(handle));

        /// <summary>Copies the state.</summary>
        public Snapshot Snapshot() => new Snapshot(handle);

        /// <summary>Goes to a snapshot. One from another pack is matched up by name, which makes a hot reload.</summary>
        public void Restore(Snapshot snapshot) => Check(fracas_restore(handle, snapshot.Handle));

        /// <summary>The state as bytes to keep.</summary>
        public byte[] SaveState()
        {
            IntPtr start;
            UIntPtr length;
            Check(fracas_save_state(handle, out start, out length));
            return CopyOf(start, length);
        }

        /// <summary>A living unit as bytes to keep, with its items, skills, cooldowns and buffs.</summary>
        public byte[] ExportUnit(Id unit)
        {
            IntPtr start;
            UIntPtr length;
            Check(fracas_export_unit(handle, unit.Bits, out start, out length));
            return CopyOf(start, length);
        }

        /// <summary>Brings in an exported unit. If that throws, the world stays as it was.</summary>
        public UnitView ImportUnit(byte[] bytes, ArrivalRequest arrival = null)
        {
            Id unit;
            Check(fracas_import_unit(handle, bytes, (UIntPtr)bytes.Length, Marshaller.Begin().Add(arrival).Arguments, &unit));
            return new UnitView(this, unit);
        }

        byte[] CopyOf(IntPtr start, UIntPtr length)
        {
            var bytes = new byte[(int)length];
            Marshal.Copy(start, bytes, 0, bytes.Length);
            GC.KeepAlive(handle);
            return bytes;
        }

        /// <summary>Takes on a saved state. If that throws, the world stays as it was.</summary>
        public void LoadState(byte[] bytes) => Check(fracas_load_state(handle, bytes, (UIntPtr)bytes.Length));

        /// <summary>A fingerprint of the whole state.</summary>
        public ulong Hash() { ulong hash; Check(fracas_hash(handle, out hash)); return hash; }
    }
}
