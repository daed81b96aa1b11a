-- The choice of a hero, before the match.

local bodies = require("../bodies")
local controls = require("../../match/controls")
local icons = require("./icons")
local map = require("../../map")
local pen = require("../pen")
local sheets = require("../../sheets")

local v = vector.create

local function card(row: any): Widget
	return {
		kind = "card",
		id = row.id,
		size = v(134, 160),
		shapes = bodies[row.id],
		title = `{row.name}\nthe {row.role}`,
		font_size = 17,
		color = row.color,
		background = pen.PLATE,
		input = "pick",
		value = row.id,
	}
end

local function skills_of(row: any): Widget
	local lines: { Widget } = {}
	for slot, id in row.skills do
		local cells: { Widget } = {
			{ kind = "button", size = v(40, 40), shapes = icons[id], badge = controls.KEYS[slot] },
			{ text = sheets.skill[id].name, size = v(100, 0), font_size = 16, color = row.color },
			{ text = world:describe("skill", id), size = v(670, 0) },
		}
		lines[slot] = { kind = "row", gap = 10, children = cells }
	end
	return { kind = "column", children = lines }
end

local function draw(_: number, view: any): Screen
	if world.data.hero or world.scenario ~= "lane" then
		return {}
	end
	local cards = {}
	for index, row in sheets.heroes do
		cards[index] = card(row)
	end
	local game = world:definition("look", "game")
	local children: { Widget } = {
		{ text = game.name, font_size = 34, color = pen.GOLD },
		{ text = `{game.description} Choose your hero.`, font_size = 15, size = v(0, 30) },
		{ kind = "row", children = cards },
		skills_of(sheets.hero[view.hovered] or sheets.heroes[1]),
		{ kind = "button", text = "Surprise me", input = "pick", value = "any" },
	}
	return {
		widgets = { { kind = "column", anchor = "center", gap = 10, background = pen.PANEL, children = children } },
		camera = { center = map.place(1, map.TOWERS[2]), span = 16 },
		hides_banner = true,
	}
end

define.hud("pick", draw)

return draw
