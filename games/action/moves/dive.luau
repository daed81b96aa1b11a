-- Defend twice in the air, within 0.3 s: reach the ground in 0.2 s, from any height, and throw everyone within 2.4 m
-- into the air.

local casting = require("../fighter/casting")
local defend = require("./defend")
local pad = require("../fighter/pad")

-- With a hair to spare for rounding.
local DOUBLE_TAP = 0.3 + 1e-6

define.skill("dive", { timeline = "dive" })

define.action("plunge", function(timeline, args)
	local unit = timeline.caster
	-- The extra centimetre keeps rounding from leaving it just above the ground.
	unit.rise = -(unit.height - world:ground_at(unit.position) + 0.01) / args.duration
end)

local dive = {}

dive.start = {
	to = "casting > dive",
	when = function(unit)
		-- A save of format 1 does not say when the guard went up.
		if unit.data.guarded_aloft then
			return pad.take_double(unit, "defend")
		end
		-- Not the pad's double tap, which would also count a first press on the ground.
		local first = unit.data.guarded_aloft_at
		return first and world.time - first <= DOUBLE_TAP and pad.take(unit, "defend")
	end,
}

dive.state = casting.state("dive", nil, defend.spend)

function dive.reset(unit: Unit)
	unit.data.guarded_aloft_at, unit.data.guarded_aloft = nil, nil
end

return dive
