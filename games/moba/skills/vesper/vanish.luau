-- Vanish: Vesper is invisible and fast, and slips through bodies. Her next hit ends it, and deals more.

local book = require("../book")

book.define("vanish", { { action = "add_buff", args = { buff = "vanished", to = "caster" } } })

define.buff("vanished", {
	duration = "{duration}",
	invisible = true,
	immune = { "bodies" },
	modifiers = { { stat = "speed", percent = "{speed}" } },
	on_hit = function(buff, hit)
		hit.damage.ordinary += buff:value("damage")
		world:cue("ambush", { unit = hit.target })
		buff:remove()
	end,
})
