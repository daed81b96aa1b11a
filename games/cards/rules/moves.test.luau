local bench = require("../bench.test")
local board = require("./board")
local log = require("./log")
local moves = require("./moves")

local function command(player: number, move: any)
	world:press(player, "command", move)
	world:step()
end

test("the deal gives 30 cards each, and the second player a head start", function()
	world:start("duel")
	local first, second = board.hero(1).data, board.hero(2).data
	expect.equal({ #first.hand, #first.deck, #second.hand, #second.deck }, { 4, 26, 5, 26 })
	expect.equal(second.hand[5], "head_start")
end)

test("each turn adds a crystal, refills mana and draws", function()
	world:start("duel")
	command(1, { kind = "end" })
	command(2, true)
	local hero = board.hero(1)
	expect.equal({ world.data.turn, hero:resource("mana"), #hero.data.hand }, { 3, 2, 5 })
	command(1, { kind = "skill", target = board.hero(2) })
	expect.equal({ hero:resource("mana"), board.hero(2).hp }, { 0, 29 })
end)

test("time alone changes nothing", function()
	world:start("duel")
	local entries = #world.data.log
	world:run(20)
	expect.equal({ world.data.turn, world.data.active, #world.data.log }, { 1, 1, entries })
end)

test("a command that is not a legal move is refused", function()
	world:start("duel")
	local me, foe = board.hero(1), board.hero(2)
	me.data.hand = { "cliff_giant", "flint_shot", "sprout" }
	local wrong = {
		"end",
		7,
		{},
		{ kind = "cheat" },
		{ kind = "play", index = 1 },
		{ kind = "play", index = 2 },
		{ kind = "play", index = 2, target = "hero" },
		{ kind = "play", index = 3, slot = 2 },
		{ kind = "play", index = 1.5 },
		{ kind = "attack", unit = me, target = foe },
		{ kind = "skill", target = foe },
	}
	for _, move in wrong do
		command(1, move)
	end
	command(2, { kind = "end" })
	expect.equal({ world.data.turn, #me.data.hand, me:resource("mana"), foe.hp }, { 1, 3, 1, 30 })
	expect.equal(#bench.causes("play"), 0)
end)

test("a minion rests when it arrives and after it attacks", function()
	local _, foe = bench.start()
	local knight = bench.play("glass_knight")
	expect.equal(bench.can_attack(knight, foe), false)
	bench.pass()
	bench.pass()
	bench.attack(knight, foe)
	expect.equal({ foe.hp, bench.can_attack(knight, foe) }, { 27, false })
end)

test("the skill works once a turn", function()
	local _, foe = bench.start()
	bench.spark(foe)
	expect.equal(moves.find(1, { kind = "skill", target = foe }), nil)
	bench.pass()
	bench.pass()
	bench.spark(foe)
	expect.equal(foe.hp, 28)
end)

test("a full row takes no minion, and a secret is not kept twice", function()
	local me = bench.start()
	for _ = 1, 7 do
		bench.body(1, 0, 1)
	end
	bench.play("pitfall")
	me.data.hand = { "sprout", "pitfall", "gag_order" }
	me:set_resource("mana", 10)
	expect.equal(moves.find(1, { kind = "play", index = 1 }), nil)
	expect.equal(moves.find(1, { kind = "play", index = 2 }), nil)
	expect.equal(moves.find(1, { kind = "play", index = 3 }), { kind = "play", index = 3 })
end)

test("a full hand burns the card", function()
	local me = bench.start()
	me.data.hand = table.create(9, "gust")
	bench.play("night_study")
	expect.equal({ #me.data.hand, #me.data.deck, #bench.causes("burn") }, { 10, 18, 1 })
end)

test("an empty deck deals more each time", function()
	local me = bench.start()
	me.data.deck = {}
	bench.play("night_study")
	expect.equal(me.hp, 27)
	expect.equal(bench.causes("damage"), { "fatigue", "fatigue" })
end)

test("triggers fire in order of play, whoever owns them", function()
	bench.start()
	for _, player in { 2, 1, 2 } do
		bench.put(player, "war_chronicler")
	end
	bench.spark(board.hero(2))
	local drawers = {}
	for _, entry in world.data.log do
		if entry.kind == "draw" then
			table.insert(drawers, entry.player)
		end
	end
	expect.equal(drawers, { 2, 1, 2 })
end)

test("deaths wait for the queue, so the dead do not profit from each other", function()
	bench.start()
	bench.put(2, "old_mentor")
	local doomed, survivor = bench.body(2, 1, 2), bench.body(2, 1, 3)
	bench.play("cliff_giant")
	expect.equal({ doomed.alive, bench.stats(survivor) }, { false, { 3, 3 } })
end)

for outcome, health in { victory = { 30, 2 }, defeat = { 2, 30 } } do
	test(`the outcome is player 1's: {outcome}`, function()
		local me, foe = bench.start()
		me.hp, foe.hp = health[1], health[2]
		bench.play("flint_shot", if me.hp == 2 then me else foe)
		expect.equal(world.outcome, outcome)
		expect.equal(#moves.legal(1), 0)
	end)
end

test("two heroes who fall to one move draw", function()
	local me, foe = bench.start()
	me.hp, foe.hp = 3, 3
	bench.put(2, "sour_abbess")
	bench.attack(bench.put(1, "leech_bat"), foe)
	expect.equal(world.outcome, "draw")
end)

test("the log keeps only the newest entries", function()
	local me = bench.start()
	for amount = 1, log.LENGTH + 5 do
		log.add("damage", "spark", me, { amount = amount })
	end
	expect.equal({ #world.data.log, world.data.log[1].amount }, { 60, 6 })
end)
