local attack = require("@fracas/attack")
local haste = require("@fracas/haste")

local STAB = attack.define("stab", {
	range = { 2, 4 },
	wind_up = 0.3,
	period = { 1, 0.5 },
	speed_stat = "attack_speed",
	target = { not_tag = "ward" },
	on_launch = { { action = "damage", args = { damage = 1 } } },
})
local DEFAULT = attack.define({
	range = 5,
	wind_up = 0,
	period = 1,
	values = { power = 7 },
	on_launch = function(swing)
		world:damage({ source = swing.caster, target = swing.target, damage = swing:value("power") })
	end,
})

local function think(unit: Unit)
	attack.pursue(unit, STAB, unit.data.victim)
end
define.controller("eager", { think = think })
define.controller("slow", { think = think, period = 0.23 })
define.unit("fighter", { skills = { STAB, DEFAULT }, buffs = { haste.define({ stat = "haste" }) } })
define.buff("stun", { duration = 0.1, forbids = { "move", "cast" } })
define.buff("veil", { invisible = true })
define.buff("phase", { immune = { "targeting" } })

local function pair(x: number, request: any?): (Unit, Unit)
	local unit = world:spawn("fighter", request)
	local foe = world:spawn("fighter", { team = 2, position = vector.create(x, 0) })
	unit.data.victim = foe
	return unit, foe
end

local function blows(): number
	return #world:events("hit")
end

test("the blow comes after the wind-up, and the next attack after the period", function()
	local unit, foe = pair(2)
	unit:cast(STAB, { target = foe })
	world:run(0.28)
	expect.equal(blows(), 0)
	world:run(0.02)
	expect.equal({ blows(), unit:cast(STAB, { target = foe }) }, { 1, false, "cooldown" })
	world:run(0.7)
	expect.equal(unit:cast(STAB, { target = foe }), true)
end)

test("an attack with no wind-up lands at once, with its values", function()
	local unit, foe = pair(2)
	unit:cast("fracas.attack", { target = foe })
	expect.equal(foe.hp, 100000 - 7)
end)

local CANCELS = {
	walking = function(unit: Unit)
		unit:move(vector.create(0, 1))
	end,
	["a stun"] = function(unit: Unit)
		unit:add_buff("stun")
	end,
	["attack.stop"] = function(unit: Unit)
		attack.stop(unit, STAB)
	end,
	["the target's death"] = function(_, foe: Unit)
		foe:kill()
	end,
	["the target's removal"] = function(_, foe: Unit)
		foe:remove()
	end,
	["an invisible target"] = function(_, foe: Unit)
		foe:add_buff("veil")
	end,
	["an untargetable target"] = function(_, foe: Unit)
		foe:add_buff("phase")
	end,
	["a target that changes sides"] = function(unit: Unit, foe: Unit)
		foe.team = unit.team
	end,
	["a target that is far away"] = function(_, foe: Unit)
		foe.position = vector.create(3.6, 0)
	end,
}
for name, cancel in CANCELS do
	for _, at in { 0.1, 0.28 } do
		test(`{name} at {at} s cancels the wind-up and costs no cooldown`, function()
			local unit, foe = pair(2)
			unit:cast(STAB, { target = foe })
			world:run(at - 0.02)
			cancel(unit, foe)
			world:run(0.08)
			expect.equal({ unit.timeline == nil, unit:skill(STAB).ready }, { true, 1 })
			world:run(1)
			expect.equal(blows(), 0)
		end)
	end
end

test("a target that steps just out of range is still struck", function()
	local unit, foe = pair(1)
	unit:cast(STAB, { target = foe })
	foe.position = vector.create(3.4, 0)
	world:run(0.3)
	expect.equal(blows(), 1)
end)

test("an attack stops a walk that came before it", function()
	local unit, foe = pair(2)
	unit:move(vector.create(0, 1))
	unit:cast(STAB, { target = foe })
	world:run(0.3)
	expect.equal({ blows(), unit.walked }, { 1, 0 })
end)

