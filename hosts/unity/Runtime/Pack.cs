using System;
using System.Collections.Generic;
using System.Linq;

namespace Fracas
{
    /// <summary>A loaded pack. Worlds that share one take turns in its VM, so load one for each thread.</summary>
    public sealed class Pack : IDisposable
    {
        internal readonly PackHandle Handle;

        /// <summary>Loads a folder, or one .luau file.</summary>
        /// <exception cref="FracasException">With every problem in the pack.</exception>
        public Pack(string path) { Native.Check(Native.fracas_pack_open(path, out Handle)); }

        /// <summary>Loads files held in memory, by their paths within the pack.</summary>
        /// <exception cref="FracasException">With every problem in the pack.</exception>
        public Pack(IEnumerable<KeyValuePair<string, byte[]>> files)
        {
            using (var memory = new Marshaller())
            {
                var pinned = files.Select(file => new Native.File { Path = memory.Pin(file.Key), Bytes = memory.Pin(file.Value), Length = (UIntPtr)file.Value.Length }).ToArray();
                Native.Check(Native.fracas_pack_from_files(pinned, (UIntPtr)pinned.Length, out Handle));
            }
        }

        /// <summary>Frees it. Its worlds go on.</summary>
        public void Dispose() => Handle.Dispose();
    }

    /// <summary>The whole state of a world at one moment.</summary>
    public sealed class Snapshot : IDisposable
    {
        internal readonly SnapshotHandle Handle;

        internal Snapshot(WorldHandle world) { Native.Check(Native.fracas_snapshot(world, out Handle)); }

        /// <summary>Frees it.</summary>
        public void Dispose() => Handle.Dispose();
    }
}
