-- An attack timer: a wind-up, a blow, and a back-swing that lasts the rest of the period.
--
--   attack.define(id?, { range, wind_up, period, on_launch, speed_stat?, on_wind_up?, leeway?, target?, tags?,
--                        values?, description? }) -> id
--   attack.pursue(unit, id, target) -> false if the target cannot be attacked. Call it at every thought.
--   attack.stop(unit, id)           -- Call it at a thought that does not pursue, before any other order.
--
-- `define` defines a skill, by default "fracas.attack". Its timeline is the wind-up and its cooldown is the period, so
-- `learn` may override `cooldown` and `target`. `on_wind_up` and `on_launch` are a function `(timeline)` or a list of
-- actions. `speed_stat` is a factor, 1 being normal, and nothing else changes the period: not haste either.
--
-- Walking, a stun or losing the target cancels the wind-up and gives the cooldown back. A target is lost when it dies,
-- cannot be aimed at, changes sides, or is `leeway` metres out of range, by default 1. In the back-swing the unit is free.

local options = require("@fracas/options")

type Hook = ((timeline: Timeline) -> ()) | { any }

export type Options = {
	range: number | { number },
	wind_up: number,
	period: number | { number },
	on_launch: Hook,
	on_wind_up: Hook?,
	speed_stat: string?,
	leeway: number?,
	target: { [string]: any }?,
	tags: { string }?,
	values: { [string]: any }?,
	description: string?,
}

local BY_LEVEL = options.rule("a number from 0 up, or a list of them by level", function(value)
	return options.is_amount(value) or options.is_list(value, options.is_amount)
end)

local HOOK = options.rule("a function or a list of actions", function(value)
	return type(value) == "function" or options.is_list(value, options.TABLE.fits)
end)

local RULES = {
	range = BY_LEVEL,
	wind_up = options.AMOUNT,
	period = BY_LEVEL,
	on_launch = HOOK,
	on_wind_up = options.optional(HOOK),
	speed_stat = options.optional(options.NAME),
	leeway = options.optional(options.AMOUNT),
	target = options.optional(options.TABLE),
	tags = options.optional(options.TABLE),
	values = options.optional(options.TABLE),
	description = options.optional(options.NAME),
}

-- Seconds of a wind-up between looks at whether it still holds. The last look is at the blow.
local LOOK_PERIOD = 0.05

-- After every buff that shortens cooldowns.
local PRIORITY = 1000

local function gap(unit: Unit, target: Unit): number
	return vector.magnitude(target.position - unit.position) - target.radius
end

--- The wind-up of this attack, if the unit is in one.
local function wind_up_of(unit: Unit, id: string): Timeline?
	local timeline = unit.timeline
	return if timeline and timeline.id == id then timeline else nil
end

local function drop_next(skill: Skill)
	local waiting: Timeline? = skill.data.next_attack
	if waiting then
		skill.data.next_attack = nil
		if waiting.exists then
			waiting:remove()
		end
	end
end

--- Notes what must still hold at the blow, and stands the attacker still.
local function begin(swing: Timeline, leeway: number)
	local unit, target, data = swing.caster, swing.target, swing.data
	if not unit or not target then
		swing:interrupt()
		return
	end
	data.walked = unit.walked
	data.reach = math.max(data.range or 0, gap(unit, target)) + leeway
	data.is_at_foe = target.team ~= unit.team
	data.is_at_living = target.alive
	-- An order to walk that is newer than a queued attack stands, and so cancels it.
	if not data.was_queued then
		unit:move(nil)
	end
	unit:face(swing.direction)
end

local function look(swing: Timeline)
	local unit, target, data = swing.caster, swing.target, swing.data
	local holds = unit
		and target
		and target.exists
		and unit.walked == data.walked
		and target.alive == data.is_at_living
		and (target.team ~= unit.team) == data.is_at_foe
		and unit:can_target(target)
		and gap(unit, target) <= data.reach
	if not holds then
		swing:interrupt()
	end
end

local function launch(swing: Timeline)
	look(swing)
	if swing.exists then
		swing.data.is_refundable = nil
	end
end

local function add_hook(nodes: { any }, at: number, name: string, hook: Hook?)
	local steps: { any } = if type(hook) == "function" then { { run = hook } } else hook or {}
	for _, step in steps do
		local node = table.clone(step)
		node.at, node.name = at, node.name or name
		table.insert(nodes, node)
	end
end

local function nodes_of(rules: Options): { any }
	local leeway = rules.leeway or 1
	local nodes: { any } = {
		{
			run = function(swing: Timeline)
				begin(swing, leeway)
			end,
		},
	}
	add_hook(nodes, 0, "wind_up", rules.on_wind_up)
	for count = 1, math.round(rules.wind_up / LOOK_PERIOD) - 1 do
		table.insert(nodes, { at = count * LOOK_PERIOD, run = look })
	end
	table.insert(nodes, { at = rules.wind_up, run = launch })
	add_hook(nodes, rules.wind_up, "launch", rules.on_launch)
	return nodes
