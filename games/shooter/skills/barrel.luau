-- Barrel: sets down a neutral barrel with 5 health, up to 3 m away. Any direct hit deals it 1, and it burns for 1
-- every 5 s. Half a second after it dies it blasts the summoner's foes for 7.5 attack within 2.2 m, and kills other
-- barrels outright, so that they go off like dominoes.

local combat = require("../combat")

local REACH, BODY_RADIUS = 3, 0.35

local function spot_for(aim: Cast | Timeline): vector
	local from = aim.caster.position
	local distance = if aim.point then math.min(vector.magnitude(aim.point - from), REACH) else REACH
	return from + aim.direction * distance
end

local function set_down(timeline: Timeline)
	local summoner = timeline.caster
	world:spawn("barrel", {
		team = combat.NEUTRAL,
		summoner = summoner,
		position = spot_for(timeline),
		data = { blast = combat.blast(summoner, 2.2, 7.5, "barrel_blast") },
	})
end

define.skill("barrel", {
	tags = { "placed" },
	cooldown = 10,
	charges = 3,
	data = { refusal = "No room for a barrel" },
	condition = function(cast)
		return world:can_stand(spot_for(cast), { radius = BODY_RADIUS })
	end,
	timeline = combat.shot({ run = set_down }),
})

define.unit("barrel", {
	tags = { "barrel" },
	stats = { max_hp = 5, body_radius = BODY_RADIUS },
	buffs = { "volatile", "animated" },
	corpse_time = combat.CORPSE_TIME,
})

define.buff("volatile", {
	period = 5,
	on_tick = function(buff)
		world:damage({ target = buff.carrier, damage = { explosion = 1 }, tags = { "periodic" } })
	end,
	-- After the formula, so that a crit cannot make 1 into 2.
	on_absorb = function(buff, hit)
		hit:scale(0)
		if hit.missed then
			return
		elseif hit:has_tag("barrel_blast") then
			hit.damage.explosion = buff.carrier.hp
		elseif hit:has_tag("direct") or hit.origin == buff then
			hit.damage.explosion = 1
		end
	end,
	on_death = function(buff)
		local barrel = buff.carrier
		world:place("barrel_fuse", { caster = barrel.summoner, position = barrel.position, data = barrel.data.blast })
	end,
})

-- It holds all that the blast needs, so the corpse may go first.
define.area("barrel_fuse", {
	radius = 0.4,
	duration = 0.5,
	touches = "none",
	touches_bullets = "none",
	on_remove = function(fuse)
		combat.explode(fuse, fuse.data)
	end,
})
