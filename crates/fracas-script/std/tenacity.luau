-- Tenacity: buffs with a tag arrive shorter, by the share that a stat gives. At 0.3 a stun of 2 s lasts 1.4 s.
--
--   tenacity.define(id?, { stat, tag, not_tag? }) -> id
--
-- It defines a buff for a unit's `buffs`, by default "fracas.tenacity". At 1 or more they do not arrive, and below 0
-- they last longer. A buff with no duration, such as an aura's, is left alone.

local options = require("@fracas/options")

export type Options = { stat: string, tag: string, not_tag: string? }

local RULES = { stat = options.NAME, tag = options.NAME, not_tag = options.optional(options.NAME) }

local tenacity = {}

function tenacity.define(name: (string | Options)?, given: Options?): string
	local id, rules: Options = options.definition("tenacity", name, given, RULES)
	local stat, tag, not_tag = define.reference("stat", rules.stat), rules.tag, rules.not_tag
	define.buff(id, {
		merge = "carrier",
		removable = false,
		on_receive_buff = function(buff: Buff, request: Request)
			local duration = request.duration
			if not duration or not request:has_tag(tag) or (not_tag and request:has_tag(not_tag)) then
				return
			end
			local kept = 1 - buff.carrier:stat(stat)
			if kept > 0 then
				request.duration = duration * kept
			else
				request:cancel()
			end
		end,
	})
	return id
end

return tenacity
