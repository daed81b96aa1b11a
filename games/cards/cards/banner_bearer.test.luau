local bench = require("../bench.test")

test("Banner Bearer reaches later friends, and ends with it", function()
	bench.start()
	local early, enemy = bench.body(1, 1, 1), bench.body(2, 3, 3)
	local bearer, late = bench.put(1, "banner_bearer"), bench.body(1, 1, 1)
	expect.equal(
		{ early:stat("attack"), late:stat("attack"), bearer:stat("attack"), enemy:stat("attack") },
		{ 2, 2, 2, 3 }
	)
	bench.attack(bearer, enemy)
	expect.equal({ early:stat("attack"), late:stat("attack") }, { 1, 1 })
end)

test("Banner Bearer adds to another, and can be silenced", function()
	bench.start()
	local friend, bearer = bench.body(1, 1, 1), bench.put(1, "banner_bearer")
	bench.put(1, "banner_bearer")
	expect.equal(friend:stat("attack"), 3)
	bench.play("mute_monk", bearer)
	expect.equal({ friend:stat("attack"), bearer:stat("attack") }, { 2, 3 })
end)
