-- Blight: poisons a foe. At first nothing cures it.

local book = require("../book")

book.define("blight", { { action = "add_buff", args = { buff = "blighted" } } })

define.buff("blighted", {
	tags = { "debuff.poison" },
	duration = "{duration}",
	period = 1,
	on_tick = { book.DAMAGE },
	removable = function(buff)
		return buff.elapsed >= buff:value("grip")
	end,
})
