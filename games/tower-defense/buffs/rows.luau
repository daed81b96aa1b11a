-- A buff is a row. A sustained one holds its changes and then gives them back; a triggered one makes them anew each
-- period, for good. It ends by time, never, or by count: of periods if triggered, and of attacks if sustained.
local cells = require("../cells")
local looks = require("../looks/buffs")
local statuses = require("./statuses")

-- Each has a column for a flat change, and one ending in `_share` in which 0.25 is 25%.
local STATS = { health = "max_hp", attack = "attack", attack_speed = "attack_speed", speed = "speed", regen = "regen" }

local COLUMNS = {
	id = "string",
	name = "string",
	kind = "sustained|triggered",
	ends = "time|count|never",
	duration = "number?",
	count = "integer?",
	period = "number?",
	stacks = "integer?",
	status = `{cells.one_of(statuses)}?`,
	power = "number?",
	gives = "buff?",
	lives = "integer?",
}
for column in STATS do
	COLUMNS[column], COLUMNS[`{column}_share`] = "number?", "number?"
end

type Model = { [string]: any }
type Change = { stat: string, flat: number, share: number }

local buffs = { rows = {} }

local function changes_of(row: cells.Row): { Change }
	local changes = {}
	for column, stat in STATS do
		local flat, share = row[column], row[`{column}_share`]
		if flat or share then
			table.insert(changes, { stat = stat, flat = flat or 0, share = share or 0 })
		end
	end
	return changes
end

local function change_health(buff: Buff, amount: number, channel: string)
	if amount > 0 then
		world:heal({ source = buff.caster, target = buff.carrier, amount = amount })
	else
		local damage = { [channel] = -amount }
		world:damage({ source = buff.caster, target = buff.carrier, damage = damage, tags = { "periodic" } })
	end
end

local function spend_a_life(buff: Buff, hit: Hit)
	if buff.data.lives > 0 then
		buff.data.lives -= 1
		hit:cancel()
		buff.carrier.hp = buff.carrier:stat("max_hp")
		world:cue("revive", { unit = buff.carrier })
	end
end

local KINDS = {}

function KINDS.sustained(model: Model, row: cells.Row, group: string?)
	model.modifiers = {}
	for _, change in changes_of(row) do
		if change.flat ~= 0 then
			table.insert(model.modifiers, { stat = change.stat, flat = change.flat, group = group })
		end
		if change.share ~= 0 then
			table.insert(model.modifiers, { stat = change.stat, percent = change.share, group = group })
		end
	end
	model.data = row.lives and { lives = row.lives }
end

function KINDS.triggered(model: Model, row: cells.Row, _: string?, channel: string)
	assert(not model.on_tick, `the row "{row.id}" must be sustained, since its status uses the period`)
	cells.need(row, "period")
	local changes, lives = changes_of(row), row.lives
	model.data = lives and { lives = 0 }
	function model.on_tick(buff)
		local unit = buff.carrier
		for _, change in changes do
			if change.stat == "max_hp" then
				change_health(buff, (change.flat + change.share * unit:stat("max_hp")) * buff.stacks, channel)
			else
				local base = unit:base_stat(change.stat)
				unit:set_base_stat(change.stat, base + (change.flat + change.share * base) * buff.stacks)
			end
		end
		if lives then
			buff.data.lives += lives
		end
	end
end

local ENDINGS = {}

function ENDINGS.time(model: Model, row: cells.Row)
	model.duration = cells.need(row, "duration")
end

function ENDINGS.count(model: Model, row: cells.Row)
	if row.kind == "triggered" then
		model.duration = cells.need(row, "count") * row.period
	else
		model.clock, model.duration = "attack", cells.need(row, "count")
	end
end

function ENDINGS.never() end

function buffs.load(path: string)
	for _, row in sheet(path, { columns = COLUMNS }) do
		local model = statuses[row.status or "none"](row)
		local group, channel = model.group, model.channel or "physical"
		model.group, model.channel = nil, nil
		model.tags = model.tags or {}
		if row.status then
			table.insert(model.tags, row.status)
		end
		model.merge, model.period, model.max_stacks = "carrier", row.period, row.stacks
		model.on_lethal = row.lives and spend_a_life
		KINDS[row.kind](model, row, group, channel)
		ENDINGS[row.ends](model, row)
		define.buff(row.id, model)
		looks.define(row)
		buffs.rows[row.id] = row
	end
end

buffs.load("../sheets/buffs.csv")

return buffs
