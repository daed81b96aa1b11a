-- What a player and a bot can tell a hero. An order stands until the next, and a cast only pauses a walk or an attack.

local attacks = require("./attacks")

local orders = {}

local function is_casting(hero: Unit): boolean
	local timeline = hero.timeline
	return hero.ordered_cast ~= nil or (timeline ~= nil and timeline.skill ~= attacks.ids[hero.id])
end

function orders.is_recalling(hero: Unit): boolean
	local timeline = hero.timeline
	return timeline ~= nil and timeline.skill == "recall"
end

local function end_recall(hero: Unit)
	if orders.is_recalling(hero) then
		hero:interrupt()
	end
end

function orders.stop(hero: Unit)
	end_recall(hero)
	attacks.pursue(hero, nil)
	hero:move(nil)
	hero.data.goal = nil
end

function orders.walk(hero: Unit, point: vector)
	orders.stop(hero)
	hero.data.goal = point
	-- With no way there, as for a click on a tree, it walks as far as it can.
	if not hero:move_to(point) then
		local wall = world:raycast(hero.position, point, { radius = hero.radius })
		hero:move_to(if wall then wall.point else hero.position)
	end
end

function orders.attack(hero: Unit, foe: Unit)
	end_recall(hero)
	hero.data.goal = nil
	attacks.pursue(hero, foe)
end

--- Gives the reason if the skill cannot be cast, even by walking or waiting.
function orders.cast(hero: Unit, id: string, aim: Aim): string?
	if id == "recall" and orders.is_recalling(hero) then
		return nil
	end
	local skill = hero:skill(id)
	if not skill then
		return "unknown"
	elseif skill.ready == 0 then
		return "cooldown"
	end
	end_recall(hero)
	attacks.stop(hero)
	if id == "recall" then
		orders.stop(hero)
	elseif aim.target then
		hero.data.goal = nil
	end
	hero.data.is_paused = true
	local _, reason = hero:order_cast(id, aim)
	return reason
end

--- Carries on with the standing order. Call it at every thought.
function orders.keep_up(hero: Unit)
	if is_casting(hero) then
		return
	end
	local data, foe = hero.data, hero.target
	if foe and foe.team ~= hero.team then
		attacks.pursue(hero, foe)
	elseif data.is_paused and data.goal then
		orders.walk(hero, data.goal)
	else
		attacks.stop(hero)
	end
	data.is_paused = nil
end

orders.is_casting = is_casting

return orders
