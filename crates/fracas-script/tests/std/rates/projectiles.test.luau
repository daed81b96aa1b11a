-- A travelling skill is a real bullet, whatever its shape and speed.

local skills = require("@fracas/skills")

local at = vector.create

skills.selector("ahead", function(strike)
	return world:units({ center = strike.position + strike.direction, radius = 1 })
end)

define.tile("floor", {})
define.tile("rock", { blocks = { "ground", "air" } })
define.buff("above_areas", { immune = { "areas" } })
define.buff("above_bullets", { immune = { "bullets" } })
define.buff("witness", {
	on_hurt = function(buff, hit)
		buff.carrier.data.origin = hit.origin.kind
	end,
})

local function wall(id: string, on_bullet_enter: (Area, Bullet) -> ())
	define.area(id, { shape = "rectangle", length = 0.01, width = 4, on_bullet_enter = on_bullet_enter })
end

wall("wind", function(_, bullet)
	bullet:remove()
end)
wall("mirror", function(area, bullet)
	bullet.caster, bullet.direction = area.caster, -bullet.direction
end)
wall("syrup", function(_, bullet)
	bullet.speed = 0.01
end)
wall("gauze", function() end)
define.area("dome", {
	on_bullet_enter = function(_, bullet)
		bullet:remove()
	end,
})

local function foe(x: number, y: number?): Unit
	return world:spawn("figure", { team = 2, position = at(x, y or 0) })
end

local function shoot(id: string): Unit
	local caster = world:spawn("figure", { team = 1, skills = { id } })
	caster:cast(id)
	return caster
end

local function lost(...: Unit): { number }
	local amounts = {}
	for index, unit in { ... } do
		amounts[index] = 10000 - unit.hp
	end
	return amounts
end

local function travelling(id: string, selector: string, speed: number, row: skills.Row)
	row.id, row.selector, row.speed, row.travel, row.impacts, row.flat = id, selector, speed, 12, "damage", 1
	row.distance, row.angle, row.width = if selector == "circle" then 0.3 else 2, 60, 1
	skills.define(row)
end

for _, selector in { "circle", "sector", "rectangle", "ahead" } do
	for _, speed in { 6, 47, 900 } do
		local id = `{selector}_{speed}`
		travelling(id, selector, speed, {})
		travelling(`{id}_single`, selector, speed, { targets = "single" })
		travelling(`{id}_thrice`, selector, speed, { max_hits = 3 })

		test(`{id} is a bullet, and only immunity to bullets protects from it`, function()
			local safe, unsafe = foe(4), foe(6)
			safe:add_buff("above_bullets")
			unsafe:add_buff("above_areas")
			unsafe:add_buff("witness")
			shoot(id)
			expect.equal({ #world:bullets(`fracas.skills.{id}`), #world:areas() }, { 1, 0 })
			world:run(3)
			expect.equal({ lost(safe, unsafe), unsafe.data.origin }, { { 0, 1 }, "bullet" })
		end)

		for _, barrier in { "wind", "syrup" } do
			test(`{id} hits nobody behind a wall of {barrier}`, function()
				local before, behind = foe(4.9), foe(5.4)
				world:place(barrier, { caster = behind, position = at(5, 0), direction = at(1, 0) })
				shoot(id)
				world:run(3)
				expect.equal(lost(before, behind), { 1, 0 })
			end)
		end

		test(`{id} hits nobody behind a wall that comes toward it`, function()
			local behind = foe(9.4)
			world:place("wind", { caster = behind, position = at(9, 0), direction = at(-1, 0), speed = 30 })
			shoot(id)
			world:run(3)
			expect.equal(lost(behind), { 0 })
		end)

		test(`{id} hits nobody in a dome`, function()
			local inside = foe(4.4)
			world:place("dome", { caster = inside, position = at(5, 0) })
			shoot(id)
			world:run(3)
			expect.equal(lost(inside), { 0 })
		end)

		test(`{id} passes a wall that lets it, and one that is behind it`, function()
			local behind = foe(5.8)
			world:place("gauze", { caster = behind, position = at(5, 0) })
			world:place("wind", { caster = behind, position = at(-1, 0) })
			shoot(id)
			world:run(3)
			expect.equal(lost(behind), { 1 })
		end)

		test(`{id} acts for whoever deflects it`, function()
			local before, behind = foe(3), foe(5.4)
			world:place("mirror", { caster = behind, position = at(5, 0) })
			local caster = shoot(id)
			world:run(3)
			expect.equal(lost(caster, before, behind), { 1, 1, 0 })
			expect.equal({ world:events("hit")[1].source, world:events("hit")[2].source }, { caster, behind })
		end)

		test(`{id} ends at rock, and does not reach through it`, function()
			local legend = { ["."] = "floor", ["#"] = "rock" }
			world:set_map({ rows = { "....#...." }, legend = legend, origin = at(-0.5, -0.5) })
			local before, behind = foe(3), foe(4.7)
			shoot(id)
			world:run(3)
			expect.equal({ lost(before, behind), world:events("bullet_end")[1].reason }, { { 1, 0 }, "wall" })
		end)

		test(`{id} stops at the first unit if it is single`, function()
			local second, first = foe(6.5), foe(6)
			shoot(`{id}_single`)
			world:run(3)
			expect.equal(lost(first, second), { 1, 0 })
		end)

		test(`{id} hits a unit up to max_hits times`, function()
			local unit = foe(6)
			shoot(`{id}_thrice`)
			world:run(3)
			expect.equal(lost(unit), { 3 })
		end)
	end

	test(`a {selector} meets a unit that dashes across it`, function()
		shoot(`{selector}_6`)
		world:run(0.5)
		local ahead = if selector == "circle" then 0.1 else 1
		local crosser, misser = foe(world:bullets()[1].position.x + ahead, -1.7), foe(10, -1.7)
		for _, unit in { crosser, misser } do
			unit:force({ direction = at(0, 1), distance = 4, duration = 0.02 })
		end
		world:run(3)
		expect.equal(lost(crosser, misser), { 1, 0 })
	end)
end

for _, speed in { 6, 47, 900 } do
	travelling(`grinder_{speed}`, "rectangle", speed, { max_hits = 100 })

	test(`at {speed} m/s a shape repeats its hit every 0.2 m`, function()
		local unit = foe(6.1)
		shoot(`grinder_{speed}`)
		world:run(3)
		expect.equal(lost(unit), { 10 })
	end)
end
