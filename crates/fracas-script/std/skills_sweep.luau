-- Carries a row's shape along the way of its bullet, for the shapes that the engine cannot sweep.
--
-- The bullet touches no unit itself. Each time it has moved, the selector is asked along the way that it really went,
-- so whatever stops, slows or turns the bullet does the same to the shape. The way is marked off in strides from the
-- start, which makes the count of hits the same at any speed and tick rate.

local parts = require("@fracas/skills_parts")
local shelter = require("@fracas/skills_shelter")
local targets = require("@fracas/skills_targets")

type Row = parts.Row
type Strike = parts.Strike

--- How far the shape has come. It is kept in the bullet's `data.sweep`.
type Progress = {
	position: vector,
	direction: vector,
	travelled: number,
	--- The stride in which each unit was last hit.
	strides: { [Unit]: number },
}
--- A place to select at: the metres from the start of the flight, the share of the move, and whether it ends a stride.
type Stop = { travelled: number, share: number, is_mark: boolean }

-- In metres.
local STRIDE = 0.2
local FINEST_STEP = 0.02
local SLACK = 1e-3
-- How far from the shape to look for units that dashed through it, in metres a second.
local FASTEST_DASH = 300

local sweep = {}

function sweep.start(strike: Strike): Progress
	return { position = strike.position, direction = strike.direction, travelled = 0, strides = {} }
end

local function stride_at(travelled: number): number
	return math.ceil((travelled - SLACK) / STRIDE)
end

--- The units near the bullet that moved more than a stride in this tick, and the longest of their moves.
local function find_dashers(row: Row, bullet: Bullet, moved: number): ({ Unit }, number)
	local radius = moved + (row.distance or row.reach) + (row.width or 0) + FASTEST_DASH * world.tick_length
	local dashers, longest = {}, 0
	for _, unit in world:units({ center = bullet.position, radius = radius }) do
		local metres = vector.magnitude(unit.velocity) * world.tick_length
		if metres > STRIDE then
			table.insert(dashers, unit)
			longest = math.max(longest, metres)
		end
	end
	return dashers, longest
end

--- How many steps a move needs besides its marks, so that neither a dasher nor a thin shape skips over the other.
local function count_steps(row: Row, moved: number, longest_dash: number): number
	local is_thin = row.distance ~= nil and row.distance < STRIDE
	local for_shape = if is_thin then moved / math.max(row.distance, FINEST_STEP) else 0
	return math.ceil(math.max(1, for_shape, longest_dash / STRIDE))
end

--- The marks from `from` to `to`, and among them `count` even steps, of which the last is at `to`.
local function list_stops(from: number, to: number, count: number): { Stop }
	local stops, mark = {}, stride_at(from)
	for step = 1, count do
		local travelled = from + (to - from) * step / count
		while mark * STRIDE <= travelled + SLACK do
			local at_mark = math.clamp(mark * STRIDE, from, to)
			local share = if to > from then (at_mark - from) / (to - from) else 0
			table.insert(stops, { travelled = at_mark, share = share, is_mark = true })
			mark += 1
		end
		table.insert(stops, { travelled = travelled, share = step / count, is_mark = false })
	end
	return stops
end

--- How many of the `moved` metres the bullet went before it was turned, if it was. Nil if it was put somewhere else.
local function metres_before_turn(progress: Progress, bullet: Bullet, moved: number): number?
	local turn = progress.direction - bullet.direction
	local unexplained = bullet.position - progress.position - bullet.direction * moved
	local before = 0
	if vector.magnitude(turn) > SLACK then
		before = math.clamp(vector.dot(unexplained, turn) / vector.dot(turn, turn), 0, moved)
	end
	return if vector.magnitude(unexplained - turn * before) <= STRIDE then before else nil
end

--- The units in the shape when `share` of the tick had passed. A selector sees a dasher only where it ended up, so
--- the shape is shifted by the rest of its dash instead.
local function select_at(row: Row, strike: Strike, dashers: { Unit }, share: number): ({ Unit }, { [Unit]: vector })
	local found, places = {}, {}
	for _, unit in targets.select(row, strike) do
		if unit.alive and not table.find(dashers, unit) then
			table.insert(found, unit)
			places[unit] = unit.position
		end
	end
	for _, unit in dashers do
		if targets.may_hit(row, strike, unit) then
			local rest = unit.velocity * world.tick_length * (1 - share)
			local shifted = table.clone(strike)
			shifted.position += rest
			if table.find(targets.select(row, shifted), unit) then
				table.insert(found, unit)
				places[unit] = unit.position - rest
			end
		end
	end
	return found, places
end

--- True if it hit anybody.
local function hit_at(row: Row, bullet: Bullet, stop: Stop, dashers: { Unit }, is_before_turn: boolean): boolean
	local strike: Strike, progress: Progress = bullet.data.strike, bullet.data.sweep
	local found, places = select_at(row, strike, dashers, stop.share)
	local stride, exposed = stride_at(stop.travelled), {}
	for _, unit in targets.without_immune(found, "bullets") do
		-- Only a first hit may fall between marks, since where those stops are depends on the tick.
		local last = progress.strides[unit]
		local is_due = last == nil or (stop.is_mark and stride > last)
		if is_due and targets.may_hit(row, strike, unit) then
			if not shelter.lies_between(bullet, strike, places[unit], is_before_turn) then
				table.insert(exposed, unit)
			end
		end
	end
	local chosen = targets.choose(row, strike, exposed)
	for _, unit in chosen do
		progress.strides[unit] = stride
	end
	targets.land(row, strike, chosen)
	return #chosen > 0
end

--- Brings the shape up to its bullet, and hits what it meets. True if that has used it up.
function sweep.catch_up(row: Row, bullet: Bullet): boolean
	local progress: Progress = bullet.data.sweep
	local last = table.clone(progress)
	local position, direction, travelled = bullet.position, bullet.direction, bullet.travelled
	progress.position, progress.direction, progress.travelled = position, direction, travelled

	local moved = travelled - last.travelled
	local before_turn = metres_before_turn(last, bullet, moved)
	local dashers, longest = find_dashers(row, bullet, moved)
	-- One that was put somewhere else skips what lies between.
	local from = if before_turn then last.travelled else travelled
	-- In its `on_remove` a bullet no longer exists, but can still be read.
	local existed = bullet.exists
	for _, stop in list_stops(from, travelled, count_steps(row, moved, longest)) do
		local strike, gone = bullet.data.strike, stop.travelled - last.travelled
		local is_before_turn = before_turn ~= nil and before_turn > 0 and gone <= before_turn
		if is_before_turn then
			strike.position, strike.direction = last.position + last.direction * gone, last.direction
		else
			targets.take_side(strike, bullet)
			strike.position, strike.direction = position - direction * (travelled - stop.travelled), direction
		end
		local has_hit = hit_at(row, bullet, stop, dashers, is_before_turn)
		if existed and not bullet.exists then
			-- An impact has removed it.
			return false
		elseif has_hit and row.targets == "single" then
			return true
		end
	end
	return false
end

return sweep
