-- Items are sold at a hero's own fountain, and to the dead. Buying an item again raises its level.

local map = require("../map")
local sheets = require("../sheets")

for _, row in sheets.items do
	define.item(row.id, {
		tags = { "item" },
		description = row.description,
		values = { amount = row.amount },
		stats = row.stat and { [row.stat] = row.amount },
		buffs = { row.buff },
	})
end

define.buff("thirst", {
	after_hit = function(buff, hit)
		if hit:has_tag("attack") and hit.target:has_tag("fighter") then
			world:heal({ source = buff.carrier, target = buff.carrier, amount = hit.dealt * buff:value("amount") })
		end
	end,
})

define.buff("lit", { true_sight = "{amount}" })

local shop = {}

function shop.level(hero: Unit, id: string): number
	local item = hero:item(id)
	return if item then item.level else 0
end

--- What the next level costs, if there is one.
function shop.price(hero: Unit, id: any): number?
	local row = sheets.item[id]
	return row and row.price[shop.level(hero, id) + 1]
end

function shop.is_open(hero: Unit): boolean
	local fountain = map.place(hero.data.side, map.FOUNTAIN)
	return not hero.alive or vector.magnitude(hero.position - fountain) <= sheets.rules.fountain_radius + hero.radius
end

function shop.can_afford(hero: Unit, id: any): boolean
	local price = shop.price(hero, id)
	return price ~= nil and price <= hero.data.gold
end

function shop.buy(hero: Unit, id: any)
	if not (shop.is_open(hero) and shop.can_afford(hero, id)) then
		return
	end
	hero.data.gold -= shop.price(hero, id)
	local item = hero:item(id)
	if item then
		item.level += 1
	else
		hero:equip(id)
	end
end

return shop
