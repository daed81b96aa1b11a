-- How an attack looks, from the columns `shot`, `range`, `splash`, `attack` and `interval`, in the attacker's colour.
local cells = require("../cells")
local pen = require("./pen")
local sketch = require("@fracas/shapes")

local v = vector.create

local attacks = {}

-- A unit that attacks needs these in its look.
attacks.ANIMATIONS = {
	swing = {
		duration = 0.25,
		poses = { { at = 0.15, turn = 25 }, { at = 0.45, offset = v(0.4, 0), turn = -45 } },
	},
	recoil = { duration = 0.18, poses = { { at = 0.2, offset = v(-0.14, 0) } } },
	throb = { duration = 0.3, poses = { { at = 0.3, scale = v(1.2, 1.2) } } },
}

local SHOTS = {}

function SHOTS.melee(row: cells.Row): pen.Shape
	return {
		animation = "swing",
		duration = 0.2,
		grow_from = 0.5,
		shapes = { { shape = "sector", radius = row.range + (row.splash or 0) / 2, angle = 110, color = "#ffffff55" } },
		shake = if row.splash then 0.05 else 0,
		tone = { pitch = 220, to = 110, duration = 0.06, noise = 0.7 },
		volume = 0.15,
	}
end

local function define_lump(row: cells.Row, color: string)
	define.look(`bullet.{row.id}.shot`, {
		shapes = { sketch.disc(0, 0, 1 + row.splash * 0.7, color, { outline = pen.INK, width = 0.4 }) },
		trail = { color = color, duration = 0.18, width = 2.5 },
	})
	define.cue(`{row.id}.splash`, {
		grow_from = 0.3,
		shapes = { sketch.ring(row.splash, pen.shade(color, 0.3), 0.07, { color = sketch.fade(color, 0.4) }) },
		particles = { { color = color, count = 12, speed = row.splash * 5, size = 0.13, bright = false } },
		shake = math.min(0.08, (row.attack or 0) / 1500),
		tone = { pitch = 110, to = 50, duration = 0.15, noise = 0.6 },
		volume = 0.25,
	})
end

function SHOTS.bullet(row: cells.Row, color: string): pen.Shape
	local weight = math.clamp((row.attack or 0) / 20, 0.6, 1.6)
	if row.splash then
		define_lump(row, color)
	else
		define.look(`bullet.{row.id}.shot`, {
			shapes = { sketch.oval(0, 0, 4.5 * weight, 1.5 * weight, pen.shade(color, 0.6), { glow = 1.2 }) },
			trail = { color = color, duration = 0.12 * weight, width = 1.8 * weight },
		})
	end
	return {
		animation = "recoil",
		duration = 0.1,
		shapes = { sketch.star(4, 0.3 * weight, 0.1 * weight, pen.shade(color, 0.7), { glow = 0.12 }) },
		tone = { pitch = 700 / weight, to = 250, duration = 0.04, noise = 0.4 },
		volume = 0.08,
	}
end

function SHOTS.cone(row: cells.Row, color: string): pen.Shape
	local speed = row.range * 4
	return {
		grow_from = 0.4,
		shapes = { { shape = "sector", radius = row.range - 0.5, angle = 60, color = sketch.fade(color, 0.25) } },
		particles = {
			{ color = color, count = 36, speed = speed, spread = 55, size = 0.24, duration = 0.55, bright = false },
			{ color = pen.GOLD, count = 20, speed = speed * 0.8, spread = 35, size = 0.17, duration = 0.45 },
		},
		tone = { pitch = 140, duration = 0.25, noise = 1 },
		volume = 0.12,
	}
end

function SHOTS.pulse(row: cells.Row, color: string): pen.Shape
	return {
		animation = "throb",
		duration = 0.3,
		grow_from = 0.4,
		shapes = {
			sketch.star(9, row.range, row.range * 0.55, sketch.fade(color, 0.3), { outline = color, width = 0.04 }),
		},
		particles = { { color = color, count = 8, speed = row.range * 5 } },
	}
end

function SHOTS.pull(row: cells.Row, color: string): pen.Shape
	-- It grows from six times its size, so it closes in on the gate.
	local last = row.range / 6
	return {
		animation = "throb",
		duration = 0.55,
		grow_from = 6,
		shapes = {
			sketch.ring(last, color, 0.02, { color = sketch.fade(color, 0.18), glow = 0.05 }),
			sketch.star(6, last * 0.9, last * 0.25, sketch.fade(color, 0.3), { spin = 400 }),
		},
		tone = { pitch = 500, to = 90, duration = 0.35 },
		volume = 0.2,
	}
end

function attacks.define(row: cells.Row, color: string)
	if row.shot then
		define.cue(`{row.id}.attack`, (SHOTS[row.shot] or SHOTS.pulse)(row, color))
	end
end

-- The cues for `on`, when it is hit and when it dies.
function attacks.suffered(row: cells.Row, color: string): { [string]: string }
	define.cue(`{row.id}.death`, {
		grow_from = 0.3,
		shapes = { sketch.ring(0.4 + (row.radius or 0.4), pen.shade(color, 0.4), 0.06) },
		particles = { { color = color, count = 16, size = 0.14, duration = 0.6, bright = false } },
		shake = math.min(0.12, (row.health or 0) / 5000),
		tone = { pitch = 260, to = 70, duration = 0.14, noise = 0.3 },
		volume = 0.2,
	})
	return { hit = "wound", death = `{row.id}.death` }
end

return attacks
