-- Splitshot: an arrow wounds the first foe in its way, and splits into three behind them. Those split no further.

local book = require("../book")

book.define("splitshot", { { action = "fire", args = { bullet = "splitshot" } } })

define.bullet("splitshot", {
	radius = "{radius}",
	speed = "{speed}",
	duration = "{flight}",
	filter = book.is_fighter,
	on_hit = function(arrow, foe)
		world:damage({ source = arrow.caster, target = foe, damage = arrow:value("damage") })
		if arrow.hits_made > 1 then
			return
		end
		for side = -1, 1 do
			arrow:clone({ turn = side * arrow:value("spread"), duration = arrow:value("fork_time"), hits = 2 })
		end
	end,
})
