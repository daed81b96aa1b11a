-- What each skill shows as it takes effect: the cue "ID.release". Sizes come from the row, so they follow the sheet.

local book = require("../skills/book")
local pen = require("./pen")
local sketch = require("@fracas/shapes")
local skills = require("@fracas/skills")

type Effect = (row: skills.Row) -> { [string]: any }

local function sparks(color: string, count: number, speed: number, spread: number?): { [string]: any }
	return { color = color, count = count, speed = speed, spread = spread, size = 0.1, duration = 0.55 }
end

local function cut(color: string, way: number): Effect
	return function(row)
		local half = way * row.angle / 2
		return {
			duration = 0.25,
			grow_from = 0.85,
			shapes = pen.sweep(row.distance, row.distance * 0.25, half, -half, color),
		}
	end
end

local function lance(color: string, shake: number): Effect
	return function(row)
		local length, half = row.distance, row.width / 2
		return {
			duration = 0.3,
			grow_from = 0.6,
			shake = shake,
			shapes = sketch.each_with({
				sketch.polygon(
					{ 0.4, 0, length * 0.7, -half, length, 0, length * 0.7, half },
					sketch.fade(color, 0.45)
				),
				sketch.polygon({ 0.4, 0, length * 0.8, -half / 4, length, 0, length * 0.8, half / 4 }, "#ffffff"),
			}, { glow = 0.25 }),
			particles = { sparks(color, 16, length * 4, 22) },
		}
	end
end

local function blast(color: string, spikes: number, shake: number): Effect
	return function(row)
		local radius = row.distance
		return {
			duration = 0.5,
			grow_from = 0.35,
			shake = shake,
			shapes = {
				sketch.star(spikes, radius, radius * 0.5, sketch.fade(color, 0.55)),
				sketch.disc(0, 0, radius * 0.2, color, { glow = radius }),
				sketch.star(spikes, radius * 0.55, radius * 0.2, "#ffffffb0"),
				sketch.ring(radius, color, 0.09, { glow = 0.5 }),
			},
			particles = { sparks(color, 50, radius * 4.5) },
			tone = { pitch = 130, to = 40, duration = 0.35, noise = 0.6 },
		}
	end
end

local function aura(color: string, radius: number): Effect
	return function(row)
		return {
			duration = 0.6,
			grow_from = 0.25,
			shapes = { sketch.ring(row.distance or radius, sketch.fade(color, 0.7), 0.06, { glow = 0.35 }) },
			particles = { { color = color, count = 20, speed = 3, rise = 3, duration = 0.8 } },
		}
	end
end

local function puff(color: string): Effect
	return function()
		return { particles = { sparks(color, 10, 6, 70) } }
	end
end

local EFFECTS: { [string]: Effect } = {
	slash = cut("#dcecff", 1),
	backslash = cut("#a8d0ff", -1),
	finisher = lance("#7fb8ff", 0.1),
	firebolt = puff(pen.FIRE),
	impale = lance(pen.GOLD, 0.05),
	-- It is hollow, since the hero stands in the middle.
	frost_nova = function(row)
		local nova = blast(pen.FROST, 14, 0.08)(row)
		nova.shapes = {
			sketch.star(14, row.distance, row.distance / 2, sketch.fade(pen.FROST, 0.3)),
			sketch.ring(row.distance, pen.FROST, 0.09, { glow = 0.5 }),
		}
		return nova
	end,
	blizzard = aura(pen.FROST, 1),
	meteor = blast(pen.FIRE, 9, 0.3),
	shockwave = puff(pen.GOLD),
	mend = aura(pen.LIFE, 1.3),
	war_cry = aura(pen.BLOOD, 2.6),
	claw = cut("#d8f0a8", 1),
	bite = cut(pen.VENOM, -1),
	slam = cut("#ffb080", 1),
	blight = aura(pen.VENOM, 1),
	dark_rite = aura(pen.GRAVE, 1),
	reap = cut(pen.GRAVE, 1),
	reap_again = lance(pen.GRAVE, 0.15),
	grave_fall = blast("#b9b4c8", 6, 0.2),
	raise_dead = aura(pen.VENOM, 3),
	death_ring = function(row)
		local width = row.distance - row.inner
		return {
			duration = 0.55,
			grow_from = 0.85,
			shake = 0.2,
			shapes = {
				sketch.ring(row.inner + width / 2, sketch.fade(pen.GRAVE, 0.4), width),
				sketch.ring(row.distance, pen.FROST, 0.1, { glow = 0.5 }),
				sketch.ring(row.inner, pen.FROST, 0.1),
			},
			tone = { pitch = 90, to = 40, duration = 0.5, noise = 0.5 },
		}
	end,
}

local nodes = {}
for _, id in book.all do
	local row, effect = skills.row(id), EFFECTS[id]
	if not effect then
		continue
	end
	define.cue(`{id}.release`, effect(row))
	local args = { name = `{id}.release`, at = if row.aim == "location" then "point" else nil }
	nodes[id] = { { at = row.windup, action = "cue", args = args } }
end

nodes.dash = {}
for index = 1, 5 do
	nodes.dash[index] = { at = skills.row("dash").recovery * (index - 1) / 5, action = "cue", args = { name = "blur" } }
end
define.cue("blur", { afterimage = true, duration = 0.3 })

-- The library's own release cue does not say which skill it is for, so every caster adds these to its casts.
define.buff("flourish", {
	on_cast = function(_, cast)
		for _, node in nodes[cast.skill] or {} do
			cast.timeline:insert(node)
		end
	end,
})
