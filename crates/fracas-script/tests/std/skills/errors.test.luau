local skills = require("@fracas/skills")

local MISTAKES = {
	{ { cooldwn = 1 }, 'skill "bad" has no column `cooldwn`' },
	{ { flat = "5" }, "needs a number for `flat`" },
	{ { aim = "taget" }, "not one of direction, target, location, self" },
	{ { selector = "cone" }, 'unknown selector "cone"' },
	{ { selector = "sector" }, 'needs `angle` for the selector "sector"' },
	{ { impacts = "damage stun" }, 'unknown impact "stun"' },
	{ { impacts = " " }, "needs `impacts`" },
	{ { impacts = "knockback:far" }, 'needs "knockback:NUMBER"' },
	{ { impacts = "damage:3" }, "takes no argument" },
	{ { mana = -1 }, "`mana` to be 0 or more" },
	{ { travel = 3, speed = 0 }, "`speed` to be above 0" },
	{ { duration = 2 }, "needs all of `duration`, `interval`" },
	{ { duration = 2, interval = 1, travel = 1, speed = 1 }, "either lasts or travels" },
	{ { aim = "location" }, "needs `range`" },
	{ { affects = "self" }, "takes no `selector`" },
	{ { next = "x", earliest = 1, latest = 1 }, "`latest` to be after `earliest`" },
	{ { next = "x", earliest = 0.1, latest = 1, windup = 0.2 }, "cut off its release" },
	{ { distance = { 1, 2 } }, "needs one number for `distance`" },
	{ { flat = { 1, "2" } }, "a list of numbers for `flat`" },
	{ { cooldown = { 1, -1 } }, "`cooldown` to be 0 or more" },
	{ { charges = 0 }, "`charges` to be a whole number from 1" },
	{ { charges = 2 }, "needs a `cooldown`" },
	{ { charge_power = 2 }, "needs `charge` to go with" },
	{ { charge = 1, charge_min = 1 }, "`charge` to be longer than `charge_min`" },
}

for _, mistake in MISTAKES do
	test(`a bad row is refused: {mistake[2]}`, function()
		local row = { id = "bad", selector = "circle", distance = 1, impacts = "damage" }
		for name, value in mistake[1] do
			row[name] = value
		end
		expect.fails(function()
			skills.define(row)
		end, mistake[2])
	end)
end

test("a part needs a new name and known fields", function()
	expect.fails(function()
		skills.selector("circle", print)
	end, 'the selector "circle" exists already')
	expect.fails(function()
		skills.impact("new", { run = print })
	end, "has no field `run`")
	expect.fails(function()
		skills.column("new", "text")
	end, "not one of string")
end)

test("a press while busy is ignored or queued, and nothing else", function()
	expect.fails(function()
		skills.press(world:spawn("figure"), "kick", nil, "buffer")
	end, '"ignore" or "queue"')
end)
