local range = require("../range.test")

test("a roll takes 0.9 s and covers 2 m from 0.2 to 0.7", function()
	local hero = range.hero()
	hero:cast("roll")
	world:run(0.18)
	expect.equal(hero.position.x, 0)
	world:run(0.26)
	expect.near(hero.position.x, 1, 0.1)
	world:run(0.26)
	expect.near(hero.position.x, 2, 0.001)
	world:run(0.18)
	expect.equal(hero:can("move"), false)
	world:step()
	expect.equal(hero:can("move"), true)
end)

test("bullets pass through a roll from 0.1 to 0.8", function()
	local hero, immune_at = range.hero(), {}
	range.incoming(3)
	hero:cast("roll")
	for _ = 1, 50 do
		world:step()
		if hero:is_immune("bullets") then
			table.insert(immune_at, world.time)
		end
	end
	expect.near({ immune_at[1], immune_at[#immune_at] }, { 0.1, 0.78 }, 0.001)
	expect.equal(range.lost(hero), 0)
	assert(world:bullets("slug")[1].position.x < 0, "the slug should have flown on")
end)
