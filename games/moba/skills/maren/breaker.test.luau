local training = require("../../training")

local v = vector.create

test("a breaker wounds a foe once, and pushes them", function()
	local hero, foe = training.hero("maren", "breaker"), training.dummy(3)
	hero:cast("breaker", { point = foe.position })
	world:run(1.2)
	expect.equal(training.wounds(foe), { 70 })
	expect.near(foe.position.x, 4.4, 0.01)
end)

test("a breaker washes away the enemy's fire, and leaves an ally's", function()
	local hero = training.hero("maren", "breaker")
	local values = { radius = 1, duration = 9, burn = 1 }
	local theirs = world:place("embers", { team = 2, position = v(4, 0), values = values })
	local ours = world:place("embers", { team = 1, position = v(5, 0), values = values })
	hero:cast("breaker", { point = v(1, 0) })
	world:run(1.2)
	expect.equal({ theirs.exists, ours.exists }, { false, true })
end)
