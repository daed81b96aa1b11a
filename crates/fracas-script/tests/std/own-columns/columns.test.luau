local skills = require("@fracas/skills")

skills.column("charge", "string?")
skills.column("charges", "number?")
skills.define({
	id = "rush",
	affects = "self",
	impacts = "damage",
	flat = 5,
	cooldown = 1,
	charge = "bull",
	charges = 3,
})
define.unit("bull", { skills = { "rush" } })

test("a pack's own column takes the place of one that a sheet must ask for", function()
	local bull = world:spawn("bull")
	bull:cast("rush")
	expect.equal({ bull.hp, bull:skill("rush").ready, skills.row("rush").charge }, { 95, 0, "bull" })
end)
