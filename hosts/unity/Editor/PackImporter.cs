using System.IO;
using System.Linq;
using Fracas.Scene;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Fracas.Editor
{
    // An empty file such as combat.fracas stands for the folder that it is in.
    [ScriptedImporter(1, "fracas")]
    sealed class PackImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            var folder = Path.GetDirectoryName(context.assetPath).Replace('\\', '/');
            var files = Pack.ReadFolder(folder);
            foreach (var path in files.Keys) context.DependsOnSourceAsset(folder + "/" + path);
            var asset = ScriptableObject.CreateInstance<PackAsset>();
            asset.Fill(files);
            context.AddObjectToAsset("pack", asset);
            context.SetMainObject(asset);
            try { asset.Load().Dispose(); }
            catch (FracasException error) { context.LogImportError(error.Message); }
        }
    }

    // A pack cannot depend on a file that is not there yet.
    sealed class NewPackFiles : AssetPostprocessor
    {
        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            var changed = imported.Concat(moved).Where(path => !path.EndsWith(".fracas")).ToArray();
            foreach (var pack in AssetDatabase.FindAssets("t:" + nameof(PackAsset)).Select(AssetDatabase.GUIDToAssetPath))
            {
                var folder = Path.GetDirectoryName(pack).Replace('\\', '/') + "/";
                if (!imported.Contains(pack) && changed.Any(path => path.StartsWith(folder))) AssetDatabase.ImportAsset(pack);
            }
        }
    }
}