end

--- The passive that times each cast.
local function define_timer(id: string, speed_stat: string?): string
	define.buff(`{id}.timer`, {
		priority = PRIORITY,
		removable = false,
		on_cast = function(buff: Buff, cast: Cast)
			if cast.skill ~= id then
				return
			end
			if cast.data.is_range_check then
				cast:ignore("forbidden")
				cast:ignore("busy")
				cast:ignore("cooldown")
				return
			end
			local skill: any = buff.carrier:skill(id)
			local speed = if speed_stat then buff.carrier:stat(speed_stat) else 1
			if speed <= 0 then
				cast:cancel()
				return
			end
			cast.speed *= speed
			cast.cooldown = skill.cooldown / speed
			cast.data.range = skill.target and skill.target.range
			cast.data.is_refundable = true
		end,
	})
	return `{id}.timer`
end

--- The wait for the next attack of a pursuit. It keeps the rate exact under a controller that thinks only now and then.
local function define_next(id: string)
	define.timeline(`{id}.next`, {
		busy = false,
		on_end = function(waiting: Timeline)
			local unit, target = waiting.caster, waiting.target
			if unit and target and target.exists and unit.walked == waiting.data.walked and unit:skill(id) then
				unit:cast(id, { target = target, data = { was_queued = true } })
			end
		end,
	})
end

local attack = {}

function attack.define(name: (string | Options)?, given: Options?): string
	local id, rules: Options = options.definition("attack", name, given, RULES)
	local periods: { number } = if type(rules.period) == "table" then rules.period else { rules.period }
	for _, period in periods do
		if period == 0 or period < rules.wind_up then
			error(`attack.define("{id}") wants \`period\` to be above 0, and no shorter than \`wind_up\``, 2)
		end
	end
	local target: any = table.clone(rules.target or {})
	if target.range or target.or_point or target.touches == "none" then
		error(`attack.define("{id}") is aimed at a unit within its own \`range\`, and \`target\` cannot change that`, 2)
	end
	target.range = rules.range

	define_next(id)
	define.skill(id, {
		tags = rules.tags,
		values = rules.values,
		description = rules.description,
		target = target,
		cooldown = rules.period,
		passives = { define_timer(id, rules.speed_stat and define.reference("stat", rules.speed_stat)) },
		timeline = {
			nodes = nodes_of(rules),
			on_interrupt = function(swing: Timeline)
				local unit = swing.caster
				local skill = if unit and unit.exists then unit:skill(id) else nil
				if skill and swing.data.is_refundable then
					drop_next(skill)
					skill:recharge()
				end
			end,
		},
	})
	return id
end

local function known(caller: string, unit: Unit, id: string): Skill
	local skill = if type(unit) == "userdata" and type(id) == "string" then unit:skill(id) else nil
	if not skill then
		error(`attack.{caller} takes a unit and the id of an attack that it knows, not {unit} and {id}`, 3)
	end
	return skill
end

local function queue_next(unit: Unit, skill: Skill, target: Unit)
	local waiting: Timeline? = skill.data.next_attack
	if waiting and waiting.exists and waiting.target == target and waiting.data.walked == unit.walked then
		return
	end
	drop_next(skill)
	if skill.remaining > 0 then
		local request = { caster = unit, target = target, duration = skill.remaining, data = { walked = unit.walked } }
		skill.data.next_attack = world:start_timeline(`{skill.id}.next`, request)
	end
end

--- Ends a pursuit: cancels the wind-up and the next attack, and stops the walk toward the target.
function attack.stop(unit: Unit, id: string)
	local skill = known("stop", unit, id)
	drop_next(skill)
	local swing = wind_up_of(unit, id)
	if swing then
		swing:interrupt()
	end
	if skill.data.is_chasing then
		skill.data.is_chasing = nil
		unit:move(nil)
	end
end

--- Walks into range of the target and attacks as often as it can. It stops and gives false if that cannot be done.
function attack.pursue(unit: Unit, id: string, target: Unit?): boolean
	local skill = known("pursue", unit, id)
	if not target or not target.exists then
		attack.stop(unit, id)
		return false
	end
	local swing = wind_up_of(unit, id)
	if swing and swing.target == target then
		queue_next(unit, skill, target)
		return true
	elseif swing then
		swing:interrupt()
	end

	local is_in_range, refusal = unit:can_cast(id, { target = target, data = { is_range_check = true } })
	if is_in_range then
		skill.data.is_chasing = nil
		unit:move(nil)
		if skill.ready > 0 then
			unit:cast(id, { target = target })
		end
		queue_next(unit, skill, target)
		return true
	elseif refusal == "range" then
		drop_next(skill)
		skill.data.is_chasing = true
		return unit:move_to(target.position)
	end
	attack.stop(unit, id)
	return false
end

return attack
