-- The skills, each with its key, cost and cooldown. A click presses the same input as the key.

local controls = require("../controls")
local icons = require("../looks/icons")
local parts = require("./parts")
local sketch = require("@fracas/shapes")

local KEY_NAMES = { MouseLeft = "LMB", MouseRight = "RMB" }
local WIDEST, GAP = 66, 4
-- A narrower button has no room for its name, which its tooltip still gives.
local NAMED = 64
-- Dims a picture, so that the seconds over it can be read.
local VEIL = { radius = 1.3, color = "#121b2b98" }

local function can_jump(hero: Unit): boolean
	for _, bullet in world:bullets("teleport_bullet") do
		if bullet.caster == hero then
			return true
		end
	end
	return false
end

local function button(hero: Unit, binding: { skill: string, key: string }, width: number): parts.Widget
	local skill, icon = hero:skill(binding.skill), icons[binding.skill]
	local is_jump = skill.id == "teleport" and can_jump(hero)
	local is_waiting = skill.ready == 0 and not is_jump
	local facts = { icon.name, icon.rule }
	if skill.cost.ammo then
		table.insert(facts, `Ammo: {skill.cost.ammo}`)
	end
	if skill.cooldown > 0 then
		table.insert(facts, `Cooldown: {skill.cooldown} s`)
	end
	return {
		kind = "button",
		input = skill.id,
		size = vector.create(width, if width >= NAMED then 62 else 46),
		shapes = if is_waiting then sketch.join(icon.shapes, VEIL) else icon.shapes,
		title = if width < NAMED then nil elseif is_jump then "Jump" else icon.name,
		badge = KEY_NAMES[binding.key] or binding.key,
		text = if is_waiting then tostring(math.ceil(skill.remaining)) else nil,
		font_size = math.min(20, width / 2),
		fill = if is_waiting then skill.remaining / skill.cooldown else 0,
		right = if skill.charges > 1 then tostring(skill.ready) else nil,
		color = if is_waiting then "#2c3850" else `{icon.color}a0`,
		background = "#121b2b",
		selected = is_jump or (hero.timeline ~= nil and hero.timeline.skill == skill.id),
		tooltip = table.concat(facts, "\n"),
	}
end

local function draw(player: number, view: parts.View): { [string]: any }
	local hero, rows = parts.hero(player), {}
	-- On a touch screen, the skills have buttons of their own.
	if view.touch or not (hero and hero.alive) then
		return {}
	end
	local across = math.ceil(#controls.BUTTONS / (if view.size.x < 490 then 2 else 1))
	local width = math.min(WIDEST, (view.size.x - 36) / across - GAP)
	for index, binding in controls.BUTTONS do
		if index % across == 1 then
			table.insert(rows, { kind = "row", gap = GAP, children = {} })
		end
		table.insert(rows[#rows].children, button(hero, binding, width))
	end
	return { widgets = { parts.panel("bottom", rows) } }
end

define.hud("skill_bar", draw)

return draw
