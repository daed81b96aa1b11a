-- What an item, a skill or an area gives is there exactly while its giver is.
define.game({ stats = { power = 10 } })
define.unit("hero", {})
define.buff("might", { tags = { "magic" }, max_stacks = 9, modifiers = { { stat = "power", flat = 5 } } })
define.item("ring", { buffs = { "might" } })
define.area("banner", {
	radius = 3,
	touches = "allies",
	on_enter = { { action = "add_buff", args = { buff = "might", owned = true } } },
})

test("one ring is +5, however often a second was put on and taken off", function()
	local hero = world:spawn("hero", { items = { "ring" } })
	for _ = 1, 5 do
		hero:equip("ring"):remove()
	end
	expect.equal(hero:stat("power"), 15)
end)

test("a potion of the same buff does not take the ring's with it", function()
	local hero = world:spawn("hero", { items = { "ring" } })
	hero:add_buff("might", { caster = hero, duration = 2 })
	world:run(3)
	expect.equal(hero:stat("power"), 15)
end)

test("an aura is back after a purge", function()
	local hero = world:spawn("hero", { team = 1 })
	world:place("banner", { caster = hero })
	hero:dispel({ tag = "magic" })
	world:run(1)
	expect.equal(hero:stat("power"), 15)
end)

test("an aura changes sides with its bearer", function()
	local bearer, friend, foe =
		world:spawn("hero", { team = 1 }), world:spawn("hero", { team = 1 }), world:spawn("hero", { team = 2 })
	world:place("banner", { caster = bearer, follow = bearer })
	bearer.team = 2
	world:step()
	expect.equal({ friend:stat("power"), foe:stat("power") }, { 10, 15 })
end)

test("a unit that is spawned under an aura has it at once", function()
	world:place("banner", { caster = world:spawn("hero", { team = 1 }) })
	expect.equal(world:spawn("hero", { team = 1 }):stat("power"), 15)
end)

test("an item bought while dead is worn after the revival", function()
	local hero = world:spawn("hero")
	hero.hp = 0
	hero:equip("ring")
	hero:revive()
	expect.equal(hero:stat("power"), 15)
end)

define.skill("blink", { cooldown = 15 })
define.item("dagger", { skills = { "blink" } })

test("taking an item off and on does not reset its cooldown", function()
	local hero = world:spawn("hero", { items = { "dagger" } })
	hero:cast("blink")
	hero:item("dagger"):remove()
	hero:equip("dagger")
	expect.equal({ hero:can_cast("blink") }, { false, "cooldown" })
end)

define.buff("venom", { duration = 5, period = 1, on_tick = { { action = "damage", args = { damage = 40 } } } })
define.buff("bounty", {
	on_death = function(_, hit)
		world.data.paid = hit.source.summoner
	end,
})

test("a pet's poison credits the summoner after the pet is gone", function()
	local mage, foe = world:spawn("hero", { team = 1 }), world:spawn("hero", { team = 2, buffs = { "bounty" } })
	foe:add_buff("venom", { caster = world:spawn("hero", { team = 1, summoner = mage, duration = 1 }) })
	world:run(5)
	expect.equal(world.data.paid, mage)
end)

define.skill("prowess", { passives = { "might" } })
define.buff("warded", {
	duration = 1,
	data = { is_on = true },
	on_apply = function(buff)
		buff.carrier:dispel({ tag = "magic" })
	end,
	on_receive_buff = function(buff, request)
		if buff.data.is_on and request:has_tag("magic") then
			request:cancel()
		end
	end,
})

local function gifted()
	local hero = world:spawn("hero", { team = 1, items = { "ring" }, skills = { "prowess" } })
	world:place("banner", { caster = hero })
	expect.equal(hero:stat("power"), 25)
	return hero
end

test("each giver's stacks leave with that giver", function()
	local hero = gifted()
	hero:add_buff("might", { caster = hero, stacks = 2 })
	hero:item("ring"):remove()
	expect.equal(hero:buff("might").stacks, 4)
	hero.position = vector.create(9, 0)
	hero:skill("prowess"):remove()
	expect.equal(hero:buff("might").stacks, 2)
end)

