using System;
using System.Collections.Generic;
using System.IO;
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
            var all = files.ToArray();
            var memory = Marshaller.Begin();
            var copied = Array.ConvertAll(all, file => new Native.File { Path = memory.Copy(file.Key), Bytes = memory.Copy(file.Value), Length = (UIntPtr)file.Value.Length });
            Native.Check(Native.fracas_pack_from_files(copied, (UIntPtr)copied.Length, out Handle));
        }

        /// <summary>The files in a folder, by their paths within it. Hidden ones and Unity's .meta files are left out.</summary>
        public static SortedDictionary<string, byte[]> ReadFolder(string folder)
        {
            var files = new SortedDictionary<string, byte[]>(StringComparer.Ordinal);
            var root = Path.GetFullPath(folder);
            foreach (var file in Directory.GetFiles(root, "*", SearchOption.AllDirectories))
            {
                var path = file.Substring(root.Length).Replace(Path.DirectorySeparatorChar, '/').TrimStart('/');
                if (!path.EndsWith(".meta", StringComparison.Ordinal) && !("/" + path).Contains("/.")) files[path] = File.ReadAllBytes(file);
            }
            return files;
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
