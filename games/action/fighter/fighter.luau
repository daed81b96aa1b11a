-- The fighter, and the machine that joins its moves. Outer transitions come before inner ones, and earlier before
-- later, so a chord is listed ahead of the plain press that it contains.

local casting = require("./casting")
local combo = require("../moves/combo")
local dash = require("../moves/dash")
local defend = require("../moves/defend")
local dive = require("../moves/dive")
local jump = require("../moves/jump")
local long_jump = require("../moves/long_jump")
local machine = require("@fracas/machine")
local pad = require("./pad")
local run = require("../moves/run")
local spin = require("../moves/spin")

local function is_grounded(unit: Unit): boolean
	return unit.grounded and unit.rise <= 0
end

local function is_aloft(unit: Unit): boolean
	return not is_grounded(unit)
end

local function is_stunned(unit: Unit): boolean
	return unit:buff("stun") ~= nil
end

local function is_hurt(unit: Unit): boolean
	return unit:buff("stagger") ~= nil and not is_stunned(unit)
end

-- Transitions back to the ground or the air, whichever the fighter is in, once `is_done`.
local function return_when(is_done: (Unit) -> boolean): { any }
	return {
		{
			to = "ground",
			when = function(unit)
				return is_done(unit) and is_grounded(unit)
			end,
		},
		{ to = "air", when = is_done },
	}
end

local reeling = {
	enter = function(unit)
		-- Attacks asked for before the blow are no longer meant.
		pad.clear(unit, "attack")
	end,
	transitions = return_when(function(unit)
		return unit:can("cast")
	end),
}

local states = machine.new({
	initial = "ground",
	transitions = { { to = "stunned", when = is_stunned }, { to = "hurt", when = is_hurt } },
	states = {
		ground = {
			initial = "idle",
			enter = function(unit)
				dash.refresh(unit)
				dive.reset(unit)
			end,
			exit = jump.keep_momentum,
			transitions = {
				dash.start,
				long_jump.start,
				{ to = "air > defend", when = defend.carried_into(is_aloft) },
				{ to = "air", when = is_aloft },
				jump.start,
				combo.start,
				spin.start,
				{ to = "ground > defend", when = defend.is_asked },
			},
			states = {
				idle = run.idle,
				walk = run.walk,
				sprint = run.sprint,
				landed = run.landed,
				defend = defend.state("ground > idle"),
			},
		},
		air = {
			initial = "falling",
			update = jump.steer,
			exit = jump.drop_momentum,
			transitions = {
				{ to = "ground > defend", when = defend.carried_into(is_grounded) },
				{ to = "ground > landed", when = is_grounded },
				dash.start,
				dive.start,
				combo.start,
				{ to = "air > defend", when = defend.is_asked },
			},
			states = {
				rising = jump.rising,
				falling = {},
				["long jump"] = long_jump.state,
				defend = defend.state("air > falling"),
			},
		},
		casting = {
			initial = "slash",
			transitions = return_when(casting.is_over),
			states = {
				slash = combo.slash,
				thrust = combo.thrust,
				uppercut = combo.uppercut,
				spin = spin.state,
				dash = dash.state,
				dive = dive.state,
			},
		},
		hurt = reeling,
		stunned = reeling,
	},
})

define.controller("fighter", {
	think = function(unit)
		pad.update(unit)
		defend.watch_release(unit)
		run.watch_release(unit)
		states.update(unit)
	end,
})

define.unit("fighter", {
	stats = { max_hp = 100, speed = 5 },
	radius = 0.4,
	body_radius = 0.3,
	controller = "fighter",
	buffs = { "reactions" },
	skills = { "slash", "thrust", "uppercut", "spin", "dash", "dive", "long_jump", "parry" },
})
