-- A monster's look follows from its row: a body from `figure` and `color`, a weapon from `shot`, and a mark for each
-- of its buffs and skills. With no `figure` it is a goblin, or a bat if it flies.
local attacks = require("./attacks")
local cells = require("../cells")
local pen = require("./pen")
local sketch = require("@fracas/shapes")

type Rows = { [string]: cells.Row }

local EDGE = { outline = pen.INK, width = 0.11 }
local CROWNED_BOUNTY = 40
local BLURRED_SPEED = 3

local looks = { pictures = {} }

local function eyes(x: number, apart: number, color: string): pen.Picture
	return pen.mirrored(function(side)
		return sketch.disc(x, side * apart, 0.14, color)
	end)
end

local FIGURES = {}

function FIGURES.goblin(color: string): pen.Picture
	local shapes = { sketch.oval(-0.15, 0, 1.3, 2, pen.shade(color, -0.4), EDGE) }
	for side = -1, 1, 2 do
		table.insert(shapes, sketch.polygon({ 0.4, side * 0.45, -0.3, side * 1.15, -0.15, side * 0.35 }, color, EDGE))
	end
	table.insert(shapes, sketch.disc(0.15, 0, 0.68, color, EDGE))
	return pen.add(shapes, eyes(0.48, 0.27, pen.INK))
end

function FIGURES.beast(color: string): pen.Picture
	local shapes = {
		sketch.polygon({ -0.7, -0.25, -1.6, 0, -0.7, 0.25 }, pen.shade(color, -0.3), EDGE),
		sketch.oval(-0.15, 0, 1.9, 1.5, color, EDGE),
		sketch.oval(0.7, 0, 1.1, 0.95, pen.shade(color, 0.25), EDGE),
	}
	for side = -1, 1, 2 do
		table.insert(shapes, sketch.polygon({ 0.85, side * 0.45, 1.55, side * 0.5, 1.1, side * 0.2 }, "#fff6dd"))
	end
	return pen.add(shapes, eyes(0.8, 0.22, pen.INK))
end

function FIGURES.blob(color: string): pen.Picture
	return pen.add({
		sketch.disc(0, 0, 1, sketch.fade(color, 0.85), { outline = pen.shade(color, -0.5), pulse = 0.08 }),
		sketch.disc(-0.35, 0.25, 0.3, pen.shade(color, -0.25), { spin = 70 }),
		sketch.disc(-0.3, -0.4, 0.2, "#ffffffaa", { upright = true }),
	}, eyes(0.5, 0.3, pen.INK))
end

local function winged(color: string, wing: { number }): pen.Picture
	local shapes = pen.mirrored(function(side)
		local corners = table.clone(wing)
		for index = 2, #corners, 2 do
			corners[index] *= side
		end
		return sketch.polygon(corners, pen.shade(color, -0.25), { outline = pen.INK, pulse = 0.2 })
	end)
	table.insert(shapes, sketch.oval(0, 0, 1.8, 1, color, EDGE))
	return pen.add(shapes, eyes(0.5, 0.2, "#fff2a0"))
end

function FIGURES.bat(color: string): pen.Picture
	return winged(color, { 0.4, 0, 0.9, 1.2, 0.1, 2.4, -0.1, 1.6, -0.7, 1.4, -0.35, 0.8, -0.6, 0 })
end

function FIGURES.bird(color: string): pen.Picture
	return pen.add({
		sketch.polygon({ -0.4, 0, -1.6, -0.55, -1.6, 0.55 }, pen.shade(color, -0.45), EDGE),
		sketch.polygon({ 0.7, -0.25, 1.6, 0, 0.7, 0.25 }, "#f3e6c0", EDGE),
	}, winged(color, { 0.5, 0, 0.6, 1.1, -0.6, 2.3, -0.5, 1.1, -0.6, 0 }))
end

