-- Achievements only listen: no other content knows of them, but for the base, which carries the listener.
-- `world.data.achievements` lists the names of those earned, in order.
local game = require("../game")

type Achievement = { name: string, goal: string, hears: string, times: number, when: ((event: any) -> boolean)? }

-- A monster that dies charmed is a loss, not a kill.
local function is_kill(hit: Hit): boolean
	return hit.target:has_tag("monster") and hit.target.team == game.MONSTERS
end

local ACHIEVEMENTS: { Achievement } = {
	{ name = "First blood", goal = "Kill a monster", hears = "on_death", times = 1, when = is_kill },
	{ name = "Centurion", goal = "Kill 100 monsters", hears = "on_death", times = 100, when = is_kill },
	{
		name = "Hands on",
		goal = "Kill 20 monsters with the hero",
		hears = "on_death",
		times = 20,
		when = function(hit)
			return is_kill(hit) and hit.source == world.data.hero
		end,
	},
	{
		name = "Well done",
		goal = "Kill 5 monsters while they burn",
		hears = "on_death",
		times = 5,
		when = function(hit)
			return is_kill(hit) and hit.target:has_tag("burn")
		end,
	},
	{ name = "Architect", goal = "Build 8 towers or traps", hears = "built", times = 8 },
	{ name = "Engineer", goal = "Upgrade 3 times", hears = "upgraded", times = 3 },
	{ name = "Second thoughts", goal = "Sell a building", hears = "sold", times = 1 },
	{ name = "Holding the line", goal = "Get through 5 waves", hears = "wave_cleared", times = 5 },
	{
		name = "Not a scratch",
		goal = "Win with the base unharmed",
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
				world.data.achieved_at = world.time
				world:cue("achievement", { data = { name = name } })
			end
		end,
	})
end

define.buff("achievements", { on = listeners })

return ACHIEVEMENTS
