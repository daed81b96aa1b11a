local range = require("../range.test")

test("a direct hit burns for 0.3 attack three times, and the burn does not renew itself", function()
	local hero, foe = range.hero(), range.dummy(2)
	hero:add_buff("incendiary")
	hero:cast("fire")
	world:run(10)
	expect.equal({ range.lost(foe), #range.events("hit", "burning") }, { 10 + 9, 3 })
end)
