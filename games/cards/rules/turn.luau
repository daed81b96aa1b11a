-- The deal and the passing of turns. `world.data.active` is the player to move, and nil between turns.

local board = require("./board")
local collection = require("./collection")
local hand = require("./hand")
local log = require("./log")
local triggers = require("./triggers")

local turn = {}

local DECK = 30
local OPENING_HAND = { 3, 4 }

--- Seats two heroes who have no cards.
function turn.set_table()
	world.data.turn, world.data.log = 0, {}
	for player = 1, 2 do
		board.seat(player)
	end
end

function turn.deal()
	turn.set_table()
	-- A seed for whoever wants luck of their own, since a bot cannot draw from the world.
	world.data.deal = math.floor(world:random("deal") * 2 ^ 30) + 1
	for player = 1, 2 do
		board.hero(player).data.deck = table.move(hand.shuffle(table.clone(collection.dealt)), 1, DECK, 1, {})
		for _ = 1, OPENING_HAND[player] do
			hand.draw(player, "turn")
		end
	end
	hand.gain(2, "head_start", "turn")
	world:after_queue("open_turn", 1)
end

define.action("open_turn", function(_, player)
	local hero = board.hero(player)
	if not (hero.alive and board.hero(3 - player).alive) then
		return
	end
	world.data.active = player
	world.data.turn += 1
	hero:set_base_stat("crystals", hero:stat("crystals") + 1)
	hero:set_resource("mana", hero:stat("crystals"))
	log.add("turn", "turn", hero)
	triggers.raise("turn_started", { unit = hero })
	hand.draw(player, "turn")
end)

define.action("advance_clocks", function(_, player)
	world:advance("turn")
	for _, unit in world:units({ team = player }) do
		unit:advance("own_turn")
	end
end)

--- Ends a turn without opening the next. What lasts "this turn" is still there while the last triggers land.
function turn.close(player: number)
	world.data.active = nil
	triggers.raise("turn_ending", { unit = board.hero(player) })
	world:after_queue("advance_clocks", player)
end

return turn
