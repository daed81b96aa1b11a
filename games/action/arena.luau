-- The arena: a yard with two platforms and a tower, and an island beyond a gap too wide for a plain jump.
-- Falling into a gap costs the fighter 15 health and ends a foe.

local map = require("./map")

local FALL_DAMAGE = 15

local arena = { FLOOR = map.FLOOR, START = vector.create(5, 8), GAP = { from = 18, to = 23 } }

function arena.build()
	world:set_map(map.layout)
end

function arena.is_gap(point: vector): boolean
	return world:tile_at(point) == "gap"
end

local function is_safe(point: vector): boolean
	for _, offset in { vector.create(1, 0), vector.create(-1, 0), vector.create(0, 1), vector.create(0, -1) } do
		if arena.is_gap(point + offset) then
			return false
		end
	end
	return not arena.is_gap(point)
end

-- Deals with whoever has fallen. Those who come back do so where they last stood well clear of an edge.
function arena.catch_falls()
	for _, unit in world:units() do
		if unit.height < 0.5 then
			world:cue("fall", { unit = unit })
			if unit:has_tag("foe") then
				unit:kill({ tags = { "fall" } })
			else
				world:damage({ target = unit, damage = FALL_DAMAGE, tags = { "fall" } })
				unit:interrupt()
				unit:stop_forces()
				unit.position, unit.rise = unit.data.foothold or arena.START, 0
			end
		elseif unit.grounded and is_safe(unit.position) then
			unit.data.foothold = unit.position
		end
	end
end

return arena
