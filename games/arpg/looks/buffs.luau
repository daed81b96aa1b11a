-- What buffs show on their carriers.

local pen = require("./pen")
local sketch = require("@fracas/shapes")

local v = vector.create

local function motes(color: string, spin: number): { Shape }
	local shapes = {}
	for index = 1, 4 do
		local at = sketch.polar(index * 90, 0.85 + index * 0.08)
		shapes[index] = { at = at, radius = 0.11, color = color, glow = 0.16, pulse = 0.4, spin = spin, upright = true }
	end
	return shapes
end

local function shown(id: string, name: string, icon: string, color: string, shapes: { Shape })
	define.look(`buff.{id}`, { name = name, icon = icon, color = color, shapes = shapes })
end

shown("burn", "Burning", "B", pen.FIRE, motes(pen.FIRE, 300))
shown("poisoned", "Poisoned", "P", pen.VENOM, motes(pen.VENOM, -90))
shown("chilled", "Chilled", "C", pen.FROST, motes(pen.FROST, 50))
shown(
	"frozen",
	"Frozen",
	"F",
	"#e4f8ff",
	{ sketch.star(6, 1.7, 1.15, sketch.fade(pen.FROST, 0.55), { outline = "#e4f8ff", width = 0.08 }) }
)
shown("sundered", "Sundered", "S", pen.GOLD, {
	sketch.line(-0.7, -0.7, 0.1, -0.1, pen.GOLD, 0.12),
	sketch.line(0.1, -0.1, -0.1, 0.2, pen.GOLD, 0.12),
	sketch.line(-0.1, 0.2, 0.7, 0.7, pen.GOLD, 0.12),
})
shown("fury", "Fury", "+", pen.BLOOD, { { radius = 1.5, outline = pen.BLOOD, width = 0.08, glow = 0.6, pulse = 0.08 } })
shown("enraged", "Enraged", "+", pen.BLOOD, motes(pen.BLOOD, 200))
define.look("buff.evasion", { name = "Evasion", shapes = { sketch.ring(1.4, "#cfe6ffa0", 0.08) } })

-- Every monster is watchful, so this is where its health and the hero's mark go. They do not turn or flinch with it.
define.look("buff.watchful", {
	draw = function(buff)
		local unit, hero = buff.carrier, world.data.hero
		local shapes, share = {}, unit.hp / unit:stat("max_hp")
		local metre = 1 / unit.radius
		if share < 1 then
			local y = 1 + 0.35 * metre
			table.insert(shapes, sketch.box(0, y, 2.2 + 0.06 * metre, 0.15 * metre, pen.INK))
			table.insert(shapes, sketch.box(1.1 * (share - 1), y, 2.2 * share, 0.09 * metre, pen.BLOOD))
		end
		if hero and hero.alive and hero.target == unit then
			for degrees = 0, 270, 90 do
				local points = {
					sketch.polar(degrees, 1 + 0.25 * metre),
					sketch.polar(degrees - 9, 1 + 0.55 * metre),
					sketch.polar(degrees + 9, 1 + 0.55 * metre),
				}
				table.insert(shapes, { shape = "polygon", points = points, color = pen.GOLD, spin = 70 })
			end
			table.insert(shapes, sketch.ring(1 + 0.36 * metre, pen.GOLD, 0.035 * metre))
		elseif not unit.data.awake then
			table.insert(
				shapes,
				{ shape = "text", text = "z", at = v(1, -1.3), radius = 0.32 * metre, color = pen.FAINT }
			)
		end
		return sketch.each_with(shapes, { upright = true })
	end,
})
