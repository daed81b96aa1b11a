-- The named parts that rows of `@fracas/skills` are made of: selectors find units, and impacts do things to them.

--- One cast, from its release on. It is plain data, kept by a lasting skill's area or a travelling skill's bullet.
export type Strike = {
	skill: string,
	caster: Unit,
	team: number,
	level: number,
	--- The row's `flat`, with its levels, plus the caster's attack at release times `ratio`, and then any charge.
	power: number,
	--- How far a row with a `charge` was charged, from 0 to 1.
	charge: number?,
	position: vector,
	direction: vector,
	--- The unit that the cast was told to aim at, which a single-target skill prefers.
	preferred: Unit?,
	--- Whether it may hit nobody but `preferred`.
	is_reserved: boolean?,
	--- How often this cast has hit each unit. An impact sees its own hit counted.
	hits: { [Unit]: number },
}
export type Row = { [string]: any }
export type Select = (strike: Strike, row: Row) -> { Unit }
export type Apply = (strike: Strike, unit: Unit, argument: any, row: Row) -> ()
export type Selector = { select: Select, needs: { string }?, outline: ((row: Row) -> { [string]: any })? }
export type Impact = { apply: Apply, argument: ("number" | "text" | "buff")? }

local KNOCKBACK_SECONDS = 0.15
-- The radius of a bullet or an area whose shape has none, in metres.
local SMALL_RADIUS = 0.1

local selectors: { [string]: Selector } = {}
local impacts: { [string]: Impact } = {}

selectors.circle = {
	needs = { "distance" },
	select = function(strike, row)
		return world:units({ center = strike.position, radius = row.distance })
	end,
	outline = function(row)
		return { radius = row.distance }
	end,
}

selectors.sector = {
	needs = { "distance", "angle" },
	select = function(strike, row)
		return world:units({
			center = strike.position,
			direction = strike.direction,
			radius = row.distance,
			angle = row.angle,
		})
	end,
	outline = function(row)
		return { shape = "sector", radius = row.distance, angle = row.angle }
	end,
}

selectors.rectangle = {
	needs = { "distance", "width" },
	select = function(strike, row)
		return world:units({
			center = strike.position,
			direction = strike.direction,
			radius = row.distance,
			width = row.width,
		})
	end,
	outline = function(row)
		return { shape = "beam", length = row.distance, width = row.width }
	end,
}

impacts.damage = {
	apply = function(strike, unit, _, row)
		local direction = if row.travel then strike.direction else nil
		local damage = math.max(0, strike.power)
		world:damage({ source = strike.caster, target = unit, damage = damage, direction = direction })
	end,
}

impacts.heal = {
	apply = function(strike, unit)
		world:heal({ source = strike.caster, target = unit, amount = strike.power })
	end,
}

impacts.buff = {
	argument = "buff",
	apply = function(strike, unit, id)
		unit:add_buff(id, { caster = strike.caster })
	end,
}

impacts.knockback = {
	argument = "number",
	apply = function(strike, unit, metres, row)
		local away = unit.position - strike.position
		-- What travels pushes along its way, as does a blast for a unit at its very centre.
		if row.travel or vector.magnitude(away) < 0.001 then
			away = strike.direction
		end
		unit:force({
			kind = "knockback",
			direction = if metres < 0 then -away else away,
			distance = math.abs(metres),
			duration = KNOCKBACK_SECONDS,
		})
	end,
}

--- The shape fields of an area that covers the row's selector, if it has any.
local function outline(row: Row): { [string]: any }?
	local selector = row.selector and selectors[row.selector]
	return if selector and selector.outline then selector.outline(row) else nil
end

--- Whether the row's selector finds exactly the units that its outline touches.
local function has_engine_shape(row: Row): boolean
	return row.selector == "circle" or row.selector == "sector" or row.selector == "rectangle"
end

return {
	selectors = selectors,
	impacts = impacts,
	outline = outline,
	has_engine_shape = has_engine_shape,
	SMALL_RADIUS = SMALL_RADIUS,
}
