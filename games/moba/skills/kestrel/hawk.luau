-- Hawk: it flies to a place and watches there, even for the invisible. Foes that it passes are revealed wherever they
-- go, and take more damage.

local book = require("../book")

book.define("hawk", { { action = "place", args = { area = "hawk" } } })

define.area("hawk", {
	radius = "{radius}",
	speed = "{speed}",
	sight = "{sight}",
	true_sight = "{sight}",
	touches = "foes",
	filter = book.is_fighter,
	on_enter = { { action = "add_buff", args = { buff = "quarry" } } },
	on_arrive = function(hawk)
		hawk.remaining = hawk:value("watch")
	end,
})

define.buff("quarry", {
	tags = { "debuff.mark" },
	duration = "{duration}",
	reveals = true,
	on_hurt = function(buff, hit)
		hit:scale(1 + buff:value("weakness"))
	end,
})
