local map = require("./map")
local waves = require("./waves")

test("each wave adds 20% health and 10% attack", function()
	map.generate()
	local first, fourth = waves.spawn("grunt", 1), waves.spawn("grunt", 4)
	expect.near({ fourth.hp / first.hp, fourth:stat("attack") / first:stat("attack") }, { 1.6, 1.3 }, 1e-9)
end)

test("mobs appear on grass, at least 7 m from the hero", function()
	world:start("solo")
	for _ = 1, 30 do
		local position = waves.spawn("grunt", 1).position
		expect.equal(world:tile_at(position), "grass")
		assert(vector.magnitude(position - map.START) >= 7, `{position} is too near`)
	end
end)

test("two players face twice the mobs", function()
	expect.equal(#waves.roster(3, 2), 2 * #waves.roster(3, 1))
end)
