-- Beat five waves to win. Clearing a wave gives back 35 health. The match is lost when the fighter falls.

local arena = require("./arena")
local bot = require("./bot")

local REST = 3
local WAVE_HEAL = 35

local SPOTS = {
	yard = vector.create(14.5, 8),
	west = vector.create(2, 3),
	south = vector.create(9, 13),
	platform = vector.create(5, 13.5),
	tower = vector.create(13.5, 2.5),
	island = vector.create(26, 9),
	lookout = vector.create(27.5, 3.5),
}

local WAVES = {
	{ { "brute", "yard" } },
	{ { "brute", "west" }, { "shooter", "platform" } },
	{ { "brute", "yard" }, { "brute", "south" }, { "shooter", "tower" } },
	{ { "brute", "island" }, { "shooter", "island" }, { "shooter", "lookout" } },
	{ { "brute", "west" }, { "brute", "yard" }, { "brute", "south" }, { "shooter", "tower" } },
}

local function set_up()
	arena.build()
	world.data.fighter = world:spawn("fighter", { team = 1, player = 1, position = arena.START })
	for _, position in { vector.create(2, 6), vector.create(2, 10) } do
		world:spawn("dummy", { team = 2, position = position })
	end
end

local function send_wave()
	world.data.wave += 1
	world.data.next_wave_at = nil
	for _, entry in WAVES[world.data.wave] do
		local scatter = vector.create(world:random() - 0.5, world:random() - 0.5) * 1.5
		local foe = world:spawn(entry[1], { team = 2, position = SPOTS[entry[2]] + scatter })
		world:cue("arrive", { unit = foe })
	end
	world:cue("wave", { data = { wave = world.data.wave } })
end

local function run_waves()
	local data = world.data
	if data.next_wave_at and world.time >= data.next_wave_at then
		send_wave()
	end
	data.foes_left = #world:units({ tag = "foe" })
	if data.foes_left > 0 or data.next_wave_at then
		return
	elseif data.wave == #WAVES then
		world:finish("victory")
	else
		data.next_wave_at = world.time + REST
		world:heal({ target = data.fighter, amount = WAVE_HEAL })
	end
end

local function lose_with_fighter(_: World, hit: Hit)
	if hit.target == world.data.fighter then
		world:finish("defeat")
	end
end

define.scenario("arena", {
	on_start = function()
		set_up()
		world.data.wave, world.data.waves, world.data.foes_left, world.data.next_wave_at = 0, #WAVES, 0, REST
	end,
	on_tick = function()
		arena.catch_falls()
		run_waves()
	end,
	on = { on_death = lose_with_fighter },
	bot = bot,
	bounds = { win_rate = { 0.5, 0.95 }, time_to_win = { 85, 125 } },
})

-- The same arena with only the dummies, for learning the moves.
define.scenario("practice", { on_start = set_up, on_tick = arena.catch_falls, on = { on_death = lose_with_fighter } })
