-- What a bot does next, from what its team sees. It changes nothing, so the scenario's bot can use it too.

local attacks = require("../units/attacks")
local controls = require("../match/controls")
local map = require("../map")
local sheets = require("../sheets")
local shop = require("../match/shop")
local spells = require("./spells")

--- A cast of the skill in `slot`, or an attack on `target`, or else a walk to `point`.
export type Plan = { slot: number?, target: Unit?, point: vector }

type Scene = { foes: { Unit }, friends: { Unit }, creeps: { Unit }, structure: Unit?, is_escorted: boolean }

local WARD, RECALL = 5, 6
local LOOK = 9
-- Shares of health.
local FLEE_BELOW, HEAL_BELOW, SAVE_BELOW, FINISH_BELOW, RESTED = 0.28, 0.65, 0.4, 0.7, 0.85
-- Below this level it keeps to the creeps, and chases only a foe who is nearly dead.
local BOLD_FROM = 3
local GOLD_WORTH_A_TRIP = 750
-- Metres beyond a tower's reach that a bot keeps.
local MARGIN = 1.5

local function health(unit: Unit): number
	return unit.hp / unit:stat("max_hp")
end

local function distance(unit: Unit, point: vector): number
	return vector.magnitude(unit.position - point)
end

local function least(units: { Unit }, measure: (Unit) -> number): Unit?
	local best, lowest = nil, math.huge
	for _, unit in units do
		local amount = measure(unit)
		if amount < lowest then
			best, lowest = unit, amount
		end
	end
	return best
end

local function look_around(hero: Unit): Scene
	local function find(tag: string, team: number, radius: number): { Unit }
		return world:units({ center = hero.position, radius = radius, team = team, tag = tag, targetable_by = hero })
	end
	local other = 3 - hero.team
	local structure = find("structure", other, LOOK + 3)[1]
	local escort = structure
		and world:units({
			center = structure.position,
			radius = sheets.unit[structure.id].reach + MARGIN,
			team = hero.team,
			tag = "fighter.creep",
			count = 1,
		})[1]
	return {
		foes = find("fighter.hero", other, LOOK),
		friends = find("fighter.hero", hero.team, LOOK),
		creeps = find("fighter.creep", other, LOOK),
		structure = structure,
		is_escorted = escort ~= nil,
	}
end

local function is_covered(scene: Scene, point: vector): boolean
	local structure = scene.structure
	return structure ~= nil and distance(structure, point) < sheets.unit[structure.id].reach + MARGIN
end

local function strength(units: { Unit }): number
	local sum = 0
	for _, unit in units do
		sum += 0.5 + health(unit)
	end
	return sum
end

local function back_off(hero: Unit): Plan
	local home = map.place(hero.team, map.FOUNTAIN)
	if distance(hero, home) < 16 then
		return { point = home }
	end
	return { point = vector.create(hero.position.x, home.y + hero.data.file) - map.forward(hero.team) * 6 }
end

local function cast(hero: Unit, scene: Scene, is_fleeing: boolean): Plan?
	local prey = least(scene.foes, function(foe)
		return foe.hp + 60 * distance(foe, hero.position)
	end)
	local patient = least(scene.friends, health)
	local is_safe = prey ~= nil and not (is_covered(scene, hero.position) and health(prey) > FLEE_BELOW)
	local foe = if is_safe and not is_fleeing then prey else nil
	local has_spare_mana = hero:resource("mana") > 0.6 * hero:max_resource("mana")
	local choice = spells.choose(hero, {
		harm = foe,
		clear = foe or (if has_spare_mana and not is_fleeing then scene.creeps[2] else nil),
		finish = if foe and health(foe) < FINISH_BELOW then foe else nil,
		escape = if is_fleeing then prey else nil,
		heal = if patient and health(patient) < HEAL_BELOW then patient else nil,
		save = if prey and patient and health(patient) < SAVE_BELOW then patient else nil,
	})
	if not choice then
		return nil
	elseif sheets.skill[controls.skill_in(hero, choice.slot)].use == "escape" then
		return { slot = choice.slot, point = back_off(hero).point }
	end
	return { slot = choice.slot, target = choice.target, point = choice.target.position }
