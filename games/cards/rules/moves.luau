-- The four moves: which are legal, and what each does.

local board = require("./board")
local collection = require("./collection")
local log = require("./log")
local pick = require("@fracas/pick")
local triggers = require("./triggers")
local turn = require("./turn")

--- `index` is a place in the hand. `slot` is the place that a minion takes in the row, by default the last.
export type Move =
	{ kind: "play", index: number, target: Unit?, slot: number? }
	| { kind: "attack", unit: Unit, target: Unit }
	| { kind: "skill", target: Unit }
	| { kind: "end" }

local moves = {}

local defenders = pick.enemies:tagged("guard"):otherwise(pick.enemies)

local function keeps_secret(hero: Unit, id: string): boolean
	for _, secret in hero:buffs({ id = "secret" }) do
		if secret.data.card == id then
			return true
		end
	end
	return false
end

local function add_plays(list: { Move }, hero: Unit, index: number, card: collection.Card, last: number, all: boolean)
	local is_minion = card.kind == "minion"
	if (is_minion and last > board.ROW) or (card.secret and keeps_secret(hero, card.id)) then
		return
	end
	local targets = if card.target then card.target:list(hero) else {}
	-- A spell needs its target, but a minion with nothing to aim at may still be played.
	local aims = if card.target and not is_minion then #targets else math.max(#targets, 1)
	for slot = last, if is_minion and (all or card.positional) then 1 else last, -1 do
		for aim = 1, aims do
			local place = if is_minion then slot else nil
			table.insert(list, { kind = "play", index = index, target = targets[aim], slot = place })
		end
	end
end

local function list_moves(player: number, all: boolean): { Move }
	if world.outcome or world.data.active ~= player then
		return {}
	end
	local hero, row = board.hero(player), board.row(player)
	local list: { Move } = { { kind = "end" } }
	local held, mana = hero.data.hand, hero:resource("mana")
	for index, id in held do
		if collection.cards[id].cost <= mana and (all or table.find(held, id) == index) then
			add_plays(list, hero, index, collection.cards[id], #row + 1, all)
		end
	end
	local targets = defenders:list(hero)
	for _, minion in row do
		if not minion:has_tag("idle") and minion:stat("attack") > 0 then
			for _, target in targets do
				table.insert(list, { kind = "attack", unit = minion, target = target })
			end
		end
	end
	if hero:can_cast("spark") then
		for _, target in world:units() do
			table.insert(list, { kind = "skill", target = target })
		end
	end
	return list
end

--- Every move that a player may make now. Ending the turn is first.
function moves.legal(player: number): { Move }
	return list_moves(player, true)
end

--- The same for bots: one copy of each card, and one slot for a minion that does not care where it stands.
function moves.distinct(player: number): { Move }
	return list_moves(player, false)
end

--- The legal move that `wanted` stands for, if any. It comes from outside, so it may be anything at all.
function moves.find(player: number, wanted: any): Move?
	for _, move: any in if type(wanted) == "table" then moves.legal(player) else {} do
		local is_same = move.kind == wanted.kind and move.index == wanted.index and move.unit == wanted.unit
		if is_same and move.target == wanted.target and (wanted.slot == nil or move.slot == wanted.slot) then
			return move
		end
	end
	return nil
end

-- A card and an attack each take effect only when all that answered them has settled.

define.action("resolve_card", function(_, play)
	local card = collection.cards[play.card]
	if card.kind == "minion" then
		board.summon(play.player, card.id, card.id, board.row(play.player)[play.slot], play.target)
	else
		card.cast(board.hero(play.player), play.target)
	end
end)

define.action("trade_blows", function(_, attack)
	local unit, target = attack.unit, attack.target
	if unit.alive and target.alive then
		board.damage(unit, target, unit:stat("attack"), unit.id)
		board.damage(target, unit, target:stat("attack"), target.id)
	end
end)

local function play(hero: Unit, index: number, target: Unit?, slot: number?)
	local card = collection.cards[table.remove(hero.data.hand, index)]
	hero:set_resource("mana", hero:resource("mana") - card.cost)
	local by = if card.secret then "secret" else card.id
	log.add("play", by, hero, { card = card.id, private = card.secret })
	if not triggers.raise("card_played", { unit = hero, card = card.id }).cancelled then
		world:after_queue("resolve_card", { player = hero.team, card = card.id, target = target, slot = slot })
	end
end

define.action("make_move", function(_, order)
	local player, move = order.player, order.move
	if move.kind == "play" then
		play(board.hero(player), move.index, move.target, move.slot)
	elseif move.kind == "attack" then
		move.unit:add_buff("resting")
		world:cue("lunge", { unit = move.unit, data = { variant = player } })
		log.add("attack", move.unit.id, move.target)
		triggers.raise("attacking", { unit = move.unit, target = move.target })
		world:after_queue("trade_blows", move)
	elseif move.kind == "skill" then
		board.hero(player):cast("spark", { target = move.target })
	else
		turn.close(player)
		world:after_queue("open_turn", 3 - player)
	end
end)

--- Makes a legal move. As an action, its requests queue alike in a match, a test and a bot's imagination.
function moves.make(player: number, move: Move)
	world:after_queue("make_move", { player = player, move = move })
end

return moves
