-- A duel of cards: bring the other hero from 30 health to 0. Only moves change anything; time decides nothing.

local bot = require("./bot")
local moves = require("./rules/moves")
local turn = require("./rules/turn")

define.game({
	deaths = "after_queue",
	stats = { attack = { default = 0, min = 0 }, crystals = { default = 0, max = 10 } },
	resources = { hp = { max = "max_hp", grows_with_max = true }, mana = { max = 10, start = 0 } },
	scenario = "duel",
})

define.input("command", { kind = "command", label = "End turn", keys = { "Enter" }, touch = false })

local function take_commands()
	for player = 1, 2 do
		local command = world:take_press(player, "command")
		if command then
			-- The key carries no move of its own.
			local move = moves.find(player, if command == true then { kind = "end" } else command)
			if move then
				moves.make(player, move)
			else
				world:cue("refused", { data = { player = player } })
			end
		end
	end
end

define.scenario("duel", {
	players = 2,
	on_start = turn.deal,
	on_tick = take_commands,
	bot = bot.paced({ bot.searching, bot.searching }),
	bounds = { win_rate = { 0.3, 0.7 }, seconds = { 40, 150 } },
})

define.scenario("versus_random", {
	players = 2,
	on_start = turn.deal,
	on_tick = take_commands,
	bot = bot.paced({ bot.searching, bot.random }),
})
