-- Turns a card's description into the engine's units, buffs and listeners.
--
-- A minion carries its own handlers, in a buff that silence can take away. A lasting spell or a secret is a shared
-- buff on the hero, which attaches the card's listeners and takes them with it when it goes.

local collection = require("../rules/collection")
local effect = require("./effect")
local log = require("../rules/log")

type Description = { [string]: any }

local card = {}

local COMMON = { "name", "cost", "text", "token" }

local function register(id: string, kind: string, description: Description, fields: { string }): collection.Card
	for field in description do
		if not table.find(COMMON, field) and not table.find(fields, field) then
			error(`card "{id}" has no field \`{field}\``, 3)
		end
	end
	if not (description.name and description.cost and description.text) then
		error(`card "{id}" needs a name, a cost and a text`, 3)
	elseif collection.cards[id] then
		error(`there is a card "{id}" already`, 3)
	end
	local entry = table.clone(description)
	entry.id, entry.kind = id, kind
	collection.cards[id] = entry
	if not entry.token then
		table.insert(collection.dealt, id)
	end
	return entry
end

-- Not an area, since it follows the order of a row and not a range. It is owned by the minion's text, and ends with it.
local function aura(id: string, description: Description): (buff: Buff) -> ()
	local gift = `{id}.aura`
	define.buff(gift, { modifiers = effect.modifiers(description.attack or 0, description.health or 0) })
	return function(buff)
		local source = buff.carrier
		local wanted = if source.alive then description.to:list(source) else {}
		for _, unit in world:units({ tag = "minion" }) do
			local held, is_wanted = unit:buffs({ id = gift, caster = source })[1], table.find(wanted, unit)
			if held and not is_wanted then
				held:remove()
			elseif is_wanted and not held then
				unit:add_buff(gift, { caster = source, owner = buff })
				log.add("boost", id, unit)
			end
		end
	end
end

function card.minion(id: string, description: Description)
	register(id, "minion", description, { "attack", "health", "keywords", "target", "positional", "effects", "aura" })
	local buffs, on = { "character", table.unpack(description.keywords or {}) }, {}
	for _, entry in effect.listeners(description.effects or {}) do
		on[entry.trigger] = on[entry.trigger] or {}
		table.insert(on[entry.trigger], entry.listener)
	end
	if description.aura then
		on.row_changed = { scope = "world", run = aura(id, description.aura) }
	end
	if next(on) then
		define.buff(id, { tags = { "enchantment", "text" }, data = { card = id }, on = on })
		table.insert(buffs, id)
	end
	define.unit(id, {
		stats = { attack = description.attack, max_hp = description.health },
		radius = 0.8,
		tags = { "minion" },
		buffs = buffs,
		corpse_time = 0.5,
	})
end

function card.spell(id: string, description: Description)
	local entry = register(id, "spell", description, { "target", "effects" })
	for _, step in description.effects do
		effect.check(step)
	end
	entry.cast = function(hero, target)
		for _, step in description.effects do
			effect.run(step, { card = id, me = hero, target = target, event = {} })
		end
	end
end

--- A spell that listens for `turns` turns, or until its `count` has run down.
function card.lasting(id: string, description: Description)
	local entry = register(id, "spell", description, { "turns", "count", "effects" })
	entry.listeners = effect.listeners(description.effects)
	entry.cast = function(hero)
		hero:add_buff("lasting", { data = { card = id }, stacks = description.count, duration = description.turns })
	end
end

--- A spell that listens unseen, and is revealed and spent when it first answers.
function card.secret(id: string, description: Description)
	local entry = register(id, "spell", description, { "effects" })
	entry.secret = true
	entry.listeners = effect.listeners(description.effects, function(buff)
		log.add("reveal", id, buff.carrier)
		buff:remove()
	end)
	entry.cast = function(hero)
		hero:add_buff("secret", { data = { card = id } })
	end
end

return card
