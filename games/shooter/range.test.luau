-- A firing range for the tests. Its units stand along y = 0.5, and nobody crits unless a test asks.

local combat = require("./combat")
local map = require("./map")

local range = {}

define.unit("dummy", { stats = { max_hp = 1000, hit_radius = 0.5, crit_chance = 0 }, tags = { "mob" } })

-- Every hit on its carrier misses.
define.buff("elusive", {
	on_hurt = function(_, hit)
		hit.hit_chance = 0
	end,
})

-- The point `x` metres down the range, and `y` to its side.
function range.at(x: number, y: number?): vector
	return vector.create(x, 0.5 + (y or 0))
end

-- A hero at 0 that faces down the range.
function range.hero(stats: { [string]: number }?): Unit
	local hero = world:spawn("hero", { team = combat.HEROES, position = range.at(0), player = 1, stats = stats })
	hero:set_base_stat("crit_chance", 0)
	return hero
end

-- A hero that follows player 1's inputs, with the mouse far down the range.
function range.player(): Unit
	world:set_input(1, "aim", range.at(100))
	return world:spawn("hero", {
		team = combat.HEROES,
		position = range.at(0),
		player = 1,
		controller = "player",
		stats = { crit_chance = 0 },
	})
end

function range.mob(id: string, x: number, y: number?): Unit
	return world:spawn(id, { team = combat.MOBS, position = range.at(x, y), stats = { crit_chance = 0 } })
end

function range.dummy(x: number, y: number?): Unit
	return range.mob("dummy", x, y)
end

-- A slug for 10 damage, from `x` metres down the range and back along it at 5 m/s.
function range.incoming(x: number): Bullet
	return world:fire(
		"slug",
		{ caster = range.dummy(50, 50), position = range.at(x), direction = vector.create(-1, 0) }
	)
end

-- Lays a map. The first character of the middle row is the cell from x = -1 to 0.
function range.ground(rows: { string })
	world:set_map({ rows = rows, legend = map.LEGEND, origin = vector.create(-1, -(#rows // 2)) })
end

function range.lost(unit: Unit): number
	return unit:stat("max_hp") - unit.hp
end

function range.events(kind: string, name: string): { { [string]: any } }
	local found = {}
	for _, event in world:events(kind) do
		if event.name == name then
			table.insert(found, event)
		end
	end
	return found
end

-- The seconds at which those events happened.
function range.times(kind: string, name: string): { number }
	local times = {}
	for index, event in range.events(kind, name) do
		times[index] = event.tick * world.tick_length
	end
	return times
end

return range
