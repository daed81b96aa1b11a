local bench = require("../bench")

test("the flight counts, and not where the shooter has gone, up to 60", function()
	local hero, foe = bench.duel("long_shot")
	hero:cast("long_shot", { target = foe })
	hero.position = vector.create(-15, 0)
	world:run(1)
	expect.near(bench.lost(foe), 22, 1.01)
	foe.hp = 1000
	hero:cast("long_shot", { target = foe })
	world:run(3)
	expect.equal(bench.lost(foe), 60)
end)

test("a bounce counts both ways, and time spent slowed adds nothing", function()
	bench.wall_at(3)
	local hero, foe = bench.unit(1, 0), bench.unit(2, -2)
	world:fire("long_shot", { caster = hero, wall = "bounce" }).time_scale = 0.5
	world:run(3)
	expect.near(bench.lost(foe), 5 * (2.9 + 4.3), 0.51)
end)
