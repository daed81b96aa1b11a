local bench = require("../bench.test")

test("Sour Abbess turns healing into damage, once however many there are", function()
	local _, foe = bench.start()
	bench.put(1, "sour_abbess")
	bench.put(2, "sour_abbess")
	foe.hp = 20
	bench.play("warm_broth", foe)
	expect.equal(foe.hp, 15)
	expect.equal(bench.causes("damage"), { "sour_abbess" })
end)

test("Sour Abbess does not feed a Leech Bat for ever", function()
	local me, foe = bench.start()
	bench.put(2, "sour_abbess")
	bench.attack(bench.put(1, "leech_bat"), foe)
	expect.equal({ me.hp, foe.hp }, { 27, 27 })
end)
