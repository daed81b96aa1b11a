-- What a HUD may show a player. Nothing here changes the world, or gives away what is hidden from the viewer.

local board = require("./rules/board")
local collection = require("./rules/collection")
local hidden = require("./rules/hidden")
local moves = require("./rules/moves")
local spark = require("./rules/spark")

export type Face = {
	id: string,
	kind: string,
	name: string,
	cost: number,
	text: string,
	attack: number?,
	health: number?,
}
--- `card` is nil for the other player's secret. `count` is what is left of a countdown.
export type Effect = { card: string?, secret: boolean, count: number? }
export type Side = {
	hero: Unit,
	row: { Unit },
	mana: number,
	crystals: number,
	deck_size: number,
	hand_size: number,
	--- Only for the viewer's own side.
	hand: { string }?,
	effects: { Effect },
}
--- `unit` carries the effect. If the move itself would summon it, there is no such unit yet and it is nil.
export type Answer = { trigger: string, card: string, player: number, unit: Unit? }
--- `fate` is "dies" or "leaves", if the unit would not stay on the table.
export type Change = { unit: Unit, health: number, fate: string? }
export type Line = { turn: number, kind: string, by: string, player: number, text: string }

local view = { skill = spark }

--- `moves(player)`: every legal move, each ready to be pressed as the "command" input.
view.moves = moves.legal

--- What is printed on a card. A minion's `id` is its card's.
function view.card(id: string): Face
	local card = collection.cards[id] or error(`there is no card "{id}"`, 2)
	return {
		id = id,
		kind = card.kind,
		name = card.name,
		cost = card.cost,
		text = card.text,
		attack = card.attack,
		health = card.health,
	}
end

--- One player's side of the table, as `viewer` sees it.
function view.side(viewer: number, player: number): Side
	local hero, is_own, effects = board.hero(player), viewer == player, {}
	for _, buff in hero:buffs({ id = "lasting" }) do
		local count = if collection.cards[buff.data.card].count then buff.stacks else nil
		table.insert(effects, { card = buff.data.card, secret = false, count = count })
	end
	for _, buff in hero:buffs({ id = "secret" }) do
		table.insert(effects, { card = if is_own then buff.data.card else nil, secret = true })
	end
	return {
		hero = hero,
		row = board.row(player),
		mana = hero:resource("mana"),
		crystals = hero:stat("crystals"),
		deck_size = #hero.data.deck,
		hand_size = #hero.data.hand,
		hand = if is_own then table.clone(hero.data.hand) else nil,
		effects = effects,
	}
end

local function changes_since(units: { Unit }, health: { number }): { Change }
	local changes = {}
	for index, unit in units do
		if not unit.alive then
			table.insert(
				changes,
				{ unit = unit, health = -health[index], fate = if unit.exists then "dies" else "leaves" }
			)
		elseif unit.hp ~= health[index] then
			table.insert(changes, { unit = unit, health = unit.hp - health[index] })
		end
	end
	return changes
end

--- What would answer a move, in order, down to the end of the chain, and whose health it would change. An illegal
--- move gives no answers and nil.
---
--- The move is imagined with the other player's secrets gone, so that not even their consequences show. Where a
--- chain passes through a random choice or a draw, this is one way that it might go.
function view.triggers(player: number, wanted: moves.Move?): ({ Answer }, { Change }?)
	local move = moves.find(player, wanted)
	if not move then
		return {}, nil
	end
	local present, health = world:units(), {}
	for index, unit in present do
		health[index] = unit.hp
	end
	local seen = world:imagine(function()
		hidden.guess(player)
		world.data.preview = {}
		moves.make(player, move)
		local answers = {}
		for index, answer in world.data.preview do
			answers[index] = table.clone(answer)
			answers[index].unit = if table.find(present, answer.unit) then answer.unit else nil
		end
		return { answers = answers, changes = changes_since(present, health) }
	end)
	return seen.answers, seen.changes
end

local CAUSES = { spark = spark.name, fatigue = "Fatigue", turn = "The turn", secret = "A secret" }
local LINES = {
	turn = "$unit starts a turn",
	draw = "$by: $unit draws $card",
	gain = "$by: $unit gains $card",
	burn = "$by: $unit has no room for $card",
	play = "$unit plays $card",
	skill = "$unit uses $by",
	attack = "$by attacks $unit",
	summon = "$by: $unit arrives",
	damage = "$by deals $amount to $unit",
	block = "$by breaks the shield of $unit",
	heal = "$by restores $amount to $unit",
	death = "$by kills $unit",
	freeze = "$by freezes $unit",
	boost = "$by strengthens $unit",
	status = "$by gives $unit a $status",
	silence = "$by silences $unit",
	recall = "$by sends $unit back to hand",
	mana = "$by gives $unit $amount mana",
	reveal = "$unit reveals $by",
	cancel = "$by cancels $card",
	count = "$by counts down to $amount",
}

local function name_of(id: string): string
	return CAUSES[id] or collection.cards[id].name
end

--- The log as `viewer` may read it, oldest first.
function view.log(viewer: number): { Line }
	local lines = {}
	for index, entry in world.data.log do
		local is_known = entry.card and (not entry.private or entry.player == viewer)
		-- The turn's own draw and a minion that was simply played need no cause.
		local is_plain = entry.by == "turn" or (entry.kind == "summon" and entry.by == entry.unit)
		local pattern = LINES[if entry.status == "frozen" then "freeze" else entry.kind]
		local text = string.gsub(if is_plain then string.gsub(pattern, "^%$by: ", "") else pattern, "%$(%a+)", {
			by = name_of(entry.by),
			unit = if entry.unit == "hero" then `Player {entry.player}` else name_of(entry.unit),
			card = if is_known then name_of(entry.card) elseif entry.by == "secret" then "a secret" else "a card",
			amount = entry.amount,
			status = entry.status,
		})
		lines[index] = { turn = entry.turn, kind = entry.kind, by = entry.by, player = entry.player, text = text }
	end
	return lines
end

return view
