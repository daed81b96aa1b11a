-- A shooter backs away from you without leaving its level, and fires a bolt when you are within 12 m.

local bolt = require("./bolt")
local mind = require("./mind")

local TOO_CLOSE = 4

-- 12 m between centres: a range is measured to the edge of the target.
define.skill("shoot", { cooldown = 3.5, target = { range = 11.6 }, timeline = "shoot" })

define.action("loose_bolt", function(timeline)
	local unit, target = timeline.caster, timeline.target
	if target and target.alive then
		unit:face(target.position - unit.position)
	end
	bolt.fire(unit, unit.facing, target)
end)

mind.define("shooter", function(unit)
	local is_level = math.abs(world:ground_at(unit.position - unit.facing * 0.8) - unit.height) < 0.25
	local is_crowded = vector.magnitude(mind.offset(unit)) < TOO_CLOSE
	unit:move(if is_level and is_crowded then -unit.facing else nil)
end, function(unit)
	return if unit:can_cast("shoot", { target = unit.target }) then "shoot" else nil
end)

define.unit("shooter", {
	stats = { max_hp = 50, speed = 2 },
	radius = 0.4,
	body_radius = 0.3,
	spacing = 2,
	corpse_time = 3,
	tags = { "foe" },
	controller = "shooter",
	buffs = { "reactions" },
	skills = { "shoot" },
})
