-- Behaviour trees. A tree is built while loading and shared; each unit's place in it is in `unit.data.tree`.

local own_time = require("@fracas/own_time")

export type Status = "success" | "failure" | "running"
export type Test = (unit: Unit) -> any
export type Run = (unit: Unit, memory: { [any]: any }) -> (Status | boolean)?
export type Stop = (unit: Unit, memory: { [any]: any }) -> ()

export type Node = {
	kind: string,
	name: string?,
	children: { Node },
	test: Test?,
	run: Run?,
	stop: Stop?,
	seconds: number?,
	-- The rest is filled in on the copy that a tree makes, so that a node can be used in several places.
	id: number?,
	path: string?,
	cooldown_key: string?,
	interrupts: boolean?,
}

export type State = {
	-- The tree that is in charge.
	name: string,
	-- The named nodes down to the action that is running, or that ran last, such as "fight > chase".
	branch: string,
	-- What each running node remembers, by its number.
	running: { [number]: any },
	-- When each cooldown ends, on the unit's clock.
	ready: { [string]: number }?,
	-- The unit's `deaths` at its last thought, if it has died.
	deaths: number?,
	-- Kept from the first wait or cooldown on.
	watch: own_time.Watch?,
	-- The rest lasts for one thought.
	-- The time of the thought before this one, or of this one after a pause. A timer that ended since has just ended.
	since: number?,
	-- When the timer that has just ended fell due. The next one is timed from then, rather than from the thought.
	due: number?,
	-- Whether a wait has ended in this round of the root.
	has_waited: boolean?,
}

type Step = (node: Node, unit: Unit, state: State) -> (Status, string?)

local SEPARATOR = " > "
local SLACK = own_time.SLACK

local tree = {}
local roots: { [string]: Node } = {}
local steps: { [string]: Step } = {}

local function is_node(value: any): boolean
	return type(value) == "table" and steps[value.kind] ~= nil
end

-- Blames the caller of the public function that called this.
local function demand(holds: boolean, message: string)
	if not holds then
		error(message, 3)
	end
end

local function start_watch(unit: Unit, state: State)
	if not state.watch then
		state.watch, state.since = own_time.watch(unit), unit.clock
	end
end

local function start_cooldown(node: Node, unit: Unit, state: State, from: number)
	start_watch(unit, state)
	state.ready = state.ready or {}
	state.ready[node.cooldown_key] = from + node.seconds
end

local function halt(node: Node, unit: Unit, state: State)
	local memory = state.running[node.id]
	if memory == nil then
		return
	end
	state.running[node.id] = nil
	for _, child in node.children do
		halt(child, unit, state)
	end
	if node.stop then
		node.stop(unit, memory)
	elseif node.kind == "cooldown" then
		start_cooldown(node, unit, state, unit.clock)
	end
end

local function step(node: Node, unit: Unit, state: State): (Status, string?)
	return steps[node.kind](node, unit, state)
end

local function is_cooling(node: Node, unit: Unit, state: State): boolean
	local ready = state.ready and state.ready[node.cooldown_key]
	return ready ~= nil and unit.clock + SLACK < ready
end

-- Whether every decorator round a branch would let it start.
local function is_open(node: Node, unit: Unit, state: State): boolean
	if node.kind == "cooldown" then
		return not is_cooling(node, unit, state) and is_open(node.children[1], unit, state)
	elseif node.kind == "guard" or node.kind == "interrupt" then
		return is_open(node.children[1], unit, state) and not not node.test(unit)
	end
	return true
end

local function in_turn(node: Node, unit: Unit, state: State, first: number, goes_on: Status): (Status, string?)
	local status, branch = goes_on, nil
	state.running[node.id] = nil
	for index = first, #node.children do
		local reached
		status, reached = step(node.children[index], unit, state)
		branch = reached or branch
		if status == "running" then
			state.running[node.id] = index
		end
		if status ~= goes_on then
			break
		end
	end
	return status, branch
end

function steps.sequence(node: Node, unit: Unit, state: State): (Status, string?)
	return in_turn(node, unit, state, state.running[node.id] or 1, "success")
end

function steps.selector(node: Node, unit: Unit, state: State): (Status, string?)
	local current = state.running[node.id] or 1
	for index = 1, current - 1 do
		local child = node.children[index]
		if child.interrupts and is_open(child, unit, state) then
			halt(node.children[current], unit, state)
			current = index
			break
		end
	end
	return in_turn(node, unit, state, current, "failure")
end

