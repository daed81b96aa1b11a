local drive = require("../drive.test")

test("a brute closes in, and its armour lets it finish a blow through a slash", function()
	local fighter = drive.start()
	local brute = drive.opponent("brute", 6)
	brute:skill("slam"):remove()
	repeat
		world:step()
	until brute.timeline
	drive.tap("attack", 0.7)
	expect.equal({ drive.lost(brute), drive.lost(fighter) }, { 8, 12 })
end)

test("a brute stops at a gap", function()
	drive.start(vector.create(25, 8))
	local brute = drive.opponent("brute", -11)
	world:run(5)
	expect.equal(brute.height, drive.FLOOR)
	expect.near(brute.position.x, 17.4, 0.4)
end)

test("a brute follows you up the tower", function()
	local fighter = drive.start(vector.create(13.5, 1.5))
	local brute = drive.opponent("brute", 0, 6)
	repeat
		world:step()
	until fighter.hp < 100 or world.time > 6
	expect.near(brute.height, drive.FLOOR + 2.4, 0.001)
	expect.equal(fighter.hp < 100, true)
end)

test("a brute comes down from a platform to someone at its foot", function()
	local fighter = drive.start(vector.create(5, 11.6))
	local brute = drive.opponent("brute", 0, 1)
	expect.near(brute.height, drive.FLOOR + 1.2, 0.001)
	world:run(3)
	expect.equal({ brute.height, fighter.hp < 100 }, { drive.FLOOR, true })
end)

test("a brute's pause between attacks does not pass while it is stopped", function()
	drive.start()
	local brute = drive.opponent("brute", 1.2)
	repeat
		world:step()
	until brute.data.rested_at
	brute:add_buff("hit_stop", { duration = 3 })
	world:run(3.6)
	expect.equal(#drive.casts(), 1)
end)
