using System;
using System.Collections.Generic;
using UnityEngine;

namespace Fracas.Scene
{
    /// <summary>Steps a world in FixedUpdate, keeps a pooled prefab on each thing in it, and reloads the pack when that is imported again.</summary>
    [DefaultExecutionOrder(-100)]
    public sealed class FightRunner : MonoBehaviour
    {
        /// <summary>The prefab for the units, bullets or areas of one definition.</summary>
        [Serializable]
        public struct Look { public string kind, model; public GameObject prefab; }

        [SerializeField] PackAsset pack = null;
        [SerializeField] int seed = 0;
        [SerializeField] bool startsScenario = true;
        [SerializeField] Look[] looks = new Look[0];

        readonly List<CombatEvent> events = new List<CombatEvent>();
        string loadedVersion;

        /// <summary>It is there from Awake on. Give it your answers in your own Awake, before the scenario starts.</summary>
        public World World { get; private set; }

        /// <summary>The prefabs that are showing.</summary>
        public ViewPool<GameObject> Views { get; private set; }

        /// <summary>Before each tick, for inputs and requests.</summary>
        public event Action BeforeStep;

        /// <summary>For each event, with its place among those of this tick.</summary>
        public event Action<CombatEvent, int> Happened;

        void Awake()
        {
            using (var loaded = pack.Load()) World = new World(loaded, (ulong)seed);
            loadedVersion = pack.Version;
            Views = new ViewPool<GameObject>(Make, (view, isActive) => view.SetActive(isActive));
            Time.fixedDeltaTime = 1f / World.TickRate;
        }

        void Start()
        {
            if (startsScenario) World.Start();
        }

        GameObject Make(Drawable thing)
        {
            foreach (var look in looks)
                if (look.kind == thing.Kind && look.model == thing.Model) return Instantiate(look.prefab, transform);
            return null;
        }

        void FixedUpdate()
        {
            if (pack.Version != loadedVersion) Reload();
            BeforeStep?.Invoke();
            World.Step();
            foreach (var fault in World.TakeFaults()) Debug.LogWarning(fault, pack);
            Views.Update(World);
            World.ReadEvents(events);
            for (int i = 0; i < events.Count; i++) Happened?.Invoke(events[i], i);
        }

        // A pack with errors leaves the fight under the last good one.
        void Reload()
        {
            loadedVersion = pack.Version;
            try { using (var loaded = pack.Load()) World.Reload(loaded); }
            catch (FracasException error) { Debug.LogError(error.Message, pack); }
        }

        void Update()
        {
            float share = (Time.time - Time.fixedTime) / Time.fixedDeltaTime;
            foreach (var shown in Views.All)
                if (shown.View != null)
                    shown.View.transform.SetPositionAndRotation(
                        Vector3.Lerp(shown.Before.Place(), shown.Now.Place(), share),
                        Quaternion.Slerp(shown.Before.Rotation(), shown.Now.Rotation(), share));
        }

        void OnDestroy() => World?.Dispose();
    }
}