local function weapon(row: cells.Row): pen.Picture
	if row.flies then
		return {}
	elseif not row.shot then
		-- All that it can do is reach the base, so it carries a bomb.
		return {
			sketch.disc(-0.55, 0, 0.72, "#2a2a35", { outline = "#77798a" }),
			sketch.disc(-1.3, -0.35, 0.2, pen.GOLD, { glow = 0.5, pulse = 0.4 }),
		}
	elseif row.shot ~= "melee" then
		return {
			sketch.line(0.7, -0.95, 1.25, 0, "#5b3a1e", 0.2),
			sketch.line(0.7, 0.95, 1.25, 0, "#5b3a1e", 0.2),
			sketch.line(0.7, -0.95, 0.7, 0.95, "#ffffff", 0.06),
			sketch.line(0.7, 0, 1.7, 0, pen.STEEL, 0.1),
		}
	elseif row.splash then
		return { sketch.line(0, 0.85, 1.1, 0.85, "#5b3a1e", 0.25), sketch.oval(1.15, 0.85, 0.9, 0.6, pen.WOOD, EDGE) }
	elseif (row.figure or "goblin") == "goblin" then
		return { sketch.polygon({ 0.2, 0.7, 1.3, 0.6, 1.65, 0.85, 0.2, 1 }, pen.STEEL, EDGE) }
	end
	return {}
end

local function status_marks(status: string?, color: string): pen.Picture
	if status == "revenge" then
		return {
			sketch.star(8, 1.05, 0.45, "#ffe9f4", { at = vector.create(-0.3, 0), outline = pen.shade(color, -0.5) }),
		}
	elseif status == "control_immunity" then
		local plate = { outline = pen.INK, radius = 0.15 }
		return { sketch.box(-0.6, 0, 0.5, 1.2, pen.STEEL, plate), sketch.box(-0.1, 0, 0.55, 1.5, pen.STEEL, plate) }
	end
	return {}
end

local function skill_marks(skill: cells.Row?): pen.Picture
	if not skill or skill.touches ~= "allies" then
		return {}
	elseif skill.kind == "aura" then
		return { sketch.disc(1, 0, 0.55, "#f6e8c8", { outline = "#a5382c", width = 0.22, pulse = 0.1 }) }
	end
	return {
		sketch.line(-0.3, -0.9, 1.2, -0.9, "#5b3a1e", 0.16),
		sketch.disc(1.3, -0.9, 0.32, pen.color_of(skill), { glow = 0.6, pulse = 0.2 }),
	}
end

function looks.define(row: cells.Row, buffs: Rows, skills: Rows)
	local color = pen.color_of(row)
	local shapes = cells.choose(row, "figure", FIGURES, if row.flies then "bat" else "goblin")(color)
	pen.add(shapes, weapon(row))
	for _, id in row.buffs or {} do
		pen.add(shapes, status_marks(buffs[id] and buffs[id].status, color))
	end
	for _, id in row.skills or {} do
		pen.add(shapes, skill_marks(skills[id]))
	end
	if row.bounty >= CROWNED_BOUNTY then
		table.insert(shapes, sketch.star(5, 0.5, 0.28, pen.GOLD, { outline = pen.INK, width = 0.06, glow = 0.2 }))
	end
	local stain = sketch.fade(pen.shade(color, -0.45), 0.5)
	attacks.define(row, color)
	define.look(`unit.{row.id}`, {
		name = row.name,
		color = color,
		shapes = shapes,
		dead = {
			sketch.oval(0, 0, 1.7, 1.2, stain),
			sketch.disc(1.05, 0.5, 0.25, stain),
			sketch.disc(-1, -0.6, 0.2, stain),
		},
		trail = if row.speed > BLURRED_SPEED then { color = pen.shade(color, -0.4) } else nil,
		points = { muzzle = vector.create(0.8, 0) },
		animations = attacks.ANIMATIONS,
		on = attacks.suffered(row, color),
	})
	looks.pictures[row.id] = shapes
end

return looks