function steps.parallel(node: Node, unit: Unit, state: State): (Status, string?)
	local done = state.running[node.id] or {}
	state.running[node.id] = done
	local running, last = nil, nil
	-- Every child starts from the same instant, and the parallel ends when the last of them does.
	local started, ended = state.due, -math.huge
	local shared = if node.path == "" then 0 else #node.path + #SEPARATOR
	for index, child in node.children do
		if done[index] then
			continue
		end
		state.due = started
		local status, branch = step(child, unit, state)
		last = branch or last
		if status == "failure" then
			halt(node, unit, state)
			return "failure", last
		elseif status == "success" then
			done[index] = true
			ended = math.max(ended, state.due or math.huge)
		else
			running = if running then `{running} + {string.sub(branch, shared + 1)}` else branch
		end
	end
	if running then
		return "running", running
	end
	state.running[node.id] = nil
	state.due = if ended < math.huge then ended else nil
	return "success", last
end

function steps.condition(node: Node, unit: Unit): (Status, string?)
	return if node.test(unit) then "success" else "failure", nil
end

function steps.action(node: Node, unit: Unit, state: State): (Status, string?)
	local memory = state.running[node.id] or {}
	local result = node.run(unit, memory)
	state.running[node.id] = if result == "running" then memory else nil
	if result == "running" then
		return "running", node.path
	elseif result == nil or result == true or result == "success" then
		return "success", node.path
	elseif result == false or result == "failure" then
		return "failure", nil
	end
	error(`the action "{node.path}" gave {result}, not "success", "failure", "running" or a boolean`, 0)
end

-- A save of format 1 has its timers on the world's clock, and a wait's in a table.
local function from_format_1(unit: Unit, time: number): number
	return time - world.time + unit.clock
end

function steps.wait(node: Node, unit: Unit, state: State): (Status, string?)
	start_watch(unit, state)
	local ends = state.running[node.id] or (state.due or unit.clock) + node.seconds
	if type(ends) == "table" then
		ends = from_format_1(unit, ends.ends)
	end
	if unit.clock + SLACK < ends then
		state.running[node.id] = ends
		return "running", node.path
	end
	state.running[node.id] = nil
	state.due = math.max(ends, state.since)
	state.has_waited = state.has_waited or node.seconds >= own_time.SHORTEST_TIMER
	return "success", node.path
end

local function pass_on(node: Node, unit: Unit, state: State): (Status, string?)
	local status, branch = step(node.children[1], unit, state)
	state.running[node.id] = status == "running" or nil
	return status, branch
end

function steps.guard(node: Node, unit: Unit, state: State): (Status, string?)
	if node.test(unit) then
		return pass_on(node, unit, state)
	end
	halt(node, unit, state)
	return "failure", nil
end

steps.interrupt = steps.guard

function steps.cooldown(node: Node, unit: Unit, state: State): (Status, string?)
	if is_cooling(node, unit, state) then
		return "failure", nil
	end
	local had_begun, due_before = state.running[node.id], state.due
	local ready = state.ready and state.ready[node.cooldown_key]
	if not had_begun and ready and (due_before or ready > state.since + SLACK) then
		state.due = math.max(ready, due_before or ready)
	end
	local status, branch = pass_on(node, unit, state)
	if status == "success" or (status == "failure" and had_begun) then
		start_cooldown(node, unit, state, state.due or unit.clock)
	elseif status == "failure" then
		state.due = due_before
	end
	return status, branch
end

