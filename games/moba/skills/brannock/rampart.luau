-- Rampart: three stones rise across the aim and block the way. Foes beside them are wounded and slowed.

local book = require("../book")

local SIZE = book.constant("rampart", "size")

local function raise(cast: Timeline)
	local across = vector.create(-cast.direction.y, cast.direction.x) * SIZE * 2
	for step = -1, 1 do
		world:spawn("stone", { position = cast.point :: vector + across * step, duration = cast:value("duration") })
	end
end

book.define("rampart", {
	{
		action = "select",
		args = {
			at = "point",
			radius = "{radius}",
			tag = "fighter",
			apply = { { action = "damage", args = { damage = "{damage}", buffs = { "slowed" } } } },
		},
	},
	{ run = raise },
})

define.buff("inert", { immune = { "bullets", "areas", "damage", "forces", "targeting" } })
define.unit("stone", { stats = { size = SIZE }, solid = true, buffs = { "inert" } })
