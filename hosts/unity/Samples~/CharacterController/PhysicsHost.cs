using System.Collections.Generic;
using Fracas;
using Fracas.Scene;
using UnityEngine;
using UnityEngine.AI;

/// <summary>
/// Moves each unit with a CharacterController, and answers the engine from Unity's colliders and navmesh. Put it beside a
/// FightRunner whose pack has three dimensions.
/// </summary>
[RequireComponent(typeof(FightRunner))]
public sealed class PhysicsHost : MonoBehaviour
{
    [Tooltip("The layers of the level, without the one that this object is on.")]
    [SerializeField] LayerMask level = 0;

    // They are apart from the prefabs, which are drawn between two ticks.
    readonly Dictionary<Id, CharacterController> bodies = new Dictionary<Id, CharacterController>();
    World world;

    void Awake()
    {
        var runner = GetComponent<FightRunner>();
        world = runner.World;
        world.AnswerMoves(MoveBody);
        world.AnswerSweeps(Need.Walls, Cast);
        world.AnswerSweeps(Need.Sight, Cast);
        world.Answer("scene.route", FindRoute);
        runner.Happened += (happened, index) =>
        {
            if (happened.Kind == "spawn" && world.Unit(happened.Target).Exists) AddBody(world.Unit(happened.Target));
            if (happened.Kind == "despawn" && bodies.Remove(happened.Target, out var body)) Destroy(body.gameObject);
        };
    }

    void AddBody(UnitView unit)
    {
        var body = new GameObject(unit.ModelId) { layer = gameObject.layer }.AddComponent<CharacterController>();
        body.radius = (float)unit.Radius;
        body.height = (float)unit.Tallness;
        body.center = Vector3.up * (body.height / 2 + body.skinWidth);
        body.minMoveDistance = 0;
        bodies[unit] = body;
        unit.SetHostMoved(true);
    }

    void MoveBody(ref Move move)
    {
        var body = bodies[move.Unit];
        if (body.transform.position != move.From.ToUnity())
        {
            body.transform.position = move.From.ToUnity();
            Physics.SyncTransforms();
        }
        body.Move(move.Velocity.ToUnity() * Time.fixedDeltaTime);
        move.To = body.transform.position.ToFracas();
        move.Grounded = body.isGrounded;
    }

    void Cast(ref Sweep sweep)
    {
        Vector3 from = sweep.From.ToUnity(), offset = sweep.To.ToUnity() - from;
        if (Physics.SphereCast(from, Mathf.Max(sweep.Radius, 0.001f), offset.normalized, out var hit, offset.magnitude, level))
            sweep.Stop((from + offset.normalized * hit.distance).ToFracas(), hit.normal.ToFracas());
    }

    static object FindRoute(object[] asked)
    {
        Vector3 At(int index) => ((Point3)asked[index]).ToUnity();
        var path = new NavMeshPath();
        bool isFound = NavMesh.CalculatePath(At(0), At(1), NavMesh.AllAreas, path) && path.status == NavMeshPathStatus.PathComplete;
        return isFound ? System.Array.ConvertAll(path.corners, corner => corner.ToFracas()) : null;
    }
}
