local training = require("../training")

local v = vector.create

test("brush hides a foe until a ward is planted in it, and the foe cannot see the ward", function()
	local hero, foe = training.match("kestrel"), world.data.heroes[4]
	hero.position, foe.position = v(31, 9), v(30, 5.5)
	expect.equal({ world:sees(1, foe), world:sees(2, hero) }, { false, true })
	hero:cast("ward", { point = v(32, 6) })
	expect.equal({ world:sees(1, foe), world:sees(2, world:units({ tag = "ward" })[1]) }, { true, false })
end)

test("a lantern shows a ward, which three attacks break for gold", function()
	local hero, foe = training.hero("kestrel"), training.dummy(5)
	hero:cast("ward", { point = v(3, 0) })
	local ward = world:units({ tag = "ward" })[1]
	foe:equip("lantern")
	for _ = 1, 3 do
		expect.equal(foe:cast("morrow_attack", { target = ward }), true)
		world:run(1.2)
	end
	expect.equal({ ward.alive, foe.data.gold }, { false, 325 })
end)
