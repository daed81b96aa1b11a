-- What the tests stand on: heroes on open ground who do only as they are told, and a match without its bots.

local sheets = require("./sheets")

local v = vector.create

local training = {}

--- A hero of team 1 at the origin, who knows these skills at their first rank.
function training.hero(id: string, ...: string): Unit
	local hero = world:spawn(id, { team = 1, data = { side = 1 } })
	for _, skill in { ... } do
		hero:learn(skill)
	end
	return hero
end

--- A hero with no armour, by default on team 2.
function training.dummy(x: number, y: number?, team: number?): Unit
	local stats = { max_hp = 1000, armor = 0 }
	return world:spawn(
		"morrow",
		{ team = team or 2, position = v(x, y or 0), stats = stats, data = { side = team or 2 } }
	)
end

function training.creep(x: number, y: number?, team: number?): Unit
	return world:spawn("footman", { team = team or 2, position = v(x, y or 0), controller = false })
end

--- What each hit on a unit has dealt, in order.
function training.wounds(unit: Unit): { number }
	local wounds = {}
	for _, hit in world:events("hit") do
		if hit.target == unit then
			table.insert(wounds, hit.amount)
		end
	end
	return wounds
end

--- Starts the match with the player as this hero. The other five stand still.
function training.match(id: string): Unit
	world:start("lane")
	world:press(1, "pick", id)
	world:step()
	for _, hero in world.data.heroes do
		if not hero.player then
			hero.controller = false
		end
	end
	return world.data.hero
end

--- Moves the match's clock on, so that the next second to be counted is this one.
function training.skip_to(second: number)
	world.data.began -= math.round((second - 1 - world.data.second) / world.tick_length)
	world.data.second = second - 1
end

function training.slay(victim: Unit, killer: Unit?)
	world:damage({ source = killer, target = victim, damage = { pure = 99999 } })
end

training.rules = sheets.rules

return training
