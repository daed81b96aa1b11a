-- Waypoint routes. A route is shared; each unit's progress along it is in `unit.data.route`.

export type Fields = {
	points: { vector },
	-- Whether the first point follows the last, for ever.
	loop: boolean?,
	-- How near to a point counts as being there. By default 0.5 m.
	reach: number?,
}

export type Route = { points: { vector }, loop: boolean, reach: number }

export type State = {
	-- The waypoint that it is heading for.
	next: number,
	-- Where it left the route, until it is back there.
	left_at: vector?,
}

local FIELDS = { points = true, loop = true, reach = true }

local route = {}

-- Blames the caller of the public function that called this.
local function demand(holds: boolean, message: string)
	if not holds then
		error(message, 3)
	end
end

local function is_route(value: any): boolean
	return type(value) == "table" and value.points ~= nil and value.reach ~= nil
end

local function state_of(unit: Unit): State
	local data = unit.data
	data.route = data.route or { next = 1 }
	return data.route
end

--- Whether the unit has come up against a solid body that stands on the point, such as a tower.
local function is_at_body_on(unit: Unit, point: vector, reach: number): boolean
	if not unit.solid or unit.velocity ~= vector.zero then
		return false
	end
	for _, other in world:units({ center = point, radius = unit.radius, except = unit, hidden = true }) do
		local gap = vector.magnitude(other.position - unit.position) - other.radius - unit.radius
		if other.solid and gap <= reach then
			return not unit:can_stand(point)
		end
	end
	return false
end

-- Beside a wall a wide body cannot get its centre to the point, so there it is enough to get its edge within reach.
local function is_at(unit: Unit, point: vector, reach: number): boolean
	local gap = vector.magnitude(point - unit.position) - reach
	return gap <= 0 or (gap <= unit.radius and not unit:can_stand(point)) or is_at_body_on(unit, point, reach)
end

--- Checks a route. It is plain data, so one made during a match can be kept in `data`.
function route.new(fields: Fields): Route
	demand(type(fields) == "table", "route.new takes a table with `points`")
	for name in fields do
		demand(FIELDS[name] == true, `a route has no field "{name}"; it has points, loop and reach`)
	end
	demand(type(fields.points) == "table" and #fields.points > 0, "a route needs at least one of `points`")
	for index, point in fields.points do
		demand(type(point) == "vector", `point {index} of the route is not a vector`)
	end
	local reach = fields.reach or 0.5
	demand(type(reach) == "number" and reach > 0, "a route's `reach` is a number above 0")
	demand(fields.loop == nil or type(fields.loop) == "boolean", "a route's `loop` is true or false")
	return { points = table.clone(fields.points), loop = fields.loop == true, reach = reach }
end

--- Starts afresh, heading for this waypoint, or the first. Call it when a unit changes routes.
function route.start(unit: Unit, waypoint: number?)
	local first = waypoint or 1
	demand(type(first) == "number" and first >= 1 and first % 1 == 0, "route.start takes a waypoint's number, from 1")
	unit.data.route = { next = first }
end

--- Orders the unit onward, round walls, and first back to where it left. Call it at each thought.
--- It gives "success" at the end, "failure" if there is no way, and otherwise "running".
function route.follow(unit: Unit, way: Route): "success" | "failure" | "running"
	demand(is_route(way), "route.follow takes a unit and a route from route.new")
	local state, points = state_of(unit), way.points
	if state.left_at and not is_at(unit, state.left_at, way.reach) then
		if unit:move_to(state.left_at) then
			return "running"
		end
	end
	-- It is back, or that place has been walled off and the next waypoint must do.
	state.left_at = nil
	for _ = 1, #points do
		if state.next > #points or not is_at(unit, points[state.next], way.reach) then
			break
		end
		state.next = if way.loop then state.next % #points + 1 else state.next + 1
	end
	if state.next > #points then
		unit:move(nil)
		return "success"
	end
	return if unit:move_to(points[state.next]) then "running" else "failure"
end

--- Marks where the unit stands as the place to come back to, unless it is away already.
function route.leave(unit: Unit)
	local state = state_of(unit)
	state.left_at = state.left_at or unit.position
end

--- Whether it has left, and is not yet back.
function route.is_away(unit: Unit): boolean
	local state = unit.data.route
	return state ~= nil and state.left_at ~= nil
end

--- How far it is from where it left: 0 on the route.
function route.strayed(unit: Unit): number
	return if route.is_away(unit) then vector.magnitude(unit.data.route.left_at - unit.position) else 0
end

--- The metres left to the last point, in straight lines, with the way back included.
function route.remaining(unit: Unit, way: Route): number
	demand(is_route(way), "route.remaining takes a unit and a route from route.new")
	local state = unit.data.route or { next = 1 }
	local metres, from = route.strayed(unit), state.left_at or unit.position
	for index = state.next, #way.points do
		metres += vector.magnitude(way.points[index] - from)
		from = way.points[index]
	end
	return metres
end

return setmetatable(route, {
	__index = function(_, name)
		error(`there is no route.{name}; there are new, start, follow, leave, is_away, strayed and remaining`, 2)
	end,
})
