local bench = require("../bench")

define.controller("test_flee", {
	think = function(unit)
		unit:move(vector.create(1, 0))
	end,
})

local function animal(x: number, controller: string?): Unit
	return bench.unit(2, x, 0, { tags = { "animal" }, controller = controller })
end

define.buff("test_wary", {
	on_receive_buff = function(_, request)
		request:cancel()
	end,
})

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

test("an animal that wards it off or cannot get there leaves it to the next", function()
	world:set_map({ rows = { "..#......." }, legend = { ["."] = "floor", ["#"] = "wall" } })
	local animals = {}
	for index, x in { 1.5, 5.5, 8.5 } do
		animals[index] = bench.unit(2, x, 0.5, { tags = { "animal" }, radius = 0.4 })
	end
	animals[2]:add_buff("test_wary")
	world:place("bait", { position = vector.create(4, 0.5) })
	world:run(0.3)
	expect.equal(world:units({ tag = "lured" }), { animals[3] })
end)

test("a lured animal that dies and rises does not join the next", function()
	local first, second = animal(6), animal(7)
	world:place("bait", { position = vector.zero })
	world:run(0.2)
	first.hp = 0
	world:run(0.2)
	first:revive()
	world:run(0.2)
	expect.equal(world:units({ tag = "lured" }), { second })
end)
