local training = require("../../training")

local function giant()
	local hero = training.hero("brannock", "colossus")
	hero.hp = 340
	hero:cast("colossus")
	world:run(0.4)
	return hero
end

test("a colossus keeps his share of health as he grows and shrinks", function()
	local hero = giant()
	expect.near({ hero.hp, hero.radius }, { 476, 0.85 })
	world:run(6.8)
	local share = hero.hp / hero:stat("max_hp")
	world:run(0.2)
	expect.near({ hero.hp, hero.radius }, { share * 680, 0.5 })
end)

test("a colossus cannot be slowed or dispelled, and tramples foes", function()
	local hero, foe = giant(), training.dummy(2)
	hero:add_buff("slowed", { values = { slow = 0.5, slow_time = 2 } })
	hero:dispel({ id = "colossus" })
	world:run(1)
	expect.equal({ hero:stat("speed"), training.wounds(foe) }, { 4.6, { 40 } })
end)
