-- Waves are rows: `count` of a monster, from `at` seconds into the wave, `gap` seconds apart, with their health
-- multiplied by `health`. Walkers take either road by chance. A wave pays the rewards of its rows when it is over.
local cells = require("../cells")
local map = require("../map")
local monsters = require("../units/monsters")
local purse = require("./purse")

local COLUMNS = {
	wave = "integer",
	monster = "string",
	count = "integer",
	at = "number",
	gap = "number",
	health = "number",
	reward = "integer?",
}

local FIRST_REST = 8
local REST = 3
-- A sum of times may be off by a hair, which must not cost a tick.
local SLACK = 1e-7

type Entry = { at: number, monster: string, health: number, order: number }
type Wave = { reward: number, entries: { Entry }, rows: { cells.Row } }

local list: { Wave } = {}
for _, row in sheet("../sheets/waves.csv", { columns = COLUMNS }) do
	cells.choose(row, "monster", monsters.rows)
	assert(row.wave == #list + 1 or list[row.wave], `wave {row.wave} comes before any row of wave {#list + 1}`)
	local wave = list[row.wave] or { reward = 0, entries = {}, rows = {} }
	list[row.wave] = wave
	table.insert(wave.rows, row)
	wave.reward += row.reward or 0
	for index = 0, row.count - 1 do
		local at = row.at + index * row.gap
		table.insert(wave.entries, { at = at, monster = row.monster, health = row.health, order = #wave.entries })
	end
end
for _, wave in list do
	table.sort(wave.entries, function(a, b)
		return if a.at == b.at then a.order < b.order else a.at < b.at
	end)
end

local waves = { count = #list }

-- Past the last wave, that one repeats.
function waves.get(number: number): Wave
	return list[math.min(number, #list)]
end

function waves.start()
	local data = world.data
	data.wave, data.waves, data.next_wave_at = 0, #list, world.time + FIRST_REST
end

-- Cuts the rest short.
function waves.call()
	local data = world.data
	data.next_wave_at = data.next_wave_at and world.time
end

local function release(entry: Entry)
	local flies = monsters.rows[entry.monster].flies
	local road = if flies then "air" elseif world:random("roads") < 0.5 then "north" else "south"
	monsters.spawn(entry.monster, map.routes[road].points[1], road, entry.health)
end

-- A wave is over once its monsters are gone, or else after `longest` seconds.
-- It gives true at the moment when a wave ends.
function waves.advance(longest: number?): boolean
	local data = world.data
	if data.next_wave_at then
		if world.time + SLACK < data.next_wave_at then
			return false
		end
		data.wave, data.wave_began, data.released, data.next_wave_at = data.wave + 1, data.next_wave_at, 0, nil
		world:cue("wave", { data = { wave = data.wave } })
	end
	local wave, elapsed = waves.get(data.wave), world.time + SLACK - data.wave_began
	while data.released < #wave.entries do
		local entry = wave.entries[data.released + 1]
		if entry.at > elapsed then
			return false
		end
		data.released += 1
		release(entry)
	end
	if elapsed < (longest or math.huge) and world:units({ tag = "monster", count = 1 })[1] then
		return false
	end
	data.next_wave_at = world.time + REST
	purse.earn(wave.reward)
	world:raise("wave_cleared", { wave = data.wave })
	return true
end

return waves
