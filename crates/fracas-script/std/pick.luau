-- Selectors: descriptions of a group of units, such as `pick.friends:other():random()`.
--
-- A selector holds no state and each step gives a new one, so it can be built while loading and shared. It is asked
-- from the viewpoint of a unit, `me`, with an optional `context` that reaches your own functions untouched.
-- It finds only those whom that unit could aim at, unless it is `even_hidden`.

--- `viewer` is whose sight counts, if anyone's. It stays the asker when `their` changes `me`.
type Find = (me: Unit, context: any, viewer: Unit?) -> { Unit }
type Rule<T> = (unit: Unit, me: Unit, context: any) -> T
--- `"hp"`, the name of a stat, or a function.
export type Measure = string | Rule<number>

-- As in the engine, distances within a tenth of a millimetre are equal.
local SLACK = 1e-4

local Selector = {}
Selector.__index = Selector
export type Selector = typeof(setmetatable({} :: { find: Find }, Selector))

local function new(find: Find): Selector
	return setmetatable({ find = find }, Selector)
end

-- The checks blame level 3: whoever called the function that is checking.
local function check(value: any, wanted: string, what: string)
	if type(value) ~= wanted then
		error(`pick: {what} must be a {wanted}, not {type(value)}`, 3)
	end
end

local function check_selector(value: any, method: string)
	if type(value) ~= "table" or getmetatable(value) ~= Selector then
		error(`pick: \`{method}\` needs a selector, not {type(value)}; steps are called with a colon`, 3)
	end
end

local function check_count(count: any): number
	if count ~= nil and (type(count) ~= "number" or count < 0 or count ~= math.floor(count)) then
		error(`pick: a count must be a whole number from 0, not {count}`, 3)
	end
	return count or 1
end

local function check_viewpoint(me: any)
	if type(me) ~= "userdata" or me.kind ~= "unit" then
		error(`pick: a selector is asked from the viewpoint of a unit, not {type(me)}`, 3)
	end
end

local function check_measure(measure: Measure): Rule<number>
	if type(measure) == "function" then
		return measure
	elseif type(measure) ~= "string" then
		error(`pick: a measure must be "hp", a stat or a function, not {type(measure)}`, 3)
	end
	return function(unit)
		return if measure == "hp" then unit.hp else unit:stat(measure)
	end
end

local function filter(units: { Unit }, keeps: Rule<any>, me: Unit, context: any): { Unit }
	local kept = {}
	for _, unit in units do
		if keeps(unit, me, context) then
			table.insert(kept, unit)
		end
	end
	return kept
end

local function join(lists: { { Unit } }): { Unit }
	local joined, seen = {}, {}
	for _, list in lists do
		for _, unit in list do
			if not seen[unit] then
				seen[unit] = true
				table.insert(joined, unit)
			end
		end
	end
	return joined
end

