-- What a player may not know: the other's hand and secrets, and the order of both decks.

local board = require("./board")
local collection = require("./collection")
local hand = require("./hand")

local hidden = {}

local function any_cards(count: number): { string }
	local cards = {}
	for index = 1, count do
		cards[index] = collection.dealt[math.floor(world:random("deal") * #collection.dealt) + 1]
	end
	return cards
end

--- Replaces all that is hidden from `player` with a guess. It is only for use inside `world:imagine`.
function hidden.guess(player: number)
	world.data.log, world.data.deal = nil, nil
	local mine, theirs = board.hero(player), board.hero(3 - player)
	-- Sorted first, or the shuffle would still depend on the real order.
	table.sort(mine.data.deck)
	hand.shuffle(mine.data.deck)
	-- Even what their deck holds would give their hand away.
	theirs.data.hand, theirs.data.deck = any_cards(#theirs.data.hand), any_cards(#theirs.data.deck)
	theirs:dispel({ id = "secret" })
end

return hidden
