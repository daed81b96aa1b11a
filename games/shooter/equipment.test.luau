local range = require("./range.test")

test("equipment adds to the base, under a perk's percentage", function()
	local hero = range.hero()
	expect.equal({ hero.hp, hero:stat("attack"), hero:resource("ammo"), hero:stat("move_speed") }, { 150, 10, 12, 100 })
	hero:add_buff("heavy_rounds")
	expect.near(hero:stat("attack"), (6 + 4) * 1.2, 1e-9)
end)

test("the heavy rifle replaces the rifle", function()
	local hero = range.hero()
	hero:equip("heavy_rifle")
	expect.equal({ hero:stat("attack"), hero:max_resource("ammo") }, { 13, 18 })
end)
