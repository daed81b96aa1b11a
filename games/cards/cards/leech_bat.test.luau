local bench = require("../bench.test")

test("Leech Bat heals its hero for what it deals", function()
	local me, foe = bench.start()
	me.hp = 20
	bench.attack(bench.put(1, "leech_bat"), foe)
	bench.spark(foe)
	expect.equal({ me.hp, foe.hp }, { 23, 26 })
end)
