-- The kitchen: try any recipe against dummies for ten minutes. Whoever dies comes back after 4 s.
--
-- For a HUD: `world.data.recipes` is the menu, `world.data.recipe` the chosen id and `world.data.hero` the hero.
local bot = require("./bot")
local menu = require("./menu")

local COMEBACK, TALENT_SLOTS = 4, 4
local START = vector.create(6, 8)

-- Model, team, x and y.
local COMPANY = {
	{ "friend", 1, 4, 5 },
	{ "friend", 1, 4, 11 },
	{ "dummy", 2, 13, 6 },
	{ "dummy", 2, 14.5, 4.5 },
	{ "heavy_dummy", 2, 16, 6 },
	{ "goat", 2, 13, 13 },
	{ "goat", 2, 18, 14 },
	{ "warlock", 2, 18, 10 },
}

define.input("recipe", { kind = "command", label = "Choose a recipe" })
define.input("previous", { kind = "command", label = "Previous recipe", keys = { "Q" } })
define.input("next", { kind = "command", label = "Next recipe", keys = { "E" } })
define.input("truce", { kind = "command", label = "Truce", keys = { "T" }, touch = false })
for slot = 1, TALENT_SLOTS do
	define.input(
		`talent_{slot}`,
		{ kind = "command", label = `Talent {slot}`, keys = { tostring(slot) }, touch = false }
	)
end

local function draw_map()
	local rows = table.create(16, "#" .. string.rep(".", 22) .. "#")
	rows[1], rows[16] = string.rep("#", 24), string.rep("#", 24)
	rows[3], rows[4] = "#........##............#", "#........##............#"
	world:set_map({ rows = rows, legend = { ["."] = "floor", ["#"] = "wall" } })
end

-- Everyone is replaced, so that nothing of the last recipe lingers.
local function choose(id: string)
	local position = if world.data.hero then world.data.hero.position else START
	for _, things in { world:units(), world:units({ dead = true }), world:areas(), world:bullets() } do
		for _, thing in things do
			thing:remove()
		end
	end
	local hero = world:spawn("hero", { team = 1, player = 1, position = position, data = { home = START } })
	for _, entry in COMPANY do
		local home = vector.create(entry[3], entry[4])
		local unit = world:spawn(entry[1], { team = entry[2], position = home, data = { home = home } })
		unit:face(vector.create(if unit.team == 1 then 1 else -1, 0))
		if unit.team == 1 then
			-- Wounded, so that there is something to heal.
			unit.hp /= 2
		end
	end
	hero:learn(id)
	world.data.hero, world.data.recipe = hero, id
	-- The warlock waits for the hero's first move, so that nobody dies while reading the rule.
	world.data.is_reading = true
	world:cue("recipe", { unit = hero, data = { id = id } })
end

local function read_menu()
	local recipe, index = menu.find(world.data.recipe)
	local chosen = menu.find(world:pressed(1, "recipe"))
	local step = (if world:pressed(1, "next") then 1 else 0) - (if world:pressed(1, "previous") then 1 else 0)
	if world:pressed(1, "truce") then
		world.data.is_truce = not world.data.is_truce
	end
	if chosen or step ~= 0 then
		choose((chosen or menu.recipes[(index - 1 + step) % #menu.recipes + 1]).id)
		return
	end
	for slot, talent in recipe.talents or {} do
		if world:pressed(1, `talent_{slot}`) and world.data.hero:dispel({ id = talent }) == 0 then
			world.data.hero:add_buff(talent, { survives_death = true })
		end
	end
end

local function bring_back_the_dead()
	for _, corpse in world:units({ dead = true }) do
		-- The margin is for rounding in the sum that made `back_at`.
		if corpse.data.home and world.time >= corpse.data.back_at - 1e-6 then
			-- Moved first, so that nothing takes it for alive where it fell.
			corpse.position = corpse.data.home
			corpse:revive()
		end
	end
end

define.scenario("kitchen", {
	time_limit = 600,
	time_outcome = "victory",
	bot = bot,
	on_start = function()
		draw_map()
		world.data.recipes = menu.recipes
		choose(menu.recipes[1].id)
	end,
	on_tick = function()
		read_menu()
		bring_back_the_dead()
	end,
	on = {
		on_death = function(_, hit)
			hit.target.data.back_at = world.time + COMEBACK
		end,
	},
})
