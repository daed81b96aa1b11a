-- The columns of a `@fracas/skills` table, and the checks that a row must pass.

local charge = require("@fracas/skills_charge")
local options = require("@fracas/options")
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

-- A sheet has these only if it asks for them, and a pack's own column of the same name takes the place of one.
local EXTRA = {
	charges = "integer?",
	charge = "number?",
	charge_min = "number?",
	charge_power = "number?",
	charge_input = "string?",
}

-- These may hold a list by level.
local BY_LEVEL = { "cooldown", "mana", "flat", "ratio" }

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

--- The row's cell in one of the `EXTRA` columns.
local function extra(row: Row, name: string): any
	return if columns[name] then nil else row[name]
end

local function is_number(value: any): boolean
	return type(value) == "number"
end

local function check_cells(row: Row): string?
	for name, value in row do
		local kind = columns[name] or EXTRA[name]
		if not kind then
			return `has no column \`{name}\`; the columns are {names_of(columns)}, {names_of(EXTRA)}`
		end
		local wanted = string.gsub(string.gsub(kind, "%?", ""), "integer", "number")
		if type(value) == "table" and wanted == "number" then
			if not table.find(BY_LEVEL, name) then
				return `needs one number for \`{name}\`; only {table.concat(BY_LEVEL, ", ")} go by level`
			elseif not options.is_list(value, is_number) then
				return `needs a number or a list of numbers for \`{name}\``
			end
		elseif type(value) ~= wanted then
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
		for _, value in if type(row[name]) == "table" then row[name] else { row[name] } do
			if value < 0 then
				return `needs \`{name}\` to be 0 or more, not {value}`
			end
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

local function read_charges(row: Row): string?
	local count = extra(row, "charges")
	if count and (count < 1 or count % 1 ~= 0) then
		return `needs \`charges\` to be a whole number from 1, not {count}`
	elseif count and count > 1 and row.cooldown == 0 then
		return "has `charges`, so it needs a `cooldown`"
	end
	return nil
end

local function read_charge(row: Row): string?
	local most, least = extra(row, "charge"), extra(row, "charge_min")
	local power, input = extra(row, "charge_power"), extra(row, "charge_input")
	if not most then
		return if least or power or input then "needs `charge` to go with its other columns for charging" else nil
	elseif least and least < 0 then
		return `needs \`charge_min\` to be 0 or more, not {least}`
	elseif power and power < 0 then
		return `needs \`charge_power\` to be 0 or more, not {power}`
	elseif most <= math.max(least or 0, charge.SHORTEST) then
		return `needs \`charge\` to be longer than \`charge_min\`, and than {charge.SHORTEST} s`
	end
	row.charging = charge.plan(least or 0, most, power or 2, input)
	return nil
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
	for _, name in BY_LEVEL do
		if type(row[name]) == "table" and #row[name] == 1 then
			row[name] = row[name][1]
		end
	end
	row.name = row.name or row.id
	row.tags = words(row.tags)
	row.max_hits = row.max_hits or (if row.travel then 1 else math.huge)
	row.reach = row.range or (row.travel or 0) + (row.distance or 0)
	problem = check_rules(row) or check_selector(row) or read_impacts(row) or read_charges(row) or read_charge(row)
	return if problem then nil else row, problem
end

return { columns = columns, read = read, extra = extra, EXTRA = EXTRA, BY_LEVEL = BY_LEVEL }
