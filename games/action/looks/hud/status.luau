-- Health, what is recharging, the wave, and how the match ended.

local pen = require("../pen")

local v = vector.create

local function recharge(fighter: Unit, id: string, name: string, color: string): Widget
	local skill = fighter:skill(id)
	local is_spent = id == "dash" and fighter.data.dashed
	local fill = if is_spent then 0 else 1 - skill.remaining / skill.cooldown
	return { kind = "bar", size = v(127, 16), text = name, fill = fill, color = color, tooltip = "Ready when full." }
end

local function vitals(fighter: Unit): Widget
	local most = fighter:max_resource("hp")
	return {
		kind = "column",
		background = pen.PANEL,
		children = {
			{
				kind = "bar",
				size = v(260, 22),
				fill = fighter.hp / most,
				text = `{math.ceil(fighter.hp)} / {most}`,
				color = if fighter.hp > most * 0.3 then "#35ad74" else pen.DANGER,
				tooltip = "Health. Clearing a wave gives some back.",
			},
			{
				kind = "row",
				children = {
					recharge(fighter, "dash", "Dash", "#1f8f9c"),
					recharge(fighter, "parry", "Parry", "#a8842f"),
				},
			},
		},
	}
end

local function progress(): Widget
	local data = world.data
	local title, detail = "Practice", "The dummies never fall"
	if data.next_wave_at then
		title, detail =
			`Wave {data.wave + 1} of {data.waves}`, `begins in {math.ceil(data.next_wave_at - world.time)} s`
	elseif data.wave then
		title, detail =
			`Wave {data.wave} of {data.waves}`, `{data.foes_left} {if data.foes_left == 1 then "foe" else "foes"} left`
	end
	return {
		kind = "column",
		anchor = "top_right",
		background = pen.PANEL,
		gap = 2,
		children = { { text = title, font_size = 20, color = pen.GOLD }, { text = detail, color = pen.FAINT } },
	}
end

local function ending(fighter: Unit): Widget
	local has_won = world.outcome == "victory"
	local color = if has_won then pen.GOLD else pen.DANGER
	local detail = if has_won
		then `{math.ceil(fighter.hp)} health to spare.`
		else "Tap Shift as a blow lands to parry it."
	return {
		kind = "column",
		anchor = "center",
		offset = v(0, 110),
		background = pen.PANEL,
		color = color,
		children = {
			{ text = if has_won then "The terrace is yours" else "You have fallen", font_size = 24, color = color },
			{ text = `{detail} F5 plays again.` },
		},
	}
end

local function draw(): Screen
	local fighter = world.data.fighter
	if not fighter then
		return {}
	end
	return { widgets = { vitals(fighter), progress(), world.outcome and ending(fighter) } }
end

define.hud("status", draw)

return draw
