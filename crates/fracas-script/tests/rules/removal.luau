-- A buff may refuse to be dispelled or removed, but not to run out.
define.unit("hero", {})
define.buff("plain", {})
define.buff("curse", { duration = 1, removable = false })
define.buff("stubborn", {
	removable = function(_, reason, by)
		return reason == "dispelled" and by ~= nil and by:has_tag("priest")
	end,
})
define.buff("fuse", {
	removable = false,
	after_hurt = function(buff)
		buff:remove()
	end,
})

local function bearer(...)
	return world:spawn("hero", { buffs = { ... } })
end

test("a dispel passes over what refuses it, and does not count it", function()
	local unit = bearer("curse", "plain")
	unit:buff("curse"):remove()
	expect.equal({ unit:dispel({ count = 1 }), unit:buffs() }, { 1, { unit:buff("curse") } })
end)

test("a query decides by the reason and by who asks", function()
	local unit = bearer("stubborn")
	unit:buff("stubborn"):remove()
	expect.equal({ unit:dispel(), unit:dispel({ by = unit }) }, { 0, 0 })
	expect.equal(unit:dispel({ by = world:spawn("hero", { tags = { "priest" } }) }), 1)
end)

local ENDS = {
	["its time"] = function()
		world:run(1)
	end,
	["its carrier's death"] = function(unit)
		unit:kill()
	end,
	["no stacks"] = function(unit)
		unit:buff("curse").stacks = 0
	end,
}
for name, ending in ENDS do
	test(`a buff that is not removable ends with {name}`, function()
		local unit = bearer("curse")
		ending(unit)
		expect.equal(unit:buffs(), {})
	end)
end

test("a buff that is not removable goes with its giver", function()
	local unit, giver = bearer(), bearer()
	unit:add_buff("curse", { owner = giver })
	giver:remove()
	expect.equal(unit:buffs(), {})
end)

test("a buff that is not removable may remove itself", function()
	local unit = bearer("fuse")
	world:damage({ target = unit, damage = 1 })
	expect.equal(unit:buffs(), {})
end)
