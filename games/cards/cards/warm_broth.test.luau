local bench = require("../bench.test")

test("Warm Broth heals up to full, and draws", function()
	local me = bench.start()
	me.hp = 22
	bench.play("warm_broth", me)
	expect.equal(me.hp, 27)
	bench.play("warm_broth", me)
	expect.equal({ me.hp, #me.data.hand }, { 30, 2 })
end)
