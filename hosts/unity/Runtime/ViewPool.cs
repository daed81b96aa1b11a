using System;
using System.Collections.Generic;

namespace Fracas
{
    /// <summary>
    /// Keeps one view, such as a game object, for each unit, bullet and area, and uses those of ended things again. It compares with
    /// the state and follows no events, so it also holds after a restore. Once it has enough views it does not allocate.
    /// </summary>
    public sealed class ViewPool<TView> where TView : class
    {
        /// <summary>A thing with its view.</summary>
        public struct Shown
        {
            /// <summary>Null if it is not to be shown.</summary>
            public TView View { get; internal set; }
            /// <summary>The thing as it was one update ago, to draw between the two.</summary>
            public Drawable Before { get; internal set; }
            /// <summary>The thing as it is.</summary>
            public Drawable Now { get; internal set; }
        }

        readonly Func<Drawable, TView> make;
        readonly Action<TView, bool> setActive;
        readonly Dictionary<(string, string), Stack<TView>> spare = new Dictionary<(string, string), Stack<TView>>();
        readonly List<Drawable> things = new List<Drawable>();
        Dictionary<Id, Shown> shown = new Dictionary<Id, Shown>(), ended = new Dictionary<Id, Shown>();

        /// <summary>`make` gives a view for a kind and a model, or null for none. `setActive` shows or hides one.</summary>
        public ViewPool(Func<Drawable, TView> make, Action<TView, bool> setActive)
        {
            this.make = make;
            this.setActive = setActive;
        }

        /// <summary>All that are in the world.</summary>
        public Dictionary<Id, Shown>.ValueCollection All => shown.Values;

        /// <summary>The view of a thing, or null.</summary>
        public TView Find(Id id)
        {
            Shown found;
            return shown.TryGetValue(id, out found) ? found.View : null;
        }

        /// <summary>Call it after each step.</summary>
        public void Update(World world)
        {
            world.ReadDrawables(things);
            var last = shown;
            shown = ended;
            ended = last;
            foreach (var thing in things)
            {
                Shown old;
                // After a rollback an id may have gone to another kind of thing.
                if (!ended.TryGetValue(thing.Id, out old) || old.Now.Model != thing.Model) continue;
                ended.Remove(thing.Id);
                shown[thing.Id] = new Shown { View = old.View, Before = old.Now, Now = thing };
            }
            foreach (var gone in ended.Values)
            {
                if (gone.View == null) continue;
                setActive(gone.View, false);
                SparesFor(gone.Now).Push(gone.View);
            }
            ended.Clear();
            foreach (var thing in things)
                if (!shown.ContainsKey(thing.Id)) shown[thing.Id] = new Shown { View = Take(thing), Before = thing, Now = thing };
        }

        TView Take(Drawable thing)
        {
            var spares = SparesFor(thing);
            var view = spares.Count > 0 ? spares.Pop() : make(thing);
            if (view != null) setActive(view, true);
            return view;
        }

        Stack<TView> SparesFor(Drawable thing)
        {
            Stack<TView> spares;
            if (!spare.TryGetValue((thing.Kind, thing.Model), out spares)) spare[(thing.Kind, thing.Model)] = spares = new Stack<TView>();
            return spares;
        }
    }
}
