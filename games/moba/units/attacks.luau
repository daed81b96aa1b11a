-- Each kind of unit has its own attack, from its row: a blow, or a missile that follows its target past all others.

local attack = require("@fracas/attack")
local sheets = require("../sheets")

local BLOW = { action = "damage", args = { damage = 1, from = "attack", tags = { "attack" } } }

for _, row in sheets.missiles do
	define.bullet(row.id, { radius = 0.13, speed = row.speed, path = "homing", only_target = true, on_hit = { BLOW } })
end

local ids: { [string]: string } = {}
for _, rows in { sheets.heroes, sheets.units } do
	for _, row in rows do
		ids[row.id] = attack.define(`{row.id}_attack`, {
			range = row.reach,
			wind_up = sheets.rules.attack_wind_up,
			period = row.interval,
			speed_stat = "attack_speed",
			on_wind_up = { { action = "cue", args = { name = if row.missile then "shoot" else "swing" } } },
			on_launch = { if row.missile then { action = "fire", args = { bullet = row.missile } } else BLOW },
		})
	end
end

local attacks = { ids = ids }

--- Keeps after a target, or with none stops. False if it is not attacking.
function attacks.pursue(unit: Unit, target: Unit?): boolean
	unit.target = target
	return attack.pursue(unit, ids[unit.id], target)
end

function attacks.stop(unit: Unit)
	attack.stop(unit, ids[unit.id])
end

--- Metres from a unit's centre to the edge of another, as ranges are measured.
function attacks.gap(unit: Unit, other: Unit): number
	return vector.magnitude(other.position - unit.position) - other.radius
end

-- Taunted or beguiled, a unit attacks its taunter or else the nearest foe.
define.controller("frenzied", {
	period = 0.2,
	think = function(unit)
		if not ids[unit.id] then
			return
		end
		local taunt = unit:buff("taunted")
		local nearest = world:units({ center = unit.position, not_team = unit.team, tag = "fighter", count = 1 })[1]
		attack.pursue(unit, ids[unit.id], if taunt then unit.target else nearest)
	end,
})

return attacks
