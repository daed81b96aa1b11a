using System;
using UnityEngine;

namespace Fracas.Scene
{
    /// <summary>Shows a prefab, or sets a trigger of a unit's Animator, for cues and other events.</summary>
    [RequireComponent(typeof(FightRunner))]
    public sealed class CuePlayer : MonoBehaviour
    {
        /// <summary>What one event does.</summary>
        [Serializable]
        public struct Binding
        {
            [Tooltip("Such as hit, cast or death. Empty means cue.")] public string kind;
            [Tooltip("The cue's name, or the id of the skill or the bullet. Empty means any.")] public string name;
            public GameObject prefab;
            [Tooltip("Seconds until the prefab is destroyed. At 0 it must destroy itself.")] public float seconds;
            public string trigger;
        }

        [SerializeField] Binding[] bindings = new Binding[0];

        readonly CueRouter<Binding> router = new CueRouter<Binding>();
        FightRunner runner;

        void Awake()
        {
            foreach (var binding in bindings) router.Add(binding.kind, binding.name, binding);
            runner = GetComponent<FightRunner>();
            runner.Happened += Play;
        }

        void Play(CombatEvent happened, int index)
        {
            foreach (var binding in router.For(happened))
            {
                if (binding.prefab != null)
                {
                    var shown = Instantiate(binding.prefab, happened.Place.ToUnity(), Quaternion.identity);
                    if (binding.seconds > 0) Destroy(shown, binding.seconds);
                }
                var actor = string.IsNullOrEmpty(binding.trigger) ? null : runner.Views.Find(CueRouter<Binding>.ActorOf(happened));
                var animator = actor == null ? null : actor.GetComponentInChildren<Animator>();
                if (animator != null) animator.SetTrigger(binding.trigger);
            }
        }
    }
}
