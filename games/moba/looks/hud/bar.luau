-- The hero's panel: portrait, skills, health, mana and experience. The pointer on a skill explains it.

local bodies = require("../bodies")
local controls = require("../../match/controls")
local heroes = require("../../units/heroes")
local icons = require("./icons")
local layout = require("./layout")
local pen = require("../pen")
local rewards = require("../../match/rewards")
local sheets = require("../../sheets")
local sketch = require("@fracas/shapes")

local v = vector.create

local SLOT, WIDTH = 62, 382
-- Over an icon, so that the seconds can be read.
local VEIL = sketch.box(0, 0, 2.4, 2.3, sketch.fade(pen.PLATE, 0.45))

local function at_rank(list: { number }?, rank: number): number
	return if list then list[math.clamp(rank, 1, #list)] else 0
end

local function pips(rank: number, most: number): { Shape }
	local shapes = {}
	for index = 1, most do
		local x = (index - (most + 1) / 2) * 0.62
		shapes[index] = sketch.box(x, 1.28, 0.48, 0.14, if index <= rank then pen.GOLD else "#46525e")
	end
	return shapes
end

local function skill_button(hero: Unit, slot: number): Widget
	local id = controls.skill_in(hero, slot)
	local row, skill, is_own = sheets.skill[id], hero:skill(id), slot <= heroes.ULTIMATE
	local rank = heroes.rank(hero, id)
	local remaining = if skill and skill.ready == 0 then skill.remaining else 0
	local mana = at_rank(row.mana, rank)
	local is_short = hero:resource("mana") < mana
	return {
		kind = "button",
		id = id,
		size = if is_own then v(SLOT, SLOT) else v(52, 52),
		shapes = sketch.join(
			icons[id],
			if remaining > 0 then VEIL else nil,
			if is_own then pips(rank, #heroes.levels_for(slot)) else nil
		),
		color = if skill and is_own and remaining == 0 then sheets.hero[hero.id].color else nil,
		background = if is_short then "#16224a" else pen.PLATE,
		badge = if row.aim ~= "passive" then controls.KEYS[slot] else nil,
		right = if skill and id == "ward" then `x{skill.ready}` else nil,
		text = if remaining > 0 then `{math.ceil(remaining)}` else nil,
		font_size = 24,
		fill = if remaining > 0 then remaining / at_rank(row.cooldown, rank) else 0,
		disabled = not skill or skill.suspended or is_short or not hero.alive,
		input = controls.CASTS[slot],
		value = "nearest",
	}
end

--- Over each skill that a point could go to.
local function learn_buttons(hero: Unit, offset: vector): Widget
	local buttons: { Widget } = {}
	for slot, id in sheets.hero[hero.id].skills do
		buttons[slot] = if heroes.can_learn(hero, slot)
			then {
				kind = "button",
				id = id,
				size = v(SLOT, 24),
				text = "+",
				font_size = 19,
				badge = `{slot}`,
				background = "#7a5a14",
				color = pen.GOLD,
				input = `learn_{slot}`,
				value = true,
			}
			else { size = v(SLOT, 24) }
	end
	return { kind = "row", anchor = "bottom", offset = offset, gap = 5, children = buttons }
end

local function gauge(hero: Unit, resource: string, color: string, height: number): Widget
	local now, most = hero:resource(resource), hero:max_resource(resource)
	local text = `{math.floor(now)} / {math.floor(most)}`
	return { kind = "bar", size = v(WIDTH, height), fill = now / most, text = text, color = color }
end

local function portrait(hero: Unit): Widget
	local row = sheets.hero[hero.id]
	local stats = `Attack {hero:explain_stat("attack")}\nArmour {hero:explain_stat("armor")}`
	local face = {
		kind = "button",
		size = v(84, 86),
		shapes = bodies[hero.id],
		title = `{row.name}, level {hero.level}`,
		color = row.color,
		background = pen.PLATE,
		tooltip = stats,
	}
	local experience = { kind = "bar", size = v(84, 10), fill = rewards.levels.progress(hero).share, color = pen.SHADE }
	return { kind = "column", gap = 5, children = { face, experience } }
end

local function tooltip(hero: Unit, view: layout.View): Widget
	local id, size = view.hovered, v(math.min(420, view.size.x - 36), 0)
	local row, skill, rank = sheets.skill[id], hero:skill(id), heroes.rank(hero, id)
	local facts = {}
	if row.mana then
		table.insert(facts, `{at_rank(row.mana, rank)} mana`)
	end
	if row.cooldown then
		table.insert(facts, `{at_rank(row.cooldown, rank)} s cooldown`)
	end
	local lines: { Widget } = {
		{ text = row.name, size = size, font_size = 18, color = sheets.hero[hero.id].color },
		{ text = if skill then skill:describe() else world:describe("skill", id), size = size },
		{ text = table.concat(facts, "  ·  "), size = size, font_size = 13, color = "#8fb8ff" },
	}
	local slot = table.find(sheets.hero[hero.id].skills, id)
	local needed = slot and heroes.levels_for(slot)[rank + 1]
	if needed then
		local text = if skill then `From level {needed}: {skill:describe(rank + 1)}` else `Learnt from level {needed}.`
		table.insert(lines, { text = text, size = size, font_size = 12, color = pen.FAINT })
	end
	local offset = layout.bar(view) + v(0, -158)
	return { kind = "column", anchor = "bottom", offset = offset, background = pen.PANEL, gap = 4, children = lines }
end

local function draw(_: number, view: layout.View): Screen
	local hero = world.data.hero
	if not hero then
		return {}
	end
	local buttons = {}
	for slot in controls.CASTS do
		buttons[slot] = skill_button(hero, slot)
	end
	local skills = {
		kind = "column",
		gap = 3,
		children = {
			{ kind = "row", gap = 5, size = v(WIDTH, 0), children = buttons },
			gauge(hero, "hp", "#3fa85a", 19),
			gauge(hero, "mana", pen.MANA, 15),
		},
	}
	local offset, has_portrait = layout.bar(view), view.size.x >= 496
	local children = if has_portrait then { portrait(hero), skills } else { skills }
	local panel = { kind = "row", anchor = "bottom", offset = offset, background = pen.PANEL, children = children }
	local learning = learn_buttons(hero, offset + v(if has_portrait then -14 else -59, -126))
	local is_explaining = view.hovered and sheets.skill[view.hovered]
	return { widgets = { panel, learning, if is_explaining then tooltip(hero, view) else nil } }
end

define.hud("bar", draw)

return draw
