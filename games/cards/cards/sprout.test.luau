local bench = require("../bench.test")

test("Sprout costs 1 and is a 1/1", function()
	local me = bench.start()
	local sprout = bench.play("sprout")
	expect.equal(bench.stats(sprout), { 1, 1 })
	expect.equal(me:resource("mana"), 9)
end)
