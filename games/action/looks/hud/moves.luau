-- The move table. The row of the move under way is lit, and a click on the heading folds it away.

local pen = require("../pen")

local v = vector.create

type Move = { name: string, keys: string, states: { string }, rule: string }

local MOVES: { Move } = {
	{ name = "Walk", keys = "W A S D", states = { "ground > walk" }, rule = "Walking off a ledge falls." },
	{
		name = "Sprint",
		keys = "A direction, twice",
		states = { "ground > sprint" },
		rule = "Within 0.2 s. Half as fast again, until you let go.",
	},
	{
		name = "Jump",
		keys = "Space",
		states = { "air > rising", "air > falling" },
		rule = "You have half control in the air.",
	},
	{
		name = "Defend",
		keys = "Hold Shift",
		states = { "ground > defend", "air > defend" },
		rule = "Blocks from the front for 2 s. Its first instants parry. A red shockwave cannot be blocked.",
	},
	{
		name = "Dash",
		keys = "Shift + a direction",
		states = { "casting > dash" },
		rule = "Nothing can touch you. Once in each jump. It cancels an attack.",
	},
	{
		name = "Long jump",
		keys = "Shift + Space",
		states = { "air > long jump" },
		rule = "Higher and further. It reaches the top of the tower.",
	},
	{
		name = "Dive",
		keys = "Shift twice, in the air",
		states = { "casting > dive" },
		rule = "Throws everyone near the landing into the air.",
	},
	{
		name = "Combo",
		keys = "J, J, J",
		states = { "casting > slash", "casting > thrust", "casting > uppercut" },
		rule = "A slash, a thrust, and an uppercut that breaks armour.",
	},
	{
		name = "Spin",
		keys = "Hold V",
		states = { "casting > spin" },
		rule = "Hits all round, again and again, while you walk.",
	},
}

local function row(move: Move, state: string): Widget
	local is_lit = table.find(move.states, state) ~= nil
	return {
		kind = "row",
		tooltip = move.rule,
		children = {
			{ text = move.name, size = v(70, 0), font_size = 13, color = if is_lit then pen.FIGHTER else nil },
			{ text = move.keys, size = v(126, 0), font_size = 13, color = if is_lit then pen.FIGHTER else pen.FAINT },
		},
	}
end

local function draw(_: number, view: any): Screen
	-- It names keys, and would be under the stick.
	if view.touch then
		return {}
	end
	-- On a narrow stage it would be under the result.
	if world.outcome and view.size.x < 820 then
		return {}
	end
	local fighter, is_folded = world.data.fighter, view.state.moves_folded == true
	local state = fighter and fighter.data.machine and fighter.data.machine.state or ""
	local rows = {
		{
			kind = "button",
			text = if is_folded then "Show moves" else "Hide moves",
			size = v(202, 22),
			font_size = 12,
			set = { moves_folded = not is_folded },
		},
	}
	if not is_folded then
		for _, move in MOVES do
			table.insert(rows, row(move, state))
		end
		table.insert(rows, {
			text = state,
			font_size = 12,
			color = pen.GOLD,
			size = v(202, 0),
			tooltip = "The fighter's state machine is here.",
		})
	end
	return {
		widgets = { { kind = "column", anchor = "bottom_left", background = pen.PANEL, gap = 5, children = rows } },
	}
end

define.hud("moves", draw)

return draw
