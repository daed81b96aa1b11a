local bench = require("../bench.test")

test("Prayer counts hits and draws, strikes once and is gone", function()
	local me, foe = bench.start()
	local ox, friend = bench.body(2, 1, 12), bench.body(1, 1, 5)
	bench.play("prayer")
	for _ = 1, 4 do
		bench.play("night_study")
	end
	bench.play("flint_shot", friend)
	bench.spark(me)
	expect.equal({ me:buff("lasting").stacks, foe.hp }, { 1, 30 })
	bench.play("flint_shot", me)
	expect.equal({ foe.hp, ox.hp, friend.hp }, { 20, 2, 3 })
	expect.equal(me:buff("lasting"), nil)
	expect.equal(#world:would_trigger("card_drawn", { unit = me }), 0)
	bench.play("flint_shot", me)
	expect.equal(foe.hp, 20)
end)
