-- A match: clear every wave to win, and lose when no hero stands. Between waves the heroes recover and take a perk.
--
-- For the HUD, `world.data` holds:
--   phase          "countdown", "fight" or "choice"
--   wave, waves    the wave that is on or about to start, and how many there are
--   next_at        when the countdown ends, or the next mob appears
--   mobs_left      those alive and those still to come
--   score
--   players        by player: { hero, perks, is_choosing }
--   offer          see offer.luau, which also sets offered_at

local bot = require("./bot")
local combat = require("./combat")
local map = require("./map")
local offer = require("./offer")
local waves = require("./waves")

local COUNTDOWN, SPAWN_GAP = 2, 0.55
-- The share of its health that a hero gets back between waves.
local RECOVERY = 0.3

local function spawn_hero(player: number): Unit
	return world:spawn("hero", {
		team = combat.HEROES,
		player = player,
		controller = "player",
		position = map.START + vector.create(player - 1, 0),
	})
end

local function count_down_to(wave: number)
	local state = world.data
	state.phase, state.wave, state.next_at = "countdown", wave, world.time + COUNTDOWN
	state.roster = waves.roster(wave, #state.players)
	state.mobs_left = #state.roster
end

-- A hero who fell while a partner fought on comes back with its perks, and only the health that the break gives.
local function recover(player: { hero: Unit, perks: { string } }, number: number)
	local has_fallen = not player.hero.alive
	if has_fallen then
		player.hero = spawn_hero(number)
		for _, perk in player.perks do
			player.hero:add_buff(perk)
		end
	end
	local hero = player.hero
	for wave = 1, world.data.wave do
		local reward = waves.LIST[wave].reward
		if reward and not hero:item(reward) then
			hero:equip(reward)
			world:cue("equip", { unit = hero, point = "muzzle", data = { item = reward, text = "New weapon" } })
		end
	end
	local amount = math.ceil(RECOVERY * hero:stat("max_hp"))
	if has_fallen then
		hero.hp = amount
	else
		world:heal({ target = hero, amount = amount })
	end
	hero:set_resource("ammo", hero:max_resource("ammo"))
end

local function clear_wave()
	local state = world.data
	world:cue("wave_cleared", { data = { wave = state.wave } })
	-- Stray shots must not kill a player who is reading the offer.
	for _, bullet in world:bullets() do
		if bullet.team == combat.MOBS then
			bullet:remove()
		end
	end
	if state.wave == state.waves then
		world:finish("victory")
		return
	end
	for number, player in state.players do
		recover(player, number)
	end
	state.phase = "choice"
	offer.open()
end

local function is_due(): boolean
	return world.time + combat.SLACK >= world.data.next_at
end

local PHASES = {}

function PHASES.countdown()
	if is_due() then
		world.data.phase = "fight"
		world:cue("wave_started", { data = { wave = world.data.wave } })
	end
end

function PHASES.fight()
	local state = world.data
	while #state.roster > 0 and is_due() do
		waves.spawn(table.remove(state.roster), state.wave)
		state.next_at += SPAWN_GAP / #state.players
	end
	state.mobs_left = #state.roster + #world:units({ team = combat.MOBS })
	if state.mobs_left == 0 then
		clear_wave()
	end
end

function PHASES.choice()
	if offer.settle() then
		count_down_to(world.data.wave + 1)
	end
end

local function define_match(id: string, players: number)
	define.scenario(id, {
		players = players,
		bot = bot,
		bounds = if players == 1 then { win_rate = { 0.4, 0.9 }, time_to_win = { 75, 125 } } else nil,
		on_start = function()
			map.generate()
			local state = world.data
			state.score, state.waves, state.players = 0, #waves.LIST, {}
			for number = 1, players do
				state.players[number] = { hero = spawn_hero(number), perks = {}, is_choosing = false }
			end
			count_down_to(1)
		end,
		on_tick = function()
			if #world:units({ team = combat.HEROES }) == 0 then
				world:finish("defeat")
			else
				PHASES[world.data.phase]()
			end
		end,
		on = {
			on_death = function(_, hit)
				local points = math.round(hit.target:stat("bounty"))
				if points > 0 and hit.source and hit.source.team == combat.HEROES then
					world.data.score += points
					world:cue("score", { unit = hit.target, point = "head", data = { text = `+{points}` } })
				end
			end,
		},
	})
end

define_match("solo", 1)
define_match("coop", 2)
