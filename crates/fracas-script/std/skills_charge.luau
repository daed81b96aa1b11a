-- The charge of a row of `@fracas/skills`: a hold before its wind-up, which makes it stronger.
--
-- The timeline plays up to the least time, and then repeats its last short step while it is held. So the count of loops
-- says how far it has been charged.

local parts = require("@fracas/skills_parts")

type Row = parts.Row

--- A row's `charging`. It is full after `loops` steps beyond `least`.
export type Plan = { least: number, most: number, step: number, loops: number, power: number, input: string? }

-- In seconds.
local LONGEST_STEP = 0.02

local charge = {}

--- The step that repeats must start after 0, or the nodes there would repeat with it.
charge.SHORTEST = 2 * LONGEST_STEP

function charge.plan(least: number, most: number, power: number, input: string?): Plan
	local shortest = math.max(least, charge.SHORTEST)
	local loops = math.max(1, math.ceil((most - shortest) / LONGEST_STEP - 1e-6))
	local step = (most - shortest) / loops
	return { least = shortest, most = most, step = step, loops = loops, power = power, input = input }
end

--- Where the charge ends in the row's timeline.
function charge.end_time(row: Row): number
	return if row.charging then row.charging.least else 0
end

--- From 0 at the least time to 1 at the most, or nil for a row with no charge.
function charge.share(row: Row, timeline: Timeline): number?
	return if row.charging then math.min(timeline.loops / row.charging.loops, 1) else nil
end

--- What the row's power is multiplied by.
function charge.factor(row: Row, timeline: Timeline): number
	local share = charge.share(row, timeline)
	return if share then 1 + (row.charging.power - 1) * share else 1
end

function charge.steer(row: Row, timeline: Timeline, target: Unit?, point: vector?, direction: vector?)
	local caster = timeline.caster :: Unit
	local place = point or (if target and target.exists then target.position else nil)
	local toward = direction or (place and place - caster.position)
	timeline.target, timeline.point = target, point
	if toward and toward ~= vector.zero and row.aim ~= "self" then
		timeline.direction = toward
		caster.facing = toward
	end
end

--- Puts the hold and its nodes in the model of a row's timeline.
function charge.add_to(model: { [string]: any }, row: Row, on_start: (timeline: Timeline) -> ())
	local plan: Plan = row.charging
	local function start(timeline: Timeline)
		local caster = timeline.caster :: Unit
		timeline.data.is_charging = true
		-- A monster has no button to let go of.
		if not caster.player then
			timeline.held = true
		end
		if row.aim ~= "self" then
			caster.facing = timeline.direction
		end
		world:cue("fracas.skills.charge", { unit = caster, direction = caster.facing, data = { seconds = plan.most } })
		on_start(timeline)
	end
	local function stop_when_full(timeline: Timeline)
		if timeline.loops >= plan.loops then
			timeline.held = false
		end
	end
	local function finish(timeline: Timeline)
		timeline.data.is_charging = nil
	end
	model.hold = { from = plan.least - plan.step, to = plan.least, input = plan.input }
	table.insert(model.nodes, 1, { name = "charge", run = start })
	table.insert(model.nodes, 2, { at = model.hold.from, run = stop_when_full })
	table.insert(model.nodes, 3, { at = model.hold.to, run = finish })
end

return charge
