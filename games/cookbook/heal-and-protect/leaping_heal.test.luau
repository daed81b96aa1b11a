local bench = require("../bench")

test("it goes by need, past those in between, to four allies once each", function()
	local hero = bench.duel("leaping_heal")
	local allies = {}
	for index, hp in { 100, 500, 400, 300, 200 } do
		allies[index] = bench.unit(1, 1 + index)
		allies[index].hp = hp
	end
	hero:cast("leaping_heal", { target = allies[1] })
	world:run(3)
	local health = {}
	for index, ally in allies do
		health[index] = ally.hp
	end
	expect.near(health, { 140, 500, 416.875, 322.5, 230 }, 1e-9)
end)

test("when its target dies in flight it finds another", function()
	local hero = bench.duel("leaping_heal")
	local doomed, other = bench.unit(1, 10), bench.unit(1, 8, 2)
	other.hp = 100
	hero:cast("leaping_heal", { target = doomed })
	world:run(0.6)
	doomed.hp = 0
	world:run(1)
	expect.equal({ other.hp, #world:bullets() }, { 140, 0 })
end)
