local bench = require("../bench.test")

test("Silver Coat boosts and shields", function()
	bench.start()
	local friend = bench.body(1, 1, 1)
	bench.play("silver_coat", friend)
	bench.attack(friend, bench.body(2, 9, 9))
	expect.equal(bench.stats(friend), { 2, 2 })
end)
