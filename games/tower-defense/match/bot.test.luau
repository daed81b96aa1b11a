test("the bot builds, fights and holds the first waves", function()
	world:start("siege")
	world:play(45)
	expect.equal({ world.data.wave >= 2, world.data.base.hp, world.data.hero.walked > 5 }, { true, 150, true })
	expect.equal(#world:units({ tag = "tower" }) >= 4, true)
end)

test("the bot can win the siege", function()
	-- It is meant to lose about half of its matches, so it gets several, with the monsters on different roads.
	for _ = 1, 8 do
		local before = world:snapshot()
		world:start("siege")
		world:play(240)
		if world.outcome == "victory" then
			return expect.equal(world.data.wave, 7)
		end
		world:restore(before)
		world:random("roads")
	end
	error("the bot lost eight sieges running")
end)
