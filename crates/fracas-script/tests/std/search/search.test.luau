local search = require("@fracas/search")
local stones = require("./game")

-- A game that is a tree: a move is a key, and each node has the `score` of stopping there.
local function walk(tree: any, extra: { [string]: any }): search.Options<number>
	world.data.path = {}
	local function here(): any
		local node = tree
		for _, step in world.data.path do
			node = node.next[step]
		end
		return node
	end
	local options = table.clone(extra)
	function options.moves()
		return table.move({ 1, 2, 3 }, 1, #(here().next or {}), 1, {})
	end
	function options.make(move)
		table.insert(world.data.path, move)
	end
	function options.score()
		return here().score
	end
	return options
end

local function node(score: number, ...: any): any
	return { score = score, next = { ... } }
end

local function both(): { string }
	return { "left", "right" }
end

test("against the best replies it leaves a multiple of four", function()
	for count, wanted in { [5] = 1, [6] = 2, [7] = 3 } do
		world.data.stones, world.data.active = count, 1
		expect.equal({ search.best(stones.options(1, 7)) }, { wanted, 1 })
	end
	world.data.stones = 8
	expect.equal(select(2, search.best(stones.options(1, 8))), -1)
end)

test("a scenario's bot can search", function()
	world:start("stones")
	world:play(1)
	expect.equal(world.outcome, "player 2")
end)

test("depth sees past a sacrifice, unless width cuts it off", function()
	local tree = node(0, node(5, node(6)), node(-1, node(20)), node(2, node(7)))
	expect.equal({ search.best(walk(tree, {})) }, { 1, 5 })
	expect.equal({ search.best(walk(tree, { depth = 2 })) }, { 2, 20 })
	expect.equal(
		search.rank(walk(tree, { depth = 2, width = 2 })),
		{ { move = 3, score = 7 }, { move = 1, score = 6 } }
	)
end)

test("width also narrows later moves", function()
	local tree = node(0, node(0, node(1, node(2)), node(0, node(50))))
	expect.equal({ search.best(walk(tree, { depth = 3 })) }, { 1, 50 })
	expect.equal({ search.best(walk(tree, { depth = 3, width = 1 })) }, { 1, 2 })
end)

test("of equals it takes the best at once, and then the first", function()
	local tree = node(0, node(0, node(9)), node(9), node(9))
	expect.equal({ search.best(walk(tree, { depth = 2 })) }, { 2, 9 })
end)

test("with no moves there is no best", function()
	expect.equal(search.best(walk(node(0), {})), nil)
end)

test("a guess stands in for what is hidden, and samples are averaged", function()
	local options = {
		samples = 100,
		moves = both,
		guess = function()
			world.data.prize = if world:random() < 0.8 then "right" else "left"
		end,
		make = function(door)
			world.data.won = door == world.data.prize
		end,
		score = function()
			return if world.data.won then 1 else 0
		end,
	}
	world.data.prize = "left"
	local ranking = search.rank(options)
	expect.equal(ranking[1].move, "right")
	expect.near(ranking[1].score, 0.8, 0.1)
	world.data.prize = "right"
	expect.equal(search.rank(options), ranking)
end)

test("every move meets the same dice, which follow the seed, and nothing is left behind", function()
	local options = {
		moves = both,
		make = function()
			world:cue("rolled")
			world.data.roll = world:random()
		end,
		score = function()
			world.data.roll += 1
			return world.data.roll
		end,
	}
	local hash, ranking = world:hash(), search.rank(options)
	expect.equal(ranking[1].score, ranking[2].score)
	expect.equal({ world:hash(), #world:events() }, { hash, 0 })
	options.seed = 1
	expect.equal(search.rank(options)[1].score ~= ranking[1].score, true)
end)

test("misuse is an error", function()
	for text, extra in
		{
			["there is no option `dept`"] = { dept = 2 },
			["`depth` must be a whole number from 1, not 0"] = { depth = 0 },
			["`depth` may be at most 12"] = { depth = 13 },
			["`guess` must be a function, not boolean"] = { guess = true },
			["`score` must give a number, not nil"] = {},
		}
	do
		expect.fails(function()
			search.best(walk({ next = { {} } }, extra))
		end, text)
	end
	local _, message = pcall(function()
		search.best({ moves = both })
	end)
	expect.equal(string.match(message, "search%.test%.luau:%d+: (.*)"), "search: `make` must be a function, not nil")
end)
