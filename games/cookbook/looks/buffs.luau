-- What units carry. Some show the number that they keep, since that is the point of their recipe.

local paint = require("./paint")
local sketch = require("@fracas/shapes")

local orbit = paint.orbit
local disc, ring = sketch.disc, sketch.ring

local function buff(
	id: string,
	icon: string,
	color: string,
	shapes: { paint.Shape }?,
	draw: ((Buff) -> { paint.Shape })?
)
	define.look(`buff.{id}`, { icon = icon, color = color, shapes = shapes, draw = draw })
end

local function halo(color: string): { paint.Shape }
	return { ring(1.5, color, 0.08, { glow = 0.4, pulse = 0.05 }) }
end

local function note(held: Buff, text: string, color: string): { paint.Shape }
	local height = 0.34 / held.carrier.radius
	return { sketch.text(0, 1.4 + height * 1.6, height, text, color, { upright = true }) }
end

local FLAMES = orbit(5, 0.85, 0.17, paint.FIRE, 200)

buff("frailty_mark", "F", paint.BLOOD, { sketch.star(4, 1.7, 0.765, "#ff5a5a58", { spin = 60, upright = true }) })
buff("momentum", "+", paint.GOLD)
buff("fury", "F", paint.BLOOD)
buff("frenzy", "!", paint.BLOOD, halo(paint.BLOOD))
buff("second_dawn", "D", paint.GOLD, halo(paint.GOLD))
buff("spreading_plague", "P", paint.VENOM, orbit(7, 1.1, 0.13, paint.VENOM, -120))
buff("trophies", "T", paint.GOLD)
buff("master_hunter", "M", paint.GOLD, orbit(3, 1.5, 0.14, paint.GOLD, 90))
buff("blooming_heal", "B", paint.LIFE, orbit(6, 1.5, 0.14, paint.LIFE, 60))
buff("bruise", "B", "#9a7fd0")
buff("deepening_venom", "V", paint.VENOM, { disc(0, 0, 0.95, "#b4e03c58", { glow = 0.5 }) })
buff("lingering_rot", "R", "#9fae5a", orbit(4, 0.9, 0.2, "#9fae5a", 50))
buff("open_wound", "W", paint.BLOOD, { sketch.line(-0.6, -0.6, 0.6, 0.6, paint.BLOOD, 0.25) })
buff("spiteful_curse", "C", paint.MAGIC, orbit(3, 1.4, 0.2, paint.MAGIC, -160))
buff("singed", "S", paint.FIRE, FLAMES)
buff("cowed", "C", paint.LIFE, halo(paint.LIFE))
buff("lured", "?", paint.FIRE)
buff(
	"hush",
	"H",
	paint.ICE,
	{ ring(1.1, paint.ICE, 0.14), sketch.line(-0.85, 0.85, 0.85, -0.85, paint.ICE, 0.14, { upright = true }) }
)
buff("stunned", "S", paint.GOLD, orbit(4, 0.9, 0.17, paint.GOLD, 400))
buff("spell_mirror", "M", paint.ICE, { disc(0, 0, 1.6, "#8fdcff30", { outline = "#ffffff", glow = 0.3 }) })

buff("smoulder", "S", paint.FIRE, FLAMES, function(held)
	return note(held, `every {held.period} s`, paint.FIRE)
end)
buff("rolling_flame", "R", paint.FIRE, FLAMES, function(held)
	return note(held, `{math.round(held.data.unpaid)} to come`, paint.FIRE)
end)
buff("echo_mark", "E", paint.MAGIC, halo(paint.MAGIC), function(held)
	return note(held, `{math.round(held.data.dealt)} dealt`, paint.MAGIC)
end)
buff("reckoning", "R", paint.STEEL, halo(paint.STEEL), function(held)
	return note(held, `{math.round(held.data.owed)} owed`, paint.STEEL)
end)
buff(
	"time_bomb",
	"B",
	paint.FIRE,
	{ disc(0, 0, 0.6, paint.DARK), disc(0, 0, 0.22, paint.BLOOD, { glow = 0.6, pulse = 0.5 }) },
	function(held)
		return note(held, string.format("%.1f", held.remaining or 0), paint.FIRE)
	end
)

buff("shared_pain", "L", paint.MAGIC, nil, function(held)
	local shapes, carrier = {}, held.carrier
	for _, other in world:units({ tag = "linked", except = carrier }) do
		-- Each end draws its own half.
		local half = (other.position - carrier.position) / carrier.radius / 2
		table.insert(
			shapes,
			sketch.line(0, 0, half.x, half.y, paint.MAGIC, 0.06 / carrier.radius, { upright = true, glow = 0.2 })
		)
	end
	return shapes
end)

define.look("buff.steady_luck", {
	draw = function(held)
		return note(held, `try {held.data.tries}`, paint.GOLD)
	end,
})
define.look("buff.sixth_shot", {
	draw = function(held)
		return note(held, `{held.data.attacks} of 6`, paint.GOLD)
	end,
})
define.look("buff.rewind", {
	draw = function(held)
		local carrier, past = held.carrier, held.data.moments[1]
		local at = if past then (past.position - carrier.position) / carrier.radius else vector.zero
		return { disc(at.x, at.y, 1, "#8fdcff30", { outline = "#8fdcffa0", upright = true }) }
	end,
})
