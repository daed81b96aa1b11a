-- The whole screen: the menu on the left, the rule and the hero above, and the room in what is left.

local hero_panel = require("./hero")
local menu = require("../kitchen/menu")
local menu_panel = require("./menu")
local paint = require("../looks/paint")
local sketch = require("@fracas/shapes")
local texts = require("./texts")

local v = vector.create

local ROOM, TOP, STATUS, MARGIN = v(24, 16.3), 118, 290, 10

local function rule(recipe: menu.Recipe, width: number): paint.Shape
	local text, wrap, font_size = texts.of[recipe.id], v(width - 16, 0), if width < 560 then 12 else 15
	local heading = {
		{ text = recipe.title, font_size = font_size + 7, color = paint.GOLD },
		{ text = `{recipe.folder}/{recipe.id}.luau`, font_size = 12, color = paint.FAINT },
	}
	return {
		kind = "column",
		background = paint.PANEL,
		offset = v(menu_panel.WIDTH + MARGIN, 0),
		size = v(width, TOP),
		children = {
			{ kind = "row", gap = 14, children = heading },
			{ text = text.Rule, size = wrap, font_size = font_size, color = paint.INK },
			{ text = `Try: {text.Try}`, size = wrap, font_size = font_size - 1, color = paint.ICE },
		},
	}
end

--- Marks whom, or where, a cast would aim at.
local function reticle(hero: Unit, recipe: menu.Recipe): { paint.Shape }
	local at, radius = world:input(1, "aim"), 0.25
	if recipe.aim == "foe" or recipe.aim == "ally" then
		local search = { center = at, count = 1, [if recipe.aim == "foe" then "not_team" else "team"] = hero.team }
		local unit = world:units(search)[1]
		if not unit then
			return {}
		end
		at, radius = unit.position, unit.radius * 1.3 + 0.22
	end
	return { sketch.ring(radius, "#f2c14eb0", 0.04, { at = at, pulse = 0.05 }) }
end

local function unit_card(pointer: vector): paint.Shape?
	local unit = world:units({ center = pointer, radius = 0.3, count = 1 })[1]
	if not unit then
		return nil
	end
	local lines =
		{ { text = `{texts.spoken(unit.id)}: {math.ceil(unit.hp)} / {unit:stat("max_hp")}`, color = paint.GOLD } }
	for _, buff in unit:buffs() do
		local stacks = if buff.stacks > 1 then ` ×{buff.stacks}` else ""
		local left = if buff.remaining then string.format(", %.1f s", buff.remaining) else ""
		table.insert(lines, { text = texts.spoken(buff.id) .. stacks .. left, font_size = 12 })
	end
	return { kind = "column", anchor = "bottom_right", background = paint.PANEL, gap = 2, children = lines }
end

local function draw(_: number, view: any): { [string]: any }
	local hero, recipe, size = world.data.hero, menu.find(world.data.recipe), view.size
	local corner = v(menu_panel.WIDTH + 2 * MARGIN, TOP + 2 * MARGIN)
	local room = size - corner - v(MARGIN, MARGIN)
	local scale = math.max(math.min(room.x / ROOM.x, room.y / ROOM.y), 4)
	local widgets = {
		menu_panel.widget(size.y - 2 * MARGIN),
		rule(recipe, math.max(room.x - STATUS - MARGIN, 120)),
		sketch.with(hero_panel.status(hero, recipe, v(STATUS, TOP)), { anchor = "top_right" }),
		{
			kind = "row",
			gap = 10,
			anchor = "bottom",
			offset = v(corner.x / 2, -6),
			children = hero_panel.talents(hero, recipe),
		},
		unit_card(view.pointer),
	}
	return {
		widgets = widgets,
		ground = reticle(hero, recipe),
		camera = { center = v(12, 7.85) - (corner + room / 2 - size / 2) / scale, span = size.y / scale },
	}
end

define.hud("kitchen", draw)

return draw
