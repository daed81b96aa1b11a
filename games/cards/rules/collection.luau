-- Every card, filled in as the files in cards/ load.

export type Card = {
	id: string,
	kind: "minion" | "spell",
	name: string,
	cost: number,
	text: string,
	attack: number?,
	health: number?,
	--- A selector for what the player may aim it at.
	target: any?,
	--- Whether its place in the row matters, so that bots try each.
	positional: boolean?,
	--- Whether it is only ever made by the rules or another card.
	token: boolean?,
	secret: boolean?,
	--- What a spell does.
	cast: ((hero: Unit, target: Unit?) -> ())?,
	--- What a lasting spell or a secret attaches.
	listeners: { { trigger: string, listener: any } }?,
}

return { cards = {} :: { [string]: Card }, dealt = {} :: { string } }
