-- The room and everyone in it.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local disc, line, oval, ring = sketch.disc, sketch.line, sketch.oval, sketch.ring
local v = vector.create

define.look("game", {
	name = "Cookbook",
	description = "Pick a recipe on the left, read its rule, and try it on the dummies.",
	color = "#0f1118",
	on = { hit = "struck", heal = "mended", death = "felled", revive = "risen", interrupt = "interrupted" },
})

define.look("tile.floor", {
	color = "#2b303b",
	shapes = { { shape = "rectangle", size = v(1.9, 1.9), radius = 0.12, outline = "#00000024", width = 0.06 } },
})
define.look("tile.wall", {
	color = "#6b5548",
	raised = 0.45,
	shapes = {
		line(-1, 0, 1, 0, "#00000038", 0.08),
		line(0, 0, 0, 1, "#00000038", 0.08),
		line(-1, -1, -1, 0, "#00000038", 0.08),
		line(-1, -1, 1, -1, "#00000038", 0.08),
	},
})

local animations = {
	recoil = { duration = 0.18, poses = { { at = 0.25, offset = v(-0.25, 0) } } },
	wobble = { duration = 0.25, poses = { { at = 0.25, scale = v(0.86, 1.12) }, { at = 0.6, scale = v(1.06, 0.95) } } },
	chant = { duration = 0.5, priority = 1, poses = { { at = 0.7, scale = v(1.2, 1.2) } } },
}

local function health(unit: Unit): { paint.Shape }
	local height = 0.3 / unit.radius
	return { sketch.text(0, 1.4 + height * 0.6, height, tostring(math.ceil(unit.hp)), "#d5d9e2", { upright = true }) }
end

local function unit(id: string, name: string, shapes: { paint.Shape })
	define.look(`unit.{id}`, {
		name = name,
		shapes = shapes,
		draw = health,
		animations = animations,
		points = { hand = v(1.3, 0) },
	})
end

local function cook(coat: string, hat: string): { paint.Shape }
	return {
		oval(-0.05, 0, 1.4, 2, coat, { outline = paint.DARK }),
		disc(0.32, 0, 0.5, "#efc39a"),
		disc(-0.05, -0.3, 0.38, hat),
		disc(-0.05, 0.3, 0.38, hat),
		disc(-0.35, 0, 0.42, hat),
	}
end

local function dummy(body: string, trim: string): { paint.Shape }
	return {
		line(0, -1.15, 0, 1.15, paint.WOOD, 0.32),
		disc(0, 0, 0.88, body, { outline = paint.DARK }),
		ring(0.42, trim, 0.16),
		disc(0, 0, 0.16, trim),
		-- A nose, since Backstab depends on which way it looks.
		{ shape = "polygon", points = { v(0.7, -0.28), v(1.3, 0), v(0.7, 0.28) }, color = paint.FIRE },
	}
end

unit("hero", "You", {
	line(0.7, -0.85, 1.25, 0, paint.GOLD, 0.18),
	line(0.7, 0.85, 1.25, 0, paint.GOLD, 0.18),
	table.unpack(cook("#3f8fe0", "#ffffff")),
})
unit("friend", "Friend", cook("#3f9f86", "#cfe6dc"))
unit("dummy", "Dummy", dummy("#dcbf7a", "#b8453c"))
unit("heavy_dummy", "Heavy dummy", dummy("#8d96a6", "#3c4250"))
unit("volunteer", "Volunteer", dummy("#cfe6dc", "#3f9f86"))
unit("goat", "Goat", {
	disc(-1.1, 0, 0.22, "#ffffff"),
	oval(-0.15, 0, 2, 1.4, "#ece6d8", { outline = paint.DARK }),
	oval(0.9, 0, 1, 0.7, "#bfb29a"),
	line(0.8, -0.2, 0.25, -0.65, "#6b4a2a", 0.2),
	line(0.8, 0.2, 0.25, 0.65, "#6b4a2a", 0.2),
})
unit("warlock", "Warlock", {
	line(-0.5, 0.85, 1.2, 0.7, paint.WOOD, 0.16),
	oval(-0.05, 0, 1.7, 2, "#6a3f9e", { outline = paint.DARK }),
	disc(0.1, 0, 0.62, "#33204f"),
	disc(0.45, -0.2, 0.1, paint.GOLD, { glow = 0.2 }),
	disc(0.45, 0.2, 0.1, paint.GOLD, { glow = 0.2 }),
	disc(1.25, 0.7, 0.24, paint.MAGIC, { glow = 0.6, pulse = 0.2 }),
})
