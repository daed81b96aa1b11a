-- A skill is a row. An active one buffs the caster, or everyone it `touches` within a radius. A passive one holds a
-- buff, and an aura shares one. A summon calls a unit for a time, and a targeted one strikes one foe in range.
-- The hero can buy any that has a price, and starts with those whose price is 0.
local cells = require("./cells")
local looks = require("./looks/skills")

local COLUMNS = {
	id = "string",
	name = "string",
	kind = "active|passive|aura|summon|targeted",
	key = "string?",
	price = "integer?",
	cooldown = "number?",
	radius = "number?",
	range = "number?",
	touches = "foes|allies|all?",
	damage = "number?",
	buff = "buff?",
	unit = "unit?",
	duration = "number?",
	color = "string?",
	icon = "string?",
}

type Model = { [string]: any }

local skills = { rows = {}, list = {} }

local function effects(row: cells.Row, to: string?): { Model }
	local steps = {}
	if row.damage then
		table.insert(steps, { action = "damage", args = { to = to, damage = row.damage } })
	end
	if row.buff then
		table.insert(steps, { action = "add_buff", args = { to = to, buff = row.buff, duration = row.duration } })
	end
	return steps
end

-- A skill is instant, and does not hold up the attack under way.
local function instant(row: cells.Row, nodes: { Model }): Model
	local at = if row.kind == "targeted" then "target" elseif row.kind == "summon" then "point" else nil
	table.insert(nodes, 1, { action = "cue", args = { name = `{row.id}.cast`, at = at } })
	return {
		tags = { row.kind },
		cooldown = cells.need(row, "cooldown"),
		when_busy = "overlap",
		timeline = { busy = false, nodes = nodes },
	}
end

local function never(): boolean
	return false
end

local KINDS = {}

function KINDS.active(row: cells.Row): Model
	if not row.radius then
		return instant(row, effects(row, "caster"))
	end
	local args = { radius = row.radius, touches = row.touches, tag = "fighter", apply = effects(row) }
	return instant(row, { { action = "select", args = args } })
end

function KINDS.passive(row: cells.Row): Model
	return { passives = { cells.need(row, "buff") }, condition = never }
end

function KINDS.aura(row: cells.Row): Model
	local id = `{row.id}.aura`
	define.area(id, {
		radius = cells.need(row, "radius"),
		touches = cells.need(row, "touches"),
		touches_bullets = "none",
		on_enter = { { action = "add_buff", args = { buff = cells.need(row, "buff"), owned = true } } },
		-- In a save of format 1 it may not yet have followed its bearer into or out of a charm.
		period = 0.5,
		on_tick = function(area)
			area.team = area.caster.team
		end,
	})
	define.buff(id, {
		on_apply = function(buff)
			world:place(id, { caster = buff.carrier, follow = buff.carrier, owner = buff })
		end,
	})
	return { passives = { id }, condition = never }
end

function KINDS.summon(row: cells.Row): Model
	local args = { unit = cells.need(row, "unit"), duration = row.duration }
	local model = instant(row, { { action = "summon", args = args } })
	model.target = { touches = "none", range = cells.need(row, "range") }
	function model.condition(cast)
		return cast.caster:can_stand(cast.point or cast.caster.position)
	end
	return model
end

function KINDS.targeted(row: cells.Row): Model
	local model = instant(row, effects(row, "target"))
	model.target = { touches = "foes", range = cells.need(row, "range") }
	return model
end

function skills.load(path: string)
	for _, row in sheet(path, { columns = COLUMNS }) do
		define.skill(row.id, KINDS[row.kind](row))
		looks.define(row)
		if row.key then
			define.input(row.id, { label = row.name, keys = { row.key } })
		end
		skills.rows[row.id] = row
		table.insert(skills.list, row)
	end
end

skills.load("./sheets/skills.csv")

return skills
