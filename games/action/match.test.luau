local function clear_wave()
	for _, foe in world:units({ tag = "foe" }) do
		world:damage({ target = foe, damage = foe.hp })
	end
end

test("clearing five waves wins, and each but the last heals 35", function()
	world:start("arena")
	for wave = 1, 5 do
		world:run(3.1)
		expect.equal({ world.data.wave, world.outcome }, { wave })
		expect.equal(world.data.fighter.hp, if wave == 1 then 100 else 45)
		world.data.fighter.hp = 10
		clear_wave()
	end
	world:step()
	expect.equal({ world.outcome, world.data.fighter.hp }, { "victory", 10 })
end)

test("a fighter who does nothing loses", function()
	world:start("arena")
	world:run(30)
	expect.equal({ world.outcome, world.data.wave }, { "defeat", 1 })
end)

test("the bot beats the first two waves within 40 s", function()
	world:start("arena")
	world:play(40)
	expect.equal(world.data.wave >= 3, true)
end)
