using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using Kind = Fracas.Native.ValueKind;

namespace Fracas
{
    // Turns C# values into the engine's. Each thread has one, whose memory is used again for every call, so a call makes no garbage.
    internal sealed unsafe class Marshaller
    {
        const int Deepest = 64, MostArguments = 64, BlockSize = 1 << 16;

        [ThreadStatic] static Marshaller own;

        // The first is kept. The others are for one large call.
        readonly List<IntPtr> blocks = new List<IntPtr> { Marshal.AllocHGlobal(BlockSize) };
        byte* free, end;

        internal Native.Value* Arguments { get; private set; }
        internal int Count { get; private set; }

        ~Marshaller() => blocks.ForEach(Marshal.FreeHGlobal);

        // What the last call on this thread was given is gone from here on.
        internal static Marshaller Begin(int room = MostArguments)
        {
            var memory = own ?? (own = new Marshaller());
            for (int i = 1; i < memory.blocks.Count; i++) Marshal.FreeHGlobal(memory.blocks[i]);
            memory.blocks.RemoveRange(1, memory.blocks.Count - 1);
            memory.free = (byte*)memory.blocks[0];
            memory.end = memory.free + BlockSize;
            memory.Arguments = memory.TakeValues(room);
            memory.Count = 0;
            return memory;
        }

        byte* Take(int size)
        {
            size = checked(size + 7) & ~7;
            if (end - free < size)
            {
                blocks.Add(Marshal.AllocHGlobal(Math.Max(size, BlockSize)));
                free = (byte*)blocks[blocks.Count - 1];
                end = free + Math.Max(size, BlockSize);
            }
            free += size;
            return free - size;
        }

        internal Native.Value* TakeValues(int count) => (Native.Value*)Take(checked(count * sizeof(Native.Value)));

        internal IntPtr Copy(byte[] bytes)
        {
            var copy = (IntPtr)Take(bytes.Length);
            Marshal.Copy(bytes, 0, copy, bytes.Length);
            return copy;
        }

        internal IntPtr Copy(string text)
        {
            if (text == null) return IntPtr.Zero;
            int room = Encoding.UTF8.GetMaxByteCount(text.Length);
            var copy = Take(room + 1);
            fixed (char* letters = text) copy[Encoding.UTF8.GetBytes(letters, text.Length, copy, room)] = 0;
            return (IntPtr)copy;
        }

        internal Marshaller Put(Native.Value value)
        {
            Arguments[Count++] = value;
            return this;
        }

        internal Marshaller Add(object value) => Put(Write(value));
        internal Marshaller AddBool(bool value) => Put(Of(value));
        internal Marshaller AddNumber(double? value) => Put(value.HasValue ? Of(value.Value) : default(Native.Value));
        internal Marshaller AddInteger(long? value) => AddNumber(value == long.MaxValue ? double.PositiveInfinity : (double?)value);
        internal Marshaller AddPoint(Point3? value) => Put(Of(value));
        internal Marshaller AddId(Id? value) => Put(Of(value));

        static Native.Value Of(bool value) => new Native.Value { Kind = Kind.Bool, Number = value ? 1 : 0 };
        static Native.Value Of(double value) => new Native.Value { Kind = Kind.Number, Number = value };
        internal static Native.Value Of(Point3? value) => value.HasValue ? new Native.Value { Kind = Kind.Vector, Vector = value.Value } : default(Native.Value);
        internal static Native.Value Of(Id? value) => value.HasValue ? new Native.Value { Kind = Kind.Id, Id = value.Value } : default(Native.Value);
        internal static Native.Value TableOf(Native.Value* entries, int count) => new Native.Value { Kind = Kind.Table, Entries = (IntPtr)entries, Count = (UIntPtr)count };

        internal Native.Value Write(object value, int depth = 0)
        {
            if (depth > Deepest) throw new ArgumentException("a table is nested too deep, or holds itself");
            if (value == null) return default(Native.Value);
            if (value is IView) return Of(((IView)value).Handle);
            if (value is Request) return WriteFields(((Request)value).Fields, depth);
            if (value is bool) return Of((bool)value);
            if (value is string) return new Native.Value { Kind = Kind.Text, Text = Copy((string)value) };
            if (value is Point) return Of((Point3)(Point)value);
            if (value is Point3) return Of((Point3)value);
            if (value is Id) return Of((Id)value);
            if (value is long && (long)value == long.MaxValue) return Of(double.PositiveInfinity);
            if (value is IConvertible) return Of(Convert.ToDouble(value));
            return WriteCollection(value, depth);
        }

        Native.Value WriteCollection(object value, int depth)
        {
            var parts = new List<object>();
            if (value is IDictionary)
                foreach (DictionaryEntry entry in (IDictionary)value) parts.AddRange(new[] { entry.Key, entry.Value });
            else if (value is IEnumerable)
                Elsewhere(() => { foreach (var item in (IEnumerable)value) parts.AddRange(new[] { parts.Count / 2 + 1, item }); });
            else throw new ArgumentException($"a {value.GetType()} cannot be given to the engine");
            var entries = TakeValues(parts.Count);
            for (int i = 0; i < parts.Count; i++) entries[i] = Write(parts[i], depth + 1);
            return TableOf(entries, parts.Count / 2);
        }

        // A lazy list may call the engine as it is read, which must not write over this call's arguments.
        void Elsewhere(Action work)
        {
            own = null;
            try { work(); }
            finally { own = this; }
        }

        Native.Value WriteFields(Dictionary<string, object> fields, int depth)
        {
            var entries = TakeValues(2 * fields.Count);
            int next = 0;
            foreach (var field in fields)
            {
                entries[next++] = Write(field.Key);
                entries[next++] = Write(field.Value, depth + 1);
            }
            return TableOf(entries, fields.Count);
        }

        internal static bool ToBool(Native.Value value) => value.Kind == Kind.Bool && value.Number != 0;

        internal static double? ToNumber(Native.Value value) => value.Kind == Kind.Number ? value.Number : (double?)null;

        // A count that has no end, such as a bullet's hits, is the greatest.
        internal static long? ToInteger(Native.Value value) => value.Kind != Kind.Number ? (long?)null : value.Number < 9e18 ? (long)value.Number : long.MaxValue;

        internal static Point3? ToPoint(Native.Value value) => value.Kind == Kind.Vector ? value.Vector : (Point3?)null;

        internal static Id? ToId(Native.Value value) => value.Kind == Kind.Id ? value.Id : (Id?)null;

        internal static T[] ToList<T>(object value)
        {
            var table = value as Dictionary<object, object>;
            if (table == null) return null;
            var items = new T[table.Count];
            for (int i = 0; i < items.Length; i++) items[i] = (T)table[i + 1.0];
            return items;
        }

        internal static object Read(Native.Value value)
        {
            switch (value.Kind)
            {
                case Kind.Bool: return value.Number != 0;
                case Kind.Number: return value.Number;
                case Kind.Text: return Native.Text(value.Text);
                case Kind.Vector: return value.Vector.Z == 0 ? (object)value.Vector.Ground : (object)value.Vector;
                case Kind.Id: return value.Id;
                case Kind.Table:
                    var table = new Dictionary<object, object>();
                    var entries = (Native.Value*)value.Entries;
                    for (int i = 0; i < (int)value.Count; i++) table[Read(entries[2 * i])] = Read(entries[2 * i + 1]);
                    return table;
                default: return null;
            }
        }
    }
}
