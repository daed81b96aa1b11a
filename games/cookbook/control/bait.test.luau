local bench = require("../bench")

define.controller("test_flee", {
	think = function(unit)
		unit:move(vector.create(1, 0))
	end,
})

local function animal(x: number, controller: string?): Unit
	return bench.unit(2, x, 0, { tags = { "animal" }, controller = controller })
end

test("only the nearest animal comes, and it goes its own way after eating", function()
	local hero, foe = bench.duel("bait")
	local near, far = animal(9, "test_flee"), animal(12)
	hero:cast("bait", { point = vector.create(6, 0) })
	world:run(0.5)
	expect.near(near.velocity, vector.create(-4, 0), 0.01)
	world:run(2)
	expect.near({ near.velocity.x, far.position.x, foe.position.x, #world:areas() }, { 4, 12, 5, 0 }, 0.01)
end)

test("when the lured animal dies or is removed, the next one comes", function()
	local hero = bench.duel("bait")
	local first, second, third = animal(5), animal(6), animal(7)
	hero:cast("bait", { point = vector.zero })
	world:run(0.3)
	first.hp = 0
	world:run(0.3)
	second:remove()
	world:run(3)
	expect.near(third.position.x, 0.35, 0.36)
end)

test("two baits lure two animals", function()
	local hero = bench.duel("bait")
	local first, second = animal(2), animal(3)
	world:place("bait", { caster = hero, position = vector.create(2, 5) })
	world:place("bait", { caster = hero, position = vector.create(2, -5) })
	world:run(3)
	expect.near({ first.position.y, second.position.y }, { 4.65, -4.65 }, 0.36)
end)
