using System;

namespace Fracas
{
    /// <summary>Why a call failed.</summary>
    public enum Status
    {
        /// <summary>It did not.</summary>
        Ok,
        /// <summary>A pack has errors, a name is unknown, or a value is wrong.</summary>
        Refused,
        /// <summary>An argument is null, or of the wrong kind.</summary>
        BadArgument,
        /// <summary>An id names nothing in this world, or nothing any more.</summary>
        StaleId,
        /// <summary>A bug in the engine. The world can only be disposed.</summary>
        Panic,
    }

    /// <summary>A call that the engine refused. The message says what, where and what to do.</summary>
    public sealed class FracasException : Exception
    {
        internal FracasException(Status status, string message) : base(message) { Status = status; }

        /// <summary>The kind of failure.</summary>
        public Status Status { get; }
    }

    /// <summary>Names one thing in a world. The default is none.</summary>
    public readonly struct Id : IEquatable<Id>
    {
        /// <summary>The world itself, for Get, Set and Call.</summary>
        public static readonly Id World = new Id(1);

        /// <summary>The id as a number, to keep or to send.</summary>
        public readonly ulong Bits;

        /// <summary>The id with these bits.</summary>
        public Id(ulong bits) { Bits = bits; }

        /// <inheritdoc/>
        public bool Equals(Id other) => Bits == other.Bits;
        /// <inheritdoc/>
        public override bool Equals(object other) => other is Id && Equals((Id)other);
        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
        /// <summary>Its bits, in hexadecimal.</summary>
        public override string ToString() => Bits.ToString("x");
        /// <summary>Whether they name the same thing.</summary>
        public static bool operator ==(Id a, Id b) => a.Equals(b);
        /// <summary>Whether they name different things.</summary>
        public static bool operator !=(Id a, Id b) => !a.Equals(b);
    }

    /// <summary>A place or a direction on the ground, in metres.</summary>
    public readonly struct Point
    {
        /// <summary>Along the first axis of the ground.</summary>
        public readonly float X;
        /// <summary>Along the second.</summary>
        public readonly float Y;

        /// <summary>The point with these parts.</summary>
        public Point(float x, float y) { X = x; Y = y; }
    }

    /// <summary>A place or a direction in metres, with z upward. In a flat game z is 0. Read by name, such a one is a <see cref="Point"/>.</summary>
    public readonly struct Point3
    {
        /// <summary>The first part.</summary>
        public readonly float X;
        /// <summary>The second.</summary>
        public readonly float Y;
        /// <summary>The third.</summary>
        public readonly float Z;

        /// <summary>The vector with these parts.</summary>
        public Point3(float x, float y, float z) { X = x; Y = y; Z = z; }

        /// <summary>Its first two parts.</summary>
        public Point Ground => new Point(X, Y);

        /// <summary>The point with a z of 0.</summary>
        public static implicit operator Point3(Point point) => new Point3(point.X, point.Y, 0);
    }

    /// <summary>A unit, an area or a bullet, as a host draws it.</summary>
    public struct Drawable
    {
        /// <summary>Its id.</summary>
        public Id Id { get; internal set; }
        /// <summary>"unit", "area" or "bullet".</summary>
        public string Kind { get; internal set; }
        /// <summary>The id of its definition.</summary>
        public string Model { get; internal set; }
        /// <summary>Where it is.</summary>
        public Point Position { get; internal set; }
        /// <summary>Which way it faces or flies.</summary>
        public Point Direction { get; internal set; }
        /// <summary>Its radius.</summary>
        public float Radius { get; internal set; }
        /// <summary>Metres above level 0.</summary>
        public float Height { get; internal set; }
        /// <summary>For a unit, the share of its health that it has. Otherwise 1.</summary>
        public float Health { get; internal set; }
        /// <summary>Its team, if it has one.</summary>
        public int? Team { get; internal set; }
        /// <summary>False only for a corpse.</summary>
        public bool IsAlive { get; internal set; }
        /// <summary>In three dimensions, how much of a bullet's or an area's direction is upward, from -1 to 1.</summary>
        public float Pitch { get; internal set; }
        /// <summary>In three dimensions, a unit's tallness. Otherwise 0.</summary>
        public float Tallness { get; internal set; }
    }

    /// <summary>Something that happened. Its text is empty rather than null.</summary>
    public struct CombatEvent
    {
        /// <summary>The tick in which it happened, or after which.</summary>
        public ulong Tick { get; internal set; }
        /// <summary>Its place among all the world's events. A restore rewinds it.</summary>
        public ulong Sequence { get; internal set; }
        /// <summary>Such as "hit", "death" or "cue".</summary>
        public string Kind { get; internal set; }
        /// <summary>The subject's model, or a cue's name. For a hit or a heal, the model of its origin.</summary>
        public string Name { get; internal set; }
        /// <summary>The skill whose cast it goes back to.</summary>
        public string Skill { get; internal set; }
        /// <summary>Why, or how, such as "critical" or "expired".</summary>
        public string Reason { get; internal set; }
        /// <summary>The instance that it is about.</summary>
        public Id Subject { get; internal set; }
        /// <summary>Who did it, if anyone.</summary>
        public Id Source { get; internal set; }
        /// <summary>To whom, if anyone.</summary>
        public Id Target { get; internal set; }
        /// <summary>Where.</summary>
        public Point Position { get; internal set; }
        /// <summary>How much.</summary>
        public double Amount { get; internal set; }
        /// <summary>Damage beyond the target's health, or healing beyond its maximum. For a change, what it was before, and for a cooldown the charges in hand.</summary>
        public double Excess { get; internal set; }
        /// <summary>For a hit, the part of the body that it struck.</summary>
        public string Part { get; internal set; }
        /// <summary>The z of its position, in a game with three dimensions.</summary>
        public float Height { get; internal set; }
        /// <summary>For a hit, where it struck. For any other event, its position and its height.</summary>
        public Point3 Place { get; internal set; }
    }

    /// <summary>How far an event can be trusted.</summary>
    public enum Certainty
    {
        /// <summary>It has happened for the first time. Show it now.</summary>
        Predicted,
        /// <summary>It was predicted, and no rollback can reach it any more.</summary>
        Confirmed,
        /// <summary>It was predicted, and a rollback undid it.</summary>
        Cancelled,
    }

    /// <summary>News of one event.</summary>
    public struct Prediction
    {
        /// <summary>The same in the two pieces of news of one event.</summary>
        public ulong Ticket { get; internal set; }
        /// <summary>What is known now.</summary>
        public Certainty Certainty { get; internal set; }
        /// <summary>The event, as it last happened.</summary>
        public CombatEvent Event { get; internal set; }
    }
}
