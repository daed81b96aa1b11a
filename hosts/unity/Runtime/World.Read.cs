using System;
using System.Collections.Generic;
using System.Linq;

namespace Fracas
{
    // Once the buffers have grown and each name has been seen, the reads that a frame needs allocate nothing.
    public sealed unsafe partial class World
    {
        Native.Prediction[] news = new Native.Prediction[256];
        Native.Drawable[] drawables = new Native.Drawable[256];
        Native.Event[] events = new Native.Event[256];

        string Name(IntPtr text)
        {
            var name = Names.Of(text);
            GC.KeepAlive(handle);
            return name;
        }

        // The value points into the world, which must not be collected first.
        internal object Read(Native.Value value)
        {
            var result = Marshaller.Read(value);
            GC.KeepAlive(handle);
            return result;
        }

        /// <summary>Refills the list with the areas, then the units and corpses, then the bullets. It does not allocate.</summary>
        public void ReadDrawables(List<Drawable> into)
        {
            UIntPtr count;
            while (true)
            {
                fixed (Native.Drawable* items = drawables)
                    Native.Check(Native.fracas_drawables(handle, items, (UIntPtr)sizeof(Native.Drawable), (UIntPtr)drawables.Length, out count));
                if ((int)count <= drawables.Length) break;
                drawables = new Native.Drawable[(int)count * 2];
            }
            into.Clear();
            for (int i = 0; i < (int)count; i++)
            {
                var raw = drawables[i];
                into.Add(new Drawable
                {
                    Id = raw.Id, Kind = Name(raw.Kind), Model = Name(raw.Model), Position = raw.Position, Direction = raw.Direction,
                    Radius = raw.Radius, Height = raw.Height, Health = raw.Health,
                    Team = raw.HasTeam != 0 ? raw.Team : (int?)null, IsAlive = raw.IsAlive != 0,
                    Pitch = raw.Pitch, Tallness = raw.Tallness,
                });
            }
        }

        /// <summary>Refills the list with the events since the last call, oldest first. It does not allocate.</summary>
        public void ReadEvents(List<CombatEvent> into)
        {
            UIntPtr count;
            Native.Check(Native.fracas_event_count(handle, out count));
            if ((int)count > events.Length) events = new Native.Event[(int)count * 2];
            fixed (Native.Event* items = events)
                Native.Check(Native.fracas_events(handle, items, (UIntPtr)sizeof(Native.Event), (UIntPtr)events.Length, out count));
            into.Clear();
            for (int i = 0; i < (int)count; i++) into.Add(Describe(events[i]));
        }

        CombatEvent Describe(Native.Event raw) => new CombatEvent
        {
            Tick = raw.Tick, Sequence = raw.Sequence, Kind = Name(raw.Kind), Name = Name(raw.Name), Skill = Name(raw.Skill), Reason = Name(raw.Reason),
            Subject = raw.Subject, Source = raw.Source, Target = raw.Target, Position = raw.Position, Amount = raw.Amount, Excess = raw.Excess,
            Part = Name(raw.Part), Height = raw.Height, Place = raw.Place,
        };

        /// <summary>For a host that rolls back: takes the events as predictions. Call it after every step, those played again included.</summary>
        public void Observe() => Native.Check(Native.fracas_observe(handle));

        /// <summary>Says that no rollback will undo this tick, or any before it.</summary>
        public void Confirm(ulong tick) => Native.Check(Native.fracas_confirm(handle, tick));

        /// <summary>Refills the list with the news since the last call, oldest first. It does not allocate.</summary>
        public void ReadPredictions(List<Prediction> into)
        {
            UIntPtr count;
            Native.Check(Native.fracas_prediction_count(handle, out count));
            if ((int)count > news.Length) news = new Native.Prediction[(int)count * 2];
            fixed (Native.Prediction* items = news)
                Native.Check(Native.fracas_predictions(handle, items, (UIntPtr)sizeof(Native.Prediction), (UIntPtr)news.Length, out count));
            into.Clear();
            for (int i = 0; i < (int)count; i++)
                into.Add(new Prediction { Ticket = news[i].Ticket, Certainty = news[i].Certainty, Event = Describe(news[i].Event) });
        }

        /// <summary>Reads the "data", "channels", "tags", "explanation" or "causes" of one of the events that were last read, from 0.</summary>
        public object EventField(int index, string field) => Read(RawEventField(index, field));

        /// <summary>Refills the list with the tags of a hit among the events that were last read. It does not allocate.</summary>
        public void ReadTags(int index, List<string> into)
        {
            var tags = RawEventField(index, "tags");
            into.Clear();
            for (int i = 0; i < (int)tags.Count; i++) into.Add(ToText(ItemOf(tags, i)));
        }

        /// <summary>Likewise, with each channel and how much of the hit's amount it made up.</summary>
        public void ReadChannels(int index, List<KeyValuePair<string, double>> into)
        {
            var channels = RawEventField(index, "channels");
            into.Clear();
            for (int i = 0; i < (int)channels.Count; i++)
                into.Add(new KeyValuePair<string, double>(ToText(ItemOf(channels, i, key: true)), ItemOf(channels, i).Number));
        }

        Native.Value RawEventField(int index, string field)
        {
            Native.Value value;
            Native.Check(Native.fracas_event_field(handle, (UIntPtr)index, field, &value));
            return value;
        }

        /// <summary>Reads any field that the reference lists.</summary>
        public object Get(Id id, string field) => Read(GetRaw(id, field));

        /// <summary>Reads a field that is a number, such as "hp", without allocating.</summary>
        public double GetNumber(Id id, string field)
        {
            var value = GetRaw(id, field);
            if (value.Kind != Native.ValueKind.Number) throw new FracasException(Status.BadArgument, $"`{field}` is not a number");
            return value.Number;
        }

        internal Native.Value GetRaw(Id id, string field)
        {
            Native.Value value;
            Native.Check(Native.fracas_get(handle, id.Bits, field, &value));
            return value;
        }

        /// <summary>Takes the faults so far: hooks that threw or passed a limit. With none, it does not allocate.</summary>
        public string[] TakeFaults()
        {
            Native.Value faults;
            Native.Check(Native.fracas_take_faults(handle, &faults));
            return faults.Count == UIntPtr.Zero ? Array.Empty<string>() : ((Dictionary<object, object>)Read(faults)).Values.Cast<string>().ToArray();
        }
    }
}
