local diminishing = require("@fracas/diminishing")
local tenacity = require("@fracas/tenacity")

local TENACITY = tenacity.define({ stat = "tenacity", tag = "control", not_tag = "control.root" })
local RETURNS = diminishing.define({ groups = { "control.stun", "control.root" }, window = 10 })
diminishing.define("gentle", { groups = { "control" }, window = 10, factors = { 1, 0.5 } })
define.buff("daze", { tags = { "control.stun" }, clock = "turn", duration = 3 })
define.buff("cage", { tags = { "control.stun" } })
define.buff("ward", {
	on_receive_buff = function(buff, request)
		request:cancel()
		buff:remove()
	end,
})

--- How long a buff would last, or 0 if it is refused.
local function lasts(unit: Unit, id: string): number
	unit:add_buff(id)
	local buff = unit:buff(id)
	local duration = if buff then buff.remaining or math.huge else 0
	unit:dispel({ id = id })
	return duration
end

local function hero(buffs: { string }, share: number?): Unit
	return world:spawn("hero", { buffs = buffs, stats = { tenacity = share } })
end

test("tenacity shortens only timed buffs with its tag", function()
	local unit = hero({ TENACITY }, 0.25)
	for id, wanted in { stun = 3, root = 4, cheer = 4, cage = math.huge } do
		expect.equal(lasts(unit, id), wanted)
	end
end)

test("full tenacity refuses, and less than none lengthens", function()
	expect.equal({ lasts(hero({ TENACITY }, 1), "stun"), lasts(hero({ TENACITY }, -0.5), "stun") }, { 0, 6 })
end)

test("a shortened count of turns is rounded up", function()
	local unit = hero({ TENACITY }, 0.5)
	unit:add_buff("daze")
	unit:advance("turn")
	expect.equal(unit:has_tag("control"), true)
	unit:advance("turn")
	expect.equal(unit:has_tag("control"), false)
end)

test("each group diminishes by itself, down to immunity", function()
	local unit = hero({ RETURNS })
	for _, wanted in { 4, 2, 1, 0, 0 } do
		expect.equal(lasts(unit, "stun"), wanted)
	end
	expect.equal({ lasts(unit, "root"), lasts(unit, "cheer"), lasts(unit, "cage") }, { 4, 4, math.huge })
end)

test("the last factor goes on", function()
	local unit = hero({ "gentle" })
	expect.equal({ lasts(unit, "stun"), lasts(unit, "root"), lasts(unit, "stun") }, { 4, 2, 2 })
end)

test("the window runs from when the last was due to end", function()
	local early, late = hero({ RETURNS }), hero({ RETURNS })
	early:add_buff("stun")
	late:add_buff("stun")
	world:run(13.98)
	expect.equal(lasts(early, "stun"), 2)
	world:step()
	expect.equal(lasts(late, "stun"), 4)
end)

test("a refused buff is not counted, and tenacity multiplies with the factor", function()
	local unit = hero({ RETURNS, TENACITY, "ward" }, 0.5)
	expect.equal({ lasts(unit, "stun"), lasts(unit, "stun"), lasts(unit, "stun") }, { 0, 2, 1 })
end)

test("bad options of control are named", function()
	expect.fails(function()
		tenacity.define({ stat = "tenacity" })
	end, "needs `tag`")
	expect.fails(function()
		diminishing.define({ groups = "stun", window = 1 })
	end, "wants `groups` to be a list of strings")
end)
