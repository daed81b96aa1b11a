-- Heroes: a body, a ring in the team's colour, and a plate with health, mana and level.

local bodies = require("./bodies")
local pen = require("./pen")
local sheets = require("../sheets")
local sketch = require("@fracas/shapes")

local v = vector.create

local ANIMATIONS = {
	swing = { duration = 0.45, poses = { { at = 0.4, turn = 35 }, { at = 0.65, turn = -50, offset = v(0.35, 0) } } },
	shoot = { duration = 0.4, poses = { { at = 0.5, offset = v(-0.2, 0) }, { at = 0.7, offset = v(0.15, 0) } } },
	cast = {
		duration = 0.35,
		priority = 1,
		poses = { { at = 0.5, scale = v(0.9, 0.9), turn = -20 }, { at = 0.75, scale = v(1.15, 1.15), turn = 15 } },
		cues = { { at = 0.6, cue = "flourish" } },
	},
}

local function plate(hero: Unit): { Shape }
	local metre = 1 / hero.radius
	local y, width = -1 - 0.62 * metre, 1.4 * metre
	local color = if hero.player then pen.LIFE else pen.TEAMS[hero.team]
	return sketch.join(
		pen.bar(y + 0.17 * metre, width, 0.07 * metre, hero:resource("mana") / hero:max_resource("mana"), pen.MANA),
		pen.bar(y, width, 0.17 * metre, hero.hp / hero:stat("max_hp"), color),
		sketch.each_with({
			sketch.disc(
				-0.92 * metre,
				y + 0.05 * metre,
				0.23 * metre,
				pen.INK,
				{ outline = color, width = 0.03 * metre }
			),
			sketch.text(-0.92 * metre, y + 0.05 * metre, 0.3 * metre, `{hero.level}`, "#ffffff"),
		}, { upright = true })
	)
end

local GHOST = { sketch.disc(0, 0, 0.9, "#c08cff30", { outline = "#c08cffa0", pulse = 0.06 }) }

local function draw(hero: Unit): { Shape }
	if not hero.alive then
		return {}
	end
	local body = if hero:buff("toad") then bodies.toad elseif hero.invisible then GHOST else bodies[hero.id]
	return sketch.join(body, plate(hero))
end

for _, row in sheets.heroes do
	define.look(`unit.{row.id}`, {
		name = row.name,
		color = row.color,
		health_ring = false,
		shapes = { sketch.ring(1.25, "team", 0.1) },
		draw = draw,
		dead = sketch.each_with({
			sketch.box(0, 0, 1.1, 1.4, "#6d7280", { radius = 0.4, outline = pen.INK }),
			sketch.star(4, 0.4, 0.12, row.color),
		}, { upright = true }),
		animations = ANIMATIONS,
		on = { hit = "struck", death = "hero_falls", revive = "recalled" },
	})
end

for _, row in sheets.skills do
	define.look(`skill.{row.id}`, { name = row.name, on = { cast = "casting" } })
end
