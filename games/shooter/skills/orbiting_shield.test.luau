local range = require("../range.test")

test("the shield circles its moving caster at 1.2 m for 8 s", function()
	local hero = range.hero()
	hero:cast("orbiting_shield")
	hero:move(vector.create(0, 1))
	world:run(0.1)
	local shield = world:areas()[1]
	for step = 1, 5 do
		world:run(0.2)
		local angle = step * 0.2 * 8 / 1.2
		expect.near(shield.position - hero.position, vector.create(math.cos(angle), math.sin(angle)) * 1.2, 0.01)
	end
	world:run(8)
	expect.near(range.times("area_end", "orbiting_shield"), { 8.1 }, 0.001)
end)

test("the shield destroys the enemy bullets that it meets, and no others", function()
	local hero = range.hero()
	hero:cast("orbiting_shield")
	world:run(0.1)
	local enemy, own = range.incoming(1.7), world:fire("bullet", { caster = hero, position = range.at(1) })
	world:run(0.4)
	expect.equal({ enemy.exists, own.exists, range.lost(hero) }, { false, true, 0 })
	-- By now it is on the far side.
	range.incoming(1.7)
	world:run(0.4)
	expect.equal(range.lost(hero), 10)
end)
