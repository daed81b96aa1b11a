-- What a team sees: by range, past tiles, and through invisibility.
local at = vector.create
define.game({ stats = { speed = 4 } })
define.unit("hero", {})
define.tile("floor", {})
define.tile("wall", { blocks = { "ground", "air" } })
define.tile("water", { blocks = { "ground" } })
define.tile("glass", { blocks = { "ground", "air" }, sight = "clear" })
define.tile("smoke", { sight = "wall" })
define.tile("brush", { sight = "brush" })
define.tile("hill", { height = 1 })
define.buff("cloaked", { invisible = true })
define.buff("tracked", { reveals = true })
define.buff("keen", { sight = 10 })
define.buff("gem", { true_sight = 3 })
define.buff("faded", { immune = { "targeting" } })
define.buff("charmed", { team = "caster" })
define.area("flare", { sight = 3, duration = 1 })
define.area("trap", { invisible = true })
define.bullet("spark", { touches = "none" })

local function hero(team, x, more)
	local request = more or {}
	request.team, request.position = team, request.position or at(x, 0)
	return world:spawn("hero", request)
end

-- The cell in column x and row y has its centre at (x, y), from 0.
local function map(...)
	local legend =
		{ ["."] = "floor", ["#"] = "wall", ["~"] = "water", g = "glass", s = "smoke", b = "brush", h = "hill" }
	world:set_map({ rows = { ... }, legend = legend, origin = at(-0.5, -0.5) })
end

test("a team sees everything until one of its units has had sight", function()
	local far = hero(2, 100)
	hero(1, 0)
	expect.equal({ world:has_fog(1), world:sees(1, far) }, { false, true })
	hero(1, 0, { sight = 4 }):remove()
	expect.equal({ world:has_fog(1), world:sees(1, far), world:has_fog(2) }, { true, false, false })
end)

test("sight runs from the centre to a unit's edge, and to a point itself", function()
	hero(1, 0, { sight = 4 })
	expect.equal({ world:sees(1, hero(2, 4.4)), world:sees(1, hero(2, 4.6)) }, { true, false })
	expect.equal({ world:sees(1, at(4, 0)), world:sees(1, at(4.4, 0)) }, { true, false })
end)

test("a team always sees its own", function()
	local far = hero(1, 50, { invisible = true })
	hero(1, 0, { sight = 1 })
	local spark, trap = world:fire("spark", { caster = far }), world:place("trap", { caster = far })
	expect.equal({ world:sees(1, far), world:sees(1, spark), world:sees(1, trap) }, { true, true, true })
end)

test("the dead see nothing until they are revived", function()
	local scout, foe = hero(1, 0, { sight = 4 }), hero(2, 2)
	scout:kill()
	expect.equal(world:sees(1, foe), false)
	scout:revive()
	expect.equal(world:sees(1, foe), true)
end)

test("sight follows a move, a write and a buff at once", function()
	local scout, foe = hero(1, 0, { sight = 4 }), hero(2, 8)
	local seen = { world:sees(1, foe) }
	scout.position = at(5, 0)
	table.insert(seen, world:sees(1, foe))
	scout.sight = 1
	table.insert(seen, world:sees(1, foe))
	scout:add_buff("keen")
	table.insert(seen, world:sees(1, foe))
	scout:dispel()
	table.insert(seen, world:sees(1, foe))
	expect.equal(seen, { false, true, false, true, false })
end)

test("an area sees for its team while it lasts, and brings no fog by itself", function()
	local mage, foe = hero(1, 0), hero(2, 20)
	world:place("flare", { caster = mage, position = at(19, 0) })
	expect.equal(world:has_fog(1), false)
	mage.sight = 2
	expect.equal(world:sees(1, foe), true)
	world:run(1)
	expect.equal(world:sees(1, foe), false)
end)

