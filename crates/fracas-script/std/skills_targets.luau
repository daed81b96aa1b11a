-- Whom a row of `@fracas/skills` may aim at and hit, and what a hit does.

local parts = require("@fracas/skills_parts")

type Row = parts.Row
type Strike = parts.Strike

local targets = {}

--- The `touches` of a bullet or an area, by a row's `affects`.
targets.TOUCHES = { foes = "foes", allies = "allies", all = "all", self = "allies" }

function targets.has_tags(row: Row, unit: Unit): boolean
	for _, tag in row.tags do
		if unit:has_tag(tag) then
			return true
		end
	end
	return #row.tags == 0
end

local function is_eligible(row: Row, team: number?, unit: Unit): boolean
	if not unit.alive then
		return false
	end
	local is_on_right_side = row.affects == "all" or (unit.team ~= team) == (row.affects == "foes")
	return is_on_right_side and targets.has_tags(row, unit)
end

--- Whom the caster would aim at: `named` if the row can affect, see and reach them, and never another in their place.
--- With nobody named it is the nearest that the row can affect.
function targets.find(row: Row, caster: Unit, named: Unit?): Unit?
	if row.affects == "self" then
		return caster
	end
	local in_range = world:units({ center = caster.position, radius = row.reach, targetable_by = caster })
	if named then
		return if table.find(in_range, named) and is_eligible(row, caster.team, named) then named else nil
	end
	for _, unit in in_range do
		-- The caster is always nearest, and would otherwise never aim at an ally.
		if unit ~= caster and is_eligible(row, caster.team, unit) then
			return unit
		end
	end
	return if is_eligible(row, caster.team, caster) then caster else nil
end

--- The units in the row's shape, best first, whether or not it can affect them.
function targets.select(row: Row, strike: Strike): { Unit }
	return if row.selector then parts.selectors[row.selector].select(strike, row) else { strike.caster }
end

--- Shapes and shots are physical, and hit the unseen. A row that singles out its target must be able to aim at them.
local function is_lost(row: Row, strike: Strike, unit: Unit): boolean
	if row.aim ~= "target" or row.targets ~= "single" or row.travel or unit == strike.caster then
		return false
	end
	return unit:is_immune("targeting") or (strike.team ~= nil and not world:sees(strike.team, unit))
end

--- Whether this strike may hit the unit, once it has reached them.
function targets.may_hit(row: Row, strike: Strike, unit: Unit): boolean
	if unit ~= strike.preferred then
		-- A shot starts inside its caster, and would never get any further.
		local is_leaving = row.travel and row.targets == "single" and unit == strike.caster
		if is_leaving or strike.is_reserved then
			return false
		end
	end
	return is_eligible(row, strike.team, unit)
		and (strike.hits[unit] or 0) < row.max_hits
		and not is_lost(row, strike, unit)
end

--- Those of `found` that the strike hits: all that it may, or for a `single` row the best of them.
function targets.choose(row: Row, strike: Strike, found: { Unit }): { Unit }
	local chosen = {}
	for _, unit in found do
		if targets.may_hit(row, strike, unit) then
			table.insert(chosen, unit)
		end
	end
	if row.targets == "group" or #chosen <= 1 then
		return chosen
	elseif strike.preferred and table.find(chosen, strike.preferred) then
		return { strike.preferred }
	end
	-- As in `find`, a skill for one ally falls on its caster last.
	return { if chosen[1] == strike.caster and row.aim == "target" then chosen[2] else chosen[1] }
end

function targets.without_immune(units: { Unit }, immunity: "bullets" | "areas"): { Unit }
	local exposed = {}
	for _, unit in units do
		if unit.alive and not unit:is_immune(immunity) then
			table.insert(exposed, unit)
		end
	end
	return exposed
end

--- Has the strike act for whoever owns its bullet or area now. One that changes hands forgets whom it was meant for.
function targets.take_side(strike: Strike, carrier: Bullet | Area)
	if strike.caster ~= carrier.caster or strike.team ~= carrier.team then
		strike.caster, strike.team = carrier.caster, carrier.team
		strike.preferred, strike.is_reserved = nil, nil
	end
end

--- Applies the row's impacts to each unit.
function targets.land(row: Row, strike: Strike, units: { Unit })
	for _, unit in units do
		strike.hits[unit] = (strike.hits[unit] or 0) + 1
		if row.hit_cue then
			world:cue(row.hit_cue, { unit = unit, direction = strike.direction })
		end
		for _, impact in row.impacts do
			parts.impacts[impact.name].apply(strike, unit, impact.argument, row)
		end
	end
end

return targets
