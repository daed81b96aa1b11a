local bench = require("./bench.test")
local board = require("./rules/board")
local bot = require("./bot")
local search = require("@fracas/search")
local view = require("./view")

test("the bot finds a win that takes two moves", function()
	local me, foe = bench.start()
	foe.hp, me.data.hand = 5, { "flint_shot" }
	me:set_resource("mana", 1)
	bench.body(1, 5, 1)
	bench.body(2, 0, 2):add_buff("guard")
	bench.move(bot.searching(1))
	bench.move(bot.searching(1))
	expect.equal(world.outcome, "victory")
end)

test("the bot passes rather than hurt itself", function()
	local me = bench.start()
	me:set_resource("mana", 0)
	bench.body(1, 1, 1)
	bench.put(2, "gate_tortoise"):add_buff("boost", { modifiers = { { stat = "attack", flat = 3 } } })
	expect.equal(bot.searching(1), { kind = "end" })
end)

test("hidden cards change neither the bot's move nor any of its scores", function()
	local me, foe = bench.start()
	bench.put(1, "lamp_moth")
	bench.put(1, "powder_rat")
	-- With these two, either deck's next cards would change the score.
	bench.put(1, "war_chronicler")
	bench.put(2, "war_chronicler")
	bench.pass()
	local start = world:snapshot()

	local function think(secret: string, hand: { string }, their_deck: { string }, my_deck: { string }): (any, any)
		world:restore(start)
		bench.play(secret)
		bench.pass()
		me.data.hand, me.data.deck = { "flint_shot", "map_seller", "night_study" }, table.clone(my_deck)
		foe.data.hand, foe.data.deck = table.clone(hand), table.clone(their_deck)
		local peeking = bot.options(1)
		peeking.guess = nil
		return { move = bot.searching(1), ranking = search.rank(bot.options(1)) }, search.rank(peeking)
	end

	local hand, deck = { "gust", "topple" }, { "gust", "topple", "sprout", "glass_knight", "leech_bat", "prayer" }
	local reordered = { "sprout", "leech_bat", "glass_knight", "prayer", "topple", "gust" }
	local fair, peeked = think("pitfall", hand, deck, deck)
	for _, variant in
		{
			{ "gag_order", hand, deck, deck },
			{ "cold_welcome", hand, deck, deck },
			{ "pitfall", hand, reordered, deck },
			{ "pitfall", hand, deck, reordered },
		}
	do
		local fair_again, peeked_again = think(table.unpack(variant))
		expect.equal(fair_again, fair)
		-- A search that did look would have noticed.
		expect.equal((pcall(expect.equal, peeked_again, peeked)), false)
	end
	expect.equal((think("pitfall", { "cliff_giant", "hailstorm" }, table.create(6, "sprout"), deck)), fair)
end)

test("thinking leaves no trace in the state or the events", function()
	world:start("duel")
	world:play(12)
	local hash, events = world:hash(), #world:events()
	expect.equal(#search.rank(bot.options(world.data.active)) > 0, true)
	expect.equal({ world:hash(), #world:events() }, { hash, events })
end)

test("the random player's dice are its own, and start from the deal", function()
	bench.start()
	world.data.deal = 12345
	local hash, memory, seen = world:hash(), {}, {}
	for _ = 1, 30 do
		local move = bot.random(1, memory)
		seen[move.target or move.kind] = true
	end
	expect.equal({ seen["end"], seen[board.hero(1)], seen[board.hero(2)] }, { true, true, true })
	expect.equal(world:hash(), hash)
	local fresh = {}
	bot.random(1, fresh)
	expect.equal(fresh.dice, 12345 * 48271)
end)

test("the searching bot beats the random one, and every line of the log can be read", function()
	world:start("versus_random")
	while not world.outcome and world.time < 600 do
		world:play(5)
		expect.equal(#view.log(1), #world.data.log)
	end
	expect.equal(world.outcome, "victory")
end)

test("the most crowded table stays within the bot's step limit", function()
	world:start("duel")
	for player = 1, 2 do
		for _, id in
			{ "war_chronicler", "hearth_keeper", "banner_bearer", "powder_rat", "bone_picker", "walking_thicket" }
		do
			bench.put(player, id)
		end
	end
	local me = board.hero(1)
	me:set_resource("mana", 10)
	me.data.hand = {
		"cinder_sprite",
		"mute_monk",
		"flint_shot",
		"forked_bolt",
		"warm_broth",
		"gust",
		"silver_coat",
		"drill_sergeant",
	}
	expect.equal(#view.moves(1) > 300, true)
	world:play(1)
	expect.equal(#bench.causes("play") + #bench.causes("attack") + #bench.causes("skill"), 1)
end)

test("a paced bot moves every 0.8 s", function()
	world:start("duel")
	local moved_at, memory = {}, {}
	local paced = bot.paced({
		function()
			table.insert(moved_at, world.time)
			return nil
		end,
	})
	while world.time < 2.5 do
		world:step()
		paced(1, memory)
	end
	expect.near(moved_at, { 0.8, 1.6, 2.4 }, 0.001)
end)
