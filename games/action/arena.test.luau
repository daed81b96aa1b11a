local drive = require("./drive.test")

test("a fall costs 15 health and puts you back clear of the edge", function()
	local fighter = drive.start(vector.create(16, 8))
	drive.hold("move", drive.RIGHT, 0.6)
	drive.hold("move", vector.zero, 1)
	expect.equal({ fighter.hp, fighter.height }, { 85, drive.FLOOR })
	expect.near(fighter.position.x, 17, 0.11)
end)

test("a foe knocked into a gap dies", function()
	drive.start(vector.create(16, 8))
	local brute = drive.opponent("brute", 1.2)
	for _ = 1, 3 do
		drive.tap("attack", 0.1)
	end
	world:run(2)
	expect.equal({ brute.alive, drive.cues("fall") }, { false, 1 })
end)
