local tree = require("@fracas/tree")

define.unit("actor", {})

local function note(unit: Unit, entry: string)
	unit.data.log = (unit.data.log or "") .. entry
end

-- Logs its name, and gives what the test has put under that name. Being stopped logs a "!".
local function act(name: string): tree.Node
	return tree.action(name, function(unit)
		note(unit, name)
		return unit.data[name]
	end, function(unit)
		note(unit, `!{name}`)
	end)
end

local function alarmed(unit: Unit): boolean
	return unit.data.alarm
end

local shared = tree.cooldown(1, act("a"))
for name, root in
	{
		sequence = tree.sequence("job", { act("a"), act("b"), act("c") }),
		selector = tree.selector({ tree.guard(alarmed, act("a")), act("b"), act("c") }),
		parallel = tree.parallel("both", { act("a"), tree.sequence("then", { act("b") }) }),
		condition = tree.sequence({ tree.condition(alarmed), act("a") }),
		interrupt = tree.selector({ tree.interrupt(alarmed, act("a")), tree.sequence("work", { act("b"), act("c") }) }),
		rare = tree.selector({ tree.cooldown(1, tree.interrupt(alarmed, act("a"))), act("b") }),
		cooldown = shared,
		twice = tree.selector({ shared, shared }),
		wait = tree.sequence({ tree.wait(0.1), act("a") }),
		count = tree.action("count", function(unit, memory)
			memory.count = (memory.count or 0) + 1
			note(unit, tostring(memory.count))
			return memory.count == 3 or "running"
		end),
	}
do
	define.controller(name, { think = tree.new(name, root) })
end
define.buff("possessed", { controller = "count", duration = 0.05 })

local function actor(controller: string, data: { [string]: any }?): Unit
	return world:spawn("actor", { controller = controller, data = data })
end

-- What happens in the next few ticks.
local function heard(unit: Unit, ticks: number?): string
	unit.data.log = ""
	world:step(ticks)
	return unit.data.log
end

test("a sequence stops at the first failure", function()
	expect.equal(heard(actor("sequence")), "abc")
	expect.equal(heard(actor("sequence", { b = false })), "ab")
end)

test("a sequence goes on from its running child, which the branch names", function()
	local unit = actor("sequence", { b = "running" })
	expect.equal(heard(unit, 3), "abbb")
	expect.equal(unit.data.tree.branch, "job > b")
	unit.data.b = "success"
	expect.equal(heard(unit, 2), "bcabc")
end)

test("a selector takes the first child that does not fail", function()
	expect.equal(heard(actor("selector")), "b")
	expect.equal(heard(actor("selector", { b = "failure" })), "bc")
end)

test("a guard does not take over from a later child", function()
	local unit = actor("selector", { b = "running" })
	world:step()
	unit.data.alarm = true
	expect.equal(heard(unit), "b")
end)

test("a guard stops its child, and the next runs in the same thought", function()
	local unit = actor("selector", { a = "running", alarm = true })
	world:step()
	unit.data.alarm = false
	expect.equal(heard(unit), "!ab")
end)

test("a condition lets a sequence through only when it holds", function()
	local calm = actor("condition")
	expect.equal({ heard(calm), calm.data.tree.branch }, { "", "" })
	expect.equal(heard(actor("condition", { alarm = true })), "a")
end)

test("an interrupt stops later work first, and that work starts over", function()
	local unit = actor("interrupt", { a = "running", c = "running" })
	expect.equal(heard(unit, 2), "bcc")
	unit.data.alarm = true
	expect.equal(heard(unit, 2), "!caa")
	unit.data.alarm = false
	expect.equal(heard(unit), "!abc")
end)

test("an interrupt that is cooling down disturbs nothing", function()
	local unit = actor("rare", { alarm = true, b = "running" })
	expect.equal(heard(unit, 50), "a" .. string.rep("b", 49))
	expect.equal(heard(unit), "!ba")
end)

test("a parallel names all that runs, and repeats nothing that is done", function()
	local unit = actor("parallel", { a = "running", b = "running" })
	world:step()
	expect.equal(unit.data.tree.branch, "both > a + then > b")
	unit.data.a = true
	expect.equal(heard(unit, 3), "abbb")
	unit.data.b = true
	expect.equal(heard(unit, 2), "bab")
end)

test("a failure in a parallel stops the rest", function()
	expect.equal(heard(actor("parallel", { a = "running", b = false })), "ab!a")
end)

test("a cooldown follows a success, but not a failure to start", function()
	expect.equal(heard(actor("cooldown"), 101), "aaa")
	expect.equal(heard(actor("cooldown", { a = false }), 3), "aaa")
end)

test("being stopped starts a cooldown", function()
	local unit = actor("cooldown", { a = "running" })
	world:step()
	tree.reset(unit)
	expect.equal(unit.data.log, "a!a")
	expect.equal(heard(unit, 50), "a")
end)

test("a node used twice has a state for each place", function()
	expect.equal(heard(actor("twice"), 10), "aa")
end)

test("a wait lasts its seconds", function()
	local unit = actor("wait")
	expect.equal({ heard(unit, 5), heard(unit) }, { "", "a" })
end)

test("an action's memory lasts while it runs, and is in snapshots", function()
	local unit = actor("count")
	world:step()
	local before = world:snapshot()
	expect.equal(heard(unit, 4), "2312")
	world:restore(before)
	expect.equal(heard(unit, 4), "2312")
end)

test("a tree that takes over stops the old one, which later starts from its root", function()
	local unit = actor("sequence", { b = "running" })
	world:step()
	unit:add_buff("possessed")
	expect.equal(heard(unit, 5), "!b123abb")
end)

test("an unknown result is a fault that names the action", function()
	actor("sequence", { a = "runing" })
	world:step()
	expect.equal(string.find(world:faults()[1].message, '"job > a" gave runing', 1, true) ~= nil, true)
end)

test("misuse says what is wrong", function()
	expect.fails(function()
		tree.sequnce({})
	end, "there is no tree.sequnce")
	expect.fails(function()
		tree.selector({ act("a"), alarmed })
	end, "child 2 of tree.selector is not a node")
	expect.fails(function()
		tree.cooldown(act("a"), 1)
	end, "takes seconds and a node")
	expect.fails(function()
		tree.new("late", act("a"))
	end, "only while the pack loads")
end)

define.buff("slowed", { time_scale = 0.5 })

test("waits and cooldowns count the unit's own time", function()
	local waiter, cooler = actor("wait"), actor("cooldown")
	waiter:add_buff("slowed")
	cooler:add_buff("slowed")
	expect.equal({ heard(waiter, 10), heard(waiter) }, { "", "a" })
	expect.equal({ heard(cooler, 89), heard(cooler) }, { "", "a" })
end)

test("a revived unit stops what it was doing, and starts from the root", function()
	local unit = actor("sequence", { b = "running" })
	world:step()
	world:damage({ target = unit, damage = 100 })
	unit:revive()
	expect.equal(heard(unit), "!bab")
end)
