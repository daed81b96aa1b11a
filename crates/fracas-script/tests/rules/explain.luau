-- Every number can be explained.
define.unit("dummy", {})
define.buff("mark", {
	on_hurt = function(_, hit)
		hit:scale(1.5)
	end,
})
define.buff("shield", {
	on_absorb = function(_, hit)
		hit:absorb(25)
	end,
})
define.skill("dart", { timeline = { nodes = { { action = "fire", args = { bullet = "dart" } } } } })
define.bullet("dart", { speed = 10, on_hit = { { action = "damage", args = { damage = 30, crit_chance = 1 } } } })

test("a hit is explained step by step, back to its cast", function()
	local foe = world:spawn("dummy", { team = 2, position = vector.create(2, 0), buffs = { "mark", "shield" } })
	world:spawn("dummy", { skills = { "dart" } }):cast("dart", { target = foe })
	world:run(1)
	local hit = world:events("hit")[1]
	expect.equal(hit.explanation, "30 physical; x1.5 mark; crit x2; -25 shield; 65 dealt")
	expect.equal(hit.causes, { "bullet dart", "timeline dart", "cast dart" })
end)

test("a stat is explained by its base and each modifier", function()
	local unit = world:spawn("dummy")
	unit:add_buff("mark", { modifiers = { { stat = "max_hp", percent = 0.5 } } })
	unit:add_buff("shield", { modifiers = { { stat = "max_hp", flat = 20 } } })
	expect.equal(unit:explain_stat("max_hp"), "100 base; +20 shield; +50% mark; 180 in all")
end)

test("what health had no room for is part of the explanation", function()
	local unit = world:spawn("dummy")
	world:heal({ target = unit, amount = 5 })
	world:damage({ target = unit, damage = 130 })
	expect.equal(world:events("heal")[1].explanation, "5 healing; -5 overheal; 0 healed")
	expect.equal(world:events("hit")[1].explanation, "130 physical; -30 overkill; 100 dealt")
end)
