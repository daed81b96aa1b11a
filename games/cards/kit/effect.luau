-- One sentence of a card: `on` a trigger, `when` all conditions hold, `to` each unit selected, `run` the actions.

local pick = require("@fracas/pick")

export type Event = { [string]: any }
--- `me` is the minion, or for a spell its caster's hero. `buff` is what heard the event.
export type Context = { card: string, me: Unit, target: Unit?, event: Event, buff: Buff? }
export type Condition = (me: Unit, event: Event) -> boolean
export type Action = (unit: Unit, context: Context) -> ()
--- With no `to`, it is for `me`.
export type Effect = { on: (string | { string })?, when: { Condition }?, to: pick.Selector?, run: { Action } }

local effect = {}

function effect.check(step: Effect)
	for field in step :: any do
		if not table.find({ "on", "when", "to", "run" }, field) then
			error(`an effect has no field \`{field}\`; it has on, when, to and run`)
		end
	end
	assert(step.run and #step.run > 0, "an effect needs actions in `run`")
end

function effect.run(step: Effect, context: Context)
	for _, unit in (step.to or pick.me):list(context.me, context) do
		for _, action in step.run do
			action(unit, context)
		end
	end
end

--- The effects as the engine's listeners. All hear the whole world, so they answer in order of play on either side.
function effect.listeners(steps: { Effect }, before: ((Buff) -> ())?): { { trigger: string, listener: any } }
	local entries = {}
	for _, step in steps do
		effect.check(step)
		assert(step.on, "an effect that listens needs `on`")
		local conditions = step.when or {}
		local listener = {
			scope = "world",
			when = function(buff, event)
				for _, holds in conditions do
					if not holds(buff.carrier, event) then
						return false
					end
				end
				return true
			end,
			run = function(buff, event)
				local context =
					{ card = buff.data.card, me = buff.carrier, target = event.target, event = event, buff = buff }
				if before then
					before(buff)
				end
				effect.run(step, context)
			end,
		}
		for _, trigger in if type(step.on) == "table" then step.on else { step.on } do
			table.insert(entries, { trigger = trigger, listener = listener })
		end
	end
	return entries
end

function effect.modifiers(attack: number, health: number): { any }
	return { { stat = "attack", flat = attack }, { stat = "max_hp", flat = health } }
end

return effect
