// What emscripten writes beside the player's module.
export { default } from "../src/engine.js";
