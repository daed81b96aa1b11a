-- Hierarchical state machines. A machine is a definition, shared by any number of units. Each unit's place in it is
-- kept in `unit.data.machine`, where `state` is a path such as "air > falling". What times it is in
-- `unit.data.machine_timing`.

local own_time = require("@fracas/own_time")

export type Transition = {
	-- The whole path of the state to go to. The transition is passed over while that state is active.
	to: string,
	-- Seconds that the transition's own state must have been active.
	after: number?,
	-- Any result but nil or false takes the transition, and is passed to `enter`.
	when: ((unit: Unit, elapsed: number) -> any)?,
}

export type State = {
	states: { [string]: State }?,
	-- The name of the inner state to start in.
	initial: string?,
	transitions: { Transition }?,
	enter: ((unit: Unit, cause: any) -> ())?,
	update: ((unit: Unit, elapsed: number) -> ())?,
	exit: ((unit: Unit) -> ())?,
}

export type Machine = {
	-- Takes a transition, and any timed ones that have fallen due since, then updates the active states, outermost
	-- first. `seconds` is the time since the last call, by default on the unit's own clock.
	update: (unit: Unit, seconds: number?) -> (),
	-- Changes state at once. A state that is already active is left and entered again.
	go: (unit: Unit, path: string, cause: any) -> (),
	-- Whether the unit is in this state, or in one inside it.
	is: (unit: Unit, path: string) -> boolean,
}

-- `line` holds the paths from the root, whose own is "", down to this state.
type Node = { state: State, line: { string }, initial: string? }
type Nodes = { [string]: Node }
-- `counted` holds, by depth, the instant on the unit's clock up to which each active state's `elapsed` is counted.
type Timing = { watch: own_time.Watch, counted: { number }, deaths: number }

local STATE_FIELDS = {
	states = "table",
	initial = "string",
	transitions = "table",
	enter = "function",
	update = "function",
	exit = "function",
}
local TRANSITION_FIELDS = { to = "string", after = "number", when = "function" }
local SLACK = own_time.SLACK

local function sorted_keys(map: { [any]: any }): { string }
	local keys = {}
	for key in map do
		if key ~= "" then
			table.insert(keys, tostring(key))
		end
	end
	table.sort(keys)
	return keys
end

local function unknown(what: string, name: any, known: { [string]: any }): string
	return `there is no {what} "{name}"; there are: {table.concat(sorted_keys(known), ", ")}`
end

local function field_problem(given: any, fields: { [string]: string }): string?
	if type(given) ~= "table" then
		return `expected a table, not {type(given)}`
	end
	for key, value in given do
		if not fields[key] then
			return unknown("field", key, fields)
		elseif type(value) ~= fields[key] then
			return `"{key}" must be a {fields[key]}, not {type(value)}`
		end
	end
	return nil
end

local function label(path: string): string
	return if path == "" then "machine" else `state "{path}"`
end

local function join(path: string, name: string): string
	return if path == "" then name else `{path} > {name}`
end

-- Adds a state and those inside it to `nodes`, and gives the first mistake in them.
local function collect(nodes: Nodes, state: State, path: string, above: { string }): string?
	local problem = field_problem(state, STATE_FIELDS)
	if problem then
		return `{label(path)}: {problem}`
	end
	local inner = state.states or {}
	if not state.initial and (path == "" or state.states) then
		return `{label(path)}: needs "states", and the name of one of them in "initial"`
	elseif state.initial and not inner[state.initial] then
		return `{label(path)}: {unknown("initial state", state.initial, inner)}`
	end
	local line = table.clone(above)
	table.insert(line, path)
	nodes[path] = { state = state, line = line, initial = state.initial and join(path, state.initial) }
	for name, child in inner do
		if type(name) ~= "string" or name == "" or name:find(">", 1, true) then
			return `{label(path)}: "{name}" cannot name a state; use a word without ">"`
		end
		problem = collect(nodes, child, join(path, name), line)
		if problem then
			return problem
		end
	end
	return nil
end

local NO_TRANSITIONS: { Transition } = {}

local function transition_problem(nodes: Nodes, transitions: { Transition }): string?
	for index, transition in transitions do
		if type(index) ~= "number" then
			return `"transitions" must be a list of tables`
		end
		local problem = field_problem(transition, TRANSITION_FIELDS)
		if problem then
			return `transition {index}: {problem}`
		elseif transition.to == "" or not nodes[transition.to] then
			return `transition {index}: {unknown("state", transition.to, nodes)}`
		end
	end
	return nil
end

