using System;
using System.Collections.Generic;

namespace Fracas
{
    // Gives the same string each time that the engine gives the same short text, so that reading it again makes no garbage.
    internal static unsafe class Names
    {
        const int Longest = 256, MostKept = 4096;

        struct Known { public byte[] Bytes; public string Text; }

        [ThreadStatic] static Dictionary<int, Known> known;

        internal static string Of(IntPtr text)
        {
            var bytes = (byte*)text;
            int length = 0, hash = 17;
            for (; bytes[length] != 0; length++) hash = unchecked(hash * 16777619 ^ bytes[length]);
            if (length > Longest) return Native.Text(text);

            if (known == null || known.Count > MostKept) known = new Dictionary<int, Known>();
            Known found;
            if (known.TryGetValue(hash, out found) && AreSame(found.Bytes, bytes, length)) return found.Text;
            found = new Known { Bytes = new byte[length], Text = Native.Text(text) };
            for (int i = 0; i < length; i++) found.Bytes[i] = bytes[i];
            known[hash] = found;
            return found.Text;
        }

        static bool AreSame(byte[] kept, byte* bytes, int length)
        {
            if (kept.Length != length) return false;
            for (int i = 0; i < length; i++)
                if (kept[i] != bytes[i]) return false;
            return true;
        }
    }
}
