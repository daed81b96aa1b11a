local bench = require("../bench.test")

test("Cinder Sprite burns its target once", function()
	local _, foe = bench.start()
	bench.play("cinder_sprite", foe)
	bench.play("sprout")
	expect.equal(foe.hp, 29)
	expect.equal(bench.causes("damage"), { "cinder_sprite" })
end)
