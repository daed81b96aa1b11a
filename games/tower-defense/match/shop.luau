-- The hero buys equipment and learns skills at the prices in their sheets, and never pays for one that it has.
local equipment = require("../equipment")
local purse = require("./purse")
local skills = require("../skills")

local shop = {}

function shop.buy(hero: Unit, id: any)
	local row = equipment.rows[id]
	if not row then
		purse.refuse("That is not for sale")
	elseif hero:item(id) then
		purse.refuse("The hero has that already")
	elseif purse.spend(row.price) then
		hero:equip(id)
		world:cue("bought", { unit = hero })
	end
end

function shop.learn(hero: Unit, id: any)
	local row = skills.rows[id]
	if not row or not row.price then
		purse.refuse("That is not for sale")
	elseif hero:skill(id) then
		purse.refuse("The hero has that already")
	elseif purse.spend(row.price) then
		hero:learn(id)
		world:cue("bought", { unit = hero })
	end
end

return shop
