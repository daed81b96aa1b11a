-- The brute, the shooter and its bolt, and the dummy.

local pen = require("./pen")
local puppet = require("./puppet")
local sketch = require("@fracas/shapes")

local v = vector.create
local INK = pen.INK

local BRUTE: puppet.Build = {
	trunk = {
		sketch.oval(0, -1.55, 2, 1.8, "#c2483c", { outline = INK }),
		sketch.box(0, -0.95, 1.5, 0.34, "#3a2a2e"),
		sketch.box(0, -0.95, 0.4, 0.4, pen.GOLD),
		sketch.disc(-0.88, -2.1, 0.42, "#3d4257", { outline = INK }),
		sketch.disc(0.88, -2.1, 0.42, "#3d4257", { outline = INK }),
		sketch.polygon({ -0.3, -2.95, -0.95, -3.45, -0.58, -2.6 }, "#f2e8d0", { outline = INK }),
		sketch.polygon({ 0.3, -2.95, 0.95, -3.45, 0.58, -2.6 }, "#f2e8d0", { outline = INK }),
		sketch.disc(0, -2.55, 0.6, "#3d4257", { outline = INK }),
	},
	limbs = "#7d2c2a",
	eyes = { height = 2.6, color = pen.GOLD },
	shoulder = 1.9,
	rest = { yaw = 65, pitch = 45, reach = 1.2 },
	weapon = function(along)
		return {
			{ shape = "line", at = along(-0.3), to = along(1.6), color = "#6b4a30", width = 0.2 },
			sketch.star(8, 0.65, 0.42, "#b4bacc", { at = along(1.7), outline = INK, width = 0.06 }),
		}
	end,
}

local SHOOTER: puppet.Build = {
	trunk = {
		sketch.polygon({ -0.5, -2.3, 0.5, -2.3, 0.95, -0.4, 0, -0.2, -0.95, -0.4 }, "#8a45c4", { outline = INK }),
		sketch.disc(0, -2.65, 0.62, "#241638", { outline = INK }),
		sketch.oval(0, -3.1, 2.1, 0.5, "#6c32a3", { outline = INK }),
		sketch.polygon({ -0.6, -3.15, 0.25, -4.4, 0.6, -3.15 }, "#a35fdc", { outline = INK }),
	},
	limbs = "#46226b",
	eyes = { height = 2.65, color = "#ffb8ff" },
	shoulder = 1.9,
	rest = { yaw = 60, pitch = 80, reach = 1.2 },
	weapon = function(along)
		return {
			{ shape = "line", at = along(-1.2), to = along(1.5), color = "#c9a66b", width = 0.16 },
			{ at = along(1.6), radius = 0.28, color = pen.MAGIC, glow = 0.7, pulse = 0.15 },
		}
	end,
}

local function foe(id: string, name: string, color: string, build: puppet.Build)
	local function draw(unit: Unit): { Shape }
		return puppet.draw(unit, build)
	end
	define.look(`unit.{id}`, puppet.look({ name = name, color = color, draw = draw }, build.trunk))
end

foe("brute", "Brute", "#c2483c", BRUTE)
foe("shooter", "Shooter", "#8a45c4", SHOOTER)

define.look(
	"unit.dummy",
	puppet.look({ name = "Dummy", color = "#d9b66a" }, {
		sketch.oval(0, -0.05, 1.1, 0.5, "#6b4a30", { outline = INK }),
		sketch.line(0, -0.05, 0, -2.2, "#8a623c", 0.26),
		sketch.line(-1.15, -1.85, 1.15, -1.85, "#8a623c", 0.22),
		sketch.oval(0, -1.45, 1.25, 1.45, "#d9b66a", { outline = INK }),
		sketch.disc(0, -1.45, 0.42, "#c2483c"),
		sketch.disc(0, -1.45, 0.27, "#f2e8d0"),
		sketch.disc(0, -1.45, 0.12, "#c2483c"),
		sketch.disc(0, -2.55, 0.45, "#e8cd8c", { outline = INK }),
	})
)

-- It flies at the level of its target's feet, and is drawn at their chest. A parried one takes the fighter's colour.
define.look("bullet.bolt", {
	draw = function(bolt)
		local color, shapes = if bolt.team == 1 then pen.FIGHTER else pen.MAGIC, {}
		local back = -bolt.direction * v(1, math.cos(math.rad(pen.TILT)))
		for index = 4, 0, -1 do
			local at = v(0, -3) + back * index * 0.9
			table.insert(
				shapes,
				sketch.disc(at.x, at.y, 0.9 - index * 0.16, sketch.fade(color, 1 - index * 0.18), { glow = 1 })
			)
		end
		table.insert(shapes, sketch.disc(0, -3, 0.5, "#ffffff"))
		return sketch.each_with(shapes, { upright = true })
	end,
	on = { bullet_end = "fizzle" },
})

define.cue("fizzle", { particles = { { color = pen.MAGIC, count = 10, rise = 2 } } })
