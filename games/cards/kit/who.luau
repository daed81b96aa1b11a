-- The selectors that cards share. Each can be narrowed further, as in `who.enemies:random()`.

local pick = require("@fracas/pick")

-- A unit at 0 health is about to die, so nothing is spent on it.
local who = { anyone = pick.all:standing(), friends = pick.friends:standing(), enemies = pick.enemies:standing() }

who.minions = who.anyone:tagged("minion")
who.friendly_minions = who.friends:tagged("minion")
who.enemy_minions = who.enemies:tagged("minion")
who.my_hero = pick.friends:tagged("hero")
who.neighbours = pick.friends:tagged("minion"):adjacent()

--- What the player aimed at.
who.target = pick.from(function(_, context)
	return context.target
end)

--- Whom the event is about.
who.subject = pick.from(function(_, context)
	return context.event.unit
end)

return who
