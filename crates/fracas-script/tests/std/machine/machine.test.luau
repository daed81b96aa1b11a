local machine = require("@fracas/machine")

local function noting(text: string): (Unit) -> ()
	return function(unit)
		table.insert(unit.data.log, text)
	end
end

local function flag(name: string): (Unit) -> any
	return function(unit)
		return unit.data[name]
	end
end

local guard
guard = machine.new({
	initial = "calm",
	transitions = { { to = "fleeing", when = flag("scared") } },
	states = {
		calm = {
			initial = "waiting",
			enter = noting("+calm"),
			exit = noting("-calm"),
			update = noting("calm"),
			transitions = { { to = "alert > fighting", when = flag("foe") } },
			states = {
				waiting = {
					enter = noting("+waiting"),
					exit = noting("-waiting"),
					update = noting("waiting"),
					transitions = { { to = "calm > walking", after = 0.2 } },
				},
				walking = { enter = noting("+walking"), transitions = { { to = "calm > waiting", after = 1 } } },
			},
		},
		alert = {
			initial = "looking",
			enter = function(unit)
				if unit.data.coward then
					guard.go(unit, "fleeing")
				end
			end,
			states = {
				looking = {},
				fighting = {
					enter = function(unit, cause)
						unit.data.cause = cause
					end,
				},
			},
		},
		fleeing = { enter = noting("+fleeing") },
		leaving = {
			enter = function(unit)
				unit:remove()
			end,
		},
	},
})

define.controller("guard", { think = guard.update })
define.unit("guard", { controller = "guard" })

local function started(): Unit
	local unit = world:spawn("guard", { data = { log = {} } })
	world:step()
	unit.data.log = {}
	return unit
end

test("it starts in the initial states, and enters and updates from the outside in", function()
	local unit = world:spawn("guard", { data = { log = {} } })
	expect.equal(guard.is(unit, "calm"), false)
	world:step()
	expect.equal(unit.data.machine.state, "calm > waiting")
	expect.equal(unit.data.log, { "+calm", "+waiting", "calm", "waiting" })
	expect.equal({ guard.is(unit, "calm"), guard.is(unit, "calm > walking") }, { true, false })
end)

test("a timed transition is taken on its tick, and leaves the shared parent alone", function()
	local unit = started()
	world:step(9)
	unit.data.log = {}
	world:step()
	expect.equal(unit.data.log, { "-waiting", "+walking", "calm" })
	expect.near(unit.data.machine.elapsed, { 0.2, 0.2, 0 }, 1e-9)
end)

test("an outer transition wins, and states are left from the inside out", function()
	local unit = started()
	unit.data.scared, unit.data.foe = true, true
	world:step(5)
	expect.equal(unit.data.log, { "-waiting", "-calm", "+fleeing" })
end)

test("what a condition gives is passed to enter", function()
	local unit = started()
	unit.data.foe = "wolf"
	world:step()
	expect.equal({ unit.data.machine.state, unit.data.cause }, { "alert > fighting", "wolf" })
end)

test("going to an active state starts it again", function()
	local unit = started()
	guard.go(unit, "calm")
	expect.equal(unit.data.log, { "-waiting", "-calm", "+calm", "+waiting" })
end)

test("a change made inside enter stands", function()
	local unit = started()
	unit.data.coward = true
	guard.go(unit, "alert")
	expect.equal(unit.data.machine, { state = "fleeing", elapsed = { 0, 0 } })
end)

test("a state may remove its unit", function()
	local unit = started()
	guard.go(unit, "leaving")
	expect.equal(unit.exists, false)
end)

test("time in a state is the unit's own, unless it is given", function()
	local unit = started()
	unit.time_scale = 0.5
	world:step(19)
	expect.equal(unit.data.machine.state, "calm > waiting")
	world:step()
	expect.equal(unit.data.machine.state, "calm > walking")
	guard.update(unit, 1)
	expect.equal(unit.data.machine.state, "calm > waiting")
end)

test("a snapshot holds the state and its timers", function()
	local unit = started()
	world:step(5)
	local snapshot = world:snapshot()
	world:step(5)
	local hash = world:hash()
	world:restore(snapshot)
	expect.equal(unit.data.machine.state, "calm > waiting")
	world:step(5)
	expect.equal({ unit.data.machine.state, world:hash() }, { "calm > walking", hash })
end)

test("mistakes are named", function()
	local function refuses(state: any, text: string)
		expect.fails(function()
			machine.new({ initial = "a", states = { a = state } })
		end, text)
	end
	refuses({ entre = noting("") }, 'state "a": there is no field "entre"')
	refuses({ enter = 1 }, '"enter" must be a function')
	refuses({ states = { b = {} } }, '"initial"')
	refuses({ initial = "c", states = { b = {} } }, 'no initial state "c"; there are: b')
	refuses({ transitions = { { to = "b" } } }, 'transition 1: there is no state "b"; there are: a')
	refuses({ transitions = { { after = 1 } } }, "there is no state")
	refuses({ transitions = { to = "a" } }, "must be a list")
	expect.fails(function()
		guard.go(started(), "walking")
	end, 'there is no state "walking"')
end)

test("a revived unit starts afresh, and leaves no state of its last life", function()
	local unit = started()
	guard.go(unit, "alert > fighting")
	world:damage({ target = unit, damage = 100 })
	world:run(1)
	unit:revive()
	unit.data.log = {}
	expect.equal(guard.is(unit, "alert"), false)
	world:step()
	expect.equal(unit.data.log, { "+calm", "+waiting", "calm", "waiting" })
end)

test("a state that a corpse is sent to outlasts its revival", function()
	local unit = started()
	world:damage({ target = unit, damage = 100 })
	guard.go(unit, "fleeing")
	unit:revive()
	world:step()
	expect.equal(unit.data.machine.state, "fleeing")
end)

define.buff("slowed", { time_scale = 0.5 })
define.area("bog", { member_time_scale = 0.5 })

test("a slow from a buff or an area stretches a state", function()
	local unit = started()
	unit:add_buff("slowed")
	world:place("bog", { position = unit.position })
	world:step(39)
	expect.equal(unit.data.machine.state, "calm > waiting")
	world:step()
	expect.equal(unit.data.machine.state, "calm > walking")
end)
