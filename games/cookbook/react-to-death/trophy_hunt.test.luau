local bench = require("../bench")

test("the count and the reward outlive death, and the reward comes once", function()
	local hero = bench.duel("trophy_hunt")
	local power = {}
	for _ = 1, 4 do
		bench.strike(hero, bench.unit(2, 3), 1000)
		hero.hp = 0
		hero:revive()
		table.insert(power, hero:stat("power"))
	end
	expect.equal(power, { 10, 10, 30, 30 })
end)

test("an ally is no trophy", function()
	local hero, foe = bench.duel("trophy_hunt")
	bench.strike(hero, foe, 1000)
	bench.strike(hero, bench.unit(1, 3), 1000)
	expect.equal(hero:buff("trophies").stacks, 1)
end)
