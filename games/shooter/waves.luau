-- The waves: who comes, where they appear, and how much stronger each wave is than the last.

local combat = require("./combat")
local map = require("./map")

-- Mobs appear at least this far from every hero.
local SAFE_DISTANCE = 7

local waves = {
	-- `mobs` is the number of each kind for each player. `reward` is equipment for clearing the wave.
	LIST = {
		{ mobs = { grunt = 4, gunner = 1 } },
		{ mobs = { grunt = 4, gunner = 3, bomber = 1 } },
		{ mobs = { grunt = 5, gunner = 3, bomber = 2, wisp = 2 }, reward = "heavy_rifle" },
		{ mobs = { grunt = 6, gunner = 4, bomber = 3, wisp = 3 } },
		{ mobs = { grunt = 7, gunner = 5, bomber = 4, wisp = 3, warlord = 1 } },
	},
}

-- One stack for each wave after the first.
define.buff("veteran", {
	max_stacks = #waves.LIST,
	modifiers = {
		{ stat = "max_hp", percent = 0.2 },
		{ stat = "attack", percent = 0.1 },
		{ stat = "bounty", percent = 0.2 },
		{ stat = "move_speed", percent = 0.05 },
	},
})

local function random_index(length: number): number
	return 1 + math.floor(world:random("waves") * length)
end

local function entry_point(): vector
	local everywhere, safe = map.grass(), {}
	for _, point in everywhere do
		if #world:units({ center = point, radius = SAFE_DISTANCE, team = combat.HEROES }) == 0 then
			table.insert(safe, point)
		end
	end
	local points = if #safe > 0 then safe else everywhere
	return points[random_index(#points)]
end

-- The ids of a wave's mobs, shuffled.
function waves.roster(wave: number, players: number): { string }
	local roster = {}
	for id, count in waves.LIST[wave].mobs do
		for _ = 1, count * players do
			table.insert(roster, random_index(#roster + 1), id)
		end
	end
	return roster
end

function waves.spawn(id: string, wave: number): Unit
	local unit = world:spawn(id, { team = combat.MOBS, position = entry_point() })
	if wave > 1 then
		unit:add_buff("veteran", { stacks = wave - 1 })
	end
	world:cue("arrive", { unit = unit, point = "feet" })
	return unit
end

return waves
