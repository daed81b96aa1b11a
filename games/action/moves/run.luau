-- Walk with the direction keys. The same direction twice within 0.2 s sprints, at 1.5 times the speed, until the
-- direction is released. Another direction in between resets the count.

local pad = require("../fighter/pad")

define.buff("sprint", { modifiers = { { stat = "speed", multiply = 1.5 } } })

local function steer(unit: Unit)
	local direction = pad.direction(unit, "move")
	unit:move(direction)
	unit:face(direction)
end

local function is_moving(unit: Unit): boolean
	return pad.held(unit, "move")
end

local to_walk = { to = "ground > walk", when = is_moving }
local to_idle = {
	to = "ground > idle",
	when = function(unit)
		return not is_moving(unit)
	end,
}
local to_sprint = {
	to = "ground > sprint",
	when = function(unit)
		return unit.data.sprinting or pad.take_double(unit, "move")
	end,
}

return {
	-- A sprint resumes after a jump or a blow, if the direction was held all along.
	watch_release = function(unit: Unit)
		if not is_moving(unit) then
			unit.data.sprinting = nil
		end
	end,
	idle = { update = steer, transitions = { to_sprint, to_walk } },
	walk = { update = steer, transitions = { to_sprint, to_idle } },
	sprint = {
		enter = function(unit)
			unit.data.sprinting = true
			unit:add_buff("sprint")
			world:cue("sprint", { unit = unit })
		end,
		update = steer,
		exit = function(unit)
			unit:dispel({ id = "sprint" })
		end,
		transitions = { to_idle },
	},
	landed = {
		enter = function(unit)
			world:cue("land", { unit = unit })
		end,
		update = steer,
		transitions = { to_sprint, { to = "ground > idle", after = 0.1 } },
	},
}
