local function census(): { number }
	return { #world:units({ tag = "monster" }), #world:units({ tag = "tower" }) }
end

test("the small crowd stays at 200 monsters and 20 towers, and fights", function()
	world:start("crowd_small")
	world:run(3)
	expect.equal(census(), { 200, 20 })
	expect.equal(#world:events("hit") > 100, true)
end)

test("the large crowd is ten times the small one", function()
	world:start("crowd_large")
	expect.equal(census(), { 2000, 200 })
end)
