-- An input layer: held buttons, buffered presses, double taps and chords. A press waits in `unit.data.buttons` until
-- it is taken or grows stale, and can be taken only once.

export type Options = {
	-- Seconds of the unit's own time for which a press waits. By default 0.15. At 0 it lasts for its own tick.
	buffer: number?,
	-- The most seconds, of the world's time, between the presses of a double tap. By default 0.2.
	double_tap: number?,
}

-- `pressed` and the three that take give false, or the press's value: true for a button, a vector for a direction, and
-- the argument for a command.
export type Pad = {
	-- Reads the presses of the unit's player. Call it every tick, before the rest. A second call in a tick does nothing.
	update: (unit: Unit) -> (),
	-- Whether a button is down, or a direction is pushed.
	held: (unit: Unit, input: string) -> boolean,
	-- The level of a direction, no longer than 1.
	direction: (unit: Unit, input: string) -> vector,
	-- The oldest waiting press, which is left waiting.
	pressed: (unit: Unit, input: string) -> any,
	-- Takes the oldest waiting press.
	take: (unit: Unit, input: string) -> any,
	-- Takes the second press of a double tap, and the first too if that still waits.
	take_double: (unit: Unit, input: string) -> any,
	-- Takes a press that was made while `modifier` was down, and the modifier's own press if that still waits.
	take_chord: (unit: Unit, modifier: string, input: string) -> any,
	-- Drops the waiting presses of one input, or of all.
	clear: (unit: Unit, input: string?) -> (),
}

-- `follows` is the tick of the first press of a double tap. `down` has the tick of each held input's last press.
type Press = { input: string, value: any, tick: number, age: number, follows: number?, down: { [string]: number } }
type Tap = { tick: number, way: vector?, is_spent: boolean?, is_up: boolean? }
-- `clock` is the unit's own time at the last update.
type Record = { tick: number, clock: number?, waiting: { Press }, last: { [string]: Tap } }

local DEFAULTS = { buffer = 0.15, double_tap = 0.2 }
local DEAD_ZONE = 0.3
-- The sine of 22.5 degrees, which cuts the circle into eight equal ways.
local DIAGONAL = 0.3827
-- Sums of tick lengths overshoot round numbers by a hair.
local SLACK = 1e-7

-- The nearest of eight ways, with each axis -1, 0 or 1.
local function way_of(level: vector): vector
	local length = vector.magnitude(level)
	if length < DEAD_ZONE then
		return vector.zero
	end
	local x = if math.abs(level.x) > DIAGONAL * length then math.sign(level.x) else 0
	local y = if math.abs(level.y) > DIAGONAL * length then math.sign(level.y) else 0
	return vector.create(x, y)
end

local function is_down(level: any): boolean
	return if type(level) == "vector" then way_of(level) ~= vector.zero else level == true
end

-- This tick's press of an input, and for a direction its way.
local function read_press(player: number, input: string): (any, vector?)
	local value = world:pressed(player, input)
	if type(value) ~= "vector" or world:definition("input", input).kind == "command" then
		return value, nil
	end
	return is_down(value) and value, way_of(value)
end

-- Notes a press, which a hit stop may have kept since an earlier tick.
local function note_tap(record: Record, input: string, tick: number, way: vector?, window: number): number?
	local last = record.last[input]
	-- The second press of a double tap, or a chord's modifier, is not the first of another.
	local is_double = last
		and not last.is_spent
		and last.way == way
		and (tick - last.tick) * world.tick_length <= window + SLACK
	record.last[input] = { tick = tick, way = way, is_spent = is_double or nil }
	return if is_double then last.tick else nil
end

local function listen(record: Record, player: number, options: { [string]: Options }, names: { string })
	local fresh, down = {}, {}
	for _, input in names do
		local value, way = read_press(player, input)
		if value then
			local tick = world:press_tick(player, input)
			local follows = note_tap(record, input, tick, way, options[input].double_tap)
			table.insert(fresh, { input = input, value = value, tick = tick, age = 0, follows = follows })
		end
		local last = record.last[input]
		if value or is_down(world:input(player, input)) then
			down[input] = if last and not last.is_up then last.tick else -1
		elseif last then
			last.is_up = true
		end
	end
	for _, press in fresh do
		press.down = {}
		for input, tick in down do
			-- What is down now, by a press that is not yet known or came later, was not down for one that has waited.
			if press.tick == world.tick or (tick >= 0 and tick <= press.tick) then
				press.down[input] = tick
			end
		end
		table.insert(record.waiting, press)
	end
