local drive = require("../drive.test")

test("a dummy fills up again rather than die", function()
	drive.start()
	local dummy = drive.opponent("dummy", 1.2)
	dummy.hp = 1
	drive.tap("attack", 0.5)
	expect.equal(dummy.hp, 492)
end)
