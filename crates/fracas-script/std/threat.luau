-- Threat tables: how much a unit hates each of its foes. The table is `unit.data.threat`, from unit to number.
-- A death ends threat both ways. `unit.data.threat_lives` has how often each had died when the hate was noted, if ever.

local threat = {}

-- Blames the caller of the public function that called this.
local function demand(holds: boolean, message: string)
	if not holds then
		error(message, 3)
	end
end

local function is_foe(unit: Unit, other: Unit): boolean
	return other.alive and other.team ~= unit.team
end

local function has_died_since(unit: Unit, who: Unit): boolean
	local lives = unit.data.threat_lives
	return not who.alive or (lives and lives[who] or 0) ~= who.deaths
end

local function note_deaths(data: { [string]: any }, who: Unit, deaths: number)
	if deaths > 0 or data.threat_lives then
		data.threat_lives = data.threat_lives or {}
		data.threat_lives[who] = if deaths > 0 then deaths else nil
	end
end

local function set(unit: Unit, foe: Unit, amount: number?)
	local data = unit.data
	data.threat = data.threat or {}
	data.threat[foe] = amount
	note_deaths(data, foe, if amount then foe.deaths else 0)
end

local function clear(unit: Unit)
	unit.data.threat, unit.data.threat_lives = {}, nil
	note_deaths(unit.data, unit, unit.deaths)
end

--- Clears the table of a unit that has died since it was last written.
local function start_afresh(unit: Unit)
	if has_died_since(unit, unit) then
		clear(unit)
	end
end

--- How much `unit` hates `foe`: 0 if not at all, or if either has died since.
function threat.of(unit: Unit, foe: Unit): number
	local amount = unit.data.threat and unit.data.threat[foe]
	return if amount and not has_died_since(unit, foe) and not has_died_since(unit, unit) then amount else 0
end

--- Adds to the hate, or with less than 0 takes from it. Nobody, the dead and allies gain none.
function threat.add(unit: Unit, foe: Unit?, amount: number)
	demand(type(amount) == "number", "threat.add takes a unit, its foe and a number")
	if not foe or amount == 0 or (amount > 0 and not is_foe(unit, foe)) then
		return
	end
	if not unit.alive then
		return
	end
	start_afresh(unit)
	local total = threat.of(unit, foe) + amount
	set(unit, foe, if total > 0 then total else nil)
end

--- Forgets one foe, or with none given everyone.
function threat.forget(unit: Unit, foe: Unit?)
	if foe then
		set(unit, foe, nil)
	else
		clear(unit)
	end
end

--- Keeps this share of each entry. It forgets the dead, and those left under `least`, which is 0.01 by default.
function threat.decay(unit: Unit, share: number, least: number?)
	demand(type(share) == "number" and share >= 0 and share <= 1, "threat.decay takes the share to keep, from 0 to 1")
	for foe in unit.data.threat or {} do
		local left = threat.of(unit, foe) * share
		set(unit, foe, if left > 0 and left >= (least or 0.01) then left else nil)
	end
end

--- Whether `other` lives, can be aimed at, comes within `range`, and is behind nothing that blocks the air layer.
function threat.sees(unit: Unit, other: Unit, range: number): boolean
	demand(type(range) == "number", "threat.sees takes two units and a range in metres")
	if not other.alive or not unit:can_target(other) then
		return false
	end
	local from, to = unit.position, other.position
	return vector.magnitude(to - from) <= range + other.radius and not world:raycast(from, to, { layer = "air" })
end

--- Raises the hate for each foe in sight to at least `amount`. With a tag, only those that have it are noticed.
function threat.notice(unit: Unit, range: number, amount: number, tag: string?)
	demand(type(range) == "number" and type(amount) == "number", "threat.notice takes a unit, a range and an amount")
	local near = { center = unit.position, radius = range, not_team = unit.team, tag = tag, targetable_by = unit }
	for _, foe in world:units(near) do
		local missing = amount - threat.of(unit, foe)
		if missing > 0 and threat.sees(unit, foe, range) then
			threat.add(unit, foe, missing)
		end
	end
end

--- The foe that it hates most of those it can aim at, and how much. With a range, only those in sight count.
--- The oldest wins a tie.
function threat.most_hated(unit: Unit, range: number?): (Unit?, number)
	demand(range == nil or type(range) == "number", "threat.most_hated takes a unit and, if any, a range in metres")
	local worst, most = nil, 0
	for foe, amount in unit.data.threat or {} do
		if
			amount > most
			and is_foe(unit, foe)
			and threat.of(unit, foe) > 0
			and (if range then threat.sees(unit, foe, range) else unit:can_target(foe))
		then
			worst, most = foe, amount
		end
	end
	return worst, most
end

return setmetatable(threat, {
	__index = function(_, name)
		error(`there is no threat.{name}; there are of, add, forget, decay, sees, notice and most_hated`, 2)
	end,
})
