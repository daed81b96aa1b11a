using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using Kind = Fracas.Native.ValueKind;

namespace Fracas
{
    // Turns C# values into the engine's, and owns the memory that they point to during one call.
    internal sealed unsafe class Marshaller : IDisposable
    {
        const int Deepest = 64;
        readonly List<GCHandle> pins = new List<GCHandle>();

        internal IntPtr Pin(Array array)
        {
            pins.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
            return pins[pins.Count - 1].AddrOfPinnedObject();
        }

        internal IntPtr Pin(string text) => text == null ? IntPtr.Zero : Pin(Encoding.UTF8.GetBytes(text + "\0"));

        internal Native.Value Write(object value, int depth = 0)
        {
            if (depth > Deepest) throw new ArgumentException("a table is nested too deep, or holds itself");
            if (value == null) return default(Native.Value);
            if (value is IView) value = ((IView)value).Handle;
            if (value is Request) value = ((Request)value).Fields;
            if (value is bool) return new Native.Value { Kind = Kind.Bool, Number = (bool)value ? 1 : 0 };
            if (value is string) return new Native.Value { Kind = Kind.Text, Text = Pin((string)value) };
            if (value is Point) return new Native.Value { Kind = Kind.Vector, Vector = (Point)value };
            if (value is Point3) return new Native.Value { Kind = Kind.Vector, Vector = ((Point3)value).Ground, Z = ((Point3)value).Z };
            if (value is Id) return new Native.Value { Kind = Kind.Id, Id = (Id)value };
            if (value is long && (long)value == long.MaxValue) value = double.PositiveInfinity;
            if (value is IConvertible) return new Native.Value { Kind = Kind.Number, Number = Convert.ToDouble(value) };
            var entries = new List<Native.Value>();
            if (value is IDictionary)
                foreach (DictionaryEntry entry in (IDictionary)value) entries.AddRange(new[] { Write(entry.Key, depth + 1), Write(entry.Value, depth + 1) });
            else if (value is IEnumerable)
                foreach (var item in (IEnumerable)value) entries.AddRange(new[] { Write(entries.Count / 2 + 1), Write(item, depth + 1) });
            else
                throw new ArgumentException($"a {value.GetType()} cannot be given to the engine");
            return new Native.Value { Kind = Kind.Table, Entries = Pin(entries.ToArray()), Count = (UIntPtr)(entries.Count / 2) };
        }

        internal Native.Value[] WriteAll(object[] values) => Array.ConvertAll(values, value => Write(value));

        internal static bool ToBool(Native.Value value) => value.Kind == Kind.Bool && value.Number != 0;

        internal static double? ToNumber(Native.Value value) => value.Kind == Kind.Number ? value.Number : (double?)null;

        // A count that has no end, such as a bullet's hits, is the greatest.
        internal static long? ToInteger(Native.Value value) => value.Kind != Kind.Number ? (long?)null : value.Number < 9e18 ? (long)value.Number : long.MaxValue;

        internal static Point? ToPoint(Native.Value value) => value.Kind == Kind.Vector ? value.Vector : (Point?)null;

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
                case Kind.Vector: return value.Z == 0 ? (object)value.Vector : new Point3(value.Vector.X, value.Vector.Y, value.Z);
                case Kind.Id: return value.Id;
                case Kind.Table:
                    var table = new Dictionary<object, object>();
                    var entries = (Native.Value*)value.Entries;
                    for (int i = 0; i < (int)value.Count; i++) table[Read(entries[2 * i])] = Read(entries[2 * i + 1]);
                    return table;
                default: return null;
            }
        }

        public void Dispose() => pins.ForEach(pin => pin.Free());
    }
}
