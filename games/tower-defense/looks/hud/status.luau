-- What both views show: money, health, the waves, news and the result.
local achievements = require("../../match/achievements")
local looks = require("../monsters")
local monsters = require("../../units/monsters")
local parts = require("./parts")
local pen = require("../pen")
local sketch = require("@fracas/shapes")
local waves = require("../../match/waves")
local words = require("./words")

local v = vector.create

local NEWS_SECONDS = 2.5

local status = {}

local function clock(seconds: number): string
	local whole = math.max(0, math.ceil(seconds))
	return string.format("%d:%02d", whole // 60, whole % 60)
end

local function roster(number: number): { parts.Widget }
	local icons = {}
	for index, row in waves.get(number).rows do
		icons[index] = {
			kind = "button",
			size = v(40, 28),
			shapes = pen.ghost(looks.pictures[row.monster], v(-0.5, 0), 0.95, 1),
			right = tostring(row.count),
			tooltip = words.monster(monsters.rows[row.monster], row.health),
		}
	end
	return icons
end

local function top_bar(view: parts.View): parts.Widget
	local data = world.data
	local is_resting = data.next_wave_at ~= nil and not world.outcome
	local number = data.wave + (if is_resting then 1 else 0)
	local goal = if data.ends_at
		then `Wave {number}, hold {clock(data.ends_at - world.time)}`
		else `Wave {number} of {data.waves}`
	local width = math.min(130, (view.size.x - 244) / 2)
	local money =
		sketch.with(parts.text(`${data.money}`, 22, pen.GOLD), { size = v(70, 0), tooltip = "Kills and waves pay" })
	local keep = parts.health(data.base, "Keep", "#3f9fd0", width)
	local hero = parts.health(data.hero, "Hero", "#4aa862", width)
	local is_narrow = view.size.x < parts.NARROW
	local children = if is_narrow
		then { parts.row({ money, parts.text(goal, 16) }), parts.row({ keep, hero }) }
		else { money, keep, hero, parts.text(goal, 16) }
	if view.size.x >= parts.WIDE then
		table.insert(children, parts.row(roster(math.max(1, number)), { gap = 2 }))
	end
	if is_resting then
		local text = `In {math.ceil(data.next_wave_at - world.time)} s: call (Space)`
		table.insert(
			children,
			{ kind = "button", size = v(140, 28), text = text, color = pen.GOLD, input = "next_wave" }
		)
	elseif not world.outcome then
		local left = #world:units({ tag = "monster" }) + #waves.get(number).entries - data.released
		table.insert(children, parts.text(`{left} left`, 14, parts.DIM))
	end
	return parts.panel(if is_narrow then parts.column(children) else parts.row(children, { gap = 10 }), "top_left")
end

local function switch(): parts.Widget
	local text = if world.data.view == "build" then "Fight as the hero (Tab)" else "Build and shop (Tab)"
	return { kind = "button", anchor = "top_right", size = v(196, 44), text = text, color = "#50beff", input = "view" }
end

local function is_fresh(time: number?): boolean
	return time ~= nil and world.time - time < NEWS_SECONDS
end

local function news(view: parts.View): parts.Widget
	local data, lines = world.data, {}
	if is_fresh(data.wave_began) then
		table.insert(lines, parts.text(if data.wave == data.waves then "The last wave" else `Wave {data.wave}`, 32))
	end
	if is_fresh(data.achieved_at) then
		table.insert(lines, parts.text(`Achievement: {data.achievements[#data.achievements]}`, 20, pen.GOLD))
	end
	if data.notice and is_fresh(data.notice.time) then
		table.insert(lines, parts.text(data.notice.text, 18, "#ffb0a8"))
	end
	-- With a background of its own it would swallow clicks on the map beneath.
	return parts.column(lines, { anchor = "top", offset = v(0, parts.top(view) - 6) })
end

local function result(): parts.Widget
	local data = world.data
	local earned = data.achievements or {}
	local headline = if world.outcome == "victory"
		then parts.text("The valley is safe", 26, parts.GOOD)
		else parts.text(
			`The {if data.fallen == "hero" then "hero" else "keep"} has fallen, in wave {data.wave}`,
			26,
			parts.BAD
		)
	local lines = { headline, parts.text(`{#earned} of {#achievements} achievements`, 14, parts.DIM) }
	for _, name in earned do
		table.insert(lines, parts.text(`{name}`, 14, pen.GOLD))
	end
	table.insert(lines, parts.text("Press F5 to play again", 16))
	return sketch.with(parts.panel(parts.column(lines), "center"), { offset = v(0, 40) })
end

function status.draw(screen: parts.Widget, view: parts.View)
	pen.add(
		screen.widgets,
		if world.outcome then { top_bar(view), result() } else { top_bar(view), switch(), news(view) }
	)
end

return status
