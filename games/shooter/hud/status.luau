-- Along the top: health, ammo and perks; the wave and its leader; the score.

local icons = require("../looks/icons")
local offer = require("../offer")
local paint = require("../looks/paint")
local parts = require("./parts")
local sketch = require("@fracas/shapes")

local v, text = vector.create, parts.text

-- On a narrower stage the wave moves from the middle to the right, over the score.
local WIDE = 820

local function health(hero: Unit, label: string, size: vector): parts.Widget
	local most = hero:stat("max_hp")
	return {
		kind = "bar",
		size = size,
		fill = hero.hp / most,
		color = if hero.hp / most < 0.3 then paint.RED else "#22b58a",
		text = `{label}{math.ceil(hero.hp)} / {math.ceil(most)}`,
	}
end

local function magazine(hero: Unit, width: number): parts.Widget
	local most, rounds, timeline = hero:max_resource("ammo"), {}, hero.timeline
	local loading = if timeline and timeline.id == "reload" then most * timeline.elapsed / timeline.duration else 0
	for index = 1, most do
		local is_loaded = index <= hero:resource("ammo")
		rounds[index] = {
			kind = "bar",
			size = v((width + 1) / most - 1, 12),
			fill = 1,
			color = if is_loaded then paint.GOLD elseif index <= loading then paint.STEEL else "#222c3e",
		}
	end
	return { kind = "row", gap = 1, children = rounds, tooltip = `Ammo: {hero:resource("ammo")} of {most}` }
end

local function perks(hero: Unit): { parts.Widget }
	local held = {}
	for _, perk in offer.PERKS do
		local buff = hero:buff(perk.id)
		if buff then
			table.insert(held, {
				kind = "button",
				size = v(34, 34),
				shapes = icons[perk.id].shapes,
				color = sketch.fade(icons[perk.id].color, 0.5),
				background = "#121b2b",
				right = if buff.stacks > 1 then tostring(buff.stacks) else nil,
				tooltip = `{perk.name}\n{perk.description}`,
			})
		end
	end
	return held
end

local function vitals(hero: Unit, width: number): parts.Widget
	local lines, held = { health(hero, "", v(width, 22)), magazine(hero, width) }, perks(hero)
	for number in world.data.players do
		local partner = parts.hero(number)
		if partner and partner ~= hero then
			table.insert(lines, health(partner, `Player {number}: `, v(width, 15)))
		end
	end
	if #held > 0 then
		table.insert(lines, { kind = "row", gap = 4, children = held })
	end
	return parts.panel("top_left", lines)
end

local function wave(width: number): parts.Widget
	local state = world.data
	local heading = {
		text(`WAVE {state.wave} / {state.waves}`, 20),
		text(if state.mobs_left == 0 then "cleared" else `{state.mobs_left} left`, 15, "#ff9aa8"),
	}
	local lines = { { kind = "row", gap = 14, children = heading } }
	for _, mob in world:units({ tag = "mob" }) do
		if mob.id == "warlord" then
			local share = mob.hp / mob:stat("max_hp")
			table.insert(
				lines,
				{ kind = "bar", size = v(width, 15), fill = share, color = "#d92d4c", text = "Warlord" }
			)
		end
	end
	return parts.panel("top", lines)
end

local function draw(player: number, view: parts.View): { [string]: any }
	if not world.data.players then
		return {}
	end
	local score =
		parts.panel("top_right", { text("SCORE", 11, parts.MUTED), text(`{world.data.score}`, 26, paint.GOLD) })
	score.size = v(96, 0)
	local hero = parts.hero(player)
	local own = hero and vitals(hero, math.clamp(view.size.x - 240, 100, 230))
	if view.size.x >= WIDE then
		return { widgets = { wave(280), score, own } }
	end
	return { widgets = { { kind = "column", anchor = "top_right", children = { wave(170), score } }, own } }
end

define.hud("status", draw)

return draw
