-- Defend, then Space: leap forward, higher and further than a jump. It reaches the top of the tower.

local casting = require("../fighter/casting")
local defend = require("./defend")
local pad = require("../fighter/pad")

define.skill("long_jump", { timeline = "long_jump" })

define.action("leap", function(timeline, args)
	timeline.caster:jump(args.speed)
end)

return {
	start = {
		to = "air > long jump",
		when = function(unit)
			return unit.grounded and unit:can_cast("long_jump") and pad.take_chord(unit, "defend", "jump")
		end,
	},
	state = casting.state("long_jump", { { to = "air > falling", when = casting.is_over } }, function(unit)
		defend.spend(unit)
		unit.data.momentum = nil
	end),
}
