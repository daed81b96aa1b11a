local bench = require("./bench.test")
local collection = require("./rules/collection")
local view = require("./view")

local function answers(move: any): { string }
	local list = {}
	for index, answer in view.triggers(world.data.active, move) do
		list[index] = `{answer.trigger} {answer.card}`
	end
	return list
end

local function story(viewer: number): { string }
	local list = {}
	for index, line in view.log(viewer) do
		list[index] = line.text
	end
	return list
end

test("there are enough cards for a deck, each with a face", function()
	expect.equal(#collection.dealt >= 30, true)
	expect.equal(view.card("map_seller"), {
		id = "map_seller",
		kind = "minion",
		name = "Map Seller",
		cost = 3,
		attack = 2,
		health = 3,
		text = "On summon: draw a card.",
	})
end)

test("the legal moves have every slot and target, and are only for the player to move", function()
	local me = bench.start()
	bench.body(1, 1, 1)
	me.data.hand = { "sprout", "flint_shot" }
	-- End, two slots, three shots, one attack and three sparks.
	expect.equal({ #view.moves(1), #view.moves(2) }, { 10, 0 })
end)

test("a preview follows the chain in order, and changes nothing", function()
	bench.start()
	local rat, brawler = bench.put(2, "powder_rat"), bench.put(1, "pit_brawler")
	bench.put(2, "war_chronicler")
	local move, before = { kind = "skill", target = rat }, world:hash()
	expect.equal(answers(move), { "skill_used war_chronicler", "died powder_rat", "damaged pit_brawler" })
	expect.equal(view.triggers(1, move)[3].unit, brawler)
	expect.equal(answers({ kind = "attack", unit = rat, target = brawler }), {})
	expect.equal(world:hash(), before)
end)

test("a preview shows the player's own listeners, and the card's own arrival", function()
	local me = bench.start()
	bench.play("prayer")
	me.data.hand = { "map_seller" }
	expect.equal(answers({ kind = "play", index = 1 }), { "summoned map_seller", "card_drawn prayer" })
end)

test("a preview shows neither the opponent's secret nor what it would cause", function()
	local me, foe = bench.start()
	bench.play("pitfall")
	bench.pass()
	local rat = bench.put(2, "powder_rat")
	expect.equal(#world:would_trigger("attacking", { unit = rat, target = me }), 1)
	expect.equal(answers({ kind = "attack", unit = rat, target = me }), {})
	bench.attack(rat, me)
	expect.equal({ rat.alive, me.hp, foe.hp }, { false, 30, 30 })
end)

test("a side shows its hand and secrets only to its owner", function()
	local me = bench.start()
	bench.play("prayer")
	bench.play("pitfall")
	me.data.hand = { "gust" }
	local own, other = view.side(1, 1), view.side(2, 1)
	local prayer = { card = "prayer", secret = false, count = 10 }
	expect.equal({ own.hand, own.effects }, { { "gust" }, { prayer, { card = "pitfall", secret = true } } })
	expect.equal({ other.hand_size, other.effects }, { 1, { prayer, { secret = true } } })
	expect.equal(other.hand, nil)
end)

test("the log names each cause, and hides draws and secrets from the other player", function()
	local _, foe = bench.start()
	foe.data.deck = { "topple" }
	bench.play("cold_welcome")
	bench.pass()
	bench.play("sprout")
	expect.equal(story(1), {
		"Player 1 plays Cold Welcome",
		"Player 2 starts a turn",
		"Player 2 draws a card",
		"Player 2 plays Sprout",
		"Sprout arrives",
		"Player 1 reveals Cold Welcome",
		"Cold Welcome deals 3 to Sprout",
		"Cold Welcome kills Sprout",
	})
	expect.equal({ story(2)[1], story(2)[3] }, { "Player 1 plays a secret", "Player 2 draws Topple" })
end)
