local art = require("../looks/art")
local bench = require("../bench.test")
local bot = require("../bot")
local collection = require("../rules/collection")
local draw = require("./screen")

local function open(): any
	return { size = vector.create(1280, 730), pointer = vector.zero, state = {} }
end

local function is_same(a: any, b: any): boolean
	return (pcall(expect.equal, a, b))
end

local function find(window: any, fits: (any) -> any): any
	for _, widget in draw(1, window).widgets do
		if not widget.disabled and (widget.set or widget.input) and fits(widget) then
			return widget
		end
	end
	return nil
end

local function click(window: any, widget: any)
	for key, value in widget.set do
		window.state[key] = value
	end
	if widget.input then
		world:press(1, widget.input, widget.value)
		world:step()
	end
end

local function leads_to(widget: any, move: any): boolean
	for field, value in widget.set.draft or {} do
		if field ~= "turn" and move[field] ~= value then
			return false
		end
	end
	return widget.set.draft or is_same(widget.value, move)
end

local function words(widgets: { any }): string
	local all = ""
	for _, widget in widgets do
		all ..= `{widget.text or ""}\n{words(widget.children or {})}`
	end
	return all
end

test("every card has a picture", function()
	for id in collection.cards do
		expect.equal({ id, art.of(id) == art.BLANK }, { id, false })
	end
end)

test("a whole duel can be won by clicks, three at most to a move", function()
	world:start("versus_random")
	local window, memory = open(), {}
	while not world.outcome do
		if world.data.active == 2 then
			bench.move(bot.random(2, memory))
			continue
		end
		local move, clicks = bot.searching(1), 0
		repeat
			local widget = find(window, function(offered)
				return leads_to(offered, move)
			end)
			click(window, widget)
			clicks += 1
		until widget.input
		expect.equal(clicks <= 3, true)
	end
	expect.equal(world.outcome, "victory")
end)

test("a guard is the only target offered, and a click on the table lets go", function()
	bench.start()
	local mine, guard, window = bench.body(1, 1, 1), bench.put(2, "gate_tortoise"), open()
	bench.body(2, 1, 1)
	click(
		window,
		find(window, function(widget)
			return widget.id and widget.id.unit == mine
		end)
	)
	local targets = {}
	for _, widget in draw(1, window).widgets do
		table.insert(targets, widget.value and widget.value.target)
	end
	expect.equal(targets, { guard })
	click(window, draw(1, window).widgets[1])
	expect.equal(window.state.draft, false)
end)

test("hovering a move lists what would trigger, and marks who would die", function()
	bench.start()
	local rat, window = bench.put(2, "powder_rat"), open()
	bench.put(1, "pit_brawler")
	window.hovered = { move = { kind = "skill", target = rat } }
	local screen = draw(1, window)
	expect.equal(string.match(words(screen.widgets), "1%. ([^\n]+)"), "Powder Rat: a minion dies")
	expect.equal(string.match(words(screen.widgets), "2%. ([^\n]+)"), "Pit Brawler: damage is dealt")
	expect.equal(string.match(words(screen.overlay), "dies%s+%-2"), "dies\n\n-2")
end)
