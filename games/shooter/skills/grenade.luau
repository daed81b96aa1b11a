-- Grenade: lobbed at 3 m/s for 2 s, landing at 1/2, 5/6 and the end of its flight. It crosses water in the air, but
-- not on a bounce. A foe or an obstacle explodes it, for 2 attack within 1.5 m. Otherwise it lies still for 3 s,
-- untouchable, and then explodes.

local combat = require("../combat")

define.skill("grenade", {
	cooldown = 4,
	timeline = combat.shot({ action = "fire", args = { bullet = "grenade" } }),
})

define.bullet("grenade", {
	radius = 0.15,
	speed = 3,
	duration = 2,
	path = { kind = "lob", height = 1.2, landings = { 1 / 2, 5 / 6, 1 } },
	on_land = { { action = "cue", args = { name = "bounce", at = "here" } } },
	on_remove = function(grenade, reason)
		local blast = combat.blast(grenade, 1.5, 2)
		if reason == "expired" then
			world:place("resting_grenade", { caster = grenade.caster, position = grenade.position, data = blast })
		elseif reason ~= "removed" then
			combat.explode(grenade, blast)
		end
	end,
})

define.area("resting_grenade", {
	radius = 0.15,
	duration = 3,
	touches = "none",
	touches_bullets = "none",
	on_remove = function(grenade)
		combat.explode(grenade, grenade.data)
	end,
})
