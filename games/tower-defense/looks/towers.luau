-- A tower's look follows from its row. `shot` and `splash` choose the head, `range` sets a barrel's length and
-- `interval` how many there are. An upgrade has a gold stud for each step, and by default the colour of its `from`.
local attacks = require("./attacks")
local cells = require("../cells")
local pen = require("./pen")
local sketch = require("@fracas/shapes")

local EDGE = { outline = pen.INK, width = 0.09 }
local STUDS = { { -1, 1 }, { 1, 1 }, { -1, -1 }, { 1, -1 } }

local looks = { pictures = {} }

-- Each gives its shapes, and how far ahead its muzzle is.
local HEADS = {}

function HEADS.catapult(row: cells.Row, color: string): (pen.Picture, number)
	return {
		sketch.box(0.1, -0.45, 1.5, 0.26, pen.WOOD, EDGE),
		sketch.box(0.1, 0.45, 1.5, 0.26, pen.WOOD, EDGE),
		sketch.box(0.5, 0, 0.26, 1.3, pen.WOOD, EDGE),
		sketch.box(0.3, 0, 1.6, 0.24, "#c79a5e", EDGE),
		sketch.disc(-0.4, 0, math.min(0.65, 0.25 + 0.2 * row.splash), color, EDGE),
		sketch.disc(-0.5, -0.13, 0.13, pen.shade(color, 0.5)),
	},
		1
end

function HEADS.bullet(row: cells.Row, color: string): (pen.Picture, number)
	local barrels = math.clamp(math.round(0.6 / row.interval), 1, 3)
	local length, shapes = math.clamp(row.range * 0.27, 1, 2.1), {}
	for index = 1, barrels do
		shapes[index] = sketch.box(length / 2, (index - (barrels + 1) / 2) * 0.3, length, 0.26, pen.STEEL, EDGE)
	end
	if row.gives then
		table.insert(shapes, sketch.box(-0.65, 0, 0.55, 1.1, pen.shade(color, 0.4), { radius = 0.25, glow = 0.3 }))
	end
	return pen.add(shapes, { sketch.disc(0, 0, 0.6, color, EDGE), sketch.disc(0, 0, 0.26, pen.shade(color, -0.45)) }),
		length
end

function HEADS.cone(_: cells.Row, color: string): (pen.Picture, number)
	return {
		sketch.oval(-0.3, -0.4, 1.1, 0.62, color, EDGE),
		sketch.oval(-0.3, 0.4, 1.1, 0.62, color, EDGE),
		sketch.polygon({ -0.2, -0.2, 1.1, -0.4, 1.1, 0.4, -0.2, 0.2 }, pen.IRON, EDGE),
		sketch.disc(1.15, 0, 0.2, pen.GOLD, { glow = 0.45, pulse = 0.3 }),
	},
		1.2
end

function HEADS.pull(_: cells.Row, color: string): (pen.Picture, number)
	return {
		sketch.disc(0, 0, 0.78, "#120c26", { outline = color, width = 0.16, glow = 0.45 }),
		sketch.star(4, 0.7, 0.16, color, { spin = 200, upright = true }),
		sketch.disc(0, 0, 0.17, "#ffffff", { pulse = 0.3 }),
	},
		0
end

function HEADS.pulse(_: cells.Row, color: string): (pen.Picture, number)
	return { sketch.star(6, 0.85, 0.5, pen.IRON, EDGE), sketch.disc(0, 0, 0.4, color, { glow = 0.5, pulse = 0.15 }) }, 0
end

local function tower(row: cells.Row, color: string, tier: number): (pen.Picture, number)
	local shapes = {
		sketch.box(0, 0.14, 2.05, 2.05, "#3d414d", { radius = 0.35, upright = true, outline = pen.INK }),
		sketch.box(0, -0.04, 2, 1.9, if tier > 0 then "#8d93a3" else "#767c8b", { radius = 0.35, upright = true }),
		sketch.disc(0, 0, 0.84, "#565b69", { outline = color, width = 0.09 }),
	}
	for index = 1, math.min(tier, #STUDS) do
		local x, y = STUDS[index][1] * 0.8, STUDS[index][2] * 0.8
		table.insert(shapes, sketch.disc(x, y, 0.24, pen.GOLD, { outline = pen.INK, width = 0.07, upright = true }))
	end
	local head = if row.shot == "bullet" and row.splash then HEADS.catapult else HEADS[row.shot] or HEADS.pulse
	local top, muzzle = head(row, color)
	return pen.add(shapes, top), muzzle
end

-- A fence if it shocks or burns, spikes if it only hurts, and otherwise a net.
local function trap(row: cells.Row, color: string): (pen.Picture, number)
	local shapes = { sketch.box(0, 0, 1.9, 1.9, "#4a382488", { radius = 0.3 }) }
	for step = -1, 1 do
		local offset = step * 0.58
		if (row.channel or "physical") ~= "physical" then
			pen.add(shapes, {
				sketch.line(-0.8, offset, 0.8, offset, color, 0.09, { glow = 0.2 }),
				sketch.disc(-0.85, offset, 0.2, pen.IRON, EDGE),
				sketch.disc(0.85, offset, 0.2, pen.IRON, EDGE),
			})
		elseif (row.attack or 0) > 0 then
			for side = -1, 1, 2 do
				local at = vector.create(offset, side * 0.45 + step * 0.12)
				table.insert(shapes, sketch.star(3, 0.4, 0.12, color, { at = at, turn = 40 * step + 25 * side }))
			end
		else
			pen.add(shapes, {
				sketch.line(-0.9, offset, 0.9, offset, color, 0.1),
				sketch.line(offset, -0.9, offset, 0.9, color, 0.1),
			})
		end
	end
	for _, shape in shapes do
		shape.upright = true
	end
	return shapes, 0
end

local function gauge(share: number, color: string): pen.Picture
	return {
		sketch.box(0, 1.35, 2, 0.32, pen.INK, { upright = true }),
		sketch.box(0.93 * (share - 1), 1.35, 1.86 * share, 0.16, color, { upright = true }),
	}
end

function looks.define(row: cells.Row, rows: { [string]: cells.Row })
	local tier, root, colored = 0, row, row
	while root.from do
		tier, root = tier + 1, rows[root.from] or {}
		assert(root ~= row and tier < 100, `the row "{row.id}" is an upgrade of itself`)
		colored = if colored.color or not root.id then colored else root
	end
	local color, uses = pen.color_of(colored), row.uses
	local shapes, muzzle = (if row.kind == "trap" then trap else tower)(row, color, tier)
	attacks.define(row, color)
	define.look(`unit.{row.id}`, {
		name = row.name,
		color = color,
		shapes = shapes,
		health_ring = false,
		-- What is left of its uses or its health, once any is gone.
		draw = function(unit)
			local share = if uses then (unit.data.uses or uses) / uses else unit.hp / unit:stat("max_hp")
			return if share < 1 then gauge(share, if uses then pen.GOLD else "#50beff") else {}
		end,
		dead = { sketch.star(7, 1, 0.7, "#3d414dcc"), sketch.box(0.3, 0.2, 0.6, 0.5, "#767c8b", { turn = 25 }) },
		points = { muzzle = vector.create(muzzle, 0) },
		animations = attacks.ANIMATIONS,
		on = attacks.suffered(row, "#8d93a3"),
	})
	looks.pictures[row.id] = shapes
end

return looks
