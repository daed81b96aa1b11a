local bench = require("../bench.test")

test("Old Mentor leaves its strength to one friend", function()
	bench.start()
	local one, two, enemy = bench.body(1, 1, 1), bench.body(1, 1, 1), bench.body(2, 1, 1)
	bench.play("flint_shot", bench.put(1, "old_mentor"))
	expect.equal({ math.min(one.hp, two.hp), math.max(one.hp, two.hp), enemy.hp }, { 1, 3, 1 })
end)
