using UnityEngine;

namespace Fracas.Scene
{
    /// <summary>The engine has z upward, and Unity has y.</summary>
    public static class Axes
    {
        /// <summary>In Unity's axes.</summary>
        public static Vector3 ToUnity(this Point3 point) => new Vector3(point.X, point.Z, point.Y);

        /// <summary>In the engine's axes.</summary>
        public static Point3 ToFracas(this Vector3 vector) => new Point3(vector.x, vector.z, vector.y);

        /// <summary>Where it is.</summary>
        public static Vector3 Place(this Drawable thing) => new Vector3(thing.Position.X, thing.Height, thing.Position.Y);

        /// <summary>Which way it faces or flies.</summary>
        public static Quaternion Rotation(this Drawable thing)
        {
            float level = Mathf.Sqrt(Mathf.Max(0, 1 - thing.Pitch * thing.Pitch));
            return Quaternion.LookRotation(new Vector3(thing.Direction.X * level, thing.Pitch, thing.Direction.Y * level));
        }
    }
}
