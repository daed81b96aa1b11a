local experience = require("@fracas/experience")

local levels = experience.new({
	thresholds = { 100, 300, 600 },
	on_level = function(unit, level)
		unit.data.reached = `{unit.data.reached or ""}{level}`
	end,
})
define.unit("squire", { stats = { max_hp = { 100, 150, 200 } } })

test("each level is reached in turn, up to the last", function()
	local unit = world:spawn("squire")
	expect.equal({ levels.grant(unit, 99), levels.grant(unit, 201), unit:stat("max_hp") }, { 0, 2, 200 })
	levels.grant(unit, 5000)
	expect.equal({ unit.level, unit.data.reached }, { 4, "234" })
	expect.equal(levels.progress(unit), { level = 4, total = 5300, earned = 4700, share = 1 })
end)

test("a unit spawned at a level starts from that level's total", function()
	local unit = world:spawn("squire", { level = 2 })
	levels.grant(unit, 50)
	expect.equal(levels.progress(unit), { level = 2, total = 150, earned = 50, needed = 200, share = 0.25 })
end)

test("those nearby who fit the search share equally, and rounding loses no level", function()
	local near = {}
	for index = 1, 7 do
		near[index] = world:spawn("hero", { team = 1 })
	end
	local far, foe = world:spawn("hero", { team = 1, position = vector.create(9, 0) }), world:spawn("hero")
	for _ = 1, 7 do
		expect.equal(levels.share(100, vector.zero, 5, { team = 1 }), near)
	end
	expect.equal({ near[7].level, levels.progress(far).total, levels.progress(foe).total }, { 2, 0, 0 })
	expect.equal(levels.share(100, vector.create(50, 0), 5), {})
end)

test("bad thresholds and amounts are named", function()
	expect.fails(function()
		experience.new({ thresholds = { 100, 100 } })
	end, "a rising list")
	expect.fails(function()
		levels.grant(world:spawn("hero"), -1)
	end, "an amount from 0 up")
end)
