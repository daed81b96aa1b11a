-- Breaker: a wave wounds foes and pushes them along. It washes away the enemy's hazards that it meets.

local book = require("../book")

book.define("breaker", { { action = "place", args = { area = "breaker", at = "caster" } } })

define.area("breaker", {
	radius = "{radius}",
	speed = "{speed}",
	duration = "{duration}",
	touches = "foes",
	-- A foe who is pushed out ahead of the wave is not hit again.
	filter = function(wave, unit)
		return unit:has_tag("fighter") and not wave.data.soaked[unit]
	end,
	data = { soaked = {} },
	on_enter = function(wave, foe)
		wave.data.soaked[foe] = true
		world:damage({ source = wave.caster, target = foe, damage = wave:value("damage") })
		foe:force({ kind = "push", direction = wave.direction, distance = wave:value("push"), duration = 0.2 })
	end,
	touches_areas = "foes",
	area_filter = function(_, other)
		return other:has_tag("hazard")
	end,
	on_area_enter = function(_, hazard)
		world:cue("steam", { position = hazard.position })
		hazard:remove()
	end,
})
