local range = require("../range.test")

test("thick skin adds 40 to health and to its maximum", function()
	local hero = range.hero()
	hero.hp = 60
	hero:add_buff("thick_skin")
	expect.equal({ hero.hp, hero:stat("max_hp") }, { 100, 190 })
end)