end

local function go_home(hero: Unit, scene: Scene): Plan
	local is_far = distance(hero, map.place(hero.team, map.FOUNTAIN)) > 16
	local is_alone = #scene.foes == 0 and #scene.creeps == 0 and not is_covered(scene, hero.position)
	return if is_far and is_alone then { slot = RECALL, point = hero.position } else back_off(hero)
end

local function choose_victim(hero: Unit, scene: Scene): Unit?
	if scene.is_escorted and (scene.structure :: Unit):buff("dusk") then
		return scene.structure
	end
	local reach = sheets.hero[hero.id].reach
	local prey = least(scene.foes, function(foe)
		return foe.hp + 150 * math.max(0, attacks.gap(hero, foe) - reach)
	end)
	if prey and not is_covered(scene, prey.position) then
		local is_even = hero.level >= BOLD_FROM and strength(scene.friends) >= 0.85 * strength(scene.foes)
		local is_brave = is_even or health(prey) < FLEE_BELOW
		if hero.realm or attacks.gap(hero, prey) <= reach + (if is_brave then 3 else 0) then
			return prey
		end
	end
	if scene.is_escorted and (#scene.creeps == 0 or attacks.gap(hero, scene.structure :: Unit) <= reach) then
		return scene.structure
	end
	local creep = least(scene.creeps, function(other)
		return other.hp + 40 * math.max(0, attacks.gap(hero, other) - reach)
	end)
	return if creep and (scene.is_escorted or not is_covered(scene, creep.position)) then creep else nil
end

local function plant_ward(hero: Unit): Plan?
	if (hero:skill("ward") :: Skill).ready < 2 then
		return nil
	end
	for _, lookout in map.LOOKOUTS do
		local point = map.place(hero.team, lookout)
		if distance(hero, point) < sheets.skill.ward.range and not world:sees(hero.team, point) then
			return { slot = WARD, point = point }
		end
	end
	return nil
end

--- Just behind the foremost of its team's creeps and structures.
local function follow_front(hero: Unit, scene: Scene): Plan
	local team, front = hero.team, 0
	for _, unit in world:units({ team = team }) do
		if unit:has_tag("fighter.creep") or unit:has_tag("structure") then
			front = math.max(front, map.progress(team, unit.position))
		end
	end
	local structure = scene.structure
	if structure and not scene.is_escorted then
		front = math.min(front, map.progress(team, structure.position) - sheets.unit[structure.id].reach - MARGIN)
	end
	local place = map.place(team, vector.create(front - 1, map.FOUNTAIN.y))
	return { point = place + vector.create(0, hero.data.file) }
end

local function decide(hero: Unit): Plan
	local scene = look_around(hero)
	local is_weak = health(hero) < (if shop.is_open(hero) then RESTED else FLEE_BELOW) and not hero.realm
	local is_shot_at = scene.structure ~= nil and scene.structure.target == hero
	local spell = cast(hero, scene, is_weak or is_shot_at)
	if spell then
		return spell
	elseif is_weak then
		return go_home(hero, scene)
	elseif is_covered(scene, hero.position) and (is_shot_at or not scene.is_escorted) then
		return back_off(hero)
	end
	local victim = choose_victim(hero, scene)
	if victim then
		return { target = victim, point = victim.position }
	elseif
		hero.data.gold >= GOLD_WORTH_A_TRIP
		and #scene.foes == 0
		and not scene.structure
		and not shop.is_open(hero)
	then
		return go_home(hero, scene)
	end
	return plant_ward(hero) or follow_front(hero, scene)
end

return { decide = decide }
