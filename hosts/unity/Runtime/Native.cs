// The C interface, declared as in fracas.h.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Fracas
{
    internal abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, true) { }
        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    internal sealed class PackHandle : Handle
    {
        protected override bool ReleaseHandle() { Native.fracas_pack_free(handle); return true; }
    }

    internal sealed class WorldHandle : Handle
    {
        protected override bool ReleaseHandle() { Native.fracas_world_free(handle); return true; }
    }

    internal sealed class SnapshotHandle : Handle
    {
        protected override bool ReleaseHandle() { Native.fracas_snapshot_free(handle); return true; }
    }

    internal static unsafe class Native
    {
        // iOS links the library into the game itself.
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "fracas_ffi";
#endif
        const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

        // A C bool is a byte here, so that every struct is copied as it is.
#pragma warning disable 649
        internal struct File { public IntPtr Path, Bytes; public UIntPtr Length; }
        internal struct Spawn { public int Size, Team; public Point Position, Facing; public uint Player; }
        internal struct Aim { public int Size; public byte HasPoint; public Point Point, Direction; public Id Target; }
        internal struct AddBuff { public int Size; public uint Stacks; public Id Caster; public double Duration; }
        internal struct Damage { public int Size; public Id Source, Target; public double Amount; public IntPtr Channel; }

        internal struct Value
        {
            public ValueKind Kind;
            public Point3 Vector;
            public double Number;
            public Id Id;
            public IntPtr Text, Entries;
            public UIntPtr Count;
        }

        internal struct Drawable
        {
            public Id Id;
            public IntPtr Kind, Model;
            public Point Position, Direction;
            public float Radius, Height, Health;
            public int Team;
            public byte HasTeam, IsAlive; public float Pitch, Tallness;
        }

        internal struct Event
        {
            public ulong Tick, Sequence;
            public IntPtr Kind, Name, Skill, Reason;
            public Id Subject, Source, Target;
            public Point Position;
            public double Amount, Excess; public IntPtr Part; public float Height; public Point3 Place; }
        internal struct Prediction { public ulong Ticket; public Certainty Certainty; public Event Event; }
#pragma warning restore 649

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] internal delegate IntPtr Answerer(IntPtr context, IntPtr arguments, UIntPtr count, IntPtr answer);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)] internal delegate IntPtr Batch(IntPtr context, IntPtr items, UIntPtr count);

        internal enum ValueKind : uint { Nil, Bool, Number, Text, Vector, Id, Table }

        internal static string Text(IntPtr text)
        {
            int length = 0;
            while (((byte*)text)[length] != 0) length++;
            return Encoding.UTF8.GetString((byte*)text, length);
        }

        internal static void Check(Status status)
        {
            if (status != Status.Ok) throw new FracasException(status, Text(fracas_last_error()));
        }

        [DllImport(Library)] static extern IntPtr fracas_last_error();
        [DllImport(Library)] internal static extern Status fracas_pack_open([MarshalAs(Utf8)] string path, out PackHandle pack);
        [DllImport(Library)] internal static extern Status fracas_pack_from_files(File[] files, UIntPtr count, out PackHandle pack);
        [DllImport(Library)] internal static extern void fracas_pack_free(IntPtr pack);
        [DllImport(Library)] internal static extern Status fracas_world_new(PackHandle pack, ulong seed, out WorldHandle world);
        [DllImport(Library)] internal static extern void fracas_world_free(IntPtr world);
        [DllImport(Library)] internal static extern Status fracas_start(WorldHandle world, [MarshalAs(Utf8)] string scenario);
        [DllImport(Library)] internal static extern Status fracas_step(WorldHandle world);
        [DllImport(Library)] internal static extern Status fracas_tick_rate(WorldHandle world, out uint rate);
        [DllImport(Library)] internal static extern Status fracas_set_explaining(WorldHandle world, byte on);
        [DllImport(Library)] internal static extern Status fracas_spawn(WorldHandle world, [MarshalAs(Utf8)] string model, Spawn* request, Id* unit);
        [DllImport(Library)] internal static extern Status fracas_cast(WorldHandle world, ulong unit, [MarshalAs(Utf8)] string skill, Aim* request, out IntPtr refusal);
        [DllImport(Library)] internal static extern Status fracas_add_buff(WorldHandle world, ulong unit, [MarshalAs(Utf8)] string buff, AddBuff* request);
        [DllImport(Library)] internal static extern Status fracas_damage(WorldHandle world, Damage* request);
        [DllImport(Library)] internal static extern Status fracas_set_position(WorldHandle world, ulong unit, float x, float y);
        [DllImport(Library)] internal static extern Status fracas_remove(WorldHandle world, ulong id);
        [DllImport(Library)] internal static extern Status fracas_get(WorldHandle world, ulong id, [MarshalAs(Utf8)] string field, Value* value);
        [DllImport(Library)] internal static extern Status fracas_set(WorldHandle world, ulong id, [MarshalAs(Utf8)] string field, Value* value);
        [DllImport(Library)] internal static extern Status fracas_call(WorldHandle world, ulong id, [MarshalAs(Utf8)] string method, Value* arguments, UIntPtr count, Value* result);
        [DllImport(Library)] internal static extern Status fracas_call_for_reason(WorldHandle world, ulong id, [MarshalAs(Utf8)] string method, Value* arguments, UIntPtr count, Value* reason);
        [DllImport(Library)] internal static extern Status fracas_set_input(WorldHandle world, uint player, [MarshalAs(Utf8)] string input, Value* level);
        [DllImport(Library)] internal static extern Status fracas_press(WorldHandle world, uint player, [MarshalAs(Utf8)] string input, Value* argument);
        [DllImport(Library)] internal static extern Status fracas_drawables(WorldHandle world, Drawable* items, UIntPtr itemSize, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library)] internal static extern Status fracas_event_count(WorldHandle world, out UIntPtr count);
        [DllImport(Library)] internal static extern Status fracas_events(WorldHandle world, Event* items, UIntPtr itemSize, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library)] internal static extern Status fracas_event_field(WorldHandle world, UIntPtr index, [MarshalAs(Utf8)] string field, Value* value);
        [DllImport(Library)] internal static extern Status fracas_take_faults(WorldHandle world, Value* faults);
        [DllImport(Library)] internal static extern Status fracas_snapshot(WorldHandle world, out SnapshotHandle snapshot);
        [DllImport(Library)] internal static extern Status fracas_restore(WorldHandle world, SnapshotHandle snapshot);
        [DllImport(Library)] internal static extern void fracas_snapshot_free(IntPtr snapshot);
        [DllImport(Library)] internal static extern Status fracas_save_state(WorldHandle world, out IntPtr bytes, out UIntPtr length);
        [DllImport(Library)] internal static extern Status fracas_load_state(WorldHandle world, byte[] bytes, UIntPtr length);
        [DllImport(Library)] internal static extern Status fracas_reload(WorldHandle world, PackHandle pack);
        [DllImport(Library)] internal static extern Status fracas_export_unit(WorldHandle world, ulong unit, out IntPtr bytes, out UIntPtr length);
        [DllImport(Library)] internal static extern Status fracas_import_unit(WorldHandle world, byte[] bytes, UIntPtr length, Value* arrival, Id* unit);
        [DllImport(Library)] internal static extern Status fracas_record(WorldHandle world, [MarshalAs(Utf8)] string path);
        [DllImport(Library)] internal static extern Status fracas_finish_recording(WorldHandle world);
        [DllImport(Library)] internal static extern Status fracas_answer(WorldHandle world, [MarshalAs(Utf8)] string question, Answerer answerer, IntPtr context);
        [DllImport(Library)] internal static extern Status fracas_answer_sweeps(WorldHandle world, [MarshalAs(Utf8)] string need, Batch sweeper, UIntPtr itemSize, IntPtr context);
        [DllImport(Library)] internal static extern Status fracas_answer_moves(WorldHandle world, Batch mover, UIntPtr itemSize, IntPtr context);
        [DllImport(Library)] internal static extern Status fracas_observe(WorldHandle world);
        [DllImport(Library)] internal static extern Status fracas_confirm(WorldHandle world, ulong tick);
        [DllImport(Library)] internal static extern Status fracas_prediction_count(WorldHandle world, out UIntPtr count);
        [DllImport(Library)] internal static extern Status fracas_predictions(WorldHandle world, Prediction* items, UIntPtr itemSize, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library)] internal static extern Status fracas_hash(WorldHandle world, out ulong hash);
    }
}
