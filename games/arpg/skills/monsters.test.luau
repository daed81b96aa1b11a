local skills = require("@fracas/skills")
local training = require("../training")

local dummy, lost = training.dummy, training.lost

local function cast_at(hero: Unit, monster: Unit, id: string, seconds: number)
	expect.equal(skills.press(monster, id, { target = hero }), true)
	world:run(seconds)
end

test("a claw deals 9, and misses a hero who has stepped round", function()
	local hero, ghoul = training.hero(), dummy(1, 0)
	cast_at(hero, ghoul, "claw", 2)
	expect.equal(lost(hero), { 9 })
	cast_at(hero, ghoul, "claw", 0.2)
	hero.position = vector.create(2, 0)
	world:run(1)
	expect.equal(lost(hero), { 9 })
end)

test("a bite deals 7 and poisons for 12", function()
	local hero = training.hero()
	cast_at(hero, dummy(1, 0), "bite", 6)
	expect.equal(lost(hero), { 19 })
end)

test("an arrow passes other monsters and hits the hero", function()
	local hero, between = training.hero(), dummy(3, 0)
	cast_at(hero, dummy(6, 0, "archer"), "arrow", 2)
	expect.equal(lost(hero, between), { 9, 0 })
end)

test("a slam throws the hero 2 m, and a hook drags them 3 m", function()
	local hero, brute = training.hero(), dummy(2, 0, "brute")
	cast_at(hero, brute, "slam", 2)
	expect.near({ lost(hero)[1], hero.position.x }, { 22, -2 }, 1e-4)
	cast_at(hero, brute, "hook", 2)
	expect.near({ lost(hero)[1], hero.position.x }, { 28.5, 1 }, 1e-4)
end)

test("blight hurts three times at most", function()
	local hero = training.hero()
	cast_at(hero, dummy(5, 0, "cultist"), "blight", 6)
	expect.near(lost(hero), { 3 * 6.2 }, 1e-9)
end)

test("a dark rite heals monsters and not the hero", function()
	local hero, ghoul = training.hero(), dummy(1, 0)
	hero.hp, ghoul.hp = 100, 100
	cast_at(hero, dummy(2, 0, "cultist"), "dark_rite", 2)
	expect.equal({ hero.hp, ghoul.hp }, { 100, 115 })
end)

test("the king's reap leads into a second that throws the hero 3 m", function()
	local hero, king = training.hero(), dummy(2, 0, "grave_king")
	cast_at(hero, king, "reap", 1)
	cast_at(hero, king, "reap", 2)
	expect.near({ lost(hero)[1], hero.position.x }, { 17 + 21, -3 }, 1e-4)
end)

test("the death ring spares the close and the far", function()
	local close, between, far = training.hero(), training.hero(), training.hero()
	between.position, far.position = vector.create(-2, 0), vector.create(-5, 0)
	cast_at(close, dummy(2, 0, "grave_king"), "death_ring", 2)
	expect.equal(lost(close, between, far), { 0, 25, 0 })
end)

test("a tombstone falls where the hero stood", function()
	local runner, stayer = training.hero(), training.hero()
	cast_at(runner, dummy(8, 0, "grave_king"), "grave_fall", 0.5)
	runner.position = vector.create(0, 3)
	world:run(1)
	expect.equal(lost(runner, stayer), { 0, 29 })
end)

test("the king raises two ghouls, which go when he dies", function()
	local hero, king = training.hero(), dummy(9, 0, "grave_king")
	cast_at(hero, king, "raise_dead", 1.1)
	expect.equal(#world:units({ team = 2 }), 3)
	king.hp = 0
	expect.equal(#world:units({ team = 2 }), 0)
end)
