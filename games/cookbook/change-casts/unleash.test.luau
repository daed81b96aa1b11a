local bench = require("../bench")

test("19 rage is refused and kept, and 20 is enough", function()
	local hero, foe = bench.duel("unleash")
	hero:set_resource("rage", 19)
	expect.equal({ hero:cast("unleash", { target = foe }) }, { false, "cost" })
	hero:set_resource("rage", hero:resource("rage") + 1)
	hero:cast("unleash", { target = foe })
	expect.equal({ bench.lost(foe), hero:resource("rage") }, { 40, 0 })
end)

test("all the rage is spent, but none by asking", function()
	local hero, foe = bench.duel("unleash")
	for _ = 1, 7 do
		bench.strike(hero, foe, 0)
	end
	expect.equal(hero:can_cast("unleash", { target = foe }), true)
	hero:cast("unleash", { target = foe })
	expect.equal({ bench.lost(foe), hero:resource("rage") }, { 140, 0 })
end)

test("a miss gives no rage", function()
	local hero, foe = bench.duel("unleash")
	bench.miss(hero, foe)
	expect.equal(hero:resource("rage"), 0)
end)

test("rage is not spent on a corpse or on nobody", function()
	local hero, foe = bench.duel("unleash")
	hero:set_resource("rage", 50)
	foe.hp = 0
	hero:cast("unleash", { target = foe })
	hero:cast("unleash")
	expect.equal(hero:resource("rage"), 50)
end)
