local buttons = require("@fracas/buttons")

local RIGHT, UP = vector.create(1, 0), vector.create(0, -1)

define.input("move", { kind = "direction" })
define.input("jump", {})
define.input("shift", {})
define.input("buy", { kind = "command" })

local pad = buttons.new({ move = {}, jump = { buffer = 0.1 }, shift = {}, buy = {} })

define.controller("pad", { think = pad.update })
define.unit("hero", { controller = "pad" })

local function hero(): Unit
	return world:spawn("hero", { player = 1 })
end

local function set(input: string, level: any, ticks: number?)
	world:set_input(1, input, level)
	world:step(ticks or 1)
end

test("a held button is one press, taken once", function()
	local unit = hero()
	set("jump", true)
	expect.equal({ pad.pressed(unit, "jump"), pad.take(unit, "jump"), pad.take(unit, "jump") }, { true, true, false })
	world:step()
	expect.equal({ pad.held(unit, "jump"), pad.pressed(unit, "jump") }, { true, false })
end)

test("presses that come and go between two ticks are all kept", function()
	local unit = hero()
	for _ = 1, 2 do
		world:set_input(1, "jump", true)
		world:set_input(1, "jump", false)
	end
	world:step(2)
	expect.equal({ pad.take(unit, "jump"), pad.take(unit, "jump"), pad.take(unit, "jump") }, { true, true, false })
end)

test("a press waits for its buffer and no longer", function()
	local unit = hero()
	set("jump", true, 6)
	expect.equal(pad.pressed(unit, "jump"), true)
	world:step()
	expect.equal(pad.pressed(unit, "jump"), false)
end)

test("the buffer runs on the unit's time", function()
	local unit = hero()
	unit.time_scale = 0.1
	set("jump", true, 40)
	expect.equal(pad.take(unit, "jump"), true)
end)

define.scenario("frozen", {
	on_tick = function()
		for _, unit in world:units() do
			pad.update(unit)
		end
	end,
})

test("updated by the scenario too, it hears a frozen unit and counts no press twice", function()
	world:start("frozen")
	local frozen, free = hero(), hero()
	frozen.time_scale = 0
	set("jump", true)
	expect.equal({ pad.take(free, "jump"), pad.take(free, "jump") }, { true, false })
	world:run(1)
	expect.equal(pad.take(frozen, "jump"), true)
end)

test("a double tap must come within its time, and takes both presses", function()
	local unit = hero()
	for _, case in { { ticks = 11, wanted = false }, { ticks = 10, wanted = RIGHT } } do
		set("move", vector.zero, 20)
		set("move", RIGHT)
		set("move", vector.zero, case.ticks - 1)
		set("move", RIGHT)
		expect.equal(pad.take_double(unit, "move"), case.wanted)
	end
	set("jump", true)
	set("jump", false)
	set("jump", true)
	expect.equal({ pad.take_double(unit, "jump"), pad.take(unit, "jump") }, { true, false })
end)

test("another direction in between resets a double tap", function()
	local unit = hero()
	for _, level in { RIGHT, vector.zero, UP, vector.zero, RIGHT } do
		set("move", level)
	end
	expect.equal(pad.take_double(unit, "move"), false)
end)

test("letting go of half a diagonal, or a stick's drift, presses nothing", function()
	local unit = hero()
	set("move", RIGHT + UP)
	expect.near(vector.magnitude(pad.direction(unit, "move")), 1, 1e-6)
	pad.clear(unit)
	set("move", RIGHT)
	set("move", RIGHT + UP * 0.1)
	set("move", UP * 0.1)
	expect.equal({ pad.pressed(unit, "move"), pad.held(unit, "move") }, { false, false })
end)

test("a direction that is tapped between two ticks counts once", function()
	local unit = hero()
	world:set_input(1, "move", RIGHT)
	set("move", vector.zero, 2)
	expect.equal({ pad.take(unit, "move"), pad.take(unit, "move") }, { RIGHT, false })
end)

test("a chord needs its modifier first, and outlasts its release", function()
	local unit = hero()
	set("jump", true)
	set("shift", true)
	expect.equal(pad.take_chord(unit, "shift", "jump"), false)
	set("move", UP)
	set("shift", false)
	expect.equal(pad.take_chord(unit, "shift", "move"), UP)
	expect.equal({ pad.take(unit, "shift"), pad.take(unit, "move"), pad.take(unit, "jump") }, { false, false, true })
end)

test("a command keeps its argument, and clearing one input spares the others", function()
	local unit = hero()
	world:press(1, "buy", "sword")
	set("jump", true)
	pad.clear(unit, "jump")
	expect.equal({ pad.take(unit, "jump"), pad.take(unit, "buy") }, { false, "sword" })
end)

test("a restore brings a taken press back", function()
	local unit = hero()
	set("jump", true)
	local snapshot = world:snapshot()
	pad.take(unit, "jump")
	world:restore(snapshot)
	expect.equal(pad.take(unit, "jump"), true)
end)

test("a unit with no player is at rest", function()
	local unit = world:spawn("hero", {})
	set("move", RIGHT)
	expect.equal({ pad.direction(unit, "move"), pad.take(unit, "move") }, { vector.zero, false })
end)

test("mistakes are named", function()
	expect.fails(function()
		buttons.new({ "jump" })
	end, "options by input id")
	expect.fails(function()
		buttons.new({ jump = { bufer = 1 } })
	end, 'no option "bufer"')
	expect.fails(function()
		buttons.new({ jump = { buffer = -1 } })
	end, "0 or more")
	expect.fails(function()
		pad.take(hero(), "jmup")
	end, 'does not watch "jmup"')
	expect.fails(function()
		pad.direction(hero(), "jump")
	end, "not a direction")
end)
