-- This game's own selector and impacts. The sheets name them as they do the standard ones.

local skills = require("@fracas/skills")

-- Everyone between `inner` and `distance`.
skills.column("inner", "number?")
skills.selector("ring", {
	needs = { "inner", "distance" },
	select = function(strike, row)
		local found = {}
		for _, unit in world:units({ center = strike.position, radius = row.distance }) do
			if vector.magnitude(unit.position - strike.position) >= row.inner then
				table.insert(found, unit)
			end
		end
		return found
	end,
})

-- Moves the unit this many metres along the aim.
skills.impact("dash", {
	argument = "number",
	apply = function(strike, unit, metres, row)
		unit:force({ direction = strike.direction, distance = metres, duration = row.recovery })
	end,
})

-- Heals the caster by this share of the skill's power.
skills.impact("drain", {
	argument = "number",
	apply = function(strike, _, share)
		world:heal({ source = strike.caster, target = strike.caster, amount = strike.power * share })
	end,
})

-- Brings a monster of this kind, which goes when the caster dies. It starts where the unit stands, so never in a wall.
skills.impact("summon", {
	argument = "text",
	apply = function(strike, unit, kind)
		world:spawn(kind, {
			team = strike.team,
			position = unit.position,
			summoner = strike.caster,
			owner = strike.caster,
			data = { awake = true },
		})
	end,
})

return nil