test("true sight shows the invisible within its own radius, to the whole team", function()
	local mage, rogue = hero(1, 0, { sight = 20 }), hero(2, 8, { buffs = { "cloaked" } })
	local trap = world:place("trap", { caster = rogue })
	local ward = hero(1, 2, { buffs = { "gem" } })
	expect.equal({ world:sees(1, rogue), world:sees(1, trap), world:sees(2, rogue) }, { false, false, true })
	ward.position = at(6, 0)
	expect.equal({ mage:can_target(rogue), world:sees(1, trap), world:sees(3, rogue) }, { true, true, false })
end)

test("true sight alone brings no fog", function()
	hero(1, 0, { true_sight = 3 })
	expect.equal({ world:has_fog(1), world:sees(1, hero(2, 50)) }, { false, true })
end)

test("a buff that reveals shows its carrier to the caster's team alone, even after the caster is gone", function()
	local hunter, rogue = hero(1, 0, { sight = 2 }), hero(2, 50, { invisible = true })
	rogue:add_buff("tracked", { caster = hunter })
	hunter:remove()
	expect.equal({ world:sees(1, rogue), world:sees(3, rogue), world:sees(1, at(50, 0)) }, { true, false, false })
end)

test("writing invisible leaves a buff's part alone", function()
	local rogue = hero(2, 0, { invisible = true, buffs = { "cloaked" } })
	rogue.invisible = false
	expect.equal(rogue.invisible, true)
	rogue:dispel()
	expect.equal(rogue.invisible, false)
end)

test("a charmed scout sees for its new team", function()
	local witch, scout, other = hero(1, 0, { sight = 1 }), hero(2, 20, { sight = 5 }), hero(3, 22)
	scout:add_buff("charmed", { caster = witch })
	expect.equal({ world:sees(1, other), world:sees(2, other) }, { true, false })
end)

test("charming a scout does not blind a team that saw everything", function()
	local witch, scout, far = hero(1, 0), hero(2, 20, { sight = 5 }), hero(3, 60)
	scout:add_buff("charmed", { caster = witch, duration = 1 })
	world:run(2)
	expect.equal(world:sees(1, far), true)
end)

for tile, shows in { ["#"] = false, ["~"] = true, g = true, s = false, b = false, h = false } do
	test(`the tile {tile} {if shows then "shows" else "hides"} what is behind it`, function()
		map(`..{tile}..`)
		hero(1, 0, { sight = 9 })
		expect.equal(world:sees(1, hero(2, 4)), shows)
	end)
end

test("a wall is seen, and stops true sight too", function()
	map("..#..")
	hero(1, 0, { sight = 9, true_sight = 9 })
	expect.equal({ world:sees(1, at(2, 0)), world:sees(1, hero(2, 4, { invisible = true })) }, { true, false })
end)

test("sight does not slip between walls that meet at a corner", function()
	map(".#", "#.")
	hero(1, 0, { sight = 9, radius = 0.3 })
	expect.equal(world:sees(1, hero(2, 1, { position = at(1, 1), radius = 0.3 })), false)
end)

test("a change of tile opens the view at once", function()
	map("..#..")
	local scout, foe = hero(1, 0, { sight = 9 }), hero(2, 4)
	expect.equal(scout:can_target(foe), false)
	world:set_tile(at(2, 0), "floor")
	expect.equal(scout:can_target(foe), true)
end)

test("brush hides from all but those in the same patch, who see out", function()
	map("..bbb.bb.")
	local scout, lurker = hero(1, 1, { sight = 9 }), hero(2, 2, { sight = 9 })
	expect.equal({ world:sees(1, lurker), world:sees(2, scout) }, { false, true })
	scout.position = at(4, 0)
	expect.equal(world:sees(1, lurker), true)
	scout.position = at(6, 0)
	expect.equal(world:sees(1, lurker), false)
end)

test("a bent patch of brush is one patch", function()
	map("b.b", "bbb")
	hero(1, 0, { sight = 9 })
	expect.equal(world:sees(1, hero(2, 2)), true)
end)

