using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Fracas.Scene
{
    /// <summary>A pack's files. Unity imports one for each file that ends in .fracas, from the folder that it is in.</summary>
    public sealed class PackAsset : ScriptableObject
    {
        [Serializable]
        struct PackFile { public string path; public byte[] bytes; }

        [SerializeField, HideInInspector] PackFile[] files = new PackFile[0];
        [SerializeField, HideInInspector] string version = "";

        /// <summary>It changes whenever a file does.</summary>
        public string Version => version;

        /// <summary>For the importer.</summary>
        public void Fill(IEnumerable<KeyValuePair<string, byte[]>> found)
        {
            files = found.Select(file => new PackFile { path = file.Key, bytes = file.Value }).ToArray();
            var hash = new Hash128();
            foreach (var file in files)
            {
                hash.Append(file.path);
                hash.Append(file.bytes);
            }
            version = hash.ToString();
        }

        /// <exception cref="FracasException">With every problem in the pack.</exception>
        public Pack Load() => new Pack(files.Select(file => new KeyValuePair<string, byte[]>(file.path, file.bytes)));
    }
}
