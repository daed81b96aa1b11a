local range = require("../range.test")

test("killing a mob gives 2 health and 1 ammo, and killing a barrel gives nothing", function()
	local hero = range.hero()
	hero:cast("barrel")
	world:run(0.5)
	local barrel = world:units({ tag = "barrel" })[1]
	hero:add_buff("scavenger")
	hero.hp, barrel.hp = 50, 1
	hero:set_resource("ammo", 3)
	world:damage({ source = hero, target = range.dummy(2), damage = 1000 })
	world:damage({ source = hero, target = barrel, damage = 1, tags = { "direct" } })
	expect.equal({ barrel.alive, hero.hp, hero:resource("ammo") }, { false, 52, 4 })
end)
