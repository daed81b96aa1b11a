-- Defend twice in the air: reach the ground in 0.2 s, from any height, and throw everyone within 2.4 m into the air.

local casting = require("../fighter/casting")
local defend = require("./defend")
local pad = require("../fighter/pad")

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
		return unit.data.guarded_aloft and pad.take_double(unit, "defend")
	end,
}

dive.state = casting.state("dive", nil, defend.spend)

function dive.reset(unit: Unit)
	unit.data.guarded_aloft = nil
end

return dive
