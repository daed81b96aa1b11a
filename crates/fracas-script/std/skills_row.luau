-- The columns of a `@fracas/skills` table, and the checks that a row must pass.

local parts = require("@fracas/skills_parts")

type Row = parts.Row

local columns: { [string]: string } = { id = "string", impacts = "string", max_hits = "integer?" }
for name in string.gmatch("name description aim targets affects tags selector next animation hit_cue", "%S+") do
	columns[name] = "string?"
end

local SIGNED = { "flat", "per_level", "ratio" }
local AT_LEAST_ZERO = { "cooldown", "mana", "windup", "recovery", "earliest" }
local ABOVE_ZERO = { "range", "distance", "angle", "width", "duration", "interval", "travel", "speed", "latest" }
for _, names in { SIGNED, AT_LEAST_ZERO, ABOVE_ZERO } do
	for _, name in names do
		columns[name] = "number?"
	end
end

-- The first word of each is the default.
local CHOICES = {
	aim = { "direction", "target", "location", "self" },
	targets = { "group", "single" },
	affects = { "foes", "allies", "self", "all" },
}
local TOGETHER = { { "duration", "interval" }, { "travel", "speed" }, { "next", "earliest", "latest" } }

local function names_of(set: { [string]: any }): string
	local names = {}
	for name in set do
		table.insert(names, name)
	end
	table.sort(names)
	return table.concat(names, ", ")
end

local function words(text: string?): { string }
	local list = {}
	for word in string.gmatch(text or "", "[^%s,;]+") do
		table.insert(list, word)
	end
	return list
end

local function check_cells(row: Row): string?
	for name, value in row do
		local kind = columns[name]
		if not kind then
			return `has no column \`{name}\`; the columns are {names_of(columns)}`
		end
		local wanted = string.gsub(string.gsub(kind, "%?", ""), "integer", "number")
		if type(value) ~= wanted then
			return `needs a {wanted} for \`{name}\`, not a {type(value)}`
		end
	end
	for name, kind in columns do
		if row[name] == nil and string.sub(kind, -1) ~= "?" then
			return `needs \`{name}\``
		end
	end
	for name, choices in CHOICES do
		if row[name] and not table.find(choices, row[name]) then
			return `has \`{name}\` "{row[name]}", which is not one of {table.concat(choices, ", ")}`
		end
	end
	for _, name in AT_LEAST_ZERO do
		if row[name] and row[name] < 0 then
			return `needs \`{name}\` to be 0 or more, not {row[name]}`
		end
	end
	for _, name in { "max_hits", table.unpack(ABOVE_ZERO) } do
		if row[name] and row[name] <= 0 then
			return `needs \`{name}\` to be above 0 or empty, not {row[name]}`
		end
	end
	return nil
end

local function check_rules(row: Row): string?
	for _, group in TOGETHER do
		for _, name in group do
			if (row[name] == nil) ~= (row[group[1]] == nil) then
				return `needs all of \`{table.concat(group, "`, `")}\`, or none`
			end
		end
	end
	if row.duration and row.travel then
		return "has both `duration` and `travel`, but a skill either lasts or travels"
	elseif row.travel and row.affects == "self" then
		return "affects only its caster, so it cannot `travel`"
	elseif row.aim == "location" and not row.range then
		return "is aimed at a location, so it needs `range`"
	elseif row.next and row.latest <= row.earliest then
		return "needs `latest` to be after `earliest`"
	elseif row.next and row.earliest < row.windup then
		return "has `earliest` before `windup`, so the next skill would cut off its release"
	end
	return nil
end

local function check_selector(row: Row): string?
	if row.affects == "self" then
		return row.selector and "affects only its caster, so it takes no `selector`"
	end
	local selector = parts.selectors[row.selector]
	if not selector then
		local given = if row.selector then `has the unknown selector "{row.selector}"` else "needs a `selector`"
		return `{given}; the selectors are {names_of(parts.selectors)}`
	end
	for _, name in selector.needs or {} do
		if row[name] == nil then
			return `needs \`{name}\` for the selector "{row.selector}"`
		end
	end
	if row.aim == "target" and row.reach == 0 then
		return "is aimed at a target, so it needs `range` or `distance`"
	end
	return nil
end

local function read_impacts(row: Row): string?
	local list = {}
	for _, word in words(row.impacts) do
		local name, text = string.match(word, "^([^:]*):?(.*)$")
		local impact = parts.impacts[name]
		if not impact then
			return `has the unknown impact "{name}"; the impacts are {names_of(parts.impacts)}`
		end
		local argument = if impact.argument == "number" then tonumber(text) elseif text ~= "" then text else nil
		if impact.argument and not argument then
			return `needs "{name}:{string.upper(impact.argument)}", not "{word}"`
		elseif argument and not impact.argument then
			return `has "{word}", but the impact "{name}" takes no argument`
		end
		table.insert(list, { name = name, argument = argument })
	end
	row.impacts = list
	return if #list == 0 then "needs `impacts`" else nil
end

--- A copy of a row with its defaults, its lists split and its `reach`; or nil and what is wrong with it.
local function read(given: Row): (Row?, string?)
	local problem = check_cells(given)
	if problem then
		return nil, problem
	end
	local row = table.clone(given)
	for name, choices in CHOICES do
		row[name] = row[name] or choices[1]
	end
	for _, name in { "cooldown", "mana", "windup", "recovery", table.unpack(SIGNED) } do
		row[name] = row[name] or 0
	end
	row.name = row.name or row.id
	row.tags = words(row.tags)
	row.max_hits = row.max_hits or (if row.travel then 1 else math.huge)
	row.reach = row.range or (row.travel or 0) + (row.distance or 0)
	problem = check_rules(row) or check_selector(row) or read_impacts(row)
	return if problem then nil else row, problem
end

return { columns = columns, read = read }
