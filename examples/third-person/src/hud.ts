// The hero's health, skills, buffs and items, as parts of the page.
import type { CombatEvent, Unit } from "fracas";
import { BUTTONS } from "./controls";

const SECONDS_OF_NEWS = 2;

function part<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export class Hud {
  #news_ends = 0;

  /** It is told of each change to the hero's health, so it need not ask in every frame. */
  enter(level: string, hero: Unit): void {
    part("level").textContent = level;
    part("skills").replaceChildren(...hero.skills().map(() => document.createElement("div")));
    Object.assign(part("health"), { max: hero.max_resource("hp"), value: hero.hp });
    hero.watch(true);
  }

  hear(event: CombatEvent, hero: Unit): void {
    if (event.kind === "resource" && event.name === "hp") part<HTMLProgressElement>("health").value = event.amount;
    if (event.kind === "hit" && event.part === "head") this.tell(`Headshot: ${Math.round(event.amount)}`);
    if (event.kind === "death" && event.target === hero) this.tell("You have fallen");
  }

  tell(news: string): void {
    part("news").textContent = news;
    this.#news_ends = performance.now() + 1000 * SECONDS_OF_NEWS;
  }

  draw(hero: Unit, grenades: number): void {
    part("news").hidden = performance.now() > this.#news_ends;
    const timed = hero.buffs().filter((buff) => buff.remaining !== undefined);
    const buffs = timed.map(
      (buff) => `${buff.id}${buff.stacks > 1 ? ` ×${buff.stacks}` : ""} ${Math.ceil(buff.remaining ?? 0)} s`,
    );
    part("carried").textContent = [...hero.equipment().map((item) => item.id), ...buffs].join(" · ");
    hero.skills().forEach((skill, index) => {
      const button = part("skills").children[index] as HTMLElement;
      const count = skill.id === "grenade" ? grenades : skill.charges > 1 ? skill.ready : "";
      button.textContent = `${skill.id} ${count}\n${BUTTONS[skill.id as keyof typeof BUTTONS].label}`;
      button.style.setProperty("--wait", `${(100 * skill.remaining) / (skill.cooldown || 1)}%`);
      button.className = hero.can_cast(skill.id).ok ? "" : "refused";
    });
  }
}
