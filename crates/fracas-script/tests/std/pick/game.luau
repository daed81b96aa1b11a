local pick = require("@fracas/pick")

define.game({ deaths = "after_queue", stats = { attack = 1 } })
define.unit("soldier", {})
define.unit("wolf", { tags = { "beast" }, stats = { attack = 3 } })

local weakest = pick.enemies:lowest("hp")

define.buff("hunter", {
	clock = "turn",
	period = 1,
	on_tick = function(buff)
		world:damage({ target = weakest:one(buff.carrier), damage = buff.carrier:stat("attack") })
	end,
})
