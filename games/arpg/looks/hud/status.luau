-- The goal, the marked monster or the boss, the queue setting, and how the match ended.

local pen = require("../pen")

local v = vector.create

-- On a narrower stage the monsters' frames move from the middle to the right, under the switch.
local WIDE = 1140

local function goal(hero: Unit): Widget
	local data = world.data
	local cleared = data.packs - data.packs_left
	return {
		kind = "column",
		background = pen.PANEL,
		gap = 4,
		children = {
			{ text = `Level {hero.level}`, font_size = 19, color = pen.GOLD },
			{
				text = if data.packs_left > 0 then "Clear the halls, then kill the king" else "Kill the Grave King",
				font_size = 13,
			},
			{
				kind = "bar",
				size = v(200, 16),
				fill = cleared / data.packs,
				color = "#8a6a28",
				text = `{cleared} of {data.packs} packs`,
			},
			{
				text = `Attack {math.round(hero:stat("attack"))}  ·  Defence {hero:stat("defence")}  ·  Kills {data.kills}`,
				font_size = 12,
				color = pen.FAINT,
			},
		},
	}
end

local function foe_frame(foe: Unit, room: number): Widget
	local most, is_boss = foe:stat("max_hp"), foe:has_tag("boss")
	local name = world:definition("look", `unit.{foe.id}`).name
	return {
		kind = "column",
		background = pen.PANEL,
		color = if is_boss then pen.GRAVE else pen.GOLD,
		gap = 3,
		children = {
			{ text = if foe:has_tag("undead") then `{name} (undead)` else name },
			{
				kind = "bar",
				size = v(math.min(room, if is_boss then 420 else 200), 15),
				fill = foe.hp / most,
				color = "#c93a3a",
				text = `{math.ceil(foe.hp)} / {most}`,
			},
		},
	}
end

local function foes(hero: Unit, width: number): Widget
	local frames, boss, room = {}, world.data.boss, width - 260
	if boss.alive and boss.data.awake then
		table.insert(frames, foe_frame(boss, room))
	end
	if hero.target and hero.target ~= boss then
		table.insert(frames, foe_frame(hero.target, room))
	end
	if width < WIDE then
		return { kind = "column", anchor = "top_right", offset = v(0, 34), children = frames }
	end
	return { kind = "row", anchor = "top", children = frames }
end

local function queue_switch(hero: Unit, width: number): Widget
	local what = if width < 480 then "presses" else "presses during a cast"
	return {
		kind = "button",
		anchor = "top_right",
		text = `Tab: {what} are {if hero.data.while_busy == "queue" then "queued" else "ignored"}`,
		font_size = 12,
		background = pen.PANEL,
		tooltip = "A queued press is cast as soon as the present skill ends.",
		input = "toggle_queue",
		value = true,
	}
end

local function ending(hero: Unit): Widget
	local has_won = world.outcome == "victory"
	local color = if has_won then pen.GOLD else pen.BLOOD
	return {
		kind = "column",
		anchor = "center",
		offset = v(0, 110),
		background = pen.PANEL,
		color = color,
		children = {
			{
				text = if has_won then "The Grave King is dust" else "The crypt keeps you",
				font_size = 24,
				color = color,
			},
			{ text = `Level {hero.level}. Kills: {world.data.kills}. F5 plays again.` },
		},
	}
end

local function draw(_: number, view: any): Screen
	local hero, width = world.data.hero, view.size.x
	if not (hero and world.data.boss) then
		return {}
	end
	return {
		widgets = { goal(hero), queue_switch(hero, width), if world.outcome then ending(hero) else foes(hero, width) },
	}
end

define.hud("status", draw)

return draw
