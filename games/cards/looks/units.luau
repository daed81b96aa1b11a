-- Heroes and minions on the table, and the states that they can be in.

local art = require("./art")
local collection = require("../rules/collection")
local paint = require("./paint")
local sketch = require("@fracas/shapes")

local box, disc, text = sketch.box, sketch.disc, sketch.text
local v = vector.create

local BACKDROPS = { "#1f3550", "#4a2429" }

local animations = {
	arrive = { duration = 0.25, poses = { { at = 0, scale = v(1.5, 1.5) }, { at = 0.7, scale = v(0.94, 0.94) } } },
	flinch = { duration = 0.25, poses = { { at = 0.25, turn = -6 }, { at = 0.65, turn = 4 } } },
	["lunge.1"] = { duration = 0.35, priority = 1, poses = { { at = 0.25, offset = v(0, -1.1) } } },
	["lunge.2"] = { duration = 0.35, priority = 1, poses = { { at = 0.25, offset = v(0, 1.1) } } },
}

local function gem(x: number, y: number, radius: number, color: string, value: number, ink: string): { paint.Shape }
	return {
		disc(x, y, radius, color, { outline = paint.DARK, width = 0.05 }),
		text(x, y, radius * 1.35, tostring(value), ink),
	}
end

local function minion_states(minion: Unit): { paint.Shape }
	local card, attack, most = collection.cards[minion.id], minion:stat("attack"), minion:stat("max_hp")
	local shapes = {}
	if minion:has_tag("guard") then
		table.insert(shapes, box(0, 0, 2.2, 2.86, nil, { radius = 0.2, outline = "#aab2c0", width = 0.17 }))
		for x = -0.9, 0.91, 0.6 do
			table.insert(shapes, box(x, -1.55, 0.36, 0.3, "#aab2c0"))
		end
	end
	if minion:has_tag("shield") then
		table.insert(
			shapes,
			box(0, 0, 2, 2.66, "#ffe58a28", { radius = 0.5, outline = "#ffe58a", width = 0.07, glow = 0.2 })
		)
	end
	if minion:has_tag("text") then
		table.insert(shapes, paint.star(0, 1.2, 0.2, 4, paint.MAGIC))
	end
	local health_ink = if minion.hp < most then "#ffd0c8" elseif most > card.health then "#b6ffbe" else "#ffffff"
	return sketch.join(
		shapes,
		gem(-0.76, 1.22, 0.37, "#a8741a", attack, if attack > card.attack then "#b6ffbe" else "#ffffff"),
		gem(0.76, 1.22, 0.37, if minion.hp < most then "#7a1f22" else "#c23a34", minion.hp, health_ink)
	)
end

-- Files load in order of path, so every card is in the collection by now.
for id, card in collection.cards do
	if card.kind == "minion" then
		local frame = {
			box(0, 0, 2.14, 2.8, "#20222e", { radius = 0.2, outline = "team", width = 0.06 }),
			box(0, -0.42, 1.96, 1.78, "#2f3850", { radius = 0.14 }),
		}
		define.look(`unit.{id}`, {
			name = card.name,
			shapes = sketch.join(
				frame,
				paint.placed(art.of(id), 0, -0.38, 0.84),
				{ text(0, 0.66, 0.27, card.name, paint.INK) }
			),
			draw = minion_states,
			dead = { box(0, 0, 2.14, 2.8, "#00000040", { radius = 0.2 }) },
			health_ring = false,
			animations = animations,
		})
	end
end

define.look("unit.hero", {
	name = "Hero",
	health_ring = false,
	animations = animations,
	draw = function(hero)
		local frame = { disc(0, 0, 1.12, BACKDROPS[hero.team] or paint.DARK, { outline = "team", width = 0.1 }) }
		local portrait = paint.placed(art.of(`hero_{hero.team}`), 0, -0.05, 0.85)
		return sketch.join(frame, portrait, gem(0.92, 0.72, 0.44, "#c23a34", hero.hp, "#ffffff"))
	end,
	dead = {
		disc(0, 0, 1.12, paint.DARK),
		sketch.line(-0.6, -0.6, 0.6, 0.6, paint.HARM, 0.18),
		sketch.line(0.6, -0.6, -0.6, 0.6, paint.HARM, 0.18),
	},
})

define.look("buff.frozen", {
	name = "Frozen",
	shapes = { box(0, -0.42, 1.96, 1.78, "#9fdcff70", { radius = 0.14 }), paint.star(0.62, -0.95, 0.34, 6, "#ffffff") },
})
define.look("buff.silenced", {
	name = "Silenced",
	shapes = {
		sketch.ring(0.2, paint.MAGIC, 0.07, { at = v(-0.66, -0.98) }),
		sketch.line(-0.83, -0.81, -0.49, -1.15, paint.MAGIC, 0.07),
	},
})
define.look("buff.resting", {
	name = "Resting",
	draw = function(buff)
		return if buff.carrier:has_tag("minion")
			then { box(0, -0.42, 1.96, 1.78, "#00000048", { radius = 0.14 }), text(0.68, -1.02, 0.36, "zZ", paint.INK) }
			else {}
	end,
})

-- These show in the unit's own picture or in the HUD, and so have no icon.
for id, name in
	{
		guard = "Guard",
		swift = "Swift",
		shield = "Shield",
		boost = "Boost",
		lasting = "Lasting spell",
		secret = "Secret",
	}
do
	define.look(`buff.{id}`, { name = name })
end