test("gifts are back at once after a purge, a removal or a revival", function()
	local hero = gifted()
	hero:dispel()
	expect.equal(hero:stat("power"), 25)
	hero:buff("might"):remove()
	expect.equal(hero:stat("power"), 25)
	hero.hp = 0
	expect.equal(hero:stat("power"), 10)
	hero:revive()
	expect.equal(hero:stat("power"), 25)
end)

test("gifts come back when an immunity ends, but not those whose givers left meanwhile", function()
	local hero = gifted()
	hero:add_buff("warded")
	hero:item("ring"):remove()
	world:run(0.98)
	expect.equal(hero:stat("power"), 10)
	world:step()
	expect.equal(hero:stat("power"), 20)
end)

test("gifts come back when an immunity is switched off", function()
	local hero = gifted()
	hero:add_buff("warded")
	hero:buff("warded").data.is_on = false
	world:step()
	expect.equal(hero:stat("power"), 25)
end)

test("an item that is put on under an immunity works once that ends", function()
	local hero = world:spawn("hero", { buffs = { "warded" } })
	hero:equip("ring")
	hero:buff("warded"):remove()
	expect.equal(hero:stat("power"), 15)
end)

test("a potion outlasts a ring that is taken off, by its own time", function()
	local hero = world:spawn("hero")
	hero:add_buff("might", { caster = hero, duration = 2 })
	hero:equip("ring")
	world:run(1)
	hero:item("ring"):remove()
	expect.equal({ hero:stat("power"), hero:buff("might").remaining }, { 15, 1 })
	world:run(1)
	expect.equal(hero:stat("power"), 10)
end)

test("stacks that an item's buff gains leave with the item", function()
	local hero = world:spawn("hero", { items = { "ring" } })
	hero:buff("might").stacks += 3
	hero:item("ring"):remove()
	expect.equal(hero:stat("power"), 10)
end)

define.buff("chill", { duration = 1, modifiers = { { stat = "power", flat = -1 } } })
define.item("icicle", { buffs = { "chill" } })
define.area("frost", { on_enter = { { action = "add_buff", args = { buff = "chill", owned = true } } } })

