-- Beguile: wounds a hero, who then fights for Morrow's side for a while.

local book = require("../book")

book.define("beguile", { { action = "damage", args = { damage = "{damage}", buffs = { "beguiled" } } } })

define.buff("beguiled", {
	tags = { "debuff.control.hard" },
	duration = "{duration}",
	team = "caster",
	controller = "frenzied",
})