test("high ground sees down, and is not seen from below", function()
	map("...hhh")
	local below, above = hero(1, 0, { sight = 9 }), hero(2, 5, { sight = 9 })
	expect.equal({ world:sees(1, above), world:sees(2, below) }, { false, true })
end)

test("an area in brush sees into it", function()
	map("....bbb")
	local mage, lurker = hero(1, 0, { sight = 9 }), hero(2, 6)
	world:place("flare", { caster = mage, position = at(4, 0) })
	expect.equal(world:sees(1, lurker), true)
end)

local function names(found)
	local list = {}
	for _, thing in found do
		table.insert(list, thing.data.name)
	end
	return table.concat(list, " ")
end

local function report()
	return {
		names(world:units()),
		names(world:units({ hidden = true })),
		names(world:units({ center = at(0, 0), not_team = 1, count = 1 })),
		names(world:bullets()),
		names(world:areas()),
	}
end
local FOGGED = { "me plain", "me cloaked faded plain far", "plain", "plain", "" }

local function field(more)
	more.sight, more.data = 5, { name = "me" }
	local me = hero(1, 0, more)
	hero(2, 1, { buffs = { "cloaked" }, data = { name = "cloaked" } })
	hero(2, 2, { buffs = { "faded" }, data = { name = "faded" } })
	for _, place in { { 3, "plain" }, { 30, "far" } } do
		local request = { caster = hero(2, place[1], { data = { name = place[2] } }), data = { name = place[2] } }
		world:fire("spark", request)
		world:place("trap", request)
	end
	return me
end

define.controller("watcher", function()
	world.data.report = report()
end)
define.buff("watcher", {
	period = 0.1,
	on_tick = function()
		world.data.report = report()
	end,
})
define.input("report", { kind = "command" })
define.controller("listener", function()
	world.data.report = world:pressed(1, "report") or world.data.report
end)
define.scenario("fog", {
	on_start = function()
		field({ player = 1, controller = "listener" })
	end,
	bot = function()
		return { report = report() }
	end,
})

test("a controller finds only what its team sees and may aim at", function()
	field({ controller = "watcher" })
	world:step()
	expect.equal(world.data.report, FOGGED)
end)

test("a bot finds only what its player's team sees", function()
	world:start("fog")
	world:play(0.1)
	expect.equal(world.data.report, FOGGED)
end)

test("a bot whose unit is dead, or removed, does not see through the fog", function()
	world:start("fog")
	local me = world:units({ team = 1 })[1]
	hero(1, -50, { controller = "listener" })
	me:kill()
	world:play(0.1)
	expect.equal(world.data.report[3], "")
	me:remove()
	world:play(0.1)
	expect.equal(world.data.report[3], "")
end)

test("any other hook finds everything", function()
	field({ buffs = { "watcher" } })
	world:run(0.1)
	expect.equal(world.data.report[1], "me cloaked faded plain far")
end)

define.skill("nova", {
	timeline = {
		nodes = {
			{
				run = function()
					world.data.report = report()
				end,
			},
		},
	},
})
define.controller("caster", function(unit)
	unit:cast("nova")
end)

test("a skill that a controller casts is not held to the controller's fog", function()
	field({ controller = "caster", skills = { "nova" } })
	world:step()
	expect.equal(world.data.report[1], "me cloaked faded plain far")
end)

test("a search may ask who sees, or who could aim", function()
	local me = field({})
	expect.equal(names(world:units({ seen_by = 1 })), "me faded plain")
	expect.equal(names(world:units({ targetable_by = me })), "me plain")
end)

test("fog goes back with a snapshot", function()
	local scout = hero(1, 0)
	local before = world:snapshot()
	scout.sight = 1
	world:step()
	world:restore(before)
	expect.equal(world:has_fog(1), false)
end)