test("walking in the back-swing is free, and gains no attack", function()
	local unit, foe = pair(2)
	attack.pursue(unit, STAB, foe)
	world:run(0.3)
	unit:move(vector.create(1, 0))
	world:run(0.2)
	expect.near({ unit.walked, unit:skill(STAB).remaining }, { 0.8, 0.5 }, 1e-4)
	unit:move(nil)
	world:run(2)
	expect.equal(blows(), 1)
end)

for _, controller in { "eager", "slow" } do
	test(`1% of attack speed gives the {controller} controller 1% more attacks`, function()
		pair(2, { controller = controller, stats = { attack_speed = 2.02 } })
		world:run(50.3)
		local hits = world:events("hit")
		expect.near(hits[101].tick - hits[1].tick, 100 / 2.02 * 50, 1)
	end)

	test(`the {controller} controller walks into range, and no nearer than it must`, function()
		local unit = pair(10, { controller = controller })
		world:run(5)
		expect.near(unit.position.x, 8, 0.51)
		expect.equal(blows(), 3)
	end)
end

test("attack speed shortens the wind-up, and haste shortens nothing", function()
	local unit, foe = pair(2, { stats = { attack_speed = 3, haste = 100 } })
	unit:cast(STAB, { target = foe })
	expect.near(unit:skill(STAB).remaining, 1 / 3)
	world:run(0.1)
	expect.equal(blows(), 1)
end)

test("with no attack speed there is no attack", function()
	local unit, foe = pair(2, { stats = { attack_speed = 0 } })
	expect.equal({ unit:cast(STAB, { target = foe }) }, { false, "cancelled" })
end)

test("a pursuer follows during the back-swing", function()
	local unit, foe = pair(2, { controller = "eager" })
	world:run(0.4)
	foe.position = vector.create(4, 0)
	world:run(0.5)
	expect.near(unit.position.x, 1.5, 0.1)
end)

test("a new target restarts the wind-up", function()
	local unit, first = pair(2, { controller = "eager" })
	world:run(0.2)
	local second = world:spawn("fighter", { team = 2, position = vector.create(0, 2) })
	unit.data.victim = second
	world:run(0.4)
	expect.equal({ first.hp, second.hp }, { 100000, 99999 })
end)

test("a pursuit of what cannot be attacked gives false and stops the chase", function()
	local unit, foe = pair(10)
	expect.equal(attack.pursue(unit, STAB, foe), true)
	foe:add_buff("veil")
	expect.equal(attack.pursue(unit, STAB, foe), false)
	expect.equal(attack.pursue(unit, STAB, world:spawn("fighter", { team = 2, tags = { "ward" } })), false)
	expect.equal(attack.pursue(unit, STAB, nil), false)
	world:run(1)
	expect.equal(unit.walked, 0)
end)

test("stop drops the next attack", function()
	local unit, foe = pair(2)
	attack.pursue(unit, STAB, foe)
	world:run(0.5)
	attack.stop(unit, STAB)
	world:run(2)
	expect.equal(blows(), 1)
end)

test("learn overrides the range and the period", function()
	local unit = pair(8, { controller = "eager" })
	unit:learn(STAB, { target = { range = 8 }, cooldown = 2 })
	world:run(4)
	expect.equal({ blows(), unit.walked }, { 2, 0 })
end)

test("the range and the period go by level", function()
	local unit = pair(4.4, { controller = "eager" })
	unit:learn(STAB, 2)
	world:run(2)
	expect.equal({ blows(), unit.walked }, { 4, 0 })
end)

test("bad options are named", function()
	local function fails(changes: any, text: string)
		local given = { range = 1, wind_up = 0.5, period = 1, on_launch = print }
		for name, value in changes do
			given[name] = value
		end
		expect.fails(function()
			attack.define("bad", given)
		end, text)
	end
	fails({ windup = 1 }, 'attack.define("bad") has no option `windup`')
	fails({ range = -1 }, "wants `range` to be a number from 0 up")
	fails({ period = { 1, 0.4 } }, "no shorter than `wind_up`")
	fails({ target = { or_point = true } }, "is aimed at a unit")
	expect.fails(function()
		attack.pursue(world:spawn("fighter", { skills = {} }), STAB, nil)
	end, "an attack that it knows")
end)
