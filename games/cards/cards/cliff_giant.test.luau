local bench = require("../bench.test")

test("Cliff Giant spares friends and heroes", function()
	local _, foe = bench.start()
	local friend, one, two = bench.body(1, 1, 5), bench.body(2, 1, 5), bench.body(2, 1, 3)
	bench.play("cliff_giant")
	expect.equal({ friend.hp, one.hp, two.hp, foe.hp }, { 5, 3, 1, 30 })
end)
