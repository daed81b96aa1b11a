-- Creeps march down the lane. They fight other creeps first, then structures, and heroes only when nothing else is near.

local attacks = require("./attacks")
local map = require("../map")
local sheets = require("../sheets")

local NOTICE = sheets.rules.creep_notice
local PREFERENCE = { "fighter.creep", "structure", "fighter" }

local function choose(creep: Unit): Unit?
	local search = { center = creep.position, radius = NOTICE, not_team = creep.team, count = 1 } :: Search
	for _, tag in PREFERENCE do
		search.tag = tag
		local foe = world:units(search)[1]
		if foe then
			return foe
		end
	end
	return nil
end

define.controller("creep", {
	period = 0.5,
	think = function(creep)
		local foe = creep.target
		local is_engaged = foe
			and not foe:has_tag("fighter.hero")
			and attacks.gap(creep, foe) <= sheets.unit[creep.id].reach
		if not attacks.pursue(creep, if is_engaged then foe else choose(creep)) then
			-- Each keeps to its own file, so that a wave arrives abreast.
			creep:move_to(map.place(3 - creep.team, map.BEACON) + vector.create(0, creep.data.file))
		end
	end,
})

for _, row in sheets.units do
	if row.kind == "creep" then
		define.unit(row.id, {
			tags = { "fighter.creep" },
			stats = {
				max_hp = row.health,
				attack = row.attack,
				armor = row.armor,
				speed = row.speed,
				size = row.radius,
			},
			sight = row.sight,
			solid = true,
			skills = { attacks.ids[row.id] },
			buffs = { "prize" },
			data = { gold = row.gold, experience = row.experience, file = 0 },
			controller = "creep",
			corpse_time = 0.3,
		})
	end
end
