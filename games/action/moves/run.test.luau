local drive = require("../drive.test")

local function taps(levels: { vector })
	for _, level in levels do
		drive.hold("move", vector.zero, 0.02)
		drive.hold("move", level, 0.04)
	end
end

test("walking is 5 m/s, and no faster on a diagonal", function()
	local fighter = drive.start()
	drive.hold("move", vector.create(1, 1), 0.4)
	expect.equal(drive.state(), "ground > walk")
	expect.near(fighter.walked, 2, 0.001)
end)

test("a double tap sprints at 1.5 times the speed until the direction is released", function()
	local fighter = drive.start()
	taps({ drive.RIGHT, drive.RIGHT })
	world:run(0.5)
	expect.equal(drive.state(), "ground > sprint")
	expect.near(fighter.velocity.x, 7.5, 0.001)
	taps({ drive.RIGHT })
	expect.near(fighter.velocity.x, 5, 0.001)
end)

test("a sprint resumes after a jump", function()
	local fighter = drive.start()
	taps({ drive.RIGHT, drive.RIGHT })
	drive.tap("jump", 0.9)
	expect.near(fighter.velocity.x, 7.5, 0.001)
end)

test("taps 0.22 s apart do not sprint", function()
	local fighter = drive.start()
	drive.hold("move", drive.RIGHT, 0.1)
	drive.hold("move", vector.zero, 0.12)
	drive.hold("move", drive.RIGHT, 0.1)
	expect.near(fighter.velocity.x, 5, 0.001)
end)

test("a different direction resets a double tap", function()
	local fighter = drive.start()
	taps({ drive.RIGHT, drive.UP, drive.RIGHT })
	expect.near(fighter.velocity.x, 5, 0.001)
	taps({ drive.RIGHT })
	expect.near(fighter.velocity.x, 7.5, 0.001)
end)
