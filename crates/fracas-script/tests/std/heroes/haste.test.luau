local haste = require("@fracas/haste")

haste.define({ stat = "haste" })
haste.define("spell_haste", { stat = "haste", tag = "spell", not_tag = "ultimate" })
define.skill("bolt", { tags = { "spell" }, cooldown = 12 })
define.skill("meteor", { tags = { "spell", "ultimate" }, cooldown = 12 })
define.skill("kick", { cooldown = 12 })

local function cooldown(buff: string, amount: number, skill: string): number
	local unit = world:spawn("hero", { buffs = { buff }, skills = { skill }, stats = { haste = amount } })
	unit:dispel()
	unit:cast(skill)
	return unit:skill(skill).remaining
end

test("each point of haste gives 1% more casts", function()
	for amount, wanted in { [0] = 12, [50] = 8, [100] = 6, [-50] = 24, [-100] = 1200 } do
		expect.near(cooldown("fracas.haste", amount, "kick"), wanted)
	end
end)

test("tags choose the skills that are hastened", function()
	for skill, wanted in { bolt = 6, meteor = 12, kick = 12 } do
		expect.near(cooldown("spell_haste", 100, skill), wanted)
	end
end)

test("haste needs a stat", function()
	expect.fails(function()
		haste.define("bad", {})
	end, 'haste.define("bad") needs `stat`')
end)
