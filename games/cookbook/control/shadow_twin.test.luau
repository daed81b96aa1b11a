local bench = require("../bench")

local function twins(): (Unit, Unit)
	local hero = world:spawn("hero", { team = 1, player = 1 })
	hero:learn("shadow_twin")
	hero:cast("shadow_twin")
	return hero, world:units({ except = hero })[1]
end

test("one short press makes both shoot, and one direction moves both", function()
	local hero, twin = twins()
	local foe = bench.unit(2, 5)
	world:set_input(1, "aim", foe.position)
	world:press(1, "attack")
	world:run(1)
	expect.equal(bench.lost(foe), 15)
	world:set_input(1, "move", vector.create(-1, 0))
	world:run(1)
	expect.near({ hero.position, twin.position }, { vector.create(-4, 0), vector.create(-4, 2) }, 0.01)
end)

test("a stun holds only the one who has it, and the twin goes when the hero dies", function()
	local hero, twin = twins()
	hero:add_buff("stunned")
	world:set_input(1, "move", vector.create(1, 0))
	world:run(1)
	expect.near({ hero.position.x, twin.position.x }, { 0, 4 }, 0.01)
	hero.hp = 0
	expect.equal(#world:units(), 0)
end)
