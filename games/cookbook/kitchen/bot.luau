-- The bot tries each recipe in turn for 10 s, with its talents, while it walks about and attacks.
local menu = require("./menu")

local SECONDS_EACH = 10

local function bot(): { [string]: any }
	local recipe = menu.recipes[world.time // SECONDS_EACH % #menu.recipes + 1]
	if world.data.recipe ~= recipe.id then
		return { recipe = recipe.id }
	end
	local hero, elapsed = world.data.hero, world.time % SECONDS_EACH
	local foes = world:units({ center = hero.position, not_team = hero.team })
	local allies = world:units({ team = hero.team })
	local warlock = world:units({ tag = "caster" })[1]
	local mark = if elapsed < 6 then foes[1] else warlock or foes[1]
	local is_casting = elapsed % 2 >= 1 and elapsed % 2 < 1.2
	if recipe.aim == "ally" and is_casting then
		mark = allies[if elapsed < 4 then #allies else 1]
	end
	local post = vector.create(8, if elapsed % 4 < 2 then 7 else 9)
	local inputs = {
		move = if vector.magnitude(post - hero.position) > 0.2 then vector.normalize(post - hero.position) else nil,
		aim = if mark then mark.position else post,
		attack = not is_casting,
		cast = is_casting,
		stolen = true,
	}
	for slot, talent in recipe.talents or {} do
		if hero.alive and elapsed >= 2 * slot and not hero:buff(talent) then
			inputs[`talent_{slot}`] = true
		end
	end
	return inputs
end

return bot
