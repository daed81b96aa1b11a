using System.Collections.Generic;
using System.IO;
using Fracas;
using UnityEngine;

/// <summary>Plays the pack in StreamingAssets, and shows the prefab Resources/KIND/MODEL for each thing in it.</summary>
public sealed class Fight : MonoBehaviour
{
    [SerializeField] string pack = "pack";

    readonly List<Drawable> drawables = new List<Drawable>();
    readonly List<CombatEvent> events = new List<CombatEvent>();
    Dictionary<Id, GameObject> shown = new Dictionary<Id, GameObject>(), next = new Dictionary<Id, GameObject>();
    World world;

    void Awake()
    {
        using (var loaded = new Pack(Path.Combine(Application.streamingAssetsPath, pack))) world = new World(loaded);
        world.Start();
        Time.fixedDeltaTime = 1f / world.TickRate;
    }

    void FixedUpdate()
    {
        world.SetInput(1, "move", new Point(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical")));
        world.Step();
        foreach (var fault in world.TakeFaults()) Debug.LogWarning(fault);
        world.ReadEvents(events);
        foreach (var happened in events)
            if (happened.Kind == "finish") Debug.Log(happened.Name);
        Show();
    }

    void Show()
    {
        world.ReadDrawables(drawables);
        foreach (var thing in drawables)
        {
            if (!shown.Remove(thing.Id, out var body))
            {
                var prefab = Resources.Load<GameObject>(thing.Kind + "/" + thing.Model);
                body = prefab ? Instantiate(prefab) : GameObject.CreatePrimitive(PrimitiveType.Sphere);
            }
            body.transform.SetPositionAndRotation(
                new Vector3(thing.Position.X, thing.Height, thing.Position.Y),
                Quaternion.LookRotation(new Vector3(thing.Direction.X, 0, thing.Direction.Y)));
            next[thing.Id] = body;
        }
        foreach (var ended in shown.Values) Destroy(ended);
        shown.Clear();
        (shown, next) = (next, shown);
    }

    void OnDestroy() => world?.Dispose();
}
