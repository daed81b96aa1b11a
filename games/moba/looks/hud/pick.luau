-- The choice of a hero, before the match.

local bodies = require("../bodies")
local controls = require("../../match/controls")
local icons = require("./icons")
local map = require("../../map")
local pen = require("../pen")
local sheets = require("../../sheets")

local v = vector.create

local function card(row: any, size: vector): Widget
	local is_small = size.x < 105
	return {
		kind = "card",
		id = row.id,
		size = if is_small then v(size.x, 90) else size,
		shapes = bodies[row.id],
		title = `{row.name}\n{if is_small then "" else "the "}{row.role}`,
		font_size = if is_small then 11 else 17,
		color = row.color,
		background = pen.PLATE,
		input = "pick",
		value = row.id,
	}
end

local function skills_of(row: any, width: number): Widget
	local lines: { Widget } = {}
	for slot, id in row.skills do
		local cells: { Widget } = {
			{ kind = "button", size = v(40, 40), shapes = icons[id], badge = controls.KEYS[slot] },
			{ text = sheets.skill[id].name, size = v(100, 0), font_size = 16, color = row.color },
			{ text = world:describe("skill", id), size = v(width - 164, 0) },
		}
		lines[slot] = { kind = "row", gap = 10, children = cells }
	end
	return { kind = "column", children = lines }
end

local function draw(_: number, view: any): Screen
	if world.data.hero or world.scenario ~= "lane" then
		return {}
	end
	local width, cards = math.min(834, view.size.x - 36), {}
	local size = v((width + 6) / #sheets.heroes - 6, if view.size.y < 540 then 124 else 160)
	for index, row in sheets.heroes do
		cards[index] = card(row, size)
	end
	local game = world:definition("look", "game")
	local children: { Widget } = {
		{ text = game.name, font_size = 34, color = pen.GOLD },
		{
			text = `{game.description} Choose your hero.`,
			font_size = 15,
			size = v(if width < 720 then width else 0, 30),
		},
		{ kind = "row", children = cards },
		skills_of(sheets.hero[view.hovered] or sheets.heroes[1], width),
		{ kind = "button", text = "Surprise me", input = "pick", value = "any" },
	}
	return {
		widgets = { { kind = "column", anchor = "center", gap = 10, background = pen.PANEL, children = children } },
		camera = { center = map.place(1, map.TOWERS[2]), span = 16 },
		hides_banner = true,
		hides_touch = true,
	}
end

define.hud("pick", draw)

return draw
