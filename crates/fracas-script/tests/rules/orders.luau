-- An ordered cast walks into range, waits until the unit is free, turns and casts once.
local at = vector.create
local hurt = { { action = "damage", args = { damage = 10 } } }
define.game({ stats = { speed = 4 }, resources = { mana = { max = 10 } } })
define.unit("hero", { skills = { "zap", "blink", "chant" } })
define.tile("floor", {})
define.tile("wall", { blocks = { "ground", "air" } })
define.skill("zap", { target = { range = 3 }, cost = { mana = 1 }, timeline = { nodes = hurt } })
define.skill("blink", {
	target = { touches = "none", range = 2 },
	timeline = { nodes = { { action = "cue", args = { name = "blink" } } } },
})
define.skill("chant", { timeline = { duration = 1 } })
define.buff("stunned", { duration = 1, forbids = { "move", "turn", "cast" } })
define.buff("cloaked", { invisible = true })
define.buff("charmed", { team = 3 })
define.buff("dazed", { controller = "idle" })
define.controller("idle", function() end)

local function pair(x)
	return world:spawn("hero", { team = 1 }), world:spawn("hero", { team = 2, position = at(x, 0) })
end

test("it walks just into range, casts once and stands", function()
	local mage, foe = pair(-10)
	expect.equal({ mage:order_cast("zap", { target = foe }), mage.ordered_cast }, { true, "zap" })
	world:run(4)
	expect.equal({ foe.hp, mage:resource("mana"), mage.ordered_cast == nil }, { 90, 9, true })
	expect.near({ mage.position, mage.facing }, { at(-6.5, 0), at(-1, 0) }, 0.1)
end)

test("in range it stops walking, turns and casts without delay", function()
	local mage, foe = pair(-2)
	mage:move(at(0, 1))
	mage:order_cast("zap", { target = foe })
	world:step()
	expect.equal({ foe.hp, mage.facing }, { 90, at(-1, 0) })
	world:run(1)
	expect.equal(mage.position, at(0, 0))
end)

test("it walks into range of a point", function()
	local mage = pair(20)
	mage:order_cast("blink", { point = at(0, 6) })
	world:run(2)
	expect.equal(#world:events("cast"), 1)
	expect.near(mage.position, at(0, 4), 0.1)
end)

test("it catches a slower target that runs", function()
	local mage, foe = pair(6)
	foe:move(at(0, 0.8))
	mage:order_cast("zap", { target = foe })
	world:run(6)
	expect.equal(foe.hp, 90)
end)

test("it waits while the unit is busy", function()
	local mage, foe = pair(2)
	mage:cast("chant")
	expect.equal(mage:order_cast("zap", { target = foe }), true)
	world:run(0.9)
	expect.equal(foe.hp, 100)
	world:run(0.2)
	expect.equal(foe.hp, 90)
end)

test("it outlasts a stun", function()
	local mage, foe = pair(6)
	mage:order_cast("zap", { target = foe })
	mage:add_buff("stunned")
	world:run(1)
	expect.near(mage.position, at(0, 0), 0.1)
	world:run(1)
	expect.equal(foe.hp, 90)
end)

test("an order that could not be paid for is refused before the walk", function()
	local mage, foe = pair(10)
	mage:set_resource("mana", 0)
	expect.equal({ mage:order_cast("zap", { target = foe }) }, { false, "cost" })
end)

test("a refused order leaves the one before", function()
	local mage, foe = pair(10)
	mage:order_cast("zap", { target = foe })
	expect.equal({ mage:order_cast("zap", { target = mage }) }, { false, "target" })
	world:run(3)
	expect.equal(foe.hp, 90)
end)

test("a new order replaces the one before", function()
	local mage, foe = pair(10)
	mage:order_cast("zap", { target = foe })
	mage:order_cast("blink", { point = at(-5, 0) })
	world:run(5)
	expect.equal({ foe.hp, #world:events("cast") }, { 100, 1 })
end)

local ENDS = {
	["a stop"] = function(mage)
		mage:move(nil)
	end,
	["a walk elsewhere"] = function(mage)
		mage:move_to(mage.position)
	end,
	["the caster's death"] = function(mage)
		mage:kill()
		mage:revive()
	end,
	["a charm"] = function(mage)
		mage:add_buff("charmed")
	end,
	["another controller"] = function(mage)
		mage:add_buff("dazed")
	end,
	["forgetting the skill"] = function(mage)
		mage:skill("zap"):remove()
	end,
	["the target's death"] = function(_, foe)
		foe:kill()
	end,
	["the target's removal"] = function(_, foe)
		foe:remove()
	end,
	["the target's vanishing"] = function(_, foe)
		foe:add_buff("cloaked")
	end,
}
for name, ending in ENDS do
	test(`{name} ends the order and its walk`, function()
		local mage, foe = pair(10)
		mage:order_cast("zap", { target = foe })
		world:run(0.5)
		ending(mage, foe)
		world:run(3)
		expect.equal({ #world:events("cast"), mage.ordered_cast }, { 0 })
		expect.near(mage.position, at(2, 0), 0.1)
	end)
end

local function walled(rows)
	world:set_map({ rows = rows, legend = { ["."] = "floor", ["#"] = "wall" }, origin = at(-0.5, -0.5) })
	return world:spawn("hero", { team = 1, radius = 0.4 }),
		world:spawn("hero", { team = 2, radius = 0.4, position = at(7, 0) })
end

test("it goes round a wall that blocks the skill", function()
	local mage, foe = walled({ "......#.", "......#.", "......#.", "........" })
	mage:skill("zap").target = { range = 3, blocked_by = "air" }
	mage:order_cast("zap", { target = foe })
	world:run(4)
	expect.equal({ foe.hp, mage.position.y > 2 }, { 90, true })
end)

test("it walks into range of a target that it could never walk to", function()
	local mage, foe = walled({ "......#.", "......#." })
	mage:order_cast("zap", { target = foe })
	world:run(3)
	expect.equal(foe.hp, 90)
end)

test("it walks into range of a point inside a wall", function()
	local mage = walled({ "......#.", "......#." })
	mage:order_cast("blink", { point = at(6, 0) })
	world:run(3)
	expect.equal(#world:events("cast"), 1)
end)

define.controller("keen", function(unit)
	unit:order_cast("zap", { target = world:units({ not_team = unit.team })[1] })
end)

test("an order that is given again every tick still arrives, and casts once a tick", function()
	local _, foe = pair(6)
	world:spawn("hero", { team = 1, controller = "keen", position = at(6, 5) })
	foe.team = 2
	world:units({ team = 1 })[1]:remove()
	world:run(0.5)
	local ticks = {}
	for _, cast in world:events("cast") do
		expect.equal(ticks[cast.tick], nil)
		ticks[cast.tick] = true
	end
	expect.equal(foe.hp < 100, true)
end)

test("solid attackers with a short range all get their blow in", function()
	local foe = world:spawn("hero", { team = 2, solid = true, radius = 1 })
	for index = 1, 6 do
		local unit = world:spawn("hero", { team = 1, solid = true, position = at(4 + index, 0) })
		unit:skill("zap").target = { range = 0.6 }
		unit:order_cast("zap", { target = foe })
	end
	world:run(8)
	expect.equal(foe.hp, 40)
end)
