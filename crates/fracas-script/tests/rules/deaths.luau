-- A unit may die with no hit, and with nobody to take the credit.
define.unit("hero", { buffs = { "tally" }, data = { kills = 0, bag = { "bread" } } })
define.buff("tally", {
	on_kill = function(buff)
		buff.carrier.data.kills += 1
	end,
	on_death = function(buff, hit)
		buff.carrier.data.death = { credited = hit.credited, tags = hit.tags }
	end,
})
define.buff("undying", {
	immune = { "damage" },
	on_lethal = function(_, hit)
		hit:cancel()
	end,
})
define.buff("denial", {
	on_hurt = function(_, hit)
		hit.credited = false
	end,
})

test("kill ends a unit whatever would save it, once", function()
	local unit = world:spawn("hero")
	unit:add_buff("undying")
	unit:kill({ tags = { "doom" } })
	unit:kill()
	expect.equal({ unit.hp, unit.deaths, unit.data.death.tags, #world:events("death") }, { 0, 1, { "doom" }, 1 })
end)

test("kill credits its source", function()
	local killer, unit = world:spawn("hero"), world:spawn("hero")
	unit:kill({ source = killer })
	expect.equal({ killer.data.kills, world:events("death")[1].source }, { 1, killer })
end)

test("a hit that is not credited kills with no killer", function()
	local killer, one, other = world:spawn("hero"), world:spawn("hero"), world:spawn("hero")
	other:add_buff("denial")
	world:damage({ source = killer, target = one, damage = 100, credited = false })
	world:damage({ source = killer, target = other, damage = 100 })
	expect.equal({ killer.data.kills, one.data.death.credited, other.data.death.credited }, { 0, false, false })
	expect.equal(world:events("death")[1].source, nil)
end)

define.buff("executioner", {
	on_hit = function(buff, hit)
		hit.target:kill({ source = buff.carrier })
	end,
})

test("a kill in the middle of a lethal hit is one death", function()
	local killer, unit = world:spawn("hero"), world:spawn("hero")
	killer:add_buff("executioner")
	world:damage({ source = killer, target = unit, damage = 100 })
	expect.equal({ killer.data.kills, unit.deaths }, { 1, 1 })
end)

test("each unit has its own copy of its model's data, under the request's", function()
	local one, other = world:spawn("hero", { data = { kills = 5 } }), world:spawn("hero")
	table.insert(one.data.bag, "wine")
	expect.equal(
		{ one.data, other.data },
		{ { kills = 5, bag = { "bread", "wine" } }, { kills = 0, bag = { "bread" } } }
	)
end)
