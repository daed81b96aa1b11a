-- Marionette: a puppet runs at the nearest foe and bursts, for Morrow's credit. It pays gold to a foe who breaks it
-- first, and nothing if it bursts.

local book = require("../book")

book.define("marionette", { { action = "summon", args = { unit = "marionette", duration = "{duration}" } } })

local function burst(puppet: Unit)
	local radius = puppet:value("radius")
	for _, foe in world:units({ center = puppet.position, radius = radius, not_team = puppet.team, tag = "fighter" }) do
		world:damage({ source = puppet.summoner, target = foe, damage = puppet:value("damage"), skill = "marionette" })
	end
	world:cue("splinters", { position = puppet.position, data = { scale = radius } })
	puppet:kill()
end

define.unit("marionette", {
	tags = { "fighter.summon" },
	stats = { max_hp = "{health}", speed = "{speed}", size = 0.3 },
	data = { gold = book.constant("marionette", "gold") },
	buffs = { "prize" },
	corpse_time = 0.1,
	controller = "marionette",
})

define.controller("marionette", {
	period = 0.2,
	think = function(puppet)
		local here = puppet.position
		local foe =
			world:units({ center = here, radius = puppet:value("notice"), not_team = puppet.team, tag = "fighter" })[1]
		if foe and vector.magnitude(foe.position - here) <= puppet:value("fuse") then
			burst(puppet)
		elseif foe then
			puppet:move_to(foe.position)
		end
	end,
})
