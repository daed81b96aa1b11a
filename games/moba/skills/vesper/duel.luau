-- Duel: Vesper and one hero go into the shadows, where nobody else can reach them. There she attacks faster.
-- It ends early when either dies.

local book = require("../book")

book.define("duel", {
	{ action = "add_buff", args = { buff = "duelling", to = "target" } },
	{ action = "add_buff", args = { buff = "duelling", to = "caster" } },
	{ action = "add_buff", args = { buff = "relish", to = "caster" } },
})

define.buff("duelling", {
	duration = "{duration}",
	realm = "shadows",
	removable = false,
	on_death = function()
		for _, survivor in world:units({ realm = "shadows", tag = "fighter.hero" }) do
			(survivor:buff("duelling") :: Buff).stacks = 0
		end
	end,
})

define.buff("relish", { duration = "{duration}", modifiers = { { stat = "attack_speed", flat = "{attack_speed}" } } })