local function composite(kind: string): (name: string | { Node }, children: { Node }?) -> Node
	return function(name, children)
		if type(name) ~= "string" then
			name, children = nil, name
		end
		demand(type(children) == "table" and #children > 0, `tree.{kind} takes a name, if any, and a list of nodes`)
		local count = 0
		for key, child in children do
			count += 1
			demand(type(key) == "number", `tree.{kind} takes a list of nodes, which has no field "{key}"`)
			demand(key == count and is_node(child), `child {count} of tree.{kind} is not a node`)
		end
		return { kind = kind, name = name, children = children }
	end
end

--- Runs its children in turn until one fails. It goes on from the one that was running.
tree.sequence = composite("sequence")

--- Tries its children in turn until one does not fail. It stays with one that is running, but for `interrupt`.
tree.selector = composite("selector")

--- Runs its children side by side. It succeeds once all have, and fails, stopping the rest, as soon as one does.
tree.parallel = composite("parallel")

--- Succeeds if `test(unit)` holds, and otherwise fails.
function tree.condition(test: Test): Node
	demand(type(test) == "function", "tree.condition takes a function")
	return { kind = "condition", test = test, children = {} }
end

--- Calls `run(unit, memory)` at each thought while it gives "running". True or nothing is success, and false failure.
--- `memory` is a table that lasts as long. `stop(unit, memory)` is called if the action is cut short.
function tree.action(name: string, run: Run, stop: Stop?): Node
	demand(type(name) == "string" and type(run) == "function", "tree.action takes a name and a function")
	demand(stop == nil or type(stop) == "function", "the `stop` of tree.action is a function")
	return { kind = "action", name = name, run = run, stop = stop, children = {} }
end

--- Runs for this many seconds of the unit's own time, and succeeds.
function tree.wait(seconds: number): Node
	demand(type(seconds) == "number" and seconds >= 0, "tree.wait takes seconds, 0 or more")
	return { kind = "wait", name = "wait", seconds = seconds, children = {} }
end

--- Runs `child` only while `test(unit)` holds. Once it does not, the child is stopped and this fails.
function tree.guard(test: Test, child: Node): Node
	demand(type(test) == "function" and is_node(child), "tree.guard takes a function and a node")
	return { kind = "guard", test = test, children = { child } }
end

--- A guard that also takes over from any later child of its selector, as soon as `test(unit)` holds.
function tree.interrupt(test: Test, child: Node): Node
	demand(type(test) == "function" and is_node(child), "tree.interrupt takes a function and a node")
	return { kind = "interrupt", test = test, children = { child } }
end

--- Fails for this many seconds after `child` has ended or been stopped. A child that fails at once costs nothing.
function tree.cooldown(seconds: number, child: Node): Node
	demand(type(seconds) == "number" and seconds >= 0 and is_node(child), "tree.cooldown takes seconds and a node")
	return { kind = "cooldown", seconds = seconds, children = { child } }
end

-- Gives the copy and the last number used.
local function place(node: Node, owner: string, id: number, path: string): (Node, number)
	local copy, last = table.clone(node), id
	copy.id, copy.children = id, {}
	copy.path = if not node.name then path elseif path == "" then node.name else path .. SEPARATOR .. node.name
	for index, child in node.children do
		copy.children[index], last = place(child, owner, last + 1, copy.path)
	end
	if node.kind == "cooldown" then
		copy.cooldown_key = `{owner} {id}`
	end
	local wraps = node.kind == "cooldown" or node.kind == "guard"
	copy.interrupts = node.kind == "interrupt" or (wraps and copy.children[1].interrupts)
	return copy, last
end

--- Stops whatever the unit's tree is running, so that its next thought starts from the root. Cooldowns go on.
function tree.reset(unit: Unit)
	local state: State? = unit.data.tree
	if not state then
		return
	end
	if roots[state.name] then
		halt(roots[state.name], unit, state)
	end
	state.running, state.branch = {}, ""
end

-- One thought. Gives the branch.
local function step_in_time(root: Node, unit: Unit, state: State): string?
	if state.watch then
		state.since, state.due = unit.clock - own_time.look(state.watch, unit), nil
	end
	local branch = nil
	-- When a wait ends the root, it starts again at once. Otherwise each round would be a thought longer than its waits.
	repeat
		local status, reached = step(root, unit, state)
		local has_waited = state.has_waited
		if has_waited then
			state.has_waited = nil
		end
		branch = reached or branch
	until status == "running" or not has_waited or not unit.alive
	if state.watch then
		state.since, state.due, state.has_waited = nil, nil, nil
	end
	return branch
end

--- Makes the `think` of a controller. The name, which no other tree may have, says whose state a unit holds.
function tree.new(name: string, root: Node): (unit: Unit) -> ()
	demand(type(name) == "string" and is_node(root), "tree.new takes a name and a node")
	demand(not table.isfrozen(roots), "tree.new can be called only while the pack loads")
	demand(roots[name] == nil, `there is already a tree named "{name}"`)
	local placed = place(root, name, 1, "")
	roots[name] = placed
	return function(unit)
		local data = unit.data
		local state: State = data.tree
		if not state then
			state = { name = name, branch = "", running = {} }
			data.tree = state
		end
		if state.ready and not state.watch then
			for key, time in state.ready do
				state.ready[key] = from_format_1(unit, time)
			end
			start_watch(unit, state)
		end
		local deaths = unit.deaths
		if state.name ~= name or (state.deaths or 0) ~= deaths then
			tree.reset(unit)
			state.name, state.deaths = name, if deaths > 0 then deaths else nil
		end
		state.branch = step_in_time(placed, unit, state) or ""
	end
end

return setmetatable(tree, {
	__index = function(_, name)
		local known = "sequence, selector, parallel, condition, action, wait, guard, interrupt, cooldown, new and reset"
		error(`there is no tree.{name}; there are {known}`, 2)
	end,
})
