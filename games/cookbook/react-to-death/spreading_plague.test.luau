local bench = require("../bench")

test("it passes down a line of victims, whole each time, and spares the caster's side", function()
	local hero, foe = bench.duel("spreading_plague")
	local second, third, friend = bench.unit(2, 8), bench.unit(2, 11), bench.unit(1, 6)
	foe.hp, second.hp = 30, 30
	hero:cast("spreading_plague", { target = foe })
	world:run(4)
	expect.equal({ foe.hp, second.hp, third.hp }, { 0, 0, 1000 })
	world:run(10)
	expect.equal({ third.hp, friend.hp }, { 880, 1000 })
end)

test("it spreads whoever kills, even with the caster gone", function()
	local hero, foe = bench.duel("spreading_plague")
	local second, friend = bench.unit(2, 7), bench.unit(1, 6)
	hero:cast("spreading_plague", { target = foe })
	hero:remove()
	bench.strike(nil, foe, 1000)
	world:run(8)
	expect.equal({ second.hp, friend.hp }, { 880, 1000 })
end)

test("only the victim's allies catch it, with a third side near or with no caster", function()
	local hero = bench.duel("spreading_plague")
	for y, request in { { caster = hero }, {} } do
		local victim, ally, stranger = bench.unit(2, 0, 20 * y), bench.unit(2, 1, 20 * y), bench.unit(3, 2, 20 * y)
		victim:add_buff("spreading_plague", request)
		victim.hp = 0
		expect.equal({ ally:has_tag("debuff"), stranger:has_tag("debuff") }, { true, false })
	end
end)
