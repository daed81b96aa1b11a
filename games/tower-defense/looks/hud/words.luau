-- Tooltips, written from the rows, so that they stay true when a sheet changes.
local buffs = require("../../buffs/rows")
local cells = require("../../cells")
local skills = require("../../skills")
local towers = require("../../units/towers")

local STATS = {
	{ "health", "health" },
	{ "attack", "attack" },
	{ "attack_speed", "attack speed" },
	{ "speed", "speed" },
	{ "regen", "regeneration" },
}

local STATUSES = {
	stun = "cannot act",
	paralysis = "seizes up in fits",
	sleep = "cannot act until hit",
	root = "cannot walk",
	tar = "fire sets it alight",
	charm = "changes sides",
	taunt = "attacks the caster",
	control_immunity = "immune to control",
	taunt_immunity = "cannot be taunted",
	revenge = "returns part of each hit",
}

local SHOTS = { cone = " to all in a cone", pulse = " to all in range", pull = " to all in range, and pulls them in" }

local words = {}

local function signed(number: number): string
	return if number > 0 then `+{number}` else `{number}`
end

function words.buff(id: string): string
	local row = buffs.rows[id]
	if not row then
		return id
	end
	local parts = {}
	for _, stat in STATS do
		local flat, share = row[stat[1]], row[`{stat[1]}_share`]
		if flat then
			table.insert(parts, `{signed(flat)} {stat[2]}`)
		end
		if share then
			table.insert(parts, `{signed(math.round(share * 100))}% {stat[2]}`)
		end
	end
	if row.lives then
		table.insert(parts, `{signed(row.lives)} life`)
	end
	if STATUSES[row.status] then
		table.insert(parts, STATUSES[row.status])
	end
	local pace = if row.kind == "triggered" then ` every {row.period} s` else ""
	local span = if row.ends == "time"
		then `, for {row.duration} s`
		elseif row.ends == "count" then `, for {row.count} {if row.kind == "triggered" then "ticks" else "attacks"}`
		else ""
	return `{row.name}: {table.concat(parts, ", ")}{pace}{span}`
end

local function with_buffs(lines: { string }, ids: { string }?): string
	for _, id in ids or {} do
		table.insert(lines, words.buff(id))
	end
	return table.concat(lines, "\n")
end

local function attack(row: cells.Row): string
	local whom = if row.splash then ` to all within {row.splash} m of the hit` else SHOTS[row.shot] or ""
	return `{row.attack or 0} {row.channel or "physical"} damage every {row.interval} s{whom}`
end

function words.tower(row: cells.Row): string
	local lines = {
		`{row.name}, ${row.price}`,
		attack(row),
		`Range {row.range} m, {if row.air then "ground and air" else "ground only"}`,
	}
	if row.kind == "trap" then
		table.insert(lines, `Lies on the road{if row.uses then `, and lasts {row.uses} uses` else ""}`)
	end
	for _, id in towers.upgrades[row.id] do
		table.insert(lines, `Upgrades to {towers.rows[id].name}`)
	end
	return with_buffs(lines, row.gives)
end

function words.skill(row: cells.Row): string
	local lines = { row.name .. (if row.cooldown then `, every {row.cooldown} s` else ", always on") }
	if row.radius then
		table.insert(lines, `Reaches {row.touches or "foes"} within {row.radius} m`)
	elseif row.unit then
		table.insert(lines, `Calls a {row.unit} to the pointer{if row.duration then ` for {row.duration} s` else ""}`)
	elseif row.range then
		table.insert(lines, `Strikes the foe at the pointer, within {row.range} m`)
	end
	if row.damage then
		table.insert(lines, `{row.damage} damage`)
	end
	return with_buffs(lines, { row.buff })
end

function words.item(row: cells.Row): string
	return with_buffs({ `{row.name}, ${row.price}`, `Takes the {row.slot} slot` }, row.buffs)
end

-- `health` multiplies the row's.
function words.monster(row: cells.Row, health: number): string
	local lines = {
		`{row.name}: {math.round(row.health * health)} health, {if row.flies then "flies" else "walks"} {row.speed} m/s`,
		`Pays ${row.bounty}, or takes {row.siege} off the keep`,
	}
	if row.shot then
		table.insert(lines, attack(row))
	end
	if row.splits then
		table.insert(lines, `Splits into {row.splits} when it dies`)
	end
	for _, id in row.skills or {} do
		table.insert(lines, if skills.rows[id] then words.skill(skills.rows[id]) else id)
	end
	return with_buffs(lines, row.buffs)
end

return words
