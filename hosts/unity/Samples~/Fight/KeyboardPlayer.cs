using Fracas;
using Fracas.Scene;
using UnityEngine;

/// <summary>Gives the keyboard to player 1. Put it beside a FightRunner.</summary>
[RequireComponent(typeof(FightRunner))]
public sealed class KeyboardPlayer : MonoBehaviour
{
    void Awake()
    {
        var runner = GetComponent<FightRunner>();
        runner.BeforeStep += () => runner.World.SetInput(1, "move", new Point(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical")));
        runner.Happened += (happened, index) =>
        {
            if (happened.Kind == "finish") Debug.Log(happened.Name);
        };
    }
}
