// The host's answers. The engine calls only static methods, which is all that IL2CPP can give it.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Fracas
{
    /// <summary>What the engine sweeps the host's scene for.</summary>
    public enum Need
    {
        /// <summary>What stops bullets, areas, rays and the units that the engine moves.</summary>
        Walls,
        /// <summary>What hides a unit from one that has sight.</summary>
        Sight,
        /// <summary>What the units that the engine moves stand on.</summary>
        Ground,
    }

#pragma warning disable 414, 649
    /// <summary>A ball's move through the host's scene. In a flat game z is the height.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Sweep
    {
        /// <summary>The bullet, area or unit that it is for, or else the world.</summary>
        public readonly Id Subject;
        /// <summary>Where its centre starts.</summary>
        public readonly Point3 From;
        /// <summary>Where its centre would end.</summary>
        public readonly Point3 To;
        /// <summary>Its radius. At 0 it is a ray.</summary>
        public readonly float Radius;
        readonly byte isAir;
        byte isStopped;
        Point3 center, normal;

        /// <summary>Whether it is on the air layer, and not the ground layer.</summary>
        public bool IsAir => isAir != 0;

        /// <summary>Says where its centre is when it first touches something, and the way out of that.</summary>
        public void Stop(Point3 center, Point3 normal)
        {
            isStopped = 1;
            this.center = center;
            this.normal = normal;
        }
    }

    /// <summary>One tick's move of a unit that the host moves.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Move
    {
        /// <summary>Whose it is.</summary>
        public readonly Id Unit;
        /// <summary>Where its feet are. After a teleport or a rollback, the host's body is to be put here first.</summary>
        public readonly Point3 From;
        /// <summary>Its walk, its forced moves and its fall together, in metres a second.</summary>
        public readonly Point3 Velocity;
        /// <summary>Where its feet end. At first it is where that velocity takes them in one tick.</summary>
        public Point3 To;
        byte grounded;

        /// <summary>Whether it then stands on something. At first it is whether it did before.</summary>
        public bool Grounded { get { return grounded != 0; } set { grounded = (byte)(value ? 1 : 0); } }
    }
#pragma warning restore 414, 649

    /// <summary>Makes one sweep, and stops it if anything is in its way.</summary>
    public delegate void Sweeper(ref Sweep sweep);

    /// <summary>Moves one body, and says where it ended.</summary>
    public delegate void Mover(ref Move move);

    // IL2CPP knows this attribute by its name.
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    public sealed unsafe partial class World
    {
        // The engine holds only a weak handle, or an answer that refers to its world would keep that alive.
        sealed class Seat
        {
            internal readonly Delegate Answer;
            GCHandle weak;

            internal Seat(Delegate answer)
            {
                if (answer == null) throw new ArgumentNullException(nameof(answer));
                Answer = answer;
                weak = GCHandle.Alloc(this, GCHandleType.Weak);
            }

            ~Seat() { if (weak.IsAllocated) weak.Free(); }

            internal IntPtr Context => GCHandle.ToIntPtr(weak);

            internal static Delegate At(IntPtr context) => ((Seat)GCHandle.FromIntPtr(context).Target).Answer;
        }

        static readonly Native.Answerer onQuestion = OnQuestion;
        static readonly Native.Batch onSweeps = OnSweeps, onMoves = OnMoves;

        readonly Dictionary<string, Seat> answers = new Dictionary<string, Seat>();

        /// <summary>
        /// Answers one of the pack's questions from now on, or the engine's "scene.stand" or "scene.route". A vector comes as a Point3. An answer may read
        /// fields, and make no other call on this world. If it throws, that is a fault, and the fallback answers.
        /// </summary>
        public void Answer(string question, Func<object[], object> answer)
        {
            var seat = new Seat(answer);
            Native.Check(Native.fracas_answer(handle, question, onQuestion, seat.Context));
            answers[question] = seat;
        }

        /// <summary>Sweeps the host's own scene from now on. It does not allocate.</summary>
        public void AnswerSweeps(Need need, Sweeper sweep)
        {
            var seat = new Seat(sweep);
            var name = need.ToString().ToLowerInvariant();
            Native.Check(Native.fracas_answer_sweeps(handle, name, onSweeps, (UIntPtr)sizeof(Sweep), seat.Context));
            answers["scene." + name] = seat;
        }

        /// <summary>Moves the body of each unit that is HostMoved, in every tick from now on. It does not allocate.</summary>
        public void AnswerMoves(Mover move)
        {
            var seat = new Seat(move);
            Native.Check(Native.fracas_answer_moves(handle, onMoves, (UIntPtr)sizeof(Move), seat.Context));
            answers["scene.moves"] = seat;
        }

        // Nothing may be thrown through the engine, so an exception goes back as text.
        static IntPtr Failure(Exception error) => Marshaller.Begin().Copy(error.GetType().Name + ": " + error.Message);

        [MonoPInvokeCallback(typeof(Native.Answerer))]
        static IntPtr OnQuestion(IntPtr context, IntPtr arguments, UIntPtr count, IntPtr answer)
        {
            try
            {
                var given = new object[(int)count];
                for (int i = 0; i < given.Length; i++)
                {
                    var argument = ((Native.Value*)arguments)[i];
                    given[i] = argument.Kind == Native.ValueKind.Vector ? argument.Vector : Marshaller.Read(argument);
                }
                var result = ((Func<object[], object>)Seat.At(context))(given);
                *(Native.Value*)answer = Marshaller.Begin().Write(result);
                return IntPtr.Zero;
            }
            catch (Exception error) { return Failure(error); }
        }

        [MonoPInvokeCallback(typeof(Native.Batch))]
        static IntPtr OnSweeps(IntPtr context, IntPtr items, UIntPtr count)
        {
            try
            {
                var sweep = (Sweeper)Seat.At(context);
                for (int i = 0; i < (int)count; i++) sweep(ref ((Sweep*)items)[i]);
                return IntPtr.Zero;
            }
            catch (Exception error) { return Failure(error); }
        }

        [MonoPInvokeCallback(typeof(Native.Batch))]
        static IntPtr OnMoves(IntPtr context, IntPtr items, UIntPtr count)
        {
            try
            {
                var move = (Mover)Seat.At(context);
                for (int i = 0; i < (int)count; i++) move(ref ((Move*)items)[i]);
                return IntPtr.Zero;
            }
            catch (Exception error) { return Failure(error); }
        }
    }
}
