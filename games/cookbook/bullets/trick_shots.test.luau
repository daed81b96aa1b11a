local bench = require("../bench")

local function shooter(talents: { string }): Unit
	return bench.unit(1, 0, 0, { skills = { "trick_shots", "attack" }, buffs = talents })
end

test("each of the sixteen combinations gives exactly its own traits", function()
	local talents = { "triple_shots", "bouncing_shots", "piercing_shots", "homing_shots" }
	for mask = 0, 15 do
		local has, chosen = {}, {}
		for index, id in talents do
			has[index] = bit32.btest(mask, bit32.lshift(1, index - 1))
			if has[index] then
				table.insert(chosen, id)
			end
		end
		shooter(chosen):cast("trick_shots")
		expect.equal(#world:bullets(), if has[1] then 3 else 1)
		for _, shot in world:bullets() do
			local traits = { shot.wall == "bounce", shot.hits == 3, type(shot.path) == "table" }
			expect.equal(traits, { has[2], has[3], has[4] })
			shot:remove()
		end
	end
end)

test("with all four, three shots come off a wall and each finds three foes once", function()
	bench.wall_at(0.6)
	local hero = shooter({ "triple_shots", "bouncing_shots", "piercing_shots", "homing_shots" })
	local first, second, third, fourth =
		bench.unit(2, -5), bench.unit(2, -10, 2), bench.unit(2, -15), bench.unit(2, -20)
	hero:cast("trick_shots")
	world:run(3)
	expect.equal({ first.hp, second.hp, third.hp, fourth.hp }, { 970, 970, 970, 1000 })
end)

test("a shot that was aimed at a unit homes on to the next once it has pierced it", function()
	local hero = shooter({ "piercing_shots", "homing_shots" })
	local first, second = bench.unit(2, 5), bench.unit(2, 10, 4)
	hero:cast("attack", { target = first })
	world:run(2)
	expect.equal({ first.hp, second.hp }, { 990, 990 })
end)

test("a talent that is given twice counts once", function()
	local hero = shooter({ "triple_shots" })
	hero:add_buff("triple_shots", { caster = bench.unit(1, 1) })
	hero:cast("trick_shots")
	expect.equal(#world:bullets(), 3)
end)
