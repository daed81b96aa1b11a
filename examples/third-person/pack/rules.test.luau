-- These run with no game: the engine moves the bodies, and the questions get their fallbacks.
local function duel(distance)
	local foe = world:spawn("guard", { team = 2, position = vector.create(distance, 0), controller = false })
	return world:spawn("hero", { team = 1, controller = false }), foe
end

test("three slashes in a row deal 10, 20 and 30, and the last throws the foe back", function()
	local hero, foe = duel(1.5)
	for _, hp in { 90, 70, 40 } do
		hero:cast("slash")
		world:run(0.4)
		expect.equal(foe.hp, hp)
	end
	expect.near(foe.position.x, 3.5, 0.01)
end)

test("a shot to the head deals three times as much", function()
	local hero, foe = duel(8)
	hero:cast("shot", { target = foe })
	world:run(0.6)
	hero:cast("shot", { target = foe })
	world:bullets()[1]:touch(foe, { part = "head" })
	expect.equal(foe.hp, 20)
end)

test("a grenade bounces before it bursts", function()
	local hero, foe = duel(10)
	hero:cast("grenade")
	world:run(2.1)
	expect.equal({ #world:events("cue") >= 2, foe.hp }, { true, 50 })
end)
