-- The score, the clock and the six heroes; the news; and how the match ended.

local bodies = require("../bodies")
local layout = require("./layout")
local pen = require("../pen")
local sheets = require("../../sheets")

local v = vector.create

local NEWS_TIME = 6

local function wait_of(hero: Unit): number
	return math.max(1, math.ceil(hero.data.returns_at - world.data.second))
end

local function face(hero: Unit, width: number): Widget
	local row, data = sheets.hero[hero.id], hero.data
	local shapes = {}
	for index, shape in bodies[hero.id] do
		-- A widget's "team" is always the player's.
		shapes[index] = table.clone(shape)
		shapes[index].color = if shape.color == "team" then pen.TEAMS[data.side] else shape.color
	end
	return {
		kind = "button",
		size = v(width, 48),
		shapes = shapes,
		title = if width >= 54 then row.name else nil,
		badge = `{hero.level}`,
		color = pen.TEAMS[data.side],
		background = pen.PLATE,
		fill = if hero.alive then 0 else 1,
		text = if hero.alive then nil else `{wait_of(hero)}`,
		font_size = 20,
		tooltip = `{row.name}, the {row.role}: {data.kills} kills, {hero.deaths} deaths, {data.assists} assists`,
	}
end

local function scoreboard(view: layout.View): Widget
	local data, children = world.data, {} :: { Widget }
	for index, hero in data.heroes do
		children[index] = face(hero, math.min(56, (view.size.x - 190) / 6))
	end
	local score = {
		kind = "row",
		gap = 10,
		children = {
			{ text = `{data.score[1]}`, font_size = 26, color = pen.TEAMS[1] },
			{ text = string.format("%d:%02d", data.second // 60, data.second % 60), font_size = 16 },
			{ text = `{data.score[2]}`, font_size = 26, color = pen.TEAMS[2] },
		},
		size = v(130, 0),
	}
	table.insert(children, #children // 2 + 1, score)
	return { kind = "row", anchor = "top", gap = 4, background = pen.PANEL, children = children }
end

local function news(drop: number): Widget
	local lines: { Widget } = {}
	for _, item in world.data.news do
		if world.time - item.time < NEWS_TIME then
			table.insert(lines, { text = item.text, color = pen.TEAMS[item.team] or pen.GOLD, background = pen.PANEL })
		end
	end
	return { kind = "column", anchor = "top_right", offset = v(-6, 6 + drop), gap = 11, children = lines }
end

local function banner(title: string, text: string, color: string): Widget
	return {
		kind = "column",
		anchor = "top",
		offset = v(0, 90),
		background = pen.PANEL,
		color = color,
		children = { { text = title, font_size = 28, color = color }, { text = text } },
	}
end

local function notice(hero: Unit): Widget?
	if world.outcome == "victory" then
		return banner("Victory", "The red beacon is out. F5 plays again.", pen.GOLD)
	elseif world.outcome then
		return banner("Defeat", "Your beacon is out. F5 plays again.", pen.TEAMS[2])
	elseif not hero.alive then
		return banner(`Back in {wait_of(hero)}`, "The dead may shop.", pen.FAINT)
	end
	return nil
end

local function draw(_: number, view: layout.View): Screen
	local hero = world.data.hero
	if not hero then
		return {}
	end
	-- Below the gold and the minimap, when those are at the top.
	local drop = if layout.is_roomy(view) then 0 else layout.drop(view) + 84
	local message = notice(hero)
	if message and view.size.x < 800 then
		message.anchor, message.offset = "top_left", v(0, drop)
	end
	return { widgets = { scoreboard(view), news(drop), message }, hides_banner = true }
end

define.hud("status", draw)

return draw
