local bench = require("../bench.test")

test("Forked Bolt splashes along the target's row", function()
	bench.start()
	local left, middle, right, far = bench.body(2, 1, 5), bench.body(2, 1, 5), bench.body(2, 1, 5), bench.body(2, 1, 5)
	local mine = bench.body(1, 1, 5)
	bench.play("forked_bolt", middle)
	expect.equal({ left.hp, middle.hp, right.hp, far.hp, mine.hp }, { 4, 1, 4, 5, 5 })
end)
