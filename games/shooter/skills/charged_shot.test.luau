local range = require("../range.test")

local function charge_for(seconds: number): { number }
	local hero, foe = range.hero(), range.dummy(6)
	world:set_input(1, "charged_shot", true)
	hero:cast("charged_shot")
	world:run(seconds)
	expect.equal(#world:bullets(), 0)
	world:set_input(1, "charged_shot", false)
	world:run(0.12)
	local radius = world:bullets()[1].radius
	world:run(1)
	return { radius, range.lost(foe), hero:resource("ammo") }
end

test("a tapped charged shot has radius 0.1 and deals 1 attack", function()
	expect.near(charge_for(0.02), { 0.1, 10, 10 }, 0.001)
end)

test("size and damage grow with the charge", function()
	expect.near(charge_for(0.64), { 0.26, 30, 10 }, 0.001)
end)

test("the charge stops at radius 0.5 and 6 attack, however long it is held", function()
	expect.near(charge_for(5), { 0.5, 60, 10 }, 0.001)
end)
