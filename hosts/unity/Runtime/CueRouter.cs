using System.Collections.Generic;

namespace Fracas
{
    /// <summary>Finds what to show for an event, such as a prefab or an animation. It does not allocate.</summary>
    public sealed class CueRouter<TEffect>
    {
        static readonly List<TEffect> none = new List<TEffect>();

        readonly Dictionary<(string, string), List<TEffect>> effects = new Dictionary<(string, string), List<TEffect>>();

        /// <summary>Binds an effect to a kind of event, by default "cue", and to a name. An empty name stands for all that have no effect of their own.</summary>
        public void Add(string kind, string name, TEffect effect)
        {
            var key = (string.IsNullOrEmpty(kind) ? "cue" : kind, name ?? "");
            if (!effects.ContainsKey(key)) effects[key] = new List<TEffect>();
            effects[key].Add(effect);
        }

        /// <summary>Its effects, in the order they were added. The list is not to be changed.</summary>
        public List<TEffect> For(CombatEvent happened)
        {
            List<TEffect> found;
            return effects.TryGetValue((happened.Kind, happened.Name), out found) || effects.TryGetValue((happened.Kind, ""), out found) ? found : none;
        }

        /// <summary>The unit whose animation it is: the one who casts or fires, and otherwise the one that it happens to.</summary>
        public static Id ActorOf(CombatEvent happened) =>
            happened.Kind == "cast" || happened.Target == default(Id) ? happened.Source : happened.Target;
    }
}
