local bench = require("../bench")

test("place and health are those of 5 s ago, and a shove under way stops", function()
	local hero, foe = bench.duel("rewind")
	hero:move(vector.create(0, 1))
	for _ = 1, 8 do
		world:run(0.5)
		bench.strike(foe, hero, 50)
		world:run(0.5)
	end
	hero:move(nil)
	hero.facing = vector.create(-1, 0)
	hero:force({ kind = "knockback", distance = 9, duration = 1 })
	hero:cast("rewind")
	world:run(1)
	expect.near(hero.position, vector.create(0, 12), 0.1)
	expect.equal({ hero.hp, hero.facing }, { 850, vector.create(1, 0) })
end)

test("with under 5 s to go on it returns to the start, even if that was worse", function()
	local hero = bench.unit(1, 0)
	hero.hp = 300
	hero:learn("rewind")
	hero.hp, hero.position = 900, vector.create(7, 7)
	world:run(1)
	hero:cast("rewind")
	expect.equal({ hero.hp, hero.position }, { 300, vector.zero })
end)

test("it heals but does not move you if a wall now stands there", function()
	world:set_map({ rows = { "......" }, legend = { ["."] = "floor" } })
	local hero = bench.unit(1, 0.5, 0.5, { skills = { "rewind" } })
	hero.position, hero.hp = vector.create(4.5, 0.5), 300
	world:set_tile(vector.create(0.5, 0.5), "wall")
	hero:cast("rewind")
	expect.equal({ hero.position, hero.hp }, { vector.create(4.5, 0.5), 1000 })
end)

test("carried by one who does not know it, it does nothing", function()
	local hero = bench.unit(1, 3)
	world:start_skill("rewind", { caster = hero })
	expect.equal(hero.position, vector.create(3, 0))
end)
