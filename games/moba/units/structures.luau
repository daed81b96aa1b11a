-- Towers and beacons shoot creeps before heroes, but turn on a hero who wounds a hero of theirs. Each shot in a row at
-- one hero hurts more. Only attacks harm them, and those do little unless the attacker's creeps are near.

local attacks = require("./attacks")
local sheets = require("../sheets")

local rules = sheets.rules

local structures = {}

function structures.reaches(structure: Unit, unit: Unit): boolean
	return attacks.gap(structure, unit) <= sheets.unit[structure.id].reach
end

--- The nearest of its foes with this tag that it can shoot.
function structures.nearest(structure: Unit, tag: string): Unit?
	local reach = sheets.unit[structure.id].reach
	return world:units({ center = structure.position, radius = reach, not_team = structure.team, tag = tag, count = 1 })[1]
end

define.controller("structure", {
	period = 0.3,
	think = function(structure)
		local foe = structure.target
		if not (foe and foe.team ~= structure.team and structures.reaches(structure, foe)) then
			foe = structures.nearest(structure, "fighter.creep") or structures.nearest(structure, "fighter")
		end
		attacks.pursue(structure, foe)
	end,
})

define.buff("fortified", {
	immune = { "areas", "forces" },
	data = { shots = 0 },
	on_hit = function(buff, hit)
		local data = buff.data
		data.shots = if hit.target == data.victim and hit.target:has_tag("fighter.hero") then data.shots + 1 else 0
		data.victim = hit.target
		hit:scale(1 + rules.tower_ramp * data.shots)
	end,
	on_hurt = function(buff, hit)
		if hit:has_tag("attack") and not structures.nearest(buff.carrier, "fighter.creep") then
			hit:scale(rules.unescorted_damage)
		end
	end,
})

-- Heroes carry this, to call their towers.
define.buff("protected", {
	after_hurt = function(buff, hit)
		local attacker = hit.source
		if not (attacker and attacker.alive and attacker:has_tag("fighter.hero")) then
			return
		end
		for _, structure in world:units({ team = buff.carrier.team, tag = "structure" }) do
			if attacker.team ~= structure.team and structures.reaches(structure, attacker) then
				structure.target = attacker
			end
		end
	end,
})

-- On each structure while the one before it stands.
define.buff("guarded", { immune = { "damage", "targeting" } })

for _, row in sheets.units do
	if row.kind == "structure" then
		define.unit(row.id, {
			tags = { `structure.{row.id}` },
			stats = { max_hp = row.health, attack = row.attack, armor = row.armor, size = row.radius },
			sight = row.sight,
			true_sight = row.true_sight,
			solid = true,
			skills = { attacks.ids[row.id] },
			buffs = { "fortified", "prize" },
			data = { gold = row.gold, experience = row.experience },
			controller = "structure",
		})
	end
end

return structures