test("a model's duration does not end what an item or an aura gives", function()
	local hero = world:spawn("hero", { items = { "icicle" } })
	world:place("frost")
	world:run(5)
	expect.equal({ hero:stat("power"), #world:events("buff_end") }, { 8, 0 })
end)

define.buff("veil", {
	on_absorb = function(buff, hit)
		hit:cancel()
		buff:remove()
	end,
})
define.item("amulet", { buffs = { "veil" } })

test("a gift that uses itself up is gone until a revival", function()
	local hero = world:spawn("hero", { items = { "amulet" } })
	for _ = 1, 2 do
		world:damage({ target = hero, damage = 100 })
		world:step()
		expect.equal(hero.alive, true)
		world:damage({ target = hero, damage = 100 })
		expect.equal(hero.alive, false)
		hero:revive()
	end
end)

test("what a caster or a channel holds stays purged", function()
	local hero = world:spawn("hero")
	hero:add_buff("might", { owner = world:spawn("hero") })
	hero:dispel()
	world:step()
	expect.equal(hero:stat("power"), 10)
end)

test("where no time passes, auras follow moves, teams, bearers and immunities", function()
	local bearer = world:spawn("hero", { team = 1 })
	local other = world:spawn("hero", { team = 1, position = vector.create(9, 0) })
	local banner = world:place("banner", { caster = bearer, follow = bearer })
	local powers = {}
	for _, change in
		{
			{ bearer, "position", vector.create(8, 0) },
			{ other, "team", 2 },
			{ bearer, "team", 2 },
			{ banner, "radius", 0.1 },
			{ other, "position", vector.create(8, 0) },
		}
	do
		change[1][change[2]] = change[3]
		table.insert(powers, other:stat("power"))
	end
	expect.equal(powers, { 15, 10, 15, 10, 15 })
	other:add_buff("chill", { immune = { "areas" } })
	expect.equal(other:stat("power"), 9)
	other:buff("chill"):remove()
	expect.equal(other:stat("power"), 15)
end)

test("a foe's area on a unit does not change sides with it", function()
	local victim = world:spawn("hero", { team = 1 })
	local curse = world:place("banner", { caster = world:spawn("hero", { team = 2 }), follow = victim })
	victim.team = 2
	victim.team = 1
	expect.equal(curse.team, 2)
end)

define.area("portal", {
	on_enter = function(area, unit)
		unit.position = area.data.to
	end,
})

test("two portals that face each other do not hang the world", function()
	local here, there = vector.create(10, 0), vector.create(20, 0)
	world:place("portal", { position = here, data = { to = there } })
	world:place("portal", { position = there, data = { to = here } })
	local hero = world:spawn("hero", { position = here })
	world:step(3)
	expect.equal(hero.position == here or hero.position == there, true)
end)

test("an item's cooldown runs on while it is off", function()
	local hero = world:spawn("hero", { items = { "dagger" } })
	hero:cast("blink")
	hero:item("dagger"):remove()
	world:run(5)
	hero:equip("dagger")
	expect.equal(hero:skill("blink").remaining, 10)
end)

define.buff("rot", { period = 1, on_tick = { { action = "damage", args = { damage = 1, from = "power" } } } })

test("a poison keeps its strength and its summoner, however many pets have come and gone", function()
	local mage, foe = world:spawn("hero", { team = 1 }), world:spawn("hero", { team = 2 })
	local pet = world:spawn("hero", { team = 1, summoner = mage, stats = { power = 30 } })
	foe:add_buff("rot", { caster = pet })
	pet:remove()
	world:together(function()
		for _ = 1, 600 do
			world:spawn("hero", { summoner = mage }):remove()
		end
	end)
	world:run(1)
	expect.equal({ foe.hp, pet.summoner }, { 70, mage })
end)

define.buff("rallying", {
	on_hit = function(buff)
		world:place("banner", { caster = buff.carrier })
	end,
})

test("an aura that is placed by a blow which misses still gives its buff", function()
	local hero = world:spawn("hero", { team = 1, buffs = { "rallying" } })
	world:damage({ source = hero, target = world:spawn("hero"), damage = 1, hit_chance = 0 })
	expect.equal(hero:stat("power"), 15)
end)

test("the time that a giver lent a buff leaves with the giver", function()
	local hero, giver = world:spawn("hero"), world:spawn("hero")
	hero:add_buff("might", { duration = 1 })
	hero:add_buff("might", { duration = 9, owner = giver })
	giver:remove()
	expect.equal({ hero:stat("power"), hero:buff("might").remaining }, { 15, 1 })
end)

define.buff("pure", { period = 1, on_tick = { { action = "remove_buff" } } })
define.buff("fleeting", { period = 1, on_tick = { { action = "remove_buff", args = { buff = "fleeting" } } } })
define.item("relic", { buffs = { "fleeting", "pure" } })

test("a gift's general purge does not use it up, but one that names it does", function()
	local hero = world:spawn("hero", { items = { "relic" } })
	world:run(1.5)
	expect.equal({ hero:buff("pure") ~= nil, hero:buff("fleeting") ~= nil }, { true, false })
end)

test("an item's cooldown is not lost by learning and forgetting its skill meanwhile", function()
	local hero = world:spawn("hero", { items = { "dagger" } })
	hero:cast("blink")
	hero:item("dagger"):remove()
	hero:learn("blink"):remove()
	hero:equip("dagger")
	expect.equal(hero:skill("blink").remaining, 15)
end)

test("a summon that is revived still goes when its time is up", function()
	local summon = world:spawn("hero", { duration = 3, corpse_time = 1 })
	world:damage({ target = summon, damage = 1000 })
	world:run(0.5)
	summon:revive()
	world:run(2.48)
	expect.equal(summon.alive, true)
	world:run(0.02)
	expect.equal(summon.exists, false)
end)
