-- How a weapon is held at each moment of a timeline.

local stances = {}

export type Stance = { yaw: number, pitch: number, reach: number }

-- Each key is seconds from the timeline's blow, degrees to the right, degrees upward, and the arm's reach in radii.
local KEYS = {
	slash = { { -0.1, 100, 15, 1 }, { 0, -20, 0, 1.4 }, { 0.06, -85, -5, 1.2 }, { 0.3, -70, 0, 1 } },
	thrust = { { -0.1, 10, 0, -0.4 }, { 0, 0, 0, 2.3 }, { 0.3, 5, 0, 1.4 } },
	uppercut = { { -0.1, 30, -40, 1 }, { 0, 0, 20, 1.5 }, { 0.1, -10, 100, 0.9 }, { 0.45, 0, 85, 0.8 } },
	spin = { { -0.16, 90, 0, 1.4 }, { -0.06, 0, 0, 1.4 }, { 0.2, -360, 0, 1.4 }, { 0.4, -300, 20, 1 } },
	dive = { { -0.2, 0, 90, 0.6 }, { -0.05, 0, -40, 0.9 } },
	dash = { { 0, 155, 5, 1 } },
	long_jump = { { 0, 150, 35, 1 } },
	swing = { { -0.5, 60, 30, 1 }, { -0.08, 135, 25, 1 }, { 0.02, -60, 0, 1.3 }, { 0.45, -40, 0, 1 } },
	slam = { { -0.8, 40, 30, 1 }, { -0.5, 10, 95, 0.6 }, { -0.08, 0, 120, 0.6 }, { 0, 0, -35, 1.2 } },
	shoot = { { -0.5, 50, 75, 1 }, { -0.2, 10, 15, 0.6 }, { 0, 0, 10, 1.4 }, { 0.3, 30, 50, 1 } },
}

--- The node of a timeline's `hit` lane. Poses and warnings read it, so they follow when it is edited.
function stances.blow(timeline: Timeline): { [string]: any }?
	for _, node in world:definition("timeline", timeline.id).nodes do
		if node.lane == "hit" then
			return node
		end
	end
	return nil
end

function stances.of(unit: Unit, rest: Stance): Stance
	local timeline = unit.timeline
	local keys = timeline and KEYS[timeline.id]
	if not keys then
		return if unit:buff("guard") then { yaw = -25, pitch = 70, reach = 1.1 } else rest
	end
	local blow = stances.blow(timeline)
	local now = timeline.elapsed - (blow and blow.at or 0)
	local from: { number }, to: { number } = keys[1], keys[1]
	for _, key in keys do
		from, to = to, key
		if now < key[1] then
			break
		end
	end
	local share = if from == to then 0 else math.clamp((now - from[1]) / (to[1] - from[1]), 0, 1)
	return {
		yaw = math.lerp(from[2], to[2], share),
		pitch = math.lerp(from[3], to[3], share),
		reach = math.lerp(from[4], to[4], share),
	}
end

return stances
