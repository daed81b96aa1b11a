-- Ward: every hero can plant an invisible watcher. Those with true sight can break it, with three attacks.

local book = require("./book")

book.define("ward", { { action = "summon", args = { unit = "ward", duration = "{duration}" } } }, { charges = 2 })

define.unit("ward", {
	tags = { "ward" },
	stats = { max_hp = "{health}", size = 0.3 },
	sight = "{sight}",
	invisible = true,
	buffs = { "brittle", "prize" },
	data = { gold = book.constant("ward", "gold") },
	corpse_time = 0.1,
})

define.buff("brittle", {
	on_hurt = function(_, hit)
		hit.damage.ordinary, hit.damage.pure = 0, 1
	end,
})