local function ranked(selector: Selector, measure: Rule<number>, sign: number, count: number): Selector
	return new(function(me, context, viewer)
		local rows = {}
		for index, unit in selector.find(me, context, viewer) do
			rows[index] = { unit = unit, index = index, value = sign * measure(unit, me, context) }
		end
		table.sort(rows, function(a, b)
			return if a.value == b.value then a.index < b.index else a.value < b.value
		end)
		local units = {}
		for index = 1, math.min(count, #rows) do
			units[index] = rows[index].unit
		end
		return units
	end)
end

local function distance(unit: Unit, me: Unit): number
	return vector.magnitude(unit.position - me.position)
end

--- Those for which `keeps(unit, me, context)` is true.
function Selector.where(self: Selector, keeps: Rule<any>): Selector
	check_selector(self, "where")
	check(keeps, "function", "a filter")
	return new(function(me, context, viewer)
		return filter(self.find(me, context, viewer), keeps, me, context)
	end)
end

--- Those with the tag.
function Selector.tagged(self: Selector, tag: string): Selector
	check_selector(self, "tagged")
	check(tag, "string", "a tag")
	return self:where(function(unit)
		return unit:has_tag(tag)
	end)
end

--- Those without the tag.
function Selector.without(self: Selector, tag: string): Selector
	check_selector(self, "without")
	check(tag, "string", "a tag")
	return self:where(function(unit)
		return not unit:has_tag(tag)
	end)
end

--- All but `me`.
function Selector.other(self: Selector): Selector
	check_selector(self, "other")
	return self:where(function(unit, me)
		return unit ~= me
	end)
end

--- Those above 0 health. With `deaths = "after_queue"`, a unit at 0 lives until the queue is empty.
function Selector.standing(self: Selector): Selector
	check_selector(self, "standing")
	return self:where(function(unit)
		return unit.hp > 0
	end)
end

--- Those whose centres are within this many metres of the centre of `me`.
function Selector.within(self: Selector, metres: number): Selector
	check_selector(self, "within")
	check(metres, "number", "a distance")
	return self:where(function(unit, me)
		return distance(unit, me) <= metres + SLACK
	end)
end

--- The closest before `me` and the closest after, along `axis` (by default x), however wide the gaps.
function Selector.adjacent(self: Selector, axis: vector?): Selector
	check_selector(self, "adjacent")
	local along = axis or vector.create(1, 0)
	check(along, "vector", "an axis")
	local function offset(unit: Unit, me: Unit): number
		return vector.dot(unit.position - me.position, along)
	end
	local before = self:where(function(unit, me)
		return offset(unit, me) < 0
	end)
	local after = self:where(function(unit, me)
		return offset(unit, me) > 0
	end)
	return before:highest(offset):plus(after:lowest(offset))
end

--- The `count` (by default 1) with the lowest measure, lowest first. Equals keep their order.
function Selector.lowest(self: Selector, measure: Measure, count: number?): Selector
	check_selector(self, "lowest")
	return ranked(self, check_measure(measure), 1, check_count(count))
end

--- The `count` (by default 1) with the highest measure, highest first. Equals keep their order.
function Selector.highest(self: Selector, measure: Measure, count: number?): Selector
	check_selector(self, "highest")
	return ranked(self, check_measure(measure), -1, check_count(count))
end

--- The `count` (by default 1) nearest to `me`, nearest first.
function Selector.nearest(self: Selector, count: number?): Selector
	check_selector(self, "nearest")
	return ranked(self, distance, 1, check_count(count))
end

--- The first `count` (by default 1).
function Selector.first(self: Selector, count: number?): Selector
	check_selector(self, "first")
	local most = check_count(count)
	return new(function(me, context, viewer)
		local units = self.find(me, context, viewer)
		return table.move(units, 1, math.min(most, #units), 1, {})
	end)
end

--- `count` (by default 1) different ones at random. It draws from the world's `stream`, so a query cannot ask it.
function Selector.random(self: Selector, count: number?, stream: string?): Selector
	check_selector(self, "random")
	check(stream or "", "string", "a stream")
	local most = check_count(count)
	return new(function(me, context, viewer)
		local left, drawn = table.clone(self.find(me, context, viewer)), {}
		for index = 1, math.min(most, #left) do
			drawn[index] = table.remove(left, math.floor(world:random(stream) * #left) + 1)
		end
		return drawn
	end)
end

--- These and then the other's, each once.
function Selector.plus(self: Selector, other: Selector): Selector
	check_selector(other, "plus")
	return new(function(me, context, viewer)
		return join({ self.find(me, context, viewer), other.find(me, context, viewer) })
	end)
end

--- These, but for the other's.
function Selector.minus(self: Selector, other: Selector): Selector
	check_selector(other, "minus")
	return new(function(me, context, viewer)
		local units, unwanted = self.find(me, context, viewer), other.find(me, context, viewer)
		return filter(units, function(unit)
			return not table.find(unwanted, unit)
		end, me, context)
	end)
end

--- These, or the other's if there are none.
function Selector.otherwise(self: Selector, other: Selector): Selector
	check_selector(other, "otherwise")
	return new(function(me, context, viewer)
		local units = self.find(me, context, viewer)
		return if #units > 0 then units else other.find(me, context, viewer)
	end)
end

--- What the other finds from the viewpoint of each of these, each once: `target:their(neighbours)`.
function Selector.their(self: Selector, other: Selector): Selector
	check_selector(other, "their")
	return new(function(me, context, viewer)
		local lists = {}
		for index, unit in self.find(me, context, viewer) do
			lists[index] = other.find(unit, context, viewer)
		end
		return join(lists)
	end)
end

--- What the steps so far would find if they also took the unseen and the untargetable, as a blast does.
function Selector.even_hidden(self: Selector): Selector
	check_selector(self, "even_hidden")
	return new(function(me, context)
		return self.find(me, context, nil)
	end)
end

--- Asks the selector. The list is the caller's to change.
function Selector.list(self: Selector, me: Unit, context: any): { Unit }
	check_selector(self, "list")
	check_viewpoint(me)
	return self.find(me, context, me)
end

--- Asks the selector for its first unit, or nil.
function Selector.one(self: Selector, me: Unit, context: any): Unit?
	check_selector(self, "one")
	check_viewpoint(me)
	return self.find(me, context, me)[1]
end

local function search(fields: { [string]: any }, me: Unit, viewer: Unit?): { Unit }
	if viewer and viewer.exists then
		fields.targetable_by = viewer
		return world:units(fields)
	elseif viewer then
		-- Of a removed unit only the team is left.
		fields.seen_by = viewer.team
		return filter(world:units(fields), function(unit)
			return not unit:is_immune("targeting")
		end, me, nil)
	end
	fields.hidden = true
	return filter(world:units(fields), function(unit)
		return not me.exists or unit.realm == me.realm
	end, me, nil)
end

local pick = {}

--- Every living unit, oldest first.
pick.all = new(function(me, _, viewer)
	return search({}, me, viewer)
end)

--- The living units on the team of `me`, itself included, oldest first.
pick.friends = new(function(me, _, viewer)
	return search({ team = me.team }, me, viewer)
end)

--- The living units on other teams, oldest first.
pick.enemies = new(function(me, _, viewer)
	return search({ not_team = me.team }, me, viewer)
end)

--- Every corpse, oldest first.
pick.corpses = new(function(me, _, viewer)
	return search({ dead = true }, me, viewer)
end)

--- `me`, living or not.
pick.me = new(function(me)
	return { me }
end)

--- A starting point of your own: `source(me, context)` gives a unit, a list or nil. The living are kept, seen or not.
function pick.from(source: (me: Unit, context: any) -> (Unit | { Unit })?): Selector
	check(source, "function", "a source")
	return new(function(me, context)
		local found = source(me, context)
		return filter(if type(found) == "table" then found else { found }, function(unit)
			return unit.alive
		end, me, context)
	end)
end

return pick
