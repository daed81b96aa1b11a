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

    internal static class Refusals
    {
        internal static Refusal? Of(string reason)
        {
            Refusal refusal;
            if (reason == null) return null;
            // A reason that is newer than this package counts as a cancel.
            return Enum.TryParse(reason, true, out refusal) ? refusal : Refusal.Cancelled;
        }
    }

    public sealed unsafe partial class World
    {
        internal Native.Value CallForReason(Id id, string method, object[] arguments)
        {
            using (var memory = new Marshaller())
            {
                var written = memory.WriteAll(arguments);
                Native.Value reason;
                Native.Check(Native.fracas_call_for_reason(handle, id.Bits, method, written, (UIntPtr)written.Length, &reason));
                return reason;
            }
        }

        internal string ToText(Native.Value value) => value.Kind == Native.ValueKind.Text ? (string)Read(value) : null;

        internal Id[] ToIds(Native.Value list)
        {
            var ids = new Id[(int)list.Count];
            for (int i = 0; i < ids.Length; i++) ids[i] = ((Native.Value*)list.Entries)[2 * i + 1].Id;
            GC.KeepAlive(handle);
            return ids;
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
