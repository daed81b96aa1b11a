-- Hold Shift, on the ground or in the air, to block blows from the front for up to 2 s. The first 0.14 s parry: a
-- melee attacker is stunned for 1.5 s and a bolt flies back. You can parry once in 0.5 s. Shockwaves cannot be blocked.

local bolt = require("../foes/bolt")
local pad = require("../fighter/pad")

local LONGEST = 2
local PARRY = 0.14
-- A difference of times may fall a hair short.
local SLACK = 1e-6
-- The cosine of 75 degrees to either side.
local FRONT = 0.26

define.buff("parry", { duration = PARRY })
define.skill("parry", {
	cooldown = 0.5,
	timeline = { nodes = { { action = "add_buff", args = { buff = "parry" } } } },
})

define.buff("guard", {
	on_hurt = function(buff, hit)
		local unit, direction = buff.carrier, hit.direction
		if not direction or hit.data.unblockable or vector.dot(direction, unit.facing) > -FRONT then
			return
		end
		hit:cancel()
		local is_parry = unit:buff("parry") ~= nil
		world:cue(if is_parry then "parry" else "block", { unit = unit, direction = unit.facing })
		if not is_parry then
			unit:force({ kind = "knockback", direction = direction, distance = 0.3, duration = 0.1 })
		elseif hit:has_tag("melee") then
			hit.source:add_buff("stun", { caster = unit, duration = 1.5 })
		else
			bolt.fire(unit, -direction, hit.source)
		end
	end,
})

local defend = {}

-- One hold of the button gives one guard or chord. `defend_spent` remembers that until the release.
function defend.watch_release(unit: Unit)
	if not pad.held(unit, "defend") then
		unit.data.defend_spent = nil
	end
end

-- Nor does that hold then count toward a dive.
function defend.spend(unit: Unit)
	unit.data.defend_spent, unit.data.guarded_aloft_at = true, nil
end

function defend.is_asked(unit: Unit): boolean
	return pad.take(unit, "defend") or (pad.held(unit, "defend") and not unit.data.defend_spent)
end

-- A condition that keeps a raised guard up, on the same clock, across a landing or a fall.
function defend.carried_into(has_arrived: (Unit) -> boolean): (Unit) -> any
	return function(unit)
		return unit:buff("guard") and has_arrived(unit) and "carried"
	end
end

function defend.state(afterwards: string): any
	return {
		enter = function(unit, cause)
			unit:move(nil)
			unit:add_buff("guard")
			if cause ~= "carried" then
				defend.spend(unit)
				unit.data.guarded_since = unit.clock
				unit.data.guarded_aloft_at = if unit.grounded then nil else world.time
				unit:cast("parry")
				world:cue("guard", { unit = unit })
			end
		end,
		exit = function(unit)
			unit:dispel({ id = "guard" })
		end,
		transitions = {
			{
				to = afterwards,
				-- The shortest tap still guards for as long as it parries.
				when = function(unit)
					-- A save of format 1 has `guard_left` instead.
					unit.data.guarded_since = unit.data.guarded_since or unit.clock - LONGEST + unit.data.guard_left
					local is_tired = unit.clock - unit.data.guarded_since > LONGEST - SLACK
					return is_tired or not (pad.held(unit, "defend") or unit:buff("parry"))
				end,
			},
		},
	}
end

return defend