local function is_active(nodes: Nodes, state: string, path: string): boolean
	return nodes[state].line[#nodes[path].line] == path
end

-- False if the unit has no record, or one left by another machine or by an earlier life.
local function is_running(nodes: Nodes, unit: Unit): boolean
	local data = unit.data
	local record, timing = data.machine, data.machine_timing
	if not (record and nodes[record.state]) then
		return false
	end
	return not timing or timing.deaths == unit.deaths or not unit.alive
end

-- A save of format 1 has no timing. Its states were counted up to the last tick.
local function timing_of(unit: Unit): Timing
	local data = unit.data
	if not data.machine_timing then
		local counted = table.create(#data.machine.elapsed, unit.clock - world.tick_length * unit.time_scale)
		data.machine_timing = { watch = own_time.watch(unit), counted = counted, deaths = unit.deaths }
	end
	return data.machine_timing
end

-- The record is right before each hook is called, so a hook may itself change state. That change then stands.
-- The states that are entered start `age` seconds old.
local function change(nodes: Nodes, unit: Unit, path: string, cause: any, age: number)
	local line = nodes[path].line
	local from = nodes[unit.data.machine.state].line
	for depth = #from, 2, -1 do
		if depth < #line and from[depth] == line[depth] then
			break
		end
		unit.data.machine.state = from[depth - 1]
		unit.data.machine.elapsed[depth] = nil
		local exit = nodes[from[depth]].state.exit
		if exit then
			exit(unit)
		end
		if not unit.exists or unit.data.machine.state ~= from[depth - 1] then
			return
		end
	end
	local depth = #unit.data.machine.elapsed + 1
	local entering = line[depth] or nodes[path].initial
	while entering do
		local node = nodes[entering]
		unit.data.machine.state = entering
		unit.data.machine.elapsed[depth] = age
		unit.data.machine_timing.counted[depth] = unit.clock
		if node.state.enter then
			node.state.enter(unit, cause)
		end
		if not unit.exists or unit.data.machine.state ~= entering then
			return
		end
		depth += 1
		entering = line[depth] or node.initial
	end
end

-- The seconds since a timed transition fell due, if that was within the last `recent` seconds.
local function lateness(transition: Transition, elapsed: number, recent: number): number?
	local after = transition.after or 0
	if after < own_time.SHORTEST_TIMER or elapsed - after + SLACK >= recent then
		return nil
	end
	return math.max(0, own_time.exact(elapsed - after))
end

-- Takes the first transition that agrees, and gives the age that its state starts with. With `only_timed` it looks
-- only at those that fell due within the last `recent` seconds.
local function take_transition(nodes: Nodes, unit: Unit, recent: number, only_timed: boolean): number
	local record = unit.data.machine
	for depth, path in nodes[record.state].line do
		local elapsed = record.elapsed[depth]
		for _, transition in nodes[path].state.transitions or NO_TRANSITIONS do
			if elapsed + SLACK < (transition.after or 0) or is_active(nodes, record.state, transition.to) then
				continue
			end
			local late = lateness(transition, elapsed, recent)
			if only_timed and not late then
				continue
			end
			local cause = not transition.when or transition.when(unit, elapsed)
			if cause then
				change(nodes, unit, transition.to, cause, late or 0)
				return late or 0
			end
		end
	end
	return 0
end

-- A state may be shorter than the time between updates, and then it is over by the time that it is entered.
local function take_transitions(nodes: Nodes, unit: Unit, recent: number)
	local age = take_transition(nodes, unit, recent, false)
	while age > 0 and unit.exists do
		age = take_transition(nodes, unit, age, true)
	end
end

-- Ages the active states. Gives the seconds within which a timer must have fallen due for the rest to carry over.
local function pass_time(unit: Unit, seconds: number?): number
	local timing = timing_of(unit)
	local elapsed, clock = unit.data.machine.elapsed, unit.clock
	for depth, before in elapsed do
		elapsed[depth] = own_time.exact(before + (seconds or clock - timing.counted[depth]))
		timing.counted[depth] = clock
	end
	local recent = own_time.look(timing.watch, unit)
	return seconds or recent
end

local function update_states(nodes: Nodes, unit: Unit)
	local current = unit.data.machine.state
	for depth, path in nodes[current].line do
		local update = nodes[path].state.update
		if update then
			update(unit, unit.data.machine.elapsed[depth])
			if not unit.exists or unit.data.machine.state ~= current then
				return
			end
		end
	end
end

local function start_afresh(unit: Unit)
	unit.data.machine = { state = "", elapsed = {} }
	unit.data.machine_timing = { watch = own_time.watch(unit), counted = {}, deaths = unit.deaths }
end

local machine = {}

-- Checks a tree of states and makes a machine of it. Call it while the pack loads.
function machine.new(root: State): Machine
	local nodes: Nodes = {}
	local problem = collect(nodes, root, "", {})
	if problem then
		error(problem, 2)
	end
	for path, node in nodes do
		problem = transition_problem(nodes, node.state.transitions or {})
		if problem then
			error(`{label(path)}: {problem}`, 2)
		end
	end

	local function check(path: string)
		if path == "" or not nodes[path] then
			error(unknown("state", path, nodes), 3)
		end
	end

	return {
		update = function(unit: Unit, seconds: number?)
			local recent = 0
			if is_running(nodes, unit) then
				recent = pass_time(unit, seconds)
			else
				start_afresh(unit)
				change(nodes, unit, "", nil, 0)
			end
			if unit.exists then
				take_transitions(nodes, unit, recent)
			end
			if unit.exists then
				update_states(nodes, unit)
			end
		end,
		go = function(unit: Unit, path: string, cause: any)
			check(path)
			if not is_running(nodes, unit) then
				start_afresh(unit)
			end
			-- A state that a corpse is sent to is the one that it is revived in.
			timing_of(unit).deaths = unit.deaths
			change(nodes, unit, path, cause, 0)
		end,
		is = function(unit: Unit, path: string): boolean
			check(path)
			return is_running(nodes, unit) and is_active(nodes, unit.data.machine.state, path)
		end,
	}
end

return machine
