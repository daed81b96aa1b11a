local route = require("@fracas/route")

local LANE = route.new({ points = { vector.create(5, 0), vector.create(5, 8) } })

define.controller("lane", function(unit)
	route.follow(unit, LANE)
end)
define.unit("creep", { solid = true, controller = "lane", stats = { speed = 4 } })
define.unit("tower", { solid = true, radius = 1.5, stats = { speed = 0 } })

test("a waypoint under a solid body is reached at that body's edge", function()
	world:spawn("tower", { position = vector.create(5, 0) })
	local creep = world:spawn("creep")
	world:run(6)
	expect.near(creep.position, vector.create(5, 8), 0.5)
end)
