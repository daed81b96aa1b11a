-- The match. The player picks a hero and the other five are dealt at random. A side wins by breaking the other's
-- structures, outermost first, down to the beacon. At dusk structures weaken, and at night they crumble by themselves.

local bots = require("../bots/bots")
local controls = require("./controls")
local map = require("../map")
local orders = require("../units/orders")
local rewards = require("./rewards")
local send_wave = require("./waves")
local sheets = require("../sheets")

local rules = sheets.rules

-- Where each of a team's heroes stands, across the lane.
local FILES = { 0, -1.7, 1.7 }
local NEWS_KEPT = 4

define.area("fountain", {
	radius = rules.fountain_radius,
	sight = rules.fountain_radius + 2,
	true_sight = rules.fountain_radius,
	period = 1,
	on_tick = function(fountain)
		for _, unit in fountain:units() do
			if (unit.data.side or unit.team) == fountain.team then
				unit.hp += unit:stat("max_hp") * rules.fountain_heal
				unit:set_resource("mana", unit:resource("mana") + unit:max_resource("mana") * rules.fountain_heal)
			else
				world:damage({ target = unit, damage = { pure = rules.fountain_damage }, skill = "fountain" })
			end
		end
	end,
})

define.buff("dusk", {
	modifiers = { { stat = "attack", percent = rules.dusk_attack } },
	on_hurt = function(_, hit)
		hit:scale(1 + rules.dusk_weakness)
	end,
})

local function announce(text: string, team: number?)
	local news = world.data.news
	table.insert(news, { text = text, team = team, time = world.time })
	if #news > NEWS_KEPT then
		table.remove(news, 1)
	end
end

local function build(team: number): { Unit }
	world:place("fountain", { team = team, position = map.place(team, map.FOUNTAIN) })
	local line = {}
	for _, place in map.TOWERS do
		table.insert(line, world:spawn("tower", { team = team, position = map.place(team, place) }))
	end
	table.insert(line, world:spawn("beacon", { team = team, position = map.place(team, map.BEACON) }))
	for index = 2, #line do
		line[index]:add_buff("guarded")
	end
	return line
end

local function home_of(team: number, file: number): vector
	return map.place(team, map.FOUNTAIN) + map.forward(team) * 2.2 + vector.create(0, file)
end

local function deal(picked: any)
	local ids = {}
	for _, row in sheets.heroes do
		table.insert(ids, math.random(#ids + 1), row.id)
	end
	local place = table.find(ids, picked) or 1
	ids[1], ids[place] = ids[place], ids[1]
	for index, id in ids do
		local team, file = if index <= #FILES then 1 else 2, FILES[(index - 1) % #FILES + 1]
		world.data.heroes[index] = world:spawn(id, {
			team = team,
			position = home_of(team, file),
			facing = map.forward(team),
			player = if index == 1 then 1 else nil,
			controller = if index == 1 then "player" else "bot",
			-- `side` stays as it is while a hero is beguiled.
			data = { side = team, file = file },
		})
	end
	world.data.hero, world.data.began = world.data.heroes[1], world.tick
end

local function keep_hero(hero: Unit, second: number)
	local data = hero.data
	data.gold += rules.gold_per_second
	rewards.levels.grant(hero, rules.experience_per_second)
	if not hero.alive and second >= data.returns_at then
		hero.position = home_of(data.side, data.file)
		hero:revive()
		hero:set_resource("mana", hero:max_resource("mana"))
		orders.stop(hero)
	end
end

local function darken(second: number)
	if second == rules.dusk then
		announce("Dusk: structures weaken")
		for _, structure in world:units({ tag = "structure" }) do
			structure:add_buff("dusk")
		end
	elseif second == rules.night then
		announce("Night: structures crumble")
	elseif second > rules.night then
		for _, line in world.data.lines do
			world:damage({ target = line[1], damage = { pure = rules.night_damage }, skill = "night", credited = false })
		end
	end
end

local function on_tick()
	local data = world.data
	if not data.hero then
		local picked = world:pressed(1, "pick")
		if picked then
			deal(picked)
		end
		return
	end
	controls.spend(data.hero)
	if (world.tick - data.began) * world.tick_length < data.second + 1 - 1e-6 then
		return
	end
	data.second += 1
	send_wave(data.second)
	for _, hero in data.heroes do
		keep_hero(hero, data.second)
	end
	darken(data.second)
end

local function on_structure_broken(structure: Unit)
	local line = world.data.lines[structure.team]
	table.remove(line, table.find(line, structure))
	if structure.id == "beacon" then
		world:finish(if structure.team == 1 then "defeat" else "victory")
	elseif line[1] then
		line[1]:dispel({ id = "guarded" })
		announce(if structure.team == 1 then "Your tower has fallen" else "A red tower has fallen", 3 - structure.team)
	end
end

local function on_hero_slain(_: any, event: { unit: Unit, killer: Unit? })
	local victim, killer, data = event.unit, event.killer, world.data
	local scorer = 3 - victim.data.side
	victim.data.returns_at = data.second + rules.respawn[victim.level]
	if world.outcome then
		return
	end
	data.score[scorer] += 1
	local name, slayer = sheets.hero[victim.id].name, killer and (sheets.hero[killer.id] or sheets.unit[killer.id])
	announce(if slayer then `{slayer.name} slew {name}` else `{name} fell`, scorer)
end

define.scenario("lane", {
	bounds = { win_rate = { 0.3, 0.7 }, seconds = { 230, 360 } },
	bot = bots.play,
	bot_period = bots.PERIOD,
	on_start = function()
		world:set_map(map.layout)
		local data = world.data
		data.second, data.score, data.news, data.heroes = 0, { 0, 0 }, {}, {}
		-- Each team's standing structures, outermost first.
		data.lines = { build(1), build(2) }
	end,
	on_tick = on_tick,
	on = {
		hero_slain = on_hero_slain,
		on_death = function(_, hit)
			if hit.target:has_tag("structure") then
				on_structure_broken(hit.target)
			end
		end,
	},
})
