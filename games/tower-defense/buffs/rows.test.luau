local stage = require("../stage.test")

local function with(buff: string): Unit
	local unit = stage.dummy()
	unit:add_buff(buff)
	return unit
end

test("a sustained buff holds for its time, then reverts", function()
	local unit = with("frenzy")
	world:run(14.98)
	expect.equal(unit:stat("attack_speed"), 2)
	world:step()
	expect.equal(unit:stat("attack_speed"), 1)
end)

test("flat changes come before shares, and a buff that never ends stays", function()
	local unit = stage.dummy()
	for _, buff in { "sturdy", "sharp", "inspired", "nimble", "frenzy", "fleet", "haste", "regeneration", "vigour" } do
		unit:add_buff(buff)
	end
	expect.near(unit:stat("attack_speed"), 2.8, 1e-9)
	world:run(60)
	local stats = { unit.hp, unit:stat("attack"), unit:stat("attack_speed"), unit:stat("speed"), unit:stat("regen") }
	expect.near(stats, { 1375, 27.5, 1.4, 3.9, 9 }, 1e-9)
end)

test("a triggered buff applies once a period, until its count is up", function()
	local unit = with("mending")
	unit.hp = 100
	world:run(1)
	expect.equal(unit.hp, 116)
	world:run(5)
	expect.equal({ unit.hp, unit:buff("mending") == nil }, { 124, true })
end)

test("what a triggered buff has changed stays changed", function()
	local unit = with("growing_rage")
	world:run(4)
	expect.equal(unit:stat("attack"), 12)
	world:run(30)
	expect.equal({ unit:stat("attack"), unit:buff("growing_rage") == nil }, { 20, true })
end)

test("a sustained buff that ends by count lasts that many attacks", function()
	local grunt = stage.monster("melee")
	stage.bait(1)
	grunt:add_buff("keen_edge")
	world:run(2)
	expect.equal({ stage.blows(grunt), grunt:stat("attack") }, { 2, 15 })
	world:run(0.5)
	expect.equal({ stage.blows(grunt), grunt:stat("attack") }, { 3, 6 })
end)

test("an extra life turns one death into full health", function()
	local unit = with("second_life")
	stage.hit(unit, 5000)
	expect.equal(unit.hp, 1000)
	stage.hit(unit, 5000)
	expect.equal(unit.alive, false)
end)