end

local function waiting(unit: Unit): { Press }
	local record = unit.data.buttons
	return if record then record.waiting else {}
end

local function drop(unit: Unit, is_unwanted: (Press) -> boolean)
	local presses = waiting(unit)
	for index = #presses, 1, -1 do
		if is_unwanted(presses[index]) then
			table.remove(presses, index)
		end
	end
end

local function find(unit: Unit, input: string, fits: ((Press) -> any)?): Press?
	for _, press in waiting(unit) do
		if press.input == input and (not fits or fits(press)) then
			return press
		end
	end
	return nil
end

-- Takes a press, along with the press of `partner` that was made on `tick`.
local function consume(unit: Unit, press: Press?, partner: string?, tick: number?): any
	if not press then
		return false
	end
	drop(unit, function(other)
		return other == press or (other.input == partner and other.tick == tick)
	end)
	return press.value
end

local buttons = {}

-- Makes a pad that watches these inputs, by their ids. Call it while the pack loads.
function buttons.new(inputs: { [string]: Options }): Pad
	if type(inputs) ~= "table" then
		error("expected a table of options by input id, such as { jump = {} }", 2)
	end
	local options, names = {}, {}
	for input, given in inputs do
		if type(input) ~= "string" or type(given) ~= "table" then
			error("expected a table of options by input id, such as { jump = {} }", 2)
		end
		options[input] = table.clone(DEFAULTS)
		for field, seconds in given do
			if not DEFAULTS[field] then
				error(`input "{input}": there is no option "{field}"; there are: buffer, double_tap`, 2)
			elseif type(seconds) ~= "number" or seconds ~= seconds or seconds < 0 then
				error(`input "{input}": "{field}" must be 0 or more seconds`, 2)
			end
			options[input][field] = seconds
		end
		table.insert(names, input)
	end
	table.sort(names)

	local function check(input: string)
		if not options[input] then
			error(`the pad does not watch "{input}"; it watches: {table.concat(names, ", ")}`, 3)
		end
	end

	local pad = {}

	function pad.update(unit: Unit)
		local data, tick, clock = unit.data, world.tick, unit.clock
		data.buttons = data.buttons or { tick = -1, waiting = {}, last = {} }
		local record: Record = data.buttons
		if record.tick == tick then
			return
		end
		-- Ticks without a call count too, so that no press outlasts a spell under another controller.
		local seconds = clock - (record.clock or clock)
		record.tick, record.clock = tick, clock
		for _, press in record.waiting do
			press.age += seconds
		end
		drop(unit, function(press)
			return press.age > (options[press.input] or DEFAULTS).buffer + SLACK
		end)
		if unit.player then
			listen(record, unit.player, options, names)
		end
	end

	function pad.held(unit: Unit, input: string): boolean
		check(input)
		return unit.player ~= nil and is_down(world:input(unit.player, input))
	end

	function pad.direction(unit: Unit, input: string): vector
		check(input)
		local level: vector = if unit.player then world:input(unit.player, input) else vector.zero
		if type(level :: any) ~= "vector" then
			error(`the input "{input}" is not a direction`, 2)
		end
		return level / math.max(1, vector.magnitude(level))
	end

	function pad.pressed(unit: Unit, input: string): any
		check(input)
		local press = find(unit, input)
		return if press then press.value else false
	end

	function pad.take(unit: Unit, input: string): any
		check(input)
		return consume(unit, find(unit, input))
	end

	function pad.take_double(unit: Unit, input: string): any
		check(input)
		local second = find(unit, input, function(press)
			return press.follows
		end)
		return consume(unit, second, input, second and second.follows)
	end

	function pad.take_chord(unit: Unit, modifier: string, input: string): any
		check(modifier)
		check(input)
		local chord = find(unit, input, function(press)
			return press.down[modifier]
		end)
		local last = chord and unit.data.buttons.last[modifier]
		if last and last.tick == chord.down[modifier] then
			last.is_spent = true
		end
		return consume(unit, chord, modifier, chord and chord.down[modifier])
	end

	function pad.clear(unit: Unit, input: string?)
		if input then
			check(input)
		end
		drop(unit, function(press)
			return input == nil or press.input == input
		end)
	end

	return pad
end

return buttons
