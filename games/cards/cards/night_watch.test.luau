local bench = require("../bench.test")

test("Night Watch shoots only the first attacker", function()
	local _, foe = bench.start()
	bench.put(2, "night_watch")
	local first, second = bench.body(1, 1, 5), bench.body(1, 1, 5)
	bench.pass()
	bench.pass()
	bench.attack(first, foe)
	bench.attack(second, foe)
	expect.equal({ first.hp, second.hp }, { 3, 5 })
end)

test("Night Watch saves no shot from a quiet turn", function()
	local me, foe = bench.start()
	local watch, raider = bench.put(2, "night_watch"), bench.body(1, 1, 5)
	for _ = 1, 3 do
		bench.pass()
	end
	bench.attack(watch, me)
	bench.pass()
	bench.attack(raider, foe)
	expect.equal({ watch.hp, raider.hp }, { 4, 3 })
end)
