-- Achievements only listen: no other content knows of them, but for the base, which carries the listener.
-- `world.data.achievements` lists the names of those earned, in order.

type Achievement = { name: string, hears: string, times: number, when: ((event: any) -> boolean)? }

local function is_kill(hit: Hit): boolean
	return hit.target:has_tag("monster")
end

local ACHIEVEMENTS: { Achievement } = {
	{ name = "First blood", hears = "on_death", times = 1, when = is_kill },
	{ name = "Centurion", hears = "on_death", times = 100, when = is_kill },
	{
		name = "Hands on",
		hears = "on_death",
		times = 20,
		when = function(hit)
			return is_kill(hit) and hit.source == world.data.hero
		end,
	},
	{
		name = "Well done",
		hears = "on_death",
		times = 5,
		when = function(hit)
			return is_kill(hit) and hit.target:has_tag("burn")
		end,
	},
	{ name = "Architect", hears = "built", times = 8 },
	{ name = "Engineer", hears = "upgraded", times = 3 },
	{ name = "Second thoughts", hears = "sold", times = 1 },
	{ name = "Holding the line", hears = "wave_cleared", times = 5 },
	{
		name = "Not a scratch",
		hears = "won",
		times = 1,
		when = function()
			local base = world.data.base
			return base.hp == base:stat("max_hp")
		end,
	},
}

local listeners = {}
for _, achievement in ACHIEVEMENTS do
	local name, when = achievement.name, achievement.when
	listeners[achievement.hears] = listeners[achievement.hears] or {}
	table.insert(listeners[achievement.hears], {
		scope = "world",
		when = when and function(_, event)
			return when(event)
		end,
		run = function(buff)
			buff.data[name] = (buff.data[name] or 0) + 1
			if buff.data[name] == achievement.times then
				world.data.achievements = world.data.achievements or {}
				table.insert(world.data.achievements, name)
				world:cue("achievement", { data = { name = name } })
			end
		end,
	})
end

define.buff("achievements", { on = listeners })
