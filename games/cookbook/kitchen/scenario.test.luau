local menu = require("./menu")

local function choose(id: any)
	world:press(1, "recipe", id)
	world:step()
end

test("the menu has 46 recipes, and each gives the hero its skill in place of the last", function()
	world:start("kitchen")
	expect.equal(#world.data.recipes, 46)
	for _, recipe in menu.recipes do
		choose(recipe.id)
		local skills = world.data.hero:skills()
		expect.equal({ #skills, skills[2].id, #world:units() }, { 2, recipe.id, 9 })
	end
end)

test("what is not a recipe is ignored, and the keys go round the menu", function()
	world:start("kitchen")
	for _, wrong in { "zap", "soup", 7, true } do
		choose(wrong)
		expect.equal(world.data.recipe, menu.recipes[1].id)
	end
	world:press(1, "previous", true)
	world:step()
	expect.equal(world.data.recipe, menu.recipes[46].id)
	world:press(1, "next", true)
	world:step()
	expect.equal(world.data.recipe, menu.recipes[1].id)
end)

test("choosing again clears what the last recipe left", function()
	world:start("kitchen")
	choose("still_bubble")
	world:press(1, "cast")
	world:step()
	expect.equal(#world:areas(), 1)
	choose("meteor")
	expect.equal(#world:areas(), 0)
end)

test("a talent's key turns it on and off", function()
	world:start("kitchen")
	choose("meteor")
	for _, count in { 1, 0 } do
		world:press(1, "talent_1", true)
		world:step()
		expect.equal(#world.data.hero:buffs({ id = "swift_meteor" }), count)
	end
end)

test("a dummy is back at home, whole, 4 s after it dies", function()
	world:start("kitchen")
	local dummy = world:units({ team = 2 })[1]
	dummy.position, dummy.hp = vector.create(2, 2), 0
	world:run(3.9)
	expect.equal(dummy.hp, 0)
	world:run(0.2)
	expect.equal({ dummy.hp, dummy.position }, { 100, vector.create(13, 6) })
end)

test("the bot casts every recipe that can be cast before the time is up", function()
	world:start("kitchen")
	world:play(601)
	local was_cast, missed = {}, {}
	for _, event in world:events("cast") do
		was_cast[event.skill] = true
	end
	for _, recipe in menu.recipes do
		if recipe.aim ~= "passive" and not was_cast[recipe.id] then
			table.insert(missed, recipe.id)
		end
	end
	expect.equal({ missed, world.outcome }, { {}, "victory" })
end)

test("every skill but the kitchen's own is on the menu", function()
	local others = {}
	for _, id in world:definitions("skill") do
		if not (menu.find(id) or string.find(id, "^test_")) then
			table.insert(others, id)
		end
	end
	expect.equal(others, { "attack", "purge", "zap" })
end)

test("the warlock waits for the hero's first move, and keeps a truce", function()
	world:start("kitchen")
	world:run(5)
	expect.equal(#world:events("cast"), 0)
	world:press(1, "truce", true)
	world:press(1, "attack")
	world:run(5)
	expect.equal(world.data.hero.hp, 200)
	world:press(1, "truce", true)
	world:run(5)
	expect.equal(world.data.hero.hp < 200, true)
end)

test("rounding does not put a comeback off by a tick", function()
	world:start("kitchen")
	local dummy = world:units({ team = 2 })[1]
	-- 0.56 + 4 is a hair over 4.56.
	world:run(0.56)
	dummy.hp = 0
	world:run(4)
	expect.equal(dummy.alive, true)
end)

test("a rewind just after a comeback does not lead to the place of death", function()
	world:start("kitchen")
	choose("rewind")
	local hero = world.data.hero
	hero.position, hero.hp = vector.create(2, 2), 0
	world:run(4.5)
	hero:cast("rewind")
	expect.equal({ hero.position, hero.hp }, { hero.data.home, 200 })
end)
