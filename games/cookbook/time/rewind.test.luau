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
