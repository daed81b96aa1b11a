local range = require("../range.test")

test("a boomerang of radius 0.5 pierces everyone, out and back", function()
	local hero, first, second, wide = range.hero(), range.dummy(1.5), range.dummy(2, 0.9), range.dummy(2, 1.1)
	hero:cast("boomerang")
	world:run(3)
	expect.equal({ range.lost(first), range.lost(second), range.lost(wide) }, { 20, 20, 0 })
end)

test("a boomerang hits the same foe again after 0.5 s", function()
	range.dummy(4.5)
	range.hero():cast("boomerang")
	world:run(3)
	local times = range.times("hit", "boomerang")
	expect.near(times[2] - times[1], 0.5, 0.021)
end)

test("a boomerang slows, turns after 1 s, and is caught by a thrower who has moved", function()
	local hero = range.hero()
	hero:cast("boomerang")
	hero:move(vector.create(0, 1))
	world:run(0.6)
	local boomerang = world:bullets()[1]
	expect.near(boomerang.velocity, vector.create(4.5, 0), 0.2)
	world:run(0.48)
	expect.near(boomerang.direction, vector.create(1, 0), 0.001)
	world:run(0.06)
	assert(boomerang.direction.x < 0 and boomerang.direction.y > 0, "it should have turned to the thrower")
	world:run(2)
	expect.equal(
		{ boomerang.exists, #range.events("cue", "catch"), hero:skill("boomerang").remaining },
		{ false, 1, 0 }
	)
end)

test("with the thrower gone a boomerang flies straight", function()
	local hero = range.hero()
	hero:cast("boomerang")
	world:run(0.5)
	hero:remove()
	world:run(2.6)
	expect.near(world:bullets()[1].position, range.at(18), 0.2)
end)

test("a boomerang turns 4.5 m out, however long its moves are", function()
	local hero = range.hero()
	for _, scale in { 1, 5 } do
		local boomerang = world:fire("boomerang", { caster = hero })
		boomerang.time_scale = scale
		world:run(1 / scale)
		expect.near(boomerang.position, range.at(4.5), 0.02)
	end
end)
