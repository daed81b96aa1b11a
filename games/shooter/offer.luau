-- The choice of one perk between waves.
--
-- While it is open, `world.data.offer` lists { id, name, description } and `world.data.players[n].is_choosing` says who
-- has yet to answer. A player answers by pressing "choose_perk" with an index into the offer.

local CHOICES = 3

local offer = {
	PERKS = {
		require("./perks/ghost_roll"),
		require("./perks/heavy_rounds"),
		require("./perks/incendiary"),
		require("./perks/parting_gift"),
		require("./perks/quick_hands"),
		require("./perks/scavenger"),
		require("./perks/thick_skin"),
		require("./perks/thorns"),
	},
}

local function is_taken(id: string): boolean
	for _, player in world.data.players do
		if table.find(player.perks, id) then
			return true
		end
	end
	return false
end

function offer.open()
	local pool, choices = {}, {}
	for _, perk in offer.PERKS do
		if perk.stacks or not is_taken(perk.id) then
			table.insert(pool, perk)
		end
	end
	for index = 1, CHOICES do
		local perk = table.remove(pool, 1 + math.floor(world:random("perks") * #pool))
		choices[index] = { id = perk.id, name = perk.name, description = perk.description }
	end
	world.data.offer, world.data.offered_at = choices, world.time
	for _, player in world.data.players do
		player.is_choosing = true
	end
end

-- Reads this tick's answers. True, and the offer is closed, once everyone has chosen.
function offer.settle(): boolean
	local is_settled = true
	for number, player in world.data.players do
		local answer = player.is_choosing and world:pressed(number, "choose_perk")
		-- The key carries no index, and takes the first.
		local perk = world.data.offer[if answer == true then 1 else answer]
		if perk then
			player.is_choosing = false
			table.insert(player.perks, perk.id)
			player.hero:add_buff(perk.id)
			world:cue("perk_taken", { unit = player.hero, point = "head", data = { text = perk.name } })
		end
		is_settled = is_settled and not player.is_choosing
	end
	if is_settled then
		world.data.offer = nil
	end
	return is_settled
end

return offer
