-- Checks the options that the standard library's modules are given. Errors blame the caller of the public function.

--- What an option must be: the words for an error, and the test.
export type Rule = { wanted: string, fits: (any) -> boolean, is_optional: boolean? }

local options = {}

function options.rule(wanted: string, fits: (any) -> boolean): Rule
	return { wanted = wanted, fits = fits }
end

function options.optional(rule: Rule): Rule
	return { wanted = rule.wanted, fits = rule.fits, is_optional = true }
end

function options.is_amount(value: any): boolean
	return type(value) == "number" and value >= 0 and value < math.huge
end

--- Whether it is a list that is not empty, and whose every entry fits.
function options.is_list(value: any, fits: (any) -> boolean): boolean
	if type(value) ~= "table" or #value == 0 then
		return false
	end
	for key, entry in value do
		if type(key) ~= "number" or not fits(entry) then
			return false
		end
	end
	return true
end

local function of_type(kind: string, wanted: string): Rule
	return options.rule(wanted, function(value)
		return type(value) == kind
	end)
end

options.NAME = of_type("string", "a string")
options.TABLE = of_type("table", "a table")
options.FUNCTION = of_type("function", "a function")
options.AMOUNT = options.rule("a number from 0 up", options.is_amount)
options.NAMES = options.rule("a list of strings", function(value)
	return options.is_list(value, options.NAME.fits)
end)

local function problem(given: any, rules: { [string]: Rule }): string?
	if type(given) ~= "table" then
		return "takes a table of options"
	end
	local names = {}
	for name in rules do
		table.insert(names, name)
	end
	table.sort(names)
	for name in given do
		if not rules[name] then
			return `has no option \`{name}\`; there are {table.concat(names, ", ")}`
		end
	end
	for _, name in names do
		local rule, value = rules[name], given[name]
		if value == nil and not rule.is_optional then
			return `needs \`{name}\`: {rule.wanted}`
		elseif value ~= nil and not rule.fits(value) then
			return `wants \`{name}\` to be {rule.wanted}`
		end
	end
	return nil
end

function options.check(caller: string, given: any, rules: { [string]: Rule })
	local wrong = problem(given, rules)
	if wrong then
		error(`{caller} {wrong}`, 3)
	end
end

--- Reads the arguments of `MODULE.define(id?, options)`, and gives the id and the options.
function options.definition(module: string, id: any, given: any, rules: { [string]: Rule }): (string, any)
	if type(id) == "table" and given == nil then
		id, given = nil, id
	end
	if id ~= nil and type(id) ~= "string" then
		error(`{module}.define takes an id and a table of options`, 3)
	end
	local chosen = id or `fracas.{module}`
	local wrong = problem(given, rules)
	if wrong then
		error(`{module}.define("{chosen}") {wrong}`, 3)
	end
	return chosen, given
end

return options
