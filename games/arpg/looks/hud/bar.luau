-- Health, mana and the skill bar. A click on a slot casts it; the pointer on one explains it.

local icon_of = require("./icons")
local pen = require("../pen")
local sketch = require("@fracas/shapes")
local skills = require("@fracas/skills")

local v = vector.create

local KEY_NAMES = { MouseLeft = "LMB", MouseRight = "RMB" }
-- On a narrower stage the slots take two rows.
local WIDE = 822
-- The share of the stage's shorter side that the touch buttons take.
local THUMB = 0.6
local MANA = "#3a68cc"
-- Over an icon, so that the seconds can be read.
local VEIL = { sketch.box(0, 0, 2.7, 2.4, "#221e2ed8") }

local function gauge(hero: Unit, resource: string, width: number, color: string, tooltip: string): Widget
	local now, most = hero:resource(resource), hero:max_resource(resource)
	local text = `{if resource == "hp" then math.ceil(now) else math.floor(now)} / {most}`
	return { kind = "bar", size = v(width, 18), fill = now / most, text = text, color = color, tooltip = tooltip }
end

local function slot(hero: Unit, entry: { [string]: any }): Widget
	local remaining = entry.skill.remaining
	local is_short = hero:resource("mana") < entry.mana
	return {
		kind = "button",
		id = entry.id,
		size = v(60, 64),
		shapes = sketch.join(icon_of(entry.id).shapes, if remaining > 0 then VEIL else {}),
		color = sketch.fade(icon_of(entry.id).color, if remaining > 0 then 0.2 else 0.6),
		background = if is_short and remaining == 0 then "#16224a" else "#221e2e",
		title = entry.name,
		badge = KEY_NAMES[entry.key] or entry.key,
		text = if remaining > 0 then string.format(if remaining < 3 then "%.1f" else "%.0f", remaining) else nil,
		font_size = 20,
		fill = if remaining > 0 then remaining / entry.cooldown else 0,
		selected = hero.timeline ~= nil and hero.timeline.skill == entry.id,
		disabled = is_short and remaining == 0,
		input = "cast",
		value = entry.id,
	}
end

local function power_of(hero: Unit, row: skills.Row): string?
	local power = row.flat + row.per_level * (hero:skill(row.id).level - 1) + hero:stat("attack") * row.ratio
	if power == 0 then
		return nil
	end
	local what = if row.affects == "self" then "healing" else "damage"
	return `{math.round(power)} {what}{if row.interval then ` every {row.interval} s` else ""}`
end

local function tooltip(hero: Unit, row: skills.Row, is_wide: boolean): Widget
	local facts = { power_of(hero, row) }
	if row.mana > 0 then
		table.insert(facts, `{row.mana} mana`)
	end
	if (row.cooldown or 0) > 0 then
		table.insert(facts, `{row.cooldown} s cooldown`)
	end
	return {
		kind = "column",
		anchor = "bottom",
		offset = v(0, if is_wide then -112 else -182),
		background = pen.PANEL,
		color = icon_of(row.id).color,
		gap = 3,
		children = {
			{ text = row.name, font_size = 17, color = icon_of(row.id).color },
			{ text = row.description, size = if is_wide then nil else v(384, 0) },
			{ text = table.concat(facts, "  ·  "), font_size = 13, color = pen.FAINT },
		},
	}
end

local function draw(_: number, view: any): Screen
	local hero = world.data.hero
	if not hero then
		return {}
	end
	local is_wide = view.size.x >= WIDE and not view.touch
	local width, across = if is_wide then 392 else 194, #hero.data.bar / (if is_wide then 1 else 2)
	local gauges = {
		gauge(hero, "hp", width, "#c93a3a", "Health. Mend, Smite and each level restore it."),
		gauge(hero, "mana", width, MANA, `Mana. {hero:stat("mana_regen")} comes back each second.`),
	}
	local rows: { any } = { { kind = "row", gap = 2, children = gauges } }
	-- On a touch screen, the skills have buttons of their own.
	for index, entry in if view.touch then {} else hero.data.bar do
		if index % math.ceil(across) == 1 then
			table.insert(rows, { kind = "row", children = {} })
		end
		table.insert(rows[#rows].children, slot(hero, entry))
	end
	-- The gauges go between the stick and the buttons, or else above both.
	local thumb = if view.touch then THUMB * math.min(view.size.x, view.size.y) else 0
	local bar = {
		kind = "column",
		anchor = "bottom",
		offset = v(0, if view.size.x / 2 - thumb < width + 9 then -thumb else 0),
		background = pen.PANEL,
		children = rows,
	}
	local hovered = view.hovered and skills.row(view.hovered)
	return { widgets = { bar, hovered and tooltip(hero, hovered, is_wide) } }
end

define.hud("bar", draw)

return draw
