-- Grapnel: a hook wounds the first foe in its way, and drags them to Brannock, stunned.

local book = require("../book")

book.define("grapnel", { { action = "fire", args = { bullet = "grapnel" } } })

define.bullet("grapnel", {
	radius = "{radius}",
	speed = "{speed}",
	duration = "{flight}",
	filter = book.is_fighter,
	on_hit = function(hook, foe)
		local caster = hook.caster :: Unit
		local beside = caster.position + hook.direction * (caster.radius + foe.radius)
		world:damage({ source = caster, target = foe, damage = hook:value("damage"), buffs = { "stunned" } })
		foe:force({ kind = "pull", point = beside, duration = hook:value("drag") })
	end,
})
