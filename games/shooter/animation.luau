-- Chooses what each unit is seen doing, and tells the host in "animate" cues.
--
-- An animation cannot be replaced by one of lower priority until its hold is over. A cue's data is
-- { animation, variant, direction, speed }, where the direction is "forward", "back", "left" or "right" of the facing.
-- Other cues name a point on the body: "head", "body", "muzzle" or "feet".

local RESTING, HURT, ACTION, DEAD = 0, 1, 2, 3

-- `hold` is in seconds at a pace of 1. `weights` has one entry for each variant.
local ANIMATIONS = {
	idle = { priority = RESTING, hold = 0, weights = { 8, 1, 1 }, loops = true },
	move = { priority = RESTING, hold = 0, weights = { 1 }, loops = true },
	hurt = { priority = HURT, hold = 0.3, weights = { 3, 1 } },
	fire = { priority = ACTION, hold = 0.5, weights = { 1 } },
	charge = { priority = ACTION, hold = 0.2, weights = { 1 }, loops = true },
	beam = { priority = ACTION, hold = 1.2, weights = { 1 } },
	reload = { priority = ACTION, hold = 1.15, weights = { 1 } },
	roll = { priority = ACTION, hold = 0.9, weights = { 1 } },
	swing = { priority = ACTION, hold = 0.8, weights = { 1, 1 } },
	dead = { priority = DEAD, hold = 0, weights = { 1, 1 } },
}

local function pick_variant(weights: { number }): number
	local total = 0
	for _, weight in weights do
		total += weight
	end
	-- A stream of its own, so that adding a variant does not change the fight.
	local roll = world:random("animation") * total
	for variant, weight in weights do
		roll -= weight
		if roll < 0 then
			return variant
		end
	end
	return #weights
end

local function side_of(facing: vector, heading: vector): string
	local ahead = vector.dot(facing, heading)
	-- y grows downward, so turning from x toward y is turning right.
	local right = facing.x * heading.y - facing.y * heading.x
	if math.abs(ahead) >= math.abs(right) then
		return if ahead >= 0 then "forward" else "back"
	end
	return if right > 0 then "right" else "left"
end

local function play(unit: Unit, name: string, heading: vector?)
	local wanted, shown = ANIMATIONS[name], unit.data.animation
	if shown and world.time < shown.held_until and wanted.priority < ANIMATIONS[shown.name].priority then
		return
	end
	local direction, pace = side_of(unit.facing, heading or unit.facing), unit:stat("pace")
	local held_until = world.time + wanted.hold / pace
	if wanted.loops and shown and shown.name == name and shown.direction == direction then
		shown.held_until = held_until
		return
	end
	local variant = pick_variant(wanted.weights)
	unit.data.animation = { name = name, variant = variant, direction = direction, held_until = held_until }
	world:cue("animate", {
		unit = unit,
		data = { animation = name, variant = variant, direction = direction, speed = pace },
	})
end

define.action("animate", function(timeline, args)
	play(timeline.caster, args.animation, timeline.direction)
end)

-- It ends with its carrier, so nothing replaces "dead".
define.buff("animated", {
	period = 0.1,
	on_tick = function(buff)
		local unit = buff.carrier
		if vector.magnitude(unit.velocity) > 0.1 then
			play(unit, "move", unit.velocity)
		else
			play(unit, "idle")
		end
	end,
	after_hurt = function(buff, hit)
		if hit.dealt > 0 and hit:has_tag("direct") then
			world:cue("impact", { unit = buff.carrier, point = "body", direction = hit.direction })
			play(buff.carrier, "hurt", hit.direction and -hit.direction)
		end
	end,
	on_death = function(buff)
		play(buff.carrier, "dead")
	end,
})
