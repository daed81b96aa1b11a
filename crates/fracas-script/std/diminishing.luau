-- Diminishing returns: each buff of a group that follows soon after another is shorter.
--
--   diminishing.define(id?, { groups = { tags }, window, factors = { 1, 0.5, 0.25, 0 }? }) -> id
--
-- It defines a buff for a unit's `buffs`, by default "fracas.diminishing". The nth buff of a group has its duration
-- multiplied by the nth factor, or by the last, and at 0 it does not arrive. A group starts afresh `window` seconds
-- after its last buff was due to end. A buff with no duration, such as an aura's, is left alone.

local options = require("@fracas/options")
local own_time = require("@fracas/own_time")

export type Options = { groups: { string }, window: number, factors: { number }? }

--- What the buff's `data` has under a group's tag. `ends` is on the carrier's clock.
type Streak = { count: number, ends: number }

local RULES = {
	groups = options.NAMES,
	window = options.AMOUNT,
	factors = options.optional(options.rule("a list of numbers from 0 up", function(value)
		return options.is_list(value, options.is_amount)
	end)),
}

-- Late, so that a buff which another refuses is not counted, and one which another shortens is timed as shortened.
local PRIORITY = 1000

local function streak_of(buff: Buff, group: string): Streak
	local streak: Streak? = buff.data[group]
	if streak and buff.carrier.clock < streak.ends - own_time.SLACK then
		return streak
	end
	return { count = 0, ends = 0 }
end

local diminishing = {}

function diminishing.define(name: (string | Options)?, given: Options?): string
	local id, rules: Options = options.definition("diminishing", name, given, RULES)
	local groups, window, factors = rules.groups, rules.window, rules.factors or { 1, 0.5, 0.25, 0 }
	define.buff(id, {
		priority = PRIORITY,
		merge = "carrier",
		removable = false,
		on_receive_buff = function(buff: Buff, request: Request)
			local duration = request.duration
			if not duration then
				return
			end
			local streaks: { [string]: Streak }, factor = {}, math.huge
			for _, group in groups do
				if request:has_tag(group) then
					streaks[group] = streak_of(buff, group)
					factor = math.min(factor, factors[math.min(streaks[group].count + 1, #factors)])
				end
			end
			if factor == 0 then
				request:cancel()
			elseif factor < math.huge then
				request.duration = duration * factor
				local ends = buff.carrier.clock + duration * factor + window
				for group, streak in streaks do
					buff.data[group] = { count = streak.count + 1, ends = math.max(streak.ends, ends) }
				end
			end
		end,
	})
	return id
end

return diminishing
