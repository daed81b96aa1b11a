local training = require("../../training")

test("mending heals an ally and ends every kind of debuff", function()
	local hero, friend = training.hero("maren", "mend"), training.dummy(3, 0, 1)
	friend.hp = 100
	friend:add_buff("stunned", { values = { stun = 5 } })
	friend:add_buff("quarry", { values = { duration = 5, weakness = 1 } })
	hero:cast("mend", { target = friend })
	world:run(0.3)
	expect.equal({ friend.hp, friend:has_tag("debuff") }, { 190, false })
end)
