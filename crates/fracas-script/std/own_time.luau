-- A unit's own time, for the timers of the standard library.
--
-- A timer is only looked at on ticks, so it is found a little after it falls due. What follows it is timed from the
-- instant that it fell due, which keeps a rate the same at any tick rate. That holds only while somebody keeps looking:
-- after a pause, time that is carried over would be time in the bank.

--- When a unit's timers were last looked at, on its clock, and how long that was after the look before.
export type Watch = { clock: number, interval: number }

-- The engine counts time in whole parts of a second, this many to each.
local PARTS = 705_600_000

local own_time = {}

--- Seconds within which two instants are the same.
own_time.SLACK = 1e-7

--- A shorter timer carries nothing over, so that a ring of them cannot spin without end in one tick.
own_time.SHORTEST_TIMER = 0.001

--- Takes the rounding error out of a sum or a difference of times, so that 0.1 + 0.2 is 0.3.
function own_time.exact(seconds: number): number
	return math.round(seconds * PARTS) / PARTS
end

function own_time.watch(unit: Unit): Watch
	return { clock = unit.clock, interval = 0 }
end

--- Notes another look. Gives the seconds since the last, or 0 if this one ends a pause.
function own_time.look(watch: Watch, unit: Unit): number
	local clock = unit.clock
	local interval = own_time.exact(clock - watch.clock)
	if interval <= 0 then
		return 0
	end
	-- A period that is not a whole number of ticks gives intervals of which one may be twice the other.
	local is_steady = interval <= 2 * math.max(watch.interval, world.tick_length) + own_time.SLACK
	watch.clock, watch.interval = clock, interval
	return if is_steady then interval else 0
end

return own_time
