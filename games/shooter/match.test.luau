local combat = require("./combat")
local controls = require("./controls")
local range = require("./range.test")
local waves = require("./waves")

local function hero_of(player: number): Unit
	return world.data.players[player].hero
end

-- Player 1 kills each mob as it appears.
local function clear_wave()
	repeat
		world:step()
		for _, mob in world:units({ team = combat.MOBS }) do
			world:damage({ source = hero_of(1), target = mob, damage = 10000 })
		end
	until world.data.offer or world.outcome
end

test("a cleared wave scores its bounties, heals 30%, and offers three different perks", function()
	world:start("solo")
	hero_of(1).hp = 50
	clear_wave()
	local first, offer = waves.LIST[1].mobs, world.data.offer
	expect.equal({ world.data.score, hero_of(1).hp, #offer }, { 10 * first.grunt + 15 * first.gunner, 95, 3 })
	for index, perk in offer do
		assert(#perk.name > 0 and #perk.description > 0, "a perk needs words")
		assert(perk.id ~= offer[index % 3 + 1].id, "a perk is offered twice")
	end
end)

test("the next wave waits for a valid choice, which gives that perk alone", function()
	world:start("solo")
	clear_wave()
	local chosen, passed_over = world.data.offer[2].id, world.data.offer[1].id
	for _, answer in { 0, 4, 1.5, "2", {} } do
		world:press(1, "choose_perk", answer)
	end
	world:run(10)
	expect.equal({ world.data.phase, world.data.wave }, { "choice", 1 })
	world:press(1, "choose_perk", 2)
	world:press(1, "choose_perk", 1)
	world:run(2.1)
	expect.equal({ world.data.phase, world.data.wave, world.data.offer }, { "fight", 2 })
	expect.equal({ hero_of(1):buff(chosen).stacks, hero_of(1):buff(passed_over) }, { 1 })
end)

test("clearing the last wave wins, with a perk from each break and the heavy rifle", function()
	world:start("solo")
	for _ = 1, #waves.LIST do
		expect.equal(world.outcome, nil)
		clear_wave()
		world:press(1, "choose_perk")
	end
	expect.equal({ world.outcome, #world.data.players[1].perks }, { "victory", #waves.LIST - 1 })
	expect.equal(hero_of(1):item("weapon").id, "heavy_rifle")
end)

test("a hero who does nothing loses in the first wave", function()
	world:start("solo")
	world:run(40)
	expect.equal({ world.outcome, world.data.wave, world.data.score }, { "defeat", 1, 0 })
end)

test("in co-op each player moves their own hero, and it is lost only when both are down", function()
	world:start("coop")
	world:set_input(2, "move", vector.create(0, 1))
	world:run(0.5)
	expect.near({ hero_of(1).walked, hero_of(2).walked }, { 0, 1.5 }, 0.001)
	hero_of(1).hp = 0
	world:step()
	expect.equal(world.outcome, nil)
	hero_of(2).hp = 0
	world:step()
	expect.equal(world.outcome, "defeat")
end)

test("in co-op both choose a perk, and a fallen hero comes back with theirs", function()
	world:start("coop")
	clear_wave()
	local perk = world.data.offer[3].id
	world:press(2, "choose_perk", 3)
	world:run(1)
	expect.equal(world.data.phase, "choice")
	world:press(1, "choose_perk", 1)
	world:step()
	hero_of(2).hp = 0
	clear_wave()
	local hero = hero_of(2)
	expect.equal({ hero.player, hero:buff(perk).stacks, hero.hp }, { 2, 1, math.ceil(0.3 * hero:stat("max_hp")) })
end)

test("the bot uses every skill, and plays to an outcome", function()
	local used, empty = {}, world:snapshot()
	-- One match may be lost before a rare tactic is called for.
	for _, scenario in { "solo", "coop" } do
		world:restore(empty)
		world:start(scenario)
		world:play(240)
		assert(world.outcome and world.data.wave >= 3, "the bot should last into the third wave")
		for _, cast in world:events("cast") do
			used[cast.name] = true
		end
	end
	for _, skill in controls.SKILLS do
		assert(used[skill], `the bot never used {skill}`)
	end
end)

test("mobs arrive 0.55 s apart, though that is not a whole number of ticks", function()
	world:start("solo")
	world:run(5)
	expect.near(range.times("cue", "arrive"), { 2.02, 2.56, 3.1, 3.66, 4.2 }, 0.001)
end)
