local bench = require("../bench")

local function seconds_stunned(hero: Unit, foe: Unit): number
	hero:skill("wearing_stun"):recharge()
	hero:cast("wearing_stun", { target = foe })
	local ticks = 0
	while not foe:can("move") do
		world:step()
		ticks += 1
	end
	return ticks / 50
end

define.buff("test_stun_ward", {
	priority = 1000,
	on_receive_buff = function(buff, request)
		if request:has_tag("debuff.stun") then
			request:cancel()
			buff:remove()
		end
	end,
})

test("stuns last 2, 1, 0.5 and 0 s, and one that is shrugged off does not delay the reset", function()
	local hero, foe = bench.duel("wearing_stun")
	for _, seconds in { 2, 1, 0.5, 0 } do
		expect.equal(seconds_stunned(hero, foe), seconds)
	end
	world:run(7.9)
	expect.equal(seconds_stunned(hero, foe), 0)
	world:run(0.1)
	expect.equal(seconds_stunned(hero, foe), 2)
end)

test("casters share the count, and a short stun does not cut a long one short", function()
	local hero, foe = bench.duel("wearing_stun")
	local other = bench.unit(1, 1, 0, { skills = { "wearing_stun" } })
	hero:cast("wearing_stun", { target = foe })
	expect.equal(seconds_stunned(other, foe), 2)
	expect.equal(seconds_stunned(other, foe), 0.5)
end)

test("a stun that is warded off does not count", function()
	local hero, foe = bench.duel("wearing_stun")
	expect.equal(seconds_stunned(hero, foe), 2)
	foe:add_buff("test_stun_ward")
	expect.equal(seconds_stunned(hero, foe), 0)
	expect.equal(seconds_stunned(hero, foe), 1)
end)

test("the 8 s start when a stun is dispelled", function()
	local hero, foe = bench.duel("wearing_stun")
	hero:cast("wearing_stun", { target = foe })
	foe:dispel({ tag = "debuff.stun" })
	world:run(8)
	expect.equal(seconds_stunned(hero, foe), 2)
end)

test("the stunned cannot jump", function()
	local hero, foe = bench.duel("wearing_stun")
	hero:cast("wearing_stun", { target = foe })
	expect.equal(foe:jump(5), false)
end)
