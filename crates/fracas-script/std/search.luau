-- Looking ahead for bots. Moves are made for real inside `world:imagine`, so a search knows every rule of the game
-- and leaves no trace in it.

export type Options<Move> = {
	--- The moves open to whoever is to act. With none, that line of play ends.
	moves: () -> { Move },
	--- Makes a move.
	make: (move: Move) -> (),
	--- How good the world is for the searcher. Whatever it changes is taken back.
	score: () -> number,
	--- Whether the searcher is to act. Anyone else makes the move that scores lowest. By default always true.
	is_my_turn: (() -> boolean)?,
	--- Replaces what the searcher may not know with a guess, before each sample. It may draw random numbers.
	guess: (() -> ())?,
	--- How many moves to look ahead, up to 12. By default 1.
	depth: number?,
	--- How many of the moves that score best at once are followed further. By default all.
	width: number?,
	--- How many guesses and rolls of the dice each score is averaged over. By default 1.
	samples: number?,
	--- Where imagined random numbers come from. By default 0.
	seed: number?,
}

export type Ranked<Move> = { move: Move, score: number }

-- Each move ahead nests an imagining. The engine allows 16, and the game may want a few of its own.
local DEEPEST = 12
local FUNCTIONS = { "moves", "make", "score", "is_my_turn", "guess" }
local REQUIRED = 3
local LEAST = { depth = 1, width = 1, samples = 1, seed = 0 }

local function check<Move>(options: Options<Move>)
	if type(options) ~= "table" then
		error(`search: the options must be a table, not {type(options)}`, 3)
	end
	local fields = options :: { [string]: any }
	for name, value in fields do
		local least = LEAST[name]
		if not least and not table.find(FUNCTIONS, name) then
			local known = `{table.concat(FUNCTIONS, ", ")}, depth, width, samples and seed`
			error(`search: there is no option \`{name}\`; there are {known}`, 3)
		elseif least and (type(value) ~= "number" or value < least or value % 1 ~= 0) then
			error(`search: \`{name}\` must be a whole number from {least}, not {value}`, 3)
		end
	end
	for index, name in FUNCTIONS do
		if type(fields[name]) ~= "function" and (index <= REQUIRED or fields[name] ~= nil) then
			error(`search: \`{name}\` must be a function, not {type(fields[name])}`, 3)
		end
	end
	if (options.depth or 1) > DEEPEST then
		error(`search: \`depth\` may be at most {DEEPEST}`, 3)
	end
end

local function score<Move>(options: Options<Move>): number
	local value = options.score()
	if type(value) ~= "number" or value ~= value then
		error(`search: \`score\` must give a number, not {value}`, 0)
	end
	return value
end

-- The first `count` moves by falling `sign * score`. Equals keep their order.
local function sorted<Move>(moves: { Move }, scores: { number }, sign: number, count: number?): ({ Move }, { number })
	local order = {}
	for index in moves do
		order[index] = index
	end
	table.sort(order, function(a, b)
		return if scores[a] == scores[b] then a < b else sign * scores[a] > sign * scores[b]
	end)
	local best, their_scores = {}, {}
	for place = 1, math.min(count or #order, #order) do
		best[place], their_scores[place] = moves[order[place]], scores[order[place]]
	end
	return best, their_scores
end

-- The score after `move` and `depth - 1` more. Lines outside `low` to `high` would not be chosen, and are cut short.
local function follow<Move>(
	options: Options<Move>,
	move: Move,
	depth: number,
	seed: number,
	low: number,
	high: number
): number
	return world:imagine(function()
		options.make(move)
		local moves = if depth > 1 and not world.outcome then options.moves() else {}
		if #moves == 0 then
			return score(options)
		end
		local sign = if not options.is_my_turn or options.is_my_turn() then 1 else -1
		if depth > 2 and options.width and #moves > options.width then
			local scores = {}
			for index, reply in moves do
				scores[index] = follow(options, reply, 1, seed + 1, low, high)
			end
			moves = sorted(moves, scores, sign, options.width)
		end
		local best = -sign * math.huge
		for _, reply in moves do
			if sign > 0 then
				best = math.max(best, follow(options, reply, depth - 1, seed + 1, math.max(low, best), high))
			else
				best = math.min(best, follow(options, reply, depth - 1, seed + 1, low, math.min(high, best)))
			end
			if (sign > 0 and best >= high) or (sign < 0 and best <= low) then
				break
			end
		end
		return best
	end, seed)
end

-- Within a sample every move meets the same guess and the same dice, so that luck does not choose between them.
local function averages<Move>(options: Options<Move>, moves: { Move }, depth: number): { number }
	local samples, totals = options.samples or 1, table.create(#moves, 0)
	for sample = 1, samples do
		local seed = ((options.seed or 0) * samples + sample) * (DEEPEST + 1)
		world:imagine(function()
			if options.guess then
				options.guess()
			end
			for index, move in moves do
				totals[index] += follow(options, move, depth, seed + 1, -math.huge, math.huge) / samples
			end
		end, seed)
	end
	return totals
end

local function rank<Move>(options: Options<Move>): { Ranked<Move> }
	local moves, depth = options.moves(), options.depth or 1
	local scores = averages(options, moves, 1)
	if depth > 1 then
		-- This order also settles ties, so that a win now comes before a win later.
		moves = sorted(moves, scores, 1, options.width)
		scores = averages(options, moves, depth)
	end
	moves, scores = sorted(moves, scores, 1)
	local ranking = {}
	for index, move in moves do
		ranking[index] = { move = move, score = scores[index] }
	end
	return ranking
end

local search = {}

--- The searcher's moves with their scores, best first. Moves that `width` cut off are left out.
function search.rank<Move>(options: Options<Move>): { Ranked<Move> }
	check(options)
	return rank(options)
end

--- The best move and its score, or nil if there is no move. Of equals, the best at once, and then the first listed.
function search.best<Move>(options: Options<Move>): (Move?, number?)
	check(options)
	local best = rank(options)[1]
	if not best then
		return nil, nil
	end
	return best.move, best.score
end

return search
