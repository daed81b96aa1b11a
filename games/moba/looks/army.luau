-- Creeps, towers and beacons, and what skills leave on the field.

local pen = require("./pen")
local sheets = require("../sheets")
local sketch = require("@fracas/shapes")

local v = vector.create
local EDGED = pen.EDGED

local ANIMATIONS = {
	swing = { duration = 0.45, poses = { { at = 0.4, offset = v(-0.15, 0) }, { at = 0.65, offset = v(0.4, 0) } } },
	shoot = { duration = 0.4, poses = { { at = 0.6, scale = v(1.08, 1.08) } } },
}

--- A creep's bar turns gold once one attack of the player's would kill it.
local function creep_bar(creep: Unit): { Shape }
	if not creep.alive then
		return {}
	end
	local hero, metre = world.data.hero, 1 / creep.radius
	local blow = if hero and hero.team ~= creep.team then hero:stat("attack") * 100 / (100 + creep:stat("armor")) else 0
	local color = if creep.hp <= blow then pen.GOLD else pen.TEAMS[creep.team]
	return pen.bar(-1 - 0.22 * metre, 0.75 * metre, 0.08 * metre, creep.hp / creep:stat("max_hp"), color)
end

local function creep(id: string, name: string, shapes: { Shape })
	define.look(`unit.{id}`, {
		name = name,
		shapes = shapes,
		draw = creep_bar,
		health_ring = false,
		animations = ANIMATIONS,
		on = { hit = "struck", death = "creep_falls" },
	})
end

creep("footman", sheets.unit.footman.name, {
	sketch.line(0.3, 0.7, 1.7, 0.55, pen.STEEL, 0.2),
	sketch.disc(0, 0, 0.9, "team", EDGED),
	sketch.oval(0.7, -0.5, 0.45, 1, pen.WOOD, EDGED),
	sketch.disc(0, 0, 0.48, "#aab4c2", EDGED),
})

creep("slinger", sheets.unit.slinger.name, {
	sketch.line(0.2, 0.7, 1.2, 0.9, pen.WOOD, 0.16),
	sketch.disc(1.3, 0.9, 0.26, pen.STEEL, EDGED),
	sketch.polygon({ 1, 0, -0.2, -0.95, -1.1, 0, -0.2, 0.95 }, "team", EDGED),
	sketch.disc(0.05, 0, 0.4, "#ead2ac", EDGED),
})

creep("ram", sheets.unit.ram.name, {
	sketch.box(0.5, 0, 0.55, 1.9, "#3a2a1a"),
	sketch.box(-0.55, 0, 0.55, 1.9, "#3a2a1a"),
	sketch.line(-1.1, 0, 1.3, 0, pen.WOOD, 0.45),
	sketch.disc(1.3, 0, 0.33, pen.STEEL, EDGED),
	sketch.box(0, 0, 1.7, 1.3, "team", EDGED),
	sketch.line(-0.85, 0, 0.85, 0, pen.INK, 0.1),
})

creep("marionette", "Marionette", {
	sketch.line(-0.9, -1.1, 0.9, 1.1, "#e2b96e", 0.3),
	sketch.line(-0.9, 1.1, 0.9, -1.1, "#e2b96e", 0.3),
	sketch.disc(0, 0, 0.75, "#fff1f7", { outline = "team", width = 0.2 }),
	sketch.disc(0, 0, 0.3, pen.HEX, { glow = 0.8, pulse = 0.4 }),
})

local function structure_bar(structure: Unit): { Shape }
	if not structure.alive then
		return {}
	end
	local metre = 1 / structure.radius
	local color = if structure:buff("guarded") then pen.FAINT else pen.TEAMS[structure.team]
	return pen.bar(-1.25 - 0.3 * metre, 2.2 * metre, 0.17 * metre, structure.hp / structure:stat("max_hp"), color)
end

local function structure(id: string, shapes: { Shape })
	define.look(`unit.{id}`, {
		name = sheets.unit[id].name,
		shapes = sketch.each_with(shapes, { upright = true }),
		draw = structure_bar,
		dead = sketch.join(
			sketch.star(7, 1, 0.75, "#4c4a48"),
			pen.around(5, 0.55, { radius = 0.22, color = "#6f6e70", outline = "#3a3836", width = 0.04 })
		),
		health_ring = false,
		animations = ANIMATIONS,
		on = { death = "collapse" },
	})
end

structure(
	"tower",
	sketch.join(
		sketch.disc(0, 0, 1.05, "#565b68", { outline = pen.INK, width = 0.06 }),
		pen.around(8, 0.88, { radius = 0.2, color = "#a3a8b5", outline = pen.INK, width = 0.04 }),
		sketch.disc(0, 0, 0.62, "#343945"),
		sketch.polygon({ 0, -0.75, 0.36, -0.1, 0, 0.4, -0.36, -0.1 }, "team", { glow = 0.5 }),
		sketch.polygon({ 0, -0.75, 0.14, -0.1, 0, 0.4, -0.14, -0.1 }, "#ffffffb0")
	)
)

structure(
	"beacon",
	sketch.join(
		sketch.star(8, 1.25, 1, "#767c8b", { outline = pen.INK, width = 0.04 }),
		sketch.disc(0, 0, 0.8, "#2b303a", { outline = pen.GOLD, width = 0.06 }),
		sketch.star(6, 0.7, 0.35, "team", { glow = 0.8, spin = 25, pulse = 0.08 }),
		sketch.disc(0, 0, 0.22, "#ffffff", { glow = 0.3, pulse = 0.2 })
	)
)

define.look("unit.ward", {
	name = "Ward",
	health_ring = false,
	shapes = sketch.each_with({
		sketch.line(0, 0, 0, 1.4, pen.WOOD, 0.3),
		sketch.oval(0, -0.2, 2, 1.2, "#fff6c8", { outline = "team", width = 0.2, glow = 0.6 }),
		sketch.disc(0, -0.2, 0.4, pen.INK, { pulse = 0.2 }),
	}, { upright = true }),
	on = { spawn = "flourish" },
})

define.look("unit.stone", {
	name = "Stone",
	health_ring = false,
	shapes = {
		sketch.star(5, 1.15, 0.95, "#857a6c", EDGED),
		sketch.polygon({ -0.6, -0.3, 0.1, -0.7, 0.6, 0, -0.1, 0.4 }, "#b3a793"),
	},
	on = { spawn = "dust", despawn = "dust" },
})
