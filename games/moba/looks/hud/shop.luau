-- Gold and items, and the shop while it is open.

local icons = require("./icons")
local layout = require("./layout")
local pen = require("../pen")
local sheets = require("../../sheets")
local shop = require("../../match/shop")

local v = vector.create

local PER_ROW = 5

local function ware(hero: Unit, row: any): Widget
	local level, price = shop.level(hero, row.id), shop.price(hero, row.id)
	local is_advised = price ~= nil and table.find(sheets.hero[hero.id].build, row.id) ~= nil
	return {
		kind = "button",
		id = row.id,
		size = v(60, 60),
		shapes = icons[row.id],
		title = row.name,
		badge = if price then `{price}` else "Max",
		color = if is_advised then pen.GOLD else nil,
		background = if level > 0 then "#24402e" else pen.PLATE,
		disabled = not shop.can_afford(hero, row.id),
		input = "buy",
		value = row.id,
	}
end

local function counter(hero: Unit, view: layout.View): Widget
	local row = view.hovered and sheets.item[view.hovered]
	local about = "A gold edge suits your hero. Buy again to improve."
	if row then
		local level = math.min(shop.level(hero, row.id) + 1, #row.price)
		about = `{row.name} {level}: {world:describe("item", row.id, level)}`
	end
	local lines: { any } =
		{ { text = "Shop", font_size = 17, color = pen.GOLD }, { text = about, size = v(316, 32), font_size = 13 } }
	for index, item in sheets.items do
		if index % PER_ROW == 1 then
			table.insert(lines, { kind = "row", gap = 4, children = {} })
		end
		table.insert(lines[#lines].children, ware(hero, item))
	end
	return {
		kind = "column",
		anchor = "bottom_left",
		offset = layout.shop(view),
		background = pen.PANEL,
		gap = 4,
		children = lines,
	}
end

local function purse(hero: Unit, view: layout.View): Widget
	local items: { Widget }, is_roomy = {}, layout.is_roomy(view)
	local equipment = hero:equipment()
	-- In a top corner, many items shrink to keep the panel narrow.
	local width = if is_roomy then 33 else math.min(33, 250 / math.max(#equipment, 1) - 2)
	for index, item in equipment do
		items[index] = {
			kind = "button",
			size = v(width, 33),
			shapes = icons[item.id],
			right = `{item.level}`,
			tooltip = item:describe(),
			disabled = item.suspended,
		}
	end
	if #items == 0 then
		items[1] = { text = "Items are sold at your fountain.", size = v(0, 33), font_size = 12, color = pen.FAINT }
	end
	local data = hero.data
	local record = `{data.kills} / {hero.deaths} / {data.assists}     {data.last_hits} last hits`
	local heading: { Widget } = {
		{ text = `{data.gold} gold`, size = v(100, 0), font_size = 19, color = pen.GOLD },
		{ text = record, font_size = 13, color = pen.FAINT, tooltip = "Kills, deaths and assists" },
	}
	return {
		kind = "column",
		anchor = if is_roomy then "bottom_left" else "top_left",
		offset = v(0, layout.drop(view)),
		background = pen.PANEL,
		children = { { kind = "row", children = heading }, { kind = "row", gap = 2, children = items } },
	}
end

local function draw(_: number, view: layout.View): Screen
	local hero = world.data.hero
	if not hero or world.outcome then
		return {}
	end
	return { widgets = { purse(hero, view), if shop.is_open(hero) then counter(hero, view) else nil } }
end

define.hud("shop", draw)

return draw
