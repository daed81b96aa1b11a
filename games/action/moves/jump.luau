-- Space jumps about 1.7 m high. In the air you have half control: the other half is the way you were walking when
-- you left the ground. Walking off a ledge falls.

local pad = require("../fighter/pad")

local SPEED = 9

local jump = {}

jump.start = {
	to = "air > rising",
	when = function(unit)
		return unit:can("jump") and pad.take(unit, "jump")
	end,
}

jump.rising = {
	enter = function(unit)
		unit:jump(SPEED)
		world:cue("jump", { unit = unit })
	end,
	transitions = {
		{
			to = "air > falling",
			when = function(unit)
				return unit.rise <= 0
			end,
		},
	},
}

function jump.keep_momentum(unit: Unit)
	local pace = unit.velocity / unit:stat("speed")
	unit.data.momentum = pace / math.max(1, vector.magnitude(pace))
end

function jump.drop_momentum(unit: Unit)
	unit.data.momentum = nil
end

function jump.steer(unit: Unit)
	local direction = pad.direction(unit, "move")
	unit:move(((unit.data.momentum or vector.zero) + direction) / 2)
	unit:face(direction)
end

return jump
