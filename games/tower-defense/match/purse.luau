-- The player's money, which is `world.data.money`, and what they are told when something is refused.
local purse = {}

function purse.earn(amount: number, position: vector?)
	world.data.money += amount
	world:cue("coins", { position = position or world.data.base.position, data = { text = `+${amount}` } })
end

function purse.refuse(reason: string)
	world.data.notice = { text = reason, time = world.time }
	world:cue("refused", { data = { reason = reason } })
end

-- Pays, or else refuses.
function purse.spend(price: number): boolean
	if world.data.money < price then
		purse.refuse("Not enough money")
		return false
	end
	world.data.money -= price
	return true
end

return purse
