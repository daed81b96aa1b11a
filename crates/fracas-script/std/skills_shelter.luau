-- What shelters a unit from a travelling shape of `@fracas/skills`. The shape reaches beyond the bullet that carries
-- it, so it must not reach through anything that could still stop that bullet.

local parts = require("@fracas/skills_parts")

-- How finely a line is tested against a round area, in metres.
local STEP = 0.05

local shelter = {}

local function could_stop(area: Area, bullet: Bullet, team: number?): boolean
	if (not area.on_bullet_enter and area.member_time_scale > 0) or area.realm ~= bullet.realm then
		return false
	end
	local is_ally = team ~= nil and team == area.team
	local is_touched = area.touches_bullets == "all" or area.touches_bullets == (if is_ally then "allies" else "foes")
	local is_level = not area.height_reach or math.abs(bullet.height - area.height) <= area.height_reach
	return is_touched and is_level and (not area.bullet_filter or area.bullet_filter(area, bullet))
end

--- The shares of a move between which it is within `half` of 0. The first is the greater if it never is.
local function span_within(start: number, move: number, half: number): (number, number)
	if move == 0 then
		return 0, if math.abs(start) <= half then 1 else -1
	end
	local one, other = (-half - start) / move, (half - start) / move
	return math.min(one, other), math.max(one, other)
end

--- This one is exact, since a wall may be thinner than any step.
local function crosses_box(area: Area, from: vector, to: vector): boolean
	local along = area.direction
	local across = vector.create(-along.y, along.x)
	local center = if area.shape == "beam" then area.position + along * area.length / 2 else area.position
	local start, move = from - center, to - from
	local enters_length, leaves_length = span_within(vector.dot(start, along), vector.dot(move, along), area.length / 2)
	local enters_width, leaves_width = span_within(vector.dot(start, across), vector.dot(move, across), area.width / 2)
	return math.max(0, enters_length, enters_width) <= math.min(1, leaves_length, leaves_width)
end

local function crosses(area: Area, from: vector, to: vector): boolean
	if area.shape == "everywhere" then
		return true
	elseif area.shape == "rectangle" or area.shape == "beam" then
		return crosses_box(area, from, to)
	end
	local length = vector.magnitude(to - from)
	if vector.magnitude(area.position - from) > length + area.radius then
		return false
	end
	local steps = math.ceil(length / STEP)
	for step = 1, steps do
		if area:covers(from + (to - from) * (step / steps)) then
			return true
		end
	end
	return false
end

local function screens(area: Area, bullet: Bullet, from: vector, to: vector, is_before_turn: boolean): boolean
	-- A shape is swept after the fact, when an area that moves may be two ticks further on.
	local follow = area.follow
	local velocity = if follow and follow.exists then follow.velocity else area.velocity
	local drift = velocity * 2 * world.tick_length
	-- A bullet that was fired inside an area may not have met it yet.
	local has_met = not is_before_turn and (bullet.travelled > 0 or area:holds(bullet))
	if has_met and area:covers(from) and area:covers(from + drift) then
		return false
	elseif crosses(area, from, to) then
		return true
	end
	return drift ~= vector.zero and (crosses(area, from + drift, to) or crosses(area, from, to + drift))
end

--- Whether a wall, or an area that acts on the bullet and that it has yet to get into, lies between the shape and a point.
--- Before the turn that deflected it, the strike is still on its first side.
function shelter.lies_between(bullet: Bullet, strike: parts.Strike, to: vector, is_before_turn: boolean): boolean
	local from = strike.position
	if world:raycast(from, to, { layer = bullet.layer, height = bullet.height }) then
		return true
	end
	for _, area in world:areas() do
		if could_stop(area, bullet, strike.team) and screens(area, bullet, from, to, is_before_turn) then
			return true
		end
	end
	return false
end

return shelter
