-- What cards can answer. `unit` in an event is whom it is about: for a turn or a card, that player's hero.

define.trigger("turn_started")
define.trigger("turn_ending")
define.trigger("card_drawn") -- card
define.trigger("card_played") -- card; may be cancelled
define.trigger("summoned") -- target
define.trigger("attacking") -- target; before the blows
define.trigger("skill_used") -- target
define.trigger("damaged") -- source, amount, and card if one dealt it
define.trigger("healing") -- amount; may be cancelled
define.trigger("died")

local triggers = {}

--- Raises a trigger. During a preview it first notes who is about to answer.
function triggers.raise(trigger: string, event: { [string]: any }): { [string]: any }
	local preview = world.data.preview
	if preview then
		for _, buff in world:would_trigger(trigger, event) do
			local carrier = buff.carrier
			table.insert(preview, { trigger = trigger, card = buff.data.card, player = carrier.team, unit = carrier })
		end
	end
	return world:raise(trigger, event)
end

return triggers
