local bench = require("../bench")

test("the sixth and the twelfth attack add a bolt, and refused ones and spells do not count", function()
	local hero, foe = bench.duel("sixth_shot")
	hero:learn("time_bomb")
	local dealt = {}
	for index = 1, 12 do
		foe.hp = 1000
		hero:cast("attack", { target = foe })
		expect.equal({ hero:cast("attack", { target = foe }) }, { false, "cooldown" })
		expect.equal(hero:cast("time_bomb"), true)
		world:run(1)
		dealt[index] = bench.lost(foe)
	end
	expect.equal(dealt, { 10, 10, 10, 10, 10, 40, 10, 10, 10, 10, 10, 40 })
end)
