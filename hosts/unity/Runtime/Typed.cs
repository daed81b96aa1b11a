// What the generated views and requests rest on.
using System;
using System.Collections.Generic;

namespace Fracas
{
    /// <summary>The typed fields and methods of one thing in a world.</summary>
    public interface IView
    {
        /// <summary>The id that names it.</summary>
        Id Handle { get; }
    }

    /// <summary>A table that a method takes. A field that is not set is left out.</summary>
    public abstract class Request
    {
        internal readonly Dictionary<string, object> Fields = new Dictionary<string, object>();
    }

    public sealed unsafe partial class World
    {
        internal Native.Value CallForReason(Id id, string method, Marshaller given)
        {
            Native.Value reason;
            Native.Check(Native.fracas_call_for_reason(handle, id.Bits, method, given.Arguments, (UIntPtr)given.Count, &reason));
            return reason;
        }

        internal string ToText(Native.Value value) => value.Kind == Native.ValueKind.Text ? Name(value.Text) : null;

        // The value of a table's entry, or with `key` its key.
        internal Native.Value ItemOf(Native.Value table, int index, bool key = false)
        {
            var item = ((Native.Value*)table.Entries)[2 * index + (key ? 0 : 1)];
            GC.KeepAlive(handle);
            return item;
        }

        internal Point3[] ToPoints(Native.Value list)
        {
            if (list.Kind != Native.ValueKind.Table) return null;
            var points = new Point3[(int)list.Count];
            for (int i = 0; i < points.Length; i++) points[i] = ItemOf(list, i).Vector;
            return points;
        }

        // It compares the bytes where they are, so that making a view allocates nothing.
        Id OfKind(Id id, string kind)
        {
            var found = (byte*)GetRaw(id, "kind").Text;
            int same = 0;
            while (same < kind.Length && found[same] == kind[same]) same++;
            if (same < kind.Length || found[same] != 0) throw new FracasException(Status.BadArgument, $"the id names no {kind}");
            GC.KeepAlive(handle);
            return id;
        }
    }
}
