-- Steady luck: a quarter of your attacks are crits, without long streaks. The chance starts at 8.5% and grows by as
-- much with each attack that is not one.

-- The step at which the average wait is four attacks.
local STEP = 0.08474

define.skill("steady_luck", { passives = { "steady_luck" } })

define.buff("steady_luck", {
	data = { tries = 1 },
	on_hit = function(buff, hit)
		if hit:has_tag("attack") then
			hit.crit_chance = math.max(hit.crit_chance, math.min(1, STEP * buff.data.tries))
		end
	end,
	after_hit = function(buff, hit)
		if hit:has_tag("attack") and not hit.missed then
			buff.data.tries = if hit.critical then 1 else buff.data.tries + 1
		end
	end,
})
