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
        public void Dispose() => handle.Dispose();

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
            using (var memory = new Marshaller())
            {
                var request = new Damage { Size = sizeof(Damage), Source = source, Target = target, Amount = amount, Channel = memory.Pin(channel) };
                Check(fracas_damage(handle, &request));
            }
        }

        /// <summary>Moves a unit there at once. A host that keeps movement for itself calls this before each tick.</summary>
        public void SetPosition(Id unit, Point position) => Check(fracas_set_position(handle, unit.Bits, position.X, position.Y));

        /// <summary>Takes a unit, buff, skill, item, timeline, bullet or area out of the world.</summary>
        public void Remove(Id id) => Check(fracas_remove(handle, id.Bits));

        /// <summary>Holds a player's button down, or lets it go. Players count from 1.</summary>
        public void SetInput(int player, string input, bool isDown) => SetInput(player, input, new Value { Kind = ValueKind.Bool, Number = isDown ? 1 : 0 });

        /// <summary>Sets a player's direction or point.</summary>
        public void SetInput(int player, string input, Point level) => SetInput(player, input, new Value { Kind = ValueKind.Vector, Vector = level });

        void SetInput(int player, string input, Value level) => Check(fracas_set_input(handle, checked((uint)player), input, &level));

        /// <summary>Presses a player's input for the next tick.</summary>
        public void Press(int player, string input, object argument = null)
        {
            using (var memory = new Marshaller())
            {
                var value = memory.Write(argument);
                Check(fracas_press(handle, checked((uint)player), input, &value));
            }
        }

        /// <summary>Writes any field that the reference lists.</summary>
        public void Set(Id id, string field, object value)
        {
            using (var memory = new Marshaller())
            {
                var written = memory.Write(value);
                Check(fracas_set(handle, id.Bits, field, &written));
            }
        }

        /// <summary>Calls any method that the reference lists, such as the world's "fire", but for those that only scripts have.</summary>
        public object Call(Id id, string method, params object[] arguments) => Read(CallRaw(id, method, arguments ?? new object[1]));

        internal Value CallRaw(Id id, string method, object[] arguments)
        {
            using (var memory = new Marshaller())
            {
                var written = memory.WriteAll(arguments);
                Value result;
                Check(fracas_call(handle, id.Bits, method, written, (UIntPtr)written.Length, &result));
                return result;
            }
        }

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
