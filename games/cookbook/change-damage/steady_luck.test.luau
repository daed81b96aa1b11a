local bench = require("../bench")

test("a quarter crit, seldom twice running, and the wait is never over 12", function()
	local hero, foe = bench.duel("steady_luck")
	local crits, doubles, wait, longest = 0, 0, 0, 0
	for _ = 1, 4000 do
		foe.hp = 1000
		bench.strike(hero, foe, 1)
		wait += 1
		longest = math.max(longest, wait)
		if bench.lost(foe) == 2 then
			crits, doubles, wait = crits + 1, doubles + (if wait == 1 then 1 else 0), 0
		end
	end
	expect.near(crits / 4000, 0.25, 0.015)
	expect.near(doubles / crits, 0.085, 0.03)
	expect.equal(longest <= 12, true)
end)

test("other damage neither crits nor builds the chance", function()
	local hero, foe = bench.duel("steady_luck")
	for _ = 1, 20 do
		world:damage({ source = hero, target = foe, damage = 1 })
	end
	expect.equal({ bench.lost(foe), hero:buff("steady_luck").data.tries }, { 20, 1 })
end)

test("a miss neither builds the chance nor spends it", function()
	local hero, foe = bench.duel("steady_luck")
	hero:buff("steady_luck").data.tries = 12
	bench.miss(hero, foe)
	expect.equal(hero:buff("steady_luck").data.tries, 12)
end)
