local pick = require("@fracas/pick")

define.buff("invisible", { invisible = true })
define.buff("untargetable", { immune = { "targeting" } })
define.buff("banished", { realm = "void" })

local function foe(x: number, buff: string?): Unit
	return world:spawn("soldier", { team = 2, position = vector.create(x, 0), buffs = { buff } })
end

test("a selector finds only whom the asker could aim at, unless it is even_hidden", function()
	local me = world:spawn("soldier", { team = 1, sight = 10 })
	local plain, invisible, untargetable, fogged = foe(1), foe(2, "invisible"), foe(3, "untargetable"), foe(20)
	foe(4, "banished")
	expect.equal({ pick.all:list(me), pick.enemies:list(me) }, { { me, plain }, { plain } })
	expect.equal(pick.enemies:even_hidden():list(me), { plain, invisible, untargetable, fogged })
	expect.equal(pick.enemies:nearest(2):even_hidden():list(me), { plain, invisible })
end)

test("another's viewpoint does not lend its sight", function()
	local me, seen = world:spawn("soldier", { team = 1 }), foe(1)
	foe(2, "invisible")
	expect.equal(pick.enemies:their(pick.friends):list(me), { seen })
end)

test("a removed unit still asks with its team's sight", function()
	local me, seen = world:spawn("soldier", { team = 1 }), foe(1)
	foe(2, "invisible")
	foe(3, "untargetable")
	me:remove()
	expect.equal(pick.enemies:list(me), { seen })
end)
