-- Ability haste: each point gives 1% more casts, so a cooldown is multiplied by 100 / (100 + haste).
--
--   haste.define(id?, { stat, tag?, not_tag? }) -> id
--
-- It defines a buff for a unit's `buffs`, by default "fracas.haste". The tags choose among the skills.

local options = require("@fracas/options")

export type Options = { stat: string, tag: string?, not_tag: string? }

local RULES = { stat = options.NAME, tag = options.optional(options.NAME), not_tag = options.optional(options.NAME) }

local haste = {}

function haste.define(name: (string | Options)?, given: Options?): string
	local id, rules: Options = options.definition("haste", name, given, RULES)
	local stat, tag, not_tag = define.reference("stat", rules.stat), rules.tag, rules.not_tag
	define.buff(id, {
		merge = "carrier",
		removable = false,
		on_cast = function(buff: Buff, cast: Cast)
			if (tag and not cast:has_tag(tag)) or (not_tag and cast:has_tag(not_tag)) then
				return
			end
			-- Haste of -100 would make a cooldown endless.
			cast.cooldown *= 100 / math.max(100 + buff.carrier:stat(stat), 1)
		end,
	})
	return id
end

return haste
