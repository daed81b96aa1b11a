-- The skills that travel or last. Lengths are in the radius of the bullet or the area.

local pen = require("./pen")
local sketch = require("@fracas/shapes")

local v = vector.create

local function bullet(skill: string, look: { [string]: any })
	define.look(`bullet.fracas.skills.{skill}`, look)
end

local function area(skill: string, look: { [string]: any })
	define.look(`area.fracas.skills.{skill}`, look)
end

local function pool(color: string): Shape
	return {
		shape = "range",
		color = sketch.fade(color, 0.14),
		outline = sketch.fade(color, 0.6),
		width = 0.04,
		glow = 0.15,
	}
end

--- `count` shapes spread evenly over the area, each circling at its own pace.
local function swirl(count: number, spin: number, shape: Shape): { Shape }
	local shapes = {}
	for index = 1, count do
		shapes[index] = table.clone(shape)
		shapes[index].at = sketch.polar(index * 137.5, 0.9 * math.sqrt(index / count))
		shapes[index].spin = spin * (1 + index % 3 / 2)
	end
	return shapes
end

bullet("firebolt", {
	shapes = {
		sketch.polygon({ 0, -0.7, -3.2, 0, 0, 0.7 }, sketch.fade(pen.FIRE, 0.7)),
		sketch.disc(0, 0, 0.8, pen.FIRE, { glow = 2.2 }),
		sketch.disc(0.15, 0, 0.48, "#fff3c0"),
	},
	trail = { color = pen.FIRE },
})

bullet("arrow", {
	shapes = {
		sketch.line(-4, 0, 0.5, 0, pen.BONE, 0.35),
		sketch.polygon({ 0, -0.8, 1.8, 0, 0, 0.8 }, "#ff7a66"),
		sketch.polygon({ -4.6, -0.8, -3, 0, -4.6, 0.8 }, pen.BLOOD),
	},
	trail = { color = pen.BLOOD, width = 0.8 },
})

bullet("hook", {
	shapes = pen.sweep(1, 0.6, -130, 130, pen.STEEL),
	draw = function(hook)
		local links = {}
		for back = 1, hook.travelled / hook.radius do
			table.insert(links, { at = v(-back, 0), size = v(1.1, 0.5), outline = "#9aa0ae", width = 0.16 })
		end
		return links
	end,
})

-- The bullet that carries a rectangle has a radius of 0.1 m, so this wave of 0.6 by 3 m is 6 by 30.
bullet("shockwave", {
	shapes = sketch.join(
		sketch.box(3, 0, 6, 30, sketch.fade(pen.GOLD, 0.1)),
		sketch.each_with(
			sketch.join(pen.sweep(26, 7, -36, 4, "#ffe9b0"), pen.sweep(26, 7, 36, -4, "#ffe9b0")),
			{ at = v(-20, 0) }
		)
	),
	trail = { color = "#8a6a28", width = 28, duration = 0.3 },
})

area("whirlwind", {
	shapes = sketch.join(
		{ { shape = "range", color = "#cfe6ff10" } },
		sketch.each_with(
			sketch.join(pen.sweep(1, 0.17, 0, 110, pen.STEEL), pen.sweep(1, 0.17, 180, 290, pen.STEEL)),
			{ spin = 620, upright = true }
		),
		sketch.each_with(pen.sweep(0.62, 0.1, 60, 220, "#7fb8ff"), { spin = 840, upright = true })
	),
})

area("blizzard", {
	shapes = sketch.join(
		{ pool(pen.FROST) },
		swirl(14, 60, sketch.star(6, 0.075, 0.025, "#cdeeffc0")),
		swirl(23, 150, sketch.disc(0, 0, 0.016, pen.FROST))
	),
})

area("blight", {
	shapes = sketch.join(
		{ pool(pen.VENOM) },
		swirl(12, 12, { radius = 0.09, color = "#9be04a50", outline = "#c4f58090", width = 0.015, pulse = 0.4 })
	),
})
