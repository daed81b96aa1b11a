-- A brute chases you, up platforms too, and is armoured while it attacks. Its swing can be blocked or parried. Its slam
-- sends a stunning shockwave along the ground, which cannot: jump over it or dash.

local mind = require("./mind")

local REACH = 1.8

define.skill("swing", { timeline = "swing" })
define.skill("slam", { cooldown = 6, timeline = "slam" })

mind.define("brute", function(unit)
	local offset = mind.offset(unit)
	local climb = world:ground_at(unit.position + unit.facing * 0.8) - unit.height
	if climb > 0.25 then
		unit:jump(if climb > 1.5 then 12 else 9)
	end
	local is_above = unit.height - unit.target.height > 1
	if vector.magnitude(offset) > REACH - 0.5 or climb > 0.25 or is_above then
		mind.walk(unit, offset)
	else
		unit:move(nil)
	end
end, function(unit)
	if vector.magnitude(mind.offset(unit)) > REACH or math.abs(unit.target.height - unit.height) > 1 then
		return nil
	end
	return if unit:can_cast("slam") and world:random() < 0.35 then "slam" else "swing"
end)

define.unit("brute", {
	stats = { max_hp = 110, speed = 3.2 },
	radius = 0.55,
	body_radius = 0.35,
	spacing = 2,
	corpse_time = 3,
	tags = { "foe" },
	controller = "brute",
	buffs = { "reactions" },
	skills = { "swing", "slam" },
})
