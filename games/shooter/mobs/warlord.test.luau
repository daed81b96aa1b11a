local range = require("../range.test")

test("a warlord fires a fan of five slugs, 15 degrees apart", function()
	range.hero()
	range.mob("warlord", -6)
	world:run(0.5)
	local angles = {}
	for index, slug in world:bullets("slug") do
		angles[index] = math.deg(math.atan2(slug.direction.y, slug.direction.x))
	end
	expect.near(angles, { -30, -15, 0, 15, 30 }, 0.01)
end)
