-- Conditions. Most are about the event's `unit`.

local collection = require("../rules/collection")
local effect = require("./effect")

local is: { [string]: effect.Condition } = {}

function is.me(me, event)
	return event.unit == me
end

function is.other(me, event)
	return event.unit ~= me
end

function is.friend(me, event)
	return event.unit.team == me.team
end

function is.enemy(me, event)
	return event.unit.team ~= me.team
end

function is.my_doing(me, event)
	return event.source == me
end

function is.from_card(_, event)
	return event.card ~= nil
end

function is.spell(_, event)
	return collection.cards[event.card].kind == "spell"
end

--- Nothing earlier has cancelled it.
function is.pending(_, event)
	return not event.cancelled
end

return is
