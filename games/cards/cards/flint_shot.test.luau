local bench = require("../bench.test")

test("Flint Shot deals 2 for 1 mana, past a guard", function()
	local me, foe = bench.start()
	bench.put(2, "gate_tortoise")
	bench.play("flint_shot", foe)
	expect.equal({ foe.hp, me:resource("mana") }, { 28, 9 })
end)
