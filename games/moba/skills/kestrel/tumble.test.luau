local training = require("../../training")

local v = vector.create

test("a tumble rolls through a body, and each rank quickens attacks", function()
	local hero = training.hero("kestrel", "tumble")
	training.creep(1.5)
	hero:cast("tumble", { point = v(9, 0) })
	world:run(0.3)
	expect.near({ hero.position.x, hero:stat("attack_speed") }, { 3.5, 1.15 }, 0.001)
	hero:learn("tumble", 3)
	expect.near(hero:stat("attack_speed"), 1.45)
end)
