-- The tick changes no rate, and waiting banks nothing.

local machine = require("@fracas/machine")
local skills = require("@fracas/skills")
local tree = require("@fracas/tree")

local function note(unit: Unit)
	unit.data.count = (unit.data.count or 0) + 1
	unit.data.previous, unit.data.latest = unit.data.latest, world.time
end

local function is_allowed(unit: Unit): boolean
	return not unit.data.is_held_back
end

local function ring(seconds: number): (Unit) -> ()
	local function state(following: string): machine.State
		return { enter = note, transitions = { { to = following, after = seconds, when = is_allowed } } }
	end
	return machine.new({ initial = "tick", states = { tick = state("tock"), tock = state("tick") } }).update
end

local noting = tree.action("note", note)
local allowed = tree.condition(is_allowed)

skills.define({
	id = "drum",
	affects = "self",
	impacts = "heal",
	windup = 0.1,
	recovery = 0.4,
	next = "drum",
	earliest = 0.25,
	latest = 9,
})

-- Each of these notes four times a second.
local THINKERS = {
	machine = ring(0.25),
	wait = tree.new("wait", tree.sequence({ allowed, noting, tree.wait(0.25) })),
	waits = tree.new("waits", tree.sequence({ allowed, noting, tree.wait(0.11), tree.wait(0.14) })),
	parallel = tree.new(
		"parallel",
		tree.sequence({ allowed, noting, tree.parallel({ tree.wait(0.25), tree.wait(0.24) }) })
	),
	cooldown = tree.new("cooldown", tree.cooldown(0.25, tree.guard(is_allowed, noting))),
	rest = tree.new("rest", tree.cooldown(0.14, tree.sequence({ allowed, noting, tree.wait(0.11) }))),
	combo = function(unit)
		if is_allowed(unit) and skills.press(unit, "drum") then
			note(unit)
		end
	end,
}

define.controller("idle", function() end)
define.buff("charmed", { controller = "idle", duration = 3.1 })
define.buff("slowed", { time_scale = 0.5 })

local function thinker(controller: string): Unit
	return world:spawn("figure", { controller = controller, skills = { "drum" } })
end

local function expect_nothing_banked(unit: Unit)
	local count = unit.data.count
	for _ = 1, 4 / world.tick_length do
		if unit.data.count < count + 2 then
			world:step()
		end
	end
	expect.equal(unit.data.count, count + 2)
	expect.near(unit.data.latest - unit.data.previous, 0.25 + world.tick_length / 2, world.tick_length / 2 + 1e-6)
end

for name, think in THINKERS do
	define.controller(name, { think = think })

	test(`a {name} of 0.25 s goes round four times a second`, function()
		local unit = thinker(name)
		world:run(30)
		expect.near(unit.data.count, 120, 1)
	end)

	test(`a {name} keeps the pace of a slowed unit`, function()
		local unit = thinker(name)
		unit:add_buff("slowed")
		world:run(30)
		expect.near(unit.data.count, 60, 1)
	end)

	test(`a {name} banks nothing while it is held back`, function()
		local unit = thinker(name)
		world:run(1.1)
		unit.data.is_held_back = true
		world:run(3.1)
		unit.data.is_held_back = false
		expect_nothing_banked(unit)
	end)

	test(`a {name} banks nothing while another controller is in charge`, function()
		local unit = thinker(name)
		world:run(1.15)
		unit:add_buff("charmed")
		expect_nothing_banked(unit)
	end)
end

for _, name in { "machine", "wait", "waits", "cooldown" } do
	define.controller(`slow_{name}`, { period = 0.11, think = THINKERS[name] })

	test(`a {name} keeps its rate in a controller with a period`, function()
		local unit = thinker(`slow_{name}`)
		world:run(30)
		expect.near(unit.data.count, 120, 1)
	end)
end

define.controller("brief_states", { think = ring(0.01) })
define.controller("brief_waits", { think = tree.new("brief", tree.sequence({ noting, tree.wait(0.01) })) })

for _, name in { "brief_states", "brief_waits" } do
	test(`{name} keep their rate when they are shorter than a tick`, function()
		local unit = thinker(name)
		world:step()
		world:run(2)
		expect.equal(unit.data.count, 201)
	end)
end

for name, row in
	{
		["as its cast ends"] = { windup = 0.1, recovery = 0.15 },
		["just after its cast"] = { windup = 0.1, recovery = 0.14 },
		["at its release"] = { windup = 0.25, recovery = 0.2 },
	}
do
	row.id, row.affects, row.impacts, row.next, row.earliest, row.latest = name, "self", "heal", name, 0.25, 1
	skills.define(row)
	define.controller(name, function(unit)
		skills.press(unit, name)
	end)

	test(`a combo that opens {name} keeps its rate, and every release`, function()
		world:spawn("figure", { controller = name, skills = { name } })
		world:run(30)
		expect.near({ #world:events("cast"), #world:events("cue") / 2 }, { 120, 120 }, 1)
	end)
end

skills.define({ id = "pool", affects = "self", impacts = "damage", flat = 1, duration = 1.001, interval = 0.25 })

test("a pulse in the last tick of a zone still lands", function()
	local unit = world:spawn("figure", { skills = { "pool" } })
	unit:cast("pool")
	world:run(2)
	expect.equal(unit.hp, 9995)
end)

define.controller("queuer", function(unit)
	skills.press(unit, "swing", nil, "queue")
end)
skills.define({ id = "swing", affects = "self", impacts = "heal", windup = 0.11, recovery = 0.14 })

test("queued presses follow one another without a gap", function()
	world:spawn("figure", { controller = "queuer", skills = { "swing" } })
	world:run(30)
	expect.near(#world:events("cast"), 120, 1)
end)
