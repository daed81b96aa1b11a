-- Decks and hands: lists of card ids in each hero's `data`. The next card to be drawn is the deck's first.

local board = require("./board")
local log = require("./log")
local triggers = require("./triggers")

local hand = { SIZE = 10 }

function hand.shuffle(cards: { string }): { string }
	for index = #cards, 2, -1 do
		local other = math.floor(world:random("deal") * index) + 1
		cards[index], cards[other] = cards[other], cards[index]
	end
	return cards
end

local function take(hero: Unit, card: string, kind: string, by: string): boolean
	local has_room = #hero.data.hand < hand.SIZE
	if has_room then
		table.insert(hero.data.hand, card)
	end
	log.add(if has_room then kind else "burn", by, hero, { card = card, private = has_room and kind == "draw" })
	return has_room
end

--- Adds a card in plain sight. A full hand burns it.
function hand.gain(player: number, card: string, by: string)
	take(board.hero(player), card, "gain", by)
end

--- Gives the card drawn, unless a full hand burnt it. An empty deck deals 1 damage, then 2, and so on.
function hand.draw(player: number, by: string): string?
	local hero = board.hero(player)
	local card = table.remove(hero.data.deck, 1)
	if not card then
		hero.data.fatigue += 1
		board.damage(nil, hero, hero.data.fatigue, "fatigue")
	elseif take(hero, card, "draw", by) then
		triggers.raise("card_drawn", { unit = hero, card = card })
		return card
	end
	return nil
end

return hand
