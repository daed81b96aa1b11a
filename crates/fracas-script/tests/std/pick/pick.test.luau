local pick = require("@fracas/pick")

-- Along x, with health in brackets: a(50) b(20) . . c(20) d(90) are team 1; y(10), at x = 1, and z(70) are team 2.
local function line_up(): { [string]: Unit }
	local units = {}
	for _, row in
		{
			{ "d", 1, 5, 0, 90 },
			{ "b", 1, 1, 0, 20 },
			{ "a", 1, 0, 0, 50 },
			{ "c", 1, 4, 0, 20 },
			{ "y", 2, 1, 2, 10 },
			{ "z", 2, 9, 3, 70 },
		}
	do
		local name, team, x, y, hp = table.unpack(row)
		local kind = if name == "a" or name == "z" then "wolf" else "soldier"
		units[name] = world:spawn(kind, { team = team, position = vector.create(x, y), data = { name = name } })
		units[name].hp = hp
	end
	return units
end

local function names(selector: pick.Selector, me: Unit, context: any): string
	local text = ""
	for _, unit in selector:list(me, context) do
		text ..= unit.data.name
	end
	return text
end

test("sides are relative to the viewpoint, oldest first", function()
	local u = line_up()
	expect.equal(
		{ names(pick.all, u.b), names(pick.friends, u.b), names(pick.enemies, u.b) },
		{ "dbacyz", "dbac", "yz" }
	)
	expect.equal({ names(pick.friends:other(), u.y), names(pick.me, u.y) }, { "z", "y" })
end)

test("filters narrow, and leave the selector that they came from alone", function()
	local u = line_up()
	expect.equal({ names(pick.all:tagged("beast"), u.b), names(pick.all:without("beast"), u.b) }, { "az", "dbcy" })
	expect.equal(names(pick.all:within(2), u.b), "bay")
	local above = pick.all:where(function(unit, me, margin)
		return unit.hp > me.hp + margin
	end)
	expect.equal({ names(above, u.a, 0), names(above, u.a, 30), names(pick.all, u.a) }, { "dz", "d", "dbacyz" })
end)

test("adjacent is the closest on each side, across gaps", function()
	local u = line_up()
	local beside = pick.friends:adjacent()
	expect.equal({ names(beside, u.b), names(beside, u.a), names(beside, u.d) }, { "ac", "b", "c" })
	expect.equal(names(pick.all:adjacent(vector.create(0, 1)), u.y), "dz")
	u.c.hp = 0
	expect.equal(names(beside, u.b), "ad")
end)

test("measures rank, and equals keep their order", function()
	local u = line_up()
	expect.equal({ names(pick.friends:lowest("hp"), u.a), names(pick.all:lowest("hp", 3), u.a) }, { "b", "ybc" })
	expect.equal(names(pick.all:highest("attack", 3), u.a), "azd")
	expect.equal({ names(pick.all:other():nearest(2), u.d), names(pick.all:first(2), u.a) }, { "cb", "db" })
	expect.equal({ names(pick.enemies:highest("hp", math.huge), u.a), names(pick.all:first(0), u.a) }, { "zy", "" })
end)

test("random draws different units, evenly", function()
	local u = line_up()
	local counts, two = { a = 0, b = 0, c = 0, d = 0 }, pick.friends:other():random(2)
	for _ = 1, 300 do
		local drawn = two:list(u.a)
		expect.equal(#drawn == 2 and drawn[1] ~= drawn[2], true)
		counts[drawn[1].data.name] += 1
	end
	expect.near(counts, { a = 0, b = 100, c = 100, d = 100 }, 25)
	expect.equal(#pick.enemies:random(5):list(u.a), 2)
	expect.equal(pick.corpses:random():one(u.a), nil)
end)

test("a named stream leaves the default one alone", function()
	local u = line_up()
	local start = world:snapshot()
	local next_roll = world:random()
	world:restore(start)
	pick.all:random(3, "targets"):list(u.a)
	expect.equal(world:random(), next_roll)
end)

test("selectors combine without repeats", function()
	local u = line_up()
	local beasts = pick.all:tagged("beast")
	expect.equal({ names(beasts:plus(pick.enemies), u.b), names(pick.friends:minus(beasts), u.b) }, { "azy", "dbc" })
	expect.equal({ names(pick.corpses:otherwise(beasts), u.b), names(pick.me:otherwise(beasts), u.b) }, { "az", "b" })
	expect.equal(names(pick.enemies:their(pick.friends:adjacent()), u.y), "cabd")
end)

test("a source of your own gives a unit, a list or nothing, and never the dead", function()
	local u = line_up()
	local given = pick.from(function(_, context)
		return context
	end)
	u.y.hp = 0
	u.d:remove()
	expect.equal({ names(given, u.a, u.b), names(given, u.a, { u.z, u.y, u.d }), names(given, u.a) }, { "b", "z", "" })
	expect.equal(names(pick.corpses, u.a), "y")
end)

test("standing leaves out those whose death waits for the queue", function()
	local u = line_up()
	world:together(function()
		u.y.hp = 0
		expect.equal({ names(pick.enemies, u.a), names(pick.enemies:standing(), u.a) }, { "yz", "z" })
	end)
end)

test("a selector built while loading works in a hook", function()
	local u = line_up()
	u.a:add_buff("hunter")
	world:advance("turn")
	expect.equal({ u.y.hp, u.z.hp }, { 7, 70 })
end)

test("misuse is an error at the caller's line", function()
	local function fails(text: string, misuse: () -> ())
		local _, message = pcall(misuse)
		expect.equal(string.match(message, "pick%.test%.luau:%d+: pick: (.*)"), text)
	end
	fails("a tag must be a string, not nil", function()
		pick.all:tagged()
	end)
	fails("`tagged` needs a selector, not string; steps are called with a colon", function()
		pick.all.tagged("beast")
	end)
	fails("a count must be a whole number from 0, not 1.5", function()
		pick.all:random(1.5)
	end)
	fails('a measure must be "hp", a stat or a function, not number', function()
		pick.all:lowest(2)
	end)
	fails("a selector is asked from the viewpoint of a unit, not nil", function()
		pick.all:list()
	end)
end)

test("a unit at exactly the distance is within it", function()
	local me, other = world:spawn("soldier"), world:spawn("soldier", { position = vector.create(0.3, 0) })
	expect.equal(pick.all:other():within(0.3):list(me), { other })
end)
