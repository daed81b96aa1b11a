local drive = require("../drive.test")

test("a blow stops both sides for 0.08 s, then knocks back", function()
	local fighter = drive.start()
	local dummy = drive.opponent("dummy", 1.2)
	local clocks = { fighter.clock, dummy.clock }
	drive.tap("attack", 0.18)
	expect.near(dummy.position.x, 6.2, 0.001)
	world:run(0.32)
	expect.near({ fighter.clock - clocks[1], dummy.clock - clocks[2] }, { 0.42, 0.42 }, 1e-6)
	expect.near(dummy.position.x, 6.6, 0.001)
end)

test("a press during hit-stop is not lost", function()
	local fighter = drive.start()
	drive.opponent("dummy", 1.2)
	drive.tap("attack", 0.12)
	assert(fighter:buff("hit_stop"), "the fighter should be stopped")
	drive.tap("attack", 1)
	expect.equal(drive.casts(), { "slash", "thrust" })
end)

test("every attack plays without a match or a player, as a preview does", function()
	for id, damage in { slash = 8, thrust = 10, uppercut = 14, spin = 5, dive = 12, swing = 12, slam = 16, shoot = 8 } do
		local fighter = world:spawn("fighter", { team = 1 })
		local dummy = world:spawn("dummy", { team = 2, position = vector.create(1.5, 0) })
		world:start_timeline(id, { caster = fighter, target = dummy })
		world:run(2)
		expect.equal({ id, drive.lost(dummy) }, { id, damage })
		fighter:remove()
		dummy:remove()
	end
end)

test("a hit-stop leaves a slow as it found it", function()
	local fighter = drive.start()
	fighter.time_scale = 0.5
	fighter:add_buff("hit_stop")
	world:run(0.1)
	expect.equal({ #fighter:buffs({ id = "hit_stop" }), fighter.time_scale }, { 0, 0.5 })
end)
