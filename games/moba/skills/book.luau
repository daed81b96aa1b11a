-- Joins a skill's row and values to what it does. The sheets give its aim, wind-up, cost, cooldown and tooltip.

local sheets = require("../sheets")

local TARGETS = {
	foe = { touches = "foes", tag = "fighter" },
	foe_hero = { touches = "foes", tag = "fighter.hero" },
	ally_hero = { touches = "allies", tag = "fighter.hero" },
	point = { touches = "none" },
}

local book = {}

local function target_of(row: any): any
	local kind = TARGETS[row.aim]
	return kind and { touches = kind.touches, tag = kind.tag, range = row.range }
end

local function values_of(id: string): { [string]: { number } }
	local values = {}
	for _, row in sheets.values do
		if row.skill == id then
			values[row.name] = row.by_level
		end
	end
	return values
end

--- Defines a skill whose `steps` run after its wind-up, or `after` seconds later still. `more` holds its `passives`,
--- its `charges`, what its caster is `immune` to meanwhile, and the seconds for which it `holds` them after the wind-up.
function book.define(id: string, steps: { any }, more: { [string]: any }?)
	local row, extra = sheets.skill[id], more or {}
	local nodes = {}
	for index, step in steps do
		nodes[index] = { at = row.windup + (step.after or 0), action = step.action, args = step.args, run = step.run }
	end
	define.skill(id, {
		tags = { if row.aim == "passive" then "passive" else "spell" },
		description = row.description,
		values = values_of(id),
		target = target_of(row),
		cooldown = row.cooldown,
		cost = { mana = row.mana },
		charges = extra.charges,
		passives = extra.passives,
		timeline = {
			duration = extra.holds and row.windup + extra.holds,
			forbids = { "move" },
			immune = extra.immune,
			nodes = nodes,
		},
	})
end

--- A value that is the same at every level, for where a number is needed while loading.
function book.constant(id: string, name: string): number
	return values_of(id)[name][1]
end

--- A filter for skills' bullets and areas, which pass by structures, wards and stones.
function book.is_fighter(_: any, unit: Unit): boolean
	return unit:has_tag("fighter")
end

book.DAMAGE = { action = "damage", args = { damage = "{damage}" } }

return book
