-- Actions. Each is done to one unit, or for cards and mana to its player, and is logged under the card that did it.

local board = require("../rules/board")
local collection = require("../rules/collection")
local effect = require("./effect")
local hand = require("../rules/hand")
local log = require("../rules/log")

type Action = effect.Action
--- A number, or as much as the event was about.
type Amount = number | "as_much"

local act = {}

local function measure(amount: Amount, context: effect.Context): number
	return if amount == "as_much" then context.event.amount else amount
end

function act.damage(amount: Amount): Action
	return function(unit, context)
		board.damage(context.me, unit, measure(amount, context), context.card)
	end
end

function act.heal(amount: Amount): Action
	return function(unit, context)
		world:heal({
			source = context.me,
			target = unit,
			amount = measure(amount, context),
			data = { by = context.card },
		})
	end
end

function act.destroy(): Action
	return function(unit, context)
		unit:kill({ data = { by = context.card } })
	end
end

--- With `turns = 1` it is for this turn.
function act.boost(gains: { attack: number?, health: number?, turns: number? }): Action
	local modifiers = effect.modifiers(gains.attack or 0, gains.health or 0)
	return function(unit, context)
		if unit.alive then
			unit:add_buff("boost", { modifiers = modifiers, duration = gains.turns, data = { card = context.card } })
			log.add("boost", context.card, unit)
		end
	end
end

function act.give(status: "guard" | "shield" | "frozen"): Action
	return function(unit, context)
		unit:add_buff(status)
		log.add("status", context.card, unit, { status = status })
	end
end

function act.silence(): Action
	return function(unit, context)
		unit:dispel({ tag = "enchantment" })
		unit:add_buff("silenced")
		log.add("silence", context.card, unit)
	end
end

--- Beside the minion, or at the end of a hero's row.
function act.summon(id: string): Action
	return function(unit, context)
		board.summon(unit.team, id, context.card, if unit:has_tag("minion") then unit else nil)
	end
end

--- Sends a minion back to its owner's hand, which is not a death.
function act.recall(): Action
	return function(unit, context)
		local player, id = unit.team, unit.id
		log.add("recall", context.card, unit)
		unit:remove()
		hand.gain(player, id, context.card)
		board.close_ranks(player)
	end
end

--- Draws a card, and if it is of the kind `if_kind`, does `also`.
function act.draw(if_kind: string?, also: Action?): Action
	return function(unit, context)
		local card = hand.draw(unit.team, context.card)
		if card and also and collection.cards[card].kind == if_kind then
			also(unit, context)
		end
	end
end

--- Adds a copy of the event's card to the hand.
function act.gain_that_card(): Action
	return function(unit, context)
		hand.gain(unit.team, context.event.card, context.card)
	end
end

function act.gain_mana(amount: number): Action
	return function(unit, context)
		local hero = board.hero(unit.team)
		hero:set_resource("mana", hero:resource("mana") + amount)
		log.add("mana", context.card, hero, { amount = amount })
	end
end

--- Stops the card or the healing that the event announced.
function act.cancel(): Action
	return function(_, context)
		local event = context.event
		event.cancelled = true
		if event.card then
			log.add("cancel", context.card, event.unit, { card = event.card })
		end
	end
end

--- Counts a lasting spell down. At 0 it goes, with its listeners, and `finale` runs.
function act.count_down(finale: effect.Effect): Action
	effect.check(finale)
	return function(unit, context)
		local left = context.buff.stacks - 1
		log.add("count", context.card, unit, { amount = left })
		context.buff.stacks = left
		if left == 0 then
			effect.run(finale, context)
		end
	end
end

--- Attaches one more effect to the card's buff.
function act.listen(step: effect.Effect): Action
	local entries = effect.listeners({ step })
	return function(_, context)
		for _, entry in entries do
			context.buff:listen(entry.trigger, entry.listener)
		end
	end
end

function act.unlisten(trigger: string): Action
	return function(_, context)
		context.buff:unlisten(trigger)
	end
end

return act
