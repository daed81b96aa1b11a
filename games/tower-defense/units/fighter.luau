-- What monsters, towers and the hero share: regeneration, and an attack made from the same columns.
-- An attack lands 0.1 s into its interval, at the pace of the attack speed, and repeats while the target is in range.
local cells = require("../cells")

local WIND_UP = 0.1
local CRIT_CHANCE = 0.1
local PULL = 2

type Step = { [string]: any }

-- `SHOT` is the type of the `shot` column.
local fighter = { SHOT = "melee|bullet|cone|pulse|pull" }

-- The usual columns, with a sheet's own added.
function fighter.columns(own: { [string]: string }): { [string]: string }
	local columns = {
		id = "string",
		name = "string",
		health = "number?",
		attack = "number?",
		interval = "number?",
		range = "number?",
		shot = `{fighter.SHOT}?`,
		splash = "number?",
		channel = "string?",
		air = "boolean?",
		gives = "buff[]?",
		color = "string?",
	}
	for name, kind in own do
		columns[name] = kind
	end
	return columns
end

define.buff("vitals", {
	period = 1,
	on_tick = function(buff)
		local unit = buff.carrier
		local regen = unit:stat("regen")
		if regen > 0 and unit.hp < unit:stat("max_hp") then
			world:heal({ source = unit, target = unit, amount = regen, tags = { "regen" } })
		end
	end,
})

-- The tag of those that this unit's attack can reach. Traps and the base have neither.
function fighter.prey(unit: Unit): string
	return if unit:has_tag("anti_air") then "fighter" else "walker"
end

-- The foes that it could attack, nearest first.
function fighter.foes(unit: Unit, radius: number, count: number?): { Unit }
	local tag = fighter.prey(unit)
	return world:units({ center = unit.position, radius = radius, not_team = unit.team, tag = tag, count = count })
end

function fighter.reaches(unit: Unit, target: Unit?): boolean
	return target ~= nil
		and target.team ~= unit.team
		and vector.magnitude(target.position - unit.position) <= unit:stat("range") + target.radius
end

-- Starts an attack on its target, if it is free to.
function fighter.strike(unit: Unit)
	local target = unit.target
	if not unit.timeline and unit:has_tag("armed") and fighter.reaches(unit, target) then
		unit:face(target.position - unit.position)
		unit:cast(`{unit.id}.attack`, { target = target })
	end
end

local function strike_again(timeline: Timeline)
	fighter.strike(timeline.caster)
end

-- A charm may begin or end during the wind-up.
local function swing_unless_ally(timeline: Timeline)
	local target = timeline.target
	if target and target.team == timeline.caster.team then
		timeline:interrupt()
	else
		world:cue(timeline.skill, { unit = timeline.caster, point = "muzzle" })
	end
end

local function count_attack(timeline: Timeline)
	timeline.caster:advance("attack")
end

local function wear_out(timeline: Timeline)
	local trap = timeline.caster
	trap.data.uses -= 1
	if trap.data.uses == 0 then
		world:cue("trap_spent", { position = trap.position })
		trap:remove()
	end
end

local function around(at: string, radius: number, tag: string, apply: { Step }, angle: number?): Step
	return { action = "select", args = { at = at, radius = radius, angle = angle, tag = tag, apply = apply } }
end

-- What the `shot` column means: how the hit gets to its targets.
local SHOTS = {}

function SHOTS.melee(row: cells.Row, hit: Step, prey: string): Step
	return if row.splash then around("target", row.splash, prey, { hit }) else hit
end

function SHOTS.bullet(row: cells.Row, hit: Step, prey: string): Step
	local burst = { action = "cue", args = { name = `{row.id}.splash`, at = "here" } }
	define.bullet(`{row.id}.shot`, {
		speed = 14,
		duration = 1,
		path = { kind = "homing", range = 1 },
		wall = "pass",
		filter = function(_, unit)
			return unit:has_tag(prey)
		end,
		on_hit = if row.splash then { burst, around("here", row.splash, prey, { hit }) } else { hit },
	})
	return { action = "fire", args = { bullet = `{row.id}.shot` } }
end

function SHOTS.cone(row: cells.Row, hit: Step, prey: string): Step
	return around("caster", row.range, prey, { hit }, 60)
end

function SHOTS.pulse(row: cells.Row, hit: Step, prey: string): Step
	return around("caster", row.range, prey, { hit })
end

function SHOTS.pull(row: cells.Row, hit: Step, prey: string): Step
	local pull = { action = "move", args = { kind = "pull", heading = "toward", distance = PULL, duration = 0.3 } }
	return around("caster", row.range, prey, { hit, pull })
end

local function define_attack(row: cells.Row): string
	local hit = {
		action = "damage",
		args = {
			damage = { [row.channel or "physical"] = 1 },
			from = "attack",
			crit_chance = CRIT_CHANCE,
			buffs = row.gives,
		},
	}
	cells.need(row, "range")
	local interval = cells.need(row, "interval")
	local at = math.min(WIND_UP, interval)
	local shot: Step = SHOTS[row.shot](row, hit, if row.air then "fighter" else "walker")
	local release = table.clone(shot)
	release.at, release.name = at, "release"
	local nodes = {
		{ at = at, action = "cue", args = { name = `{row.id}.attack`, point = "muzzle" } },
		release,
		-- After the release, so that the last counted attack still has the buff.
		{ at = at, run = count_attack },
	}
	-- Every other shot picks its foes as it lands. This takes the cue's place, since a save counts the nodes passed.
	if release.action == "damage" then
		nodes[1] = { at = at, run = swing_unless_ally }
	end
	if row.uses then
		table.insert(nodes, { at = at, run = wear_out })
	end
	define.skill(`{row.id}.attack`, {
		timeline = { duration = interval, speed_stat = "attack_speed", nodes = nodes, on_end = strike_again },
	})
	return `{row.id}.attack`
end

-- Defines the row's unit, from the usual columns and from `model`, which must have `tags`.
function fighter.define(row: cells.Row, model: { [string]: any })
	local stats = model.stats or {}
	stats.max_hp, stats.attack, stats.range = row.health, row.attack, row.range
	stats.speed, stats.sight = row.speed, row.sight
	model.stats, model.buffs, model.skills = stats, model.buffs or {}, model.skills or {}
	table.insert(model.buffs, "vitals")
	if row.shot then
		table.insert(model.skills, define_attack(row))
		table.insert(model.tags, "armed")
	end
	if row.air then
		table.insert(model.tags, "anti_air")
	end
	define.unit(row.id, model)
end

return fighter
